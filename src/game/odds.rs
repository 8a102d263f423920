//! The plain odds of a bid, given one hand and nothing about the others.

use super::{Bid, Cup, Ladder};

/// The chances that exactly 0, 1, … `dice` dice count, when each does with chance `share`.
pub fn binomial(dice: u8, share: f64) -> impl Iterator<Item = f64> {
    (0..=dice).scan((1.0 - share).powi(dice.into()), move |next, hits| {
        let chance = *next;
        *next *= f64::from(dice - hits) / f64::from(hits + 1) * share / (1.0 - share);
        Some(chance)
    })
}

impl Ladder {
    /// The chance that `bid` is met, for the seat that holds `hand`.
    pub fn chance(self, hand: Cup, bid: Bid) -> f64 {
        match bid.quantity.saturating_sub(hand.count(bid.face, self.wild)) {
            0 => 1.0,
            needed => binomial(self.total - hand.size(), self.share(bid.face)).skip(needed.into()).sum(),
        }
    }
}
