//! One table of a contest: a game, and the parties in its seats.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Millis};
use crate::game::Game;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Table {
    pub channel: ChannelId,
    /// The party in each seat.
    pub seats: Vec<usize>,
    pub game: Game,
    /// Rises with every deal and move.
    pub turn: u32,
    /// When the next round is dealt.
    pub due: Millis,
}

impl Table {
    pub fn new(channel: ChannelId, seats: Vec<usize>, game: Game) -> Self {
        Self { channel, seats, game, turn: 0, due: 0 }
    }

    pub fn seat_of(&self, party: usize) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == party)
    }
}
