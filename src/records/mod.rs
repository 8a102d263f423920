//! What is known of finished games: ratings, boards, stats and the proof of the dice.

pub mod daily;
mod own_game;
pub mod proof;
pub mod rating;

use crate::ai::Level;
use crate::game::words;
use crate::room::{Achievement, GameId, PersonId, Player, RoleId, Tally, Timestamp};

pub use own_game::OwnGame;

words!(Measure { Rating = "rating", Wins = "wins", WinRate = "win-rate", Bluffs = "bluffs", Calls = "calls", Daily = "daily", Predictions = "predictions" });
words!(Period { AllTime = "all-time", Month = "month", Week = "week", Tonight = "tonight" });

pub const PAGE: u32 = 10;

/// One page of a leaderboard, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPage {
    pub by: Measure,
    pub period: Period,
    pub page: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub players: u32,
    /// The page's rows, and the viewer's own wherever it falls.
    pub rows: Vec<BoardRow>,
}

/// One that has ended, and had rated games.
#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub number: u32,
    pub ended: Timestamp,
    /// A name is empty for someone who has been forgotten, as on its board.
    pub champions: Vec<String>,
}

/// The role that passes to each season's winner.
#[derive(Clone, Debug, PartialEq)]
pub struct ChampionRole {
    pub role: RoleId,
    pub holders: Vec<PersonId>,
}

/// The first three places, with everyone who shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Podium {
    pub rows: Vec<BoardRow>,
    /// How many more share the last row's place.
    pub also_tied: u32,
}

impl Podium {
    pub fn winners(&self) -> impl Iterator<Item = &BoardRow> {
        self.rows.iter().filter(|row| row.place == 1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardRow {
    /// Counted from 1. Equals share one.
    pub place: u32,
    pub person: PersonId,
    pub name: String,
    pub rating: i32,
    pub provisional: bool,
    pub games: u32,
    pub wins: u32,
    pub bluffs_stood: u32,
    pub calls: u32,
    pub calls_won: u32,
    /// On a board of points. `games` is then the number of times that they scored.
    pub points: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub name: String,
    /// After each rated game of the season.
    pub ratings: Vec<i32>,
    pub provisional: bool,
    pub rated: Score,
    pub casual: Score,
    /// For each level that they have met: a win is a finish ahead of all its computers in that game.
    pub against_computers: Vec<(Level, Score)>,
    pub tally: Tally,
    /// Over the latest games that have a grade.
    pub accuracy: Option<f64>,
    pub streak: u32,
    pub best_streak: u32,
    pub nemesis: Option<Nemesis>,
    pub achievements: Vec<Achievement>,
}

/// Whoever has finished ahead most often.
#[derive(Clone, Debug, PartialEq)]
pub struct Nemesis {
    pub name: String,
    pub times: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub games: u32,
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub id: GameId,
    pub number: u64,
    pub ended: Timestamp,
    pub players: u32,
    pub winners: Vec<Player>,
}

pub fn pages(items: u32) -> u32 {
    items.div_ceil(PAGE).max(1)
}
