//! What a game leaves behind.

use serde::{Deserialize, Serialize};

use super::{Achievement, FairRng, GameId, Match, Millis, Moment, Person, PersonId, Player, Tally};
use crate::game::{Reveal, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedRound {
    pub game: GameId,
    pub table: usize,
    pub reveal: Reveal,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    pub game: GameId,
    pub rules: Rules,
    pub fate: FairRng,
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
    /// The standings, counted from 0, of those who left, were kicked or idled out.
    #[serde(default)]
    pub departed: Vec<usize>,
    /// Waiting for the next game.
    pub queue: Vec<Person>,
    pub moments: Vec<Moment>,
    /// A rematch has called its players back.
    #[serde(default)]
    pub rematched: bool,
    /// Given by the store, and 0 until then.
    pub number: u64,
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
    /// Before and after. Given by the store.
    pub rating: Option<(i32, i32)>,
    /// The store keeps only those that are new.
    pub feats: Vec<Achievement>,
}

impl Standing {
    pub fn new(player: Player, party: usize, place: u8, tally: Tally) -> Self {
        Self { player, party, place, tally, rating: None, feats: Vec::new() }
    }
}

impl Outcome {
    pub fn is_practice(&self) -> bool {
        self.standings.iter().any(|standing| standing.player.level().is_some())
    }

    pub fn party(&self, party: usize) -> Vec<Player> {
        self.standings
            .iter()
            .filter(|standing| standing.party == party)
            .map(|standing| standing.player.clone())
            .collect()
    }

    /// Whom a rematch pings: those who stayed, and the queue.
    pub fn called_back(&self) -> impl Iterator<Item = PersonId> {
        let stayed = self.standings.iter().enumerate().filter(|(line, _)| !self.departed.contains(line));
        stayed.filter_map(|(_, standing)| standing.player.person()).chain(&self.queue).map(|person| person.id)
    }

    /// A party, less anyone who left a partner to do better alone.
    pub fn finishers(&self, party: usize) -> Vec<Player> {
        let members = || self.standings.iter().filter(|standing| standing.party == party);
        let best = members().map(|standing| standing.place).min();
        members()
            .filter(|standing| Some(standing.place) == best)
            .map(|standing| standing.player.clone())
            .collect()
    }

    /// The table whose players had all sat at another.
    pub fn showdown(&self) -> Option<usize> {
        let (last, earlier) = self.tables.split_last()?;
        earlier.iter().flatten().any(|party| last.contains(party)).then_some(earlier.len())
    }
}

impl Match {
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
                let (place, tally) = member.parted.unwrap_or((shared, party.tally));
                let feats =
                    if end == End::Won && !member.left { self.feats(at, place == 1) } else { Vec::new() };
                let standing = Standing { feats, ..Standing::new(member.player.clone(), at, place, tally) };
                standings.push((standing, member.left));
            }
        }
        standings.sort_by_key(|(standing, _)| standing.place);
        let departed = (0..standings.len()).filter(|&line| standings[line].1).collect();
        let standings: Vec<_> = standings.into_iter().map(|(standing, _)| standing).collect();
        let Self { game, rules, fate, begun, rounds, .. } = *self;
        let tables = self.tables.iter().map(|table| table.seats.clone()).collect();
        let (seating, queue) = (self.seating.clone(), self.queue.clone());
        let moments = if end == End::Won {
            self.moments(standings.first().map(|winner| winner.party))
        } else {
            Vec::new()
        };
        Outcome {
            game,
            rules,
            fate,
            begun,
            ended,
            rounds,
            end,
            seating,
            tables,
            standings,
            departed,
            queue,
            moments,
            rematched: false,
            number: 0,
        }
    }
}
