//! The review of a game, and the daily puzzle.

pub mod daily;
pub mod review;
