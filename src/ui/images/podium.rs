//! A season's best three, on their steps.

use super::DieImage;
use super::card::{GOLD, INK, drawable, paint, text};
use crate::records::BoardRow;

const FLOOR: u32 = 420;
/// For each place: the middle of its step, the step's height, and its colour.
const STEPS: [(u32, u32, &str); 3] = [(400, 200, GOLD), (155, 155, "#C9D1D6"), (645, 125, "#D9955B")];
const ON_STEP: &str = "#12302A";

fn step((row, ((x, height, colour), die)): (&BoardRow, ((u32, u32, &str), DieImage))) -> String {
    let top = FLOOR - height;
    [
        format!(r#"<rect x="{}" y="{top}" width="230" height="{height}" rx="12" fill="{colour}"/>"#, x - 115),
        format!(r#"<g transform="translate({} {}) scale(0.5)">{}</g>"#, x - 32, top + 12, die.shapes()),
        text((x, top - 18), 40.0, 232.0, INK, &drawable(&row.name).unwrap_or_default()),
        text((x, top + 110), 32.0, 200.0, ON_STEP, &row.rating.to_string()),
    ]
    .concat()
}

/// Each step shows its place as a die.
pub fn draw(heading: &str, best: &[BoardRow]) -> Option<Vec<u8>> {
    let steps: String = best.iter().zip(STEPS.into_iter().zip(DieImage::all())).map(step).collect();
    paint(
        FLOOR + 36,
        &format!(r#"<g text-anchor="middle">{}{steps}</g>"#, text((400, 84), 46.0, 736.0, GOLD, heading)),
    )
}
