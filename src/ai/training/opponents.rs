//! Seeded dice and the fixed opponents, shared by the arena and by training.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::ai::style::Style;
use crate::game::{Cup, DiceSource, Face, Seat};

/// A named generator, so that a seed means the same in any version of rand.
pub struct SeededDice(pub Xoshiro256PlusPlus);

impl DiceSource for SeededDice {
    fn roll(&mut self, _: u32, _: Seat, dice: u8) -> Cup {
        (0..dice).map(|_| Face::ALL[self.0.random_range(0..6)]).collect()
    }

    fn draw_opener(&mut self, _: u32, among: usize) -> usize {
        self.0.random_range(0..among)
    }
}

/// A tuned player of the plain odds.
pub const ODDS: Style = Style {
    call_below: 0.02,
    risk_weight: 0.33,
    bid_confidence: 0.82,
    bluff: 0.07,
    bluff_confidence: 0.68,
    trust: 1.0,
};
/// A tuned player that takes bids as evidence.
pub const READER: Style = Style {
    call_below: 0.34,
    risk_weight: 0.66,
    bid_confidence: 0.99,
    bluff: 0.04,
    bluff_confidence: 0.79,
    trust: 3.5,
};
