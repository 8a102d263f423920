//! People's tries at the daily puzzle.

use super::Podium;
use crate::coach::puzzle::POSITIONS;
use crate::room::Timestamp;
use crate::schedule::Day;

#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub day: Day,
    /// For each position that has been answered.
    pub scores: Vec<u32>,
}

impl Try {
    pub fn is_finished(&self) -> bool {
        self.scores.len() >= POSITIONS
    }

    pub fn total(&self) -> u32 {
        self.scores.iter().sum()
    }
}

/// Days in a row with a finished puzzle.
#[derive(Clone, Copy)]
pub struct Streak {
    pub days: u32,
    pub latest: Day,
}

impl Streak {
    /// Unless the next puzzle has been opened by then.
    pub fn ends_at(self) -> Timestamp {
        self.latest.after().after().start()
    }
}

/// One day in one server.
pub struct Digest {
    pub day: Day,
    pub players: u32,
    pub podium: Podium,
    pub streak: u32,
}
