//! What a game leaves behind.

use serde::{Deserialize, Serialize};

use super::{Fate, GameId, Millis, Player, Tally};
use crate::game::{Reveal, Rules};

/// Something to store in the same transaction as the room.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Round { game: GameId, table: usize, reveal: Reveal },
    Finish(Box<Outcome>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    pub game: GameId,
    pub rules: Rules,
    pub fate: Fate,
    pub begun: Millis,
    pub ended: Millis,
    pub rounds: u32,
    /// For each table, the party in each seat.
    pub tables: Vec<Vec<usize>>,
    /// Best first.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standing {
    pub player: Player,
    pub party: usize,
    pub place: u8,
    pub tally: Tally,
}
