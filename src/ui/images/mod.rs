//! Pictures, drawn as SVG and sent as PNG.

mod card;
mod dice;
pub(super) mod podium;
pub(super) mod review_chart;
pub(super) mod stats_card;

use resvg::{tiny_skia, usvg};

pub use dice::{DieImage, avatar};

fn paint(svg: &str, fonts: &usvg::Resolvers) -> Option<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), fonts).ok()?;
    let size = tree.size().to_int_size();
    let mut canvas = tiny_skia::Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut canvas.as_mut());
    canvas.encode_png().ok()
}
