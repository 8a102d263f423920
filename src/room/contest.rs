//! A game from Begin to its result: people's moves on its tables.

use serde::{Deserialize, Serialize};

use super::clock::Pause;
use super::comings::Vote;
use super::table::Table;
use super::*;
use crate::game::{IllegalMove, Move, Reveal, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Match {
    pub game: GameId,
    pub channel: ChannelId,
    pub rules: Rules,
    pub fate: FairRng,
    pub begun: Millis,
    pub rounds: u32,
    pub host: Option<PersonId>,
    /// The order of joining, shuffled.
    pub seating: Vec<usize>,
    pub parties: Vec<Team>,
    /// One table, or several in threads and then their showdown.
    pub tables: Vec<Table>,
    /// Waiting for the next game.
    pub queue: Vec<Person>,
    pub pause: Pause,
    pub vote: Option<Vote>,
    pub stopped: bool,
}

impl Match {
    pub fn act(&mut self, who: Requester, action: Action, step: &mut Step) -> Result<Done, Refusal> {
        match action {
            Action::Open(_) => Err(Refusal::AlreadyOpen),
            Action::Begin(_)
            | Action::Cancel
            | Action::Preset(_)
            | Action::SetRules(_)
            | Action::AddComputer
            | Action::RemoveComputer => Err(Refusal::AlreadyBegun),
            Action::Join => self.enqueue(who.person),
            Action::Leave { confirmed } => self.leave(who.person.id, confirmed, step),
            Action::Kick(target) => self.kick(&who, target, step),
            Action::Stop => self.stop(&who, step),
            Action::Pause => self.toggle_pause(&who, step),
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

    pub fn find(&self, who: PersonId) -> Result<(usize, usize), Refusal> {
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
        match at {
            Some(at) if at.table != table => return Err(Refusal::OtherTable),
            Some(at) if at != self.turn(table) => return Err(Refusal::Stale),
            _ if self.tables[table].is_over() => return Err(IllegalMove::Out.into()),
            _ => {}
        }
        let reveal = self.tables[table].game.play(seat, chosen)?;
        self.parties[self.tables[table].seats[seat]].misses = 0;
        self.advance(table, reveal, step);
        Ok(Done::Moved(chosen))
    }

    pub fn deal(&mut self, at: usize, step: &mut Step) {
        self.start_match_clock(at, step);
        let table = &mut self.tables[at];
        table.game.deal(&mut self.fate.at_table(at));
        self.advance(at, None, step);
    }

    /// Follows a move: the next turn, or the reveal and a pause to read it.
    pub fn advance(&mut self, at: usize, reveal: Option<Reveal>, step: &mut Step) {
        self.tables[at].turn += 1;
        let Some(reveal) = reveal else { return self.start_turn(at, step) };
        let table = &mut self.tables[at];
        (table.due, table.nudge, table.interjection) = (step.now + step.pace.reveal_pause, None, None);
        let card = RevealView { rules: self.rules, seats: self.names(at), reveal: reveal.clone() };
        step.announce(
            self.tables[at].channel,
            self.game,
            self.slot(at).spot,
            RoomView::Reveal(Box::new(card)),
        );
        self.record(at, reveal, step);
        self.check_match_clock(at, step);
    }

    pub fn record(&mut self, at: usize, reveal: Reveal, step: &mut Step) {
        self.rounds += 1;
        for (seat, &party) in self.tables[at].seats.iter().enumerate() {
            self.parties[party].tally.add(&reveal, seat);
            self.parties[party].story.add(&reveal, seat);
        }
        step.rounds.push(PlayedRound { game: self.game, table: at, reveal });
    }

    /// Gives a table up where it stands. Its cups stay hidden.
    pub fn void(&mut self, at: usize, step: &mut Step) {
        if self.tables[at].in_round() {
            step.announce(self.tables[at].channel, self.game, self.slot(at).spot, RoomView::Halted);
        }
        let table = &mut self.tables[at];
        table.void = table.void || !table.game.is_over();
    }

    fn turn(&self, table: usize) -> Turn {
        Turn { table, number: self.tables[table].turn }
    }

    pub fn names(&self, table: usize) -> Vec<Vec<Player>> {
        self.tables[table].seats.iter().map(|&party| self.parties[party].players()).collect()
    }

    fn slot(&self, table: usize) -> MessageKey {
        MessageKey {
            game: self.game,
            spot: MessageKind::Round { table, round: self.tables[table].game.rounds() },
        }
    }

    fn live_table(&self, at: usize) -> Option<LiveMessage> {
        let table = Some(&self.tables[at]).filter(|table| table.in_round())?;
        let card = TableView {
            game: self.game,
            turn: self.turn(at),
            view: table.game.view()?,
            seats: self.names(at),
            clock: self.clock(at),
            vote: self.vote_card(),
            showdown: self.is_showdown(at),
        };
        let hail = if table.hail == table.turn { table.hail + self.pause.resumed } else { 0 };
        Some(LiveMessage {
            channel: table.channel,
            slot: self.slot(at),
            turn: table.turn,
            hail,
            card: RoomView::Table(Box::new(card)),
        })
    }

    pub fn live(&self) -> Vec<LiveMessage> {
        self.live_overview()
            .into_iter()
            .chain((0..self.tables.len()).filter_map(|at| self.live_table(at)))
            .collect()
    }

    pub fn holders(&self) -> impl Iterator<Item = (&Person, ChannelId, MessageKey)> {
        let in_play = self.tables.iter().enumerate().filter(|(_, table)| table.in_round());
        in_play.flat_map(move |(at, table)| {
            let people = table.living_parties().flat_map(|party| self.parties[party].people());
            people.map(move |person| (person, table.channel, self.slot(at)))
        })
    }

    pub fn hand(&self, who: PersonId) -> Result<Hand, Refusal> {
        let (at, seat) = self.find(who)?;
        let table = &self.tables[at];
        if table.void || table.game.place(seat).is_some() {
            return Err(IllegalMove::Out.into());
        }
        let view = table.game.view_from(seat).ok_or(IllegalMove::BetweenRounds)?;
        Ok(Hand { game: self.game, channel: table.channel, turn: self.turn(at), view })
    }
}
