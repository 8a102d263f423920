//! Gathering a game, playing it, and learning how.

pub mod challenge;
pub mod help;
pub mod lobby;
pub mod moves;
pub mod solo;
