//! A game from Begin to its result: people's moves on its tables.

use serde::{Deserialize, Serialize};

use super::table::Table;
use super::*;
use crate::game::{Foul, Game, Move, Reveal, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contest {
    pub game: GameId,
    pub channel: ChannelId,
    pub rules: Rules,
    pub fate: Fate,
    pub begun: Millis,
    pub rounds: u32,
    pub parties: Vec<Party>,
    pub tables: Vec<Table>,
}

impl Contest {
    pub fn begin(lobby: &Lobby, salt: u64, step: &mut Step) -> Self {
        let fate = Fate { seed: lobby.seed, salt };
        let mut players = lobby.players.clone();
        fate.shuffle("seating", &mut players);
        let parties: Vec<_> = players.chunks(1).map(Party::of).collect();
        let table =
            Table::new(lobby.channel, (0..parties.len()).collect(), Game::new(lobby.rules, parties.len()));
        let (game, channel, rules) = (lobby.game, lobby.channel, lobby.rules);
        let mut contest =
            Self { game, channel, rules, fate, begun: step.now, rounds: 0, parties, tables: vec![table] };
        contest.deal(0);
        contest
    }

    pub fn act(&mut self, who: Actor, action: Action, step: &mut Step) -> Result<Done, Refusal> {
        match action {
            Action::Open(_) => Err(Refusal::AlreadyOpen),
            Action::Join | Action::Begin { .. } | Action::Cancel => Err(Refusal::AlreadyBegun),
            Action::Leave { confirmed } => self.leave(who.person.id, confirmed, step),
            Action::Play { at, chosen } => self.play(who.person.id, at, chosen, step),
        }
    }

    pub fn party_of(&self, who: PersonId) -> Option<usize> {
        self.parties.iter().position(|party| party.has(who))
    }

    /// The party's latest table, and its seat there.
    pub fn seat_of(&self, party: usize) -> Option<(usize, usize)> {
        self.tables.iter().enumerate().rev().find_map(|(at, table)| Some((at, table.seat_of(party)?)))
    }

    fn find(&self, who: PersonId) -> Result<(usize, usize), Refusal> {
        self.party_of(who).and_then(|party| self.seat_of(party)).ok_or(Refusal::NotSeated)
    }

    fn play(
        &mut self,
        who: PersonId,
        at: Option<Turn>,
        chosen: Move,
        step: &mut Step,
    ) -> Result<Done, Refusal> {
        let (table, seat) = self.find(who)?;
        if at.is_some_and(|at| at != self.turn(table)) {
            return Err(Refusal::Stale);
        }
        let reveal = self.tables[table].game.play(seat, chosen)?;
        self.advance(table, reveal, step);
        Ok(Done::Moved(chosen))
    }

    fn leave(&mut self, who: PersonId, confirmed: bool, step: &mut Step) -> Result<Done, Refusal> {
        let (table, seat) = self.find(who)?;
        let living = self.tables[table].game.place(seat).is_none();
        if living && !confirmed {
            return Err(Refusal::ConfirmLeave);
        }
        let party = &mut self.parties[self.tables[table].seats[seat]];
        party.members.iter_mut().filter(|member| member.player.is(who)).for_each(|member| member.left = true);
        if let Some(reveal) = self.tables[table].game.withdraw(seat) {
            self.advance(table, Some(reveal), step);
        }
        Ok(Done::Left)
    }

    fn deal(&mut self, at: usize) {
        let table = &mut self.tables[at];
        table.game.deal(&mut self.fate.at_table(at));
        table.turn += 1;
    }

    /// Follows a move: the next turn, or the reveal and a pause to read it.
    pub fn advance(&mut self, at: usize, reveal: Option<Reveal>, step: &mut Step) {
        self.tables[at].turn += 1;
        let Some(reveal) = reveal else { return };
        self.tables[at].due = step.now + step.pace.reveal_pause;
        self.rounds += 1;
        for (seat, &party) in self.tables[at].seats.iter().enumerate() {
            self.parties[party].tally.add(&reveal, seat);
        }
        let spot = Spot::Round { table: at, round: reveal.round };
        let card = RevealCard { rules: self.rules, seats: self.names(at), reveal: reveal.clone() };
        step.announce(self.tables[at].channel, self.game, spot, Card::Reveal(Box::new(card)));
        step.records.push(Record::Round { game: self.game, table: at, reveal });
    }

    pub fn wake_at(&self, hidden: &dyn Fn(ChannelId) -> bool) -> Option<Millis> {
        let waiting =
            self.tables.iter().filter(|table| table.game.turn().is_none() && !hidden(table.channel));
        waiting.map(|table| table.due).min()
    }

    pub fn wake(&mut self, hidden: &dyn Fn(ChannelId) -> bool, step: &mut Step) {
        if self.wake_at(hidden).is_some_and(|due| due <= step.now) {
            self.deal(0);
        }
    }

    /// The outcome, once there is one.
    pub fn settle(&mut self, step: &mut Step) -> Option<Outcome> {
        let game = &self.tables[0].game;
        let mut standings = Vec::new();
        for (party, Party { members, tally }) in self.parties.iter().enumerate() {
            let place = game.place(party)?;
            standings.extend(members.iter().map(|member| Standing {
                player: member.player.clone(),
                party,
                place,
                tally: *tally,
            }));
        }
        standings.sort_by_key(|standing| standing.place);
        let tables = self.tables.iter().map(|table| table.seats.clone()).collect();
        let Self { game, rules, fate, begun, rounds, .. } = *self;
        Some(Outcome { game, rules, fate, begun, ended: step.now, rounds, tables, standings })
    }

    fn turn(&self, table: usize) -> Turn {
        Turn { table, number: self.tables[table].turn }
    }

    pub fn names(&self, table: usize) -> Vec<Vec<Player>> {
        self.tables[table].seats.iter().map(|&party| self.parties[party].players()).collect()
    }

    fn slot(&self, table: usize) -> Slot {
        Slot { game: self.game, spot: Spot::Round { table, round: self.tables[table].game.rounds() } }
    }

    pub fn live(&self) -> Vec<Live> {
        let tables = self.tables.iter().enumerate().filter_map(|(at, table)| {
            let card = TableCard {
                game: self.game,
                turn: self.turn(at),
                view: table.game.view()?,
                seats: self.names(at),
            };
            let card = Card::Table(Box::new(card));
            Some(Live { channel: table.channel, slot: self.slot(at), turn: table.turn, hail: 0, card })
        });
        tables.collect()
    }

    pub fn holders(&self) -> impl Iterator<Item = (&Person, ChannelId, Slot)> {
        let in_play = self.tables.iter().enumerate().filter(|(_, table)| table.game.turn().is_some());
        in_play.flat_map(move |(at, table)| {
            let people = table.game.living().flat_map(|seat| self.parties[table.seats[seat]].people());
            people.map(move |person| (person, table.channel, self.slot(at)))
        })
    }

    pub fn hand(&self, who: PersonId) -> Result<Hand, Refusal> {
        let (at, seat) = self.find(who)?;
        let table = &self.tables[at];
        let why_not = if table.game.place(seat).is_some() { Foul::Out } else { Foul::BetweenRounds };
        let view = table.game.view_from(seat).ok_or(why_not)?;
        Ok(Hand { game: self.game, channel: table.channel, turn: self.turn(at), view })
    }
}
