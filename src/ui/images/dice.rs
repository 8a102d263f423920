//! The dice that the bot uploads as its emojis.

use resvg::usvg;

use super::paint;
use crate::game::Face;

/// One emoji. Its name carries a version, so that a new design is uploaded beside the old.
#[derive(Clone, Copy)]
pub struct DieImage {
    face: Face,
    lit: bool,
}

impl DieImage {
    /// In the order of `DiceEmojis`.
    pub fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|lit| Face::ALL.map(|face| Self { face, lit }))
    }

    pub fn name(self) -> String {
        format!("{}{}_v1", if self.lit { "lit" } else { "die" }, self.face.pips())
    }

    pub fn png(self) -> Option<Vec<u8>> {
        const NEAR: u8 = 34;
        const MID: u8 = 64;
        const FAR: u8 = 94;
        let pips: &[(u8, u8)] = match self.face.pips() {
            1 => &[(MID, MID)],
            2 => &[(FAR, NEAR), (NEAR, FAR)],
            3 => &[(FAR, NEAR), (MID, MID), (NEAR, FAR)],
            4 => &[(NEAR, NEAR), (FAR, NEAR), (NEAR, FAR), (FAR, FAR)],
            5 => &[(NEAR, NEAR), (FAR, NEAR), (MID, MID), (NEAR, FAR), (FAR, FAR)],
            _ => &[(38, 29), (90, 29), (38, MID), (90, MID), (38, 99), (90, 99)],
        };
        // Lit dice are light on dark where the others are dark on light, so they differ without colour.
        let (body, rim, pip) =
            if self.lit { ("#0B7A45", "#FFD23F", "#FFFFFF") } else { ("#FFFFFF", "#5C6068", "#16181C") };
        let radius = if self.face == Face::ONE { 22 } else { 13 };
        let pips: String = pips
            .iter()
            .map(|(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{pip}"/>"#))
            .collect();
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128">
            <rect x="4" y="4" width="120" height="120" rx="24" fill="{body}" stroke="{rim}" stroke-width="8"/>{pips}</svg>"#
        );
        paint(&svg, &usvg::Resolvers::default())
    }
}
