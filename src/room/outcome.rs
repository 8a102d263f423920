//! What a game leaves behind.

use serde::{Deserialize, Serialize};

use super::{Contest, Fate, GameId, Millis, Person, Player, Tally};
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
    pub end: End,
    /// The order of joining, shuffled.
    pub seating: Vec<usize>,
    /// For each table, the party in each seat.
    pub tables: Vec<Vec<usize>>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Waiting for the next game.
    pub queue: Vec<Person>,
}

/// Only a game that is won counts in anyone's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Won,
    Stopped,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Standing {
    pub player: Player,
    pub party: usize,
    pub place: u8,
    pub tally: Tally,
}

impl Contest {
    /// Orders parties, best first: the showdown, then other finalists, then by place at the first table.
    fn rank(&self, party: usize) -> (u8, u8) {
        let Some((at, seat)) = self.seat_of(party) else { return (u8::MAX, 0) };
        match self.tables[at].place(seat) {
            place if self.is_showdown(at) => (0, place),
            1 => (1, u8::from(!self.parties[party].is_present())),
            place => (2, place),
        }
    }

    pub fn outcome(&self, end: End, ended: Millis) -> Outcome {
        let ranks: Vec<_> = (0..self.parties.len()).map(|party| self.rank(party)).collect();
        let mut standings = Vec::new();
        for (at, party) in self.parties.iter().enumerate() {
            let shared = 1 + ranks.iter().filter(|&&other| other < ranks[at]).count() as u8;
            for member in &party.members {
                let place = member.own_place.unwrap_or(shared);
                standings.push(Standing {
                    player: member.player.clone(),
                    party: at,
                    place,
                    tally: party.tally,
                });
            }
        }
        standings.sort_by_key(|standing| standing.place);
        let Self { game, rules, fate, begun, rounds, .. } = *self;
        let tables = self.tables.iter().map(|table| table.seats.clone()).collect();
        let (seating, queue) = (self.seating.clone(), self.queue.clone());
        Outcome { game, rules, fate, begun, ended, rounds, end, seating, tables, standings, queue }
    }
}
