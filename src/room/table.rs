//! One table of a contest: a game, the parties in its seats, and its clocks.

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
    /// When the turn runs out or, between rounds, when the next is dealt.
    pub due: Millis,
    /// When to ping whoever is on turn.
    pub nudge: Option<Millis>,
    /// When a computer that is not on turn makes the exact call.
    pub interjection: Option<Millis>,
    /// The last turn that was pinged.
    pub hail: u32,
    /// When the match's time is up.
    pub ends_at: Option<Millis>,
    /// Given up before its end.
    pub void: bool,
    /// Its end has been announced.
    pub closed: bool,
}

impl Table {
    pub fn new(channel: ChannelId, seats: Vec<usize>, game: Game, due: Millis) -> Self {
        Self {
            channel,
            seats,
            game,
            turn: 0,
            due,
            nudge: None,
            interjection: None,
            hail: 0,
            ends_at: None,
            void: false,
            closed: false,
        }
    }

    pub fn seat_of(&self, party: usize) -> Option<usize> {
        self.seats.iter().position(|&seated| seated == party)
    }

    pub fn is_over(&self) -> bool {
        self.void || self.game.is_over()
    }

    pub fn in_round(&self) -> bool {
        self.party_on_turn().is_some()
    }

    pub fn party_on_turn(&self) -> Option<usize> {
        self.game.turn().filter(|_| !self.void).map(|seat| self.seats[seat])
    }

    pub fn living_parties(&self) -> impl Iterator<Item = usize> {
        self.game.living().filter(|_| !self.void).map(|seat| self.seats[seat])
    }

    /// A seat that was still playing when the table stopped shares the lowest open place.
    pub fn place(&self, seat: usize) -> u8 {
        let settled = self.game.place(seat).filter(|&place| place > 1 || !self.void);
        settled.unwrap_or_else(|| self.game.lowest_open_place())
    }
}
