//! The days of the daily puzzle, and people's tries at it.

use std::fmt;
use std::time::Duration;

use super::Podium;
use crate::coach::puzzle::POSITIONS;
use crate::room::Timestamp;

const DAY: Duration = Duration::from_hours(24);

/// Whole days since 1970, in UTC. It is also the seed of that day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn of(moment: Timestamp) -> Self {
        Self((moment.since(Timestamp::default()).as_secs() / DAY.as_secs()) as u32)
    }

    pub fn start(self) -> Timestamp {
        Timestamp::default() + DAY * self.0
    }

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub fn after(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn date(self) -> jiff::civil::Date {
        jiff::civil::date(1970, 1, 1).saturating_add(DAY * self.0)
    }

    /// How many of the days that were `played`, latest first, run without a gap up to this one.
    pub fn streak(self, played: impl IntoIterator<Item = Self>) -> u32 {
        (0..=self.0).rev().zip(played).take_while(|&(expected, day)| day.0 == expected).count() as u32
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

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
