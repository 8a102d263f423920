//! Seating a contest, and taking split tables to their showdown. An ordinary game is a tournament of one table.

use super::table::Table;
use super::*;
use crate::game::{Game, MAX_SEATS, Rules};

const SPLIT_TABLE_SEATS: usize = 6;

/// How many threads so many people need, when they do not play as teams.
pub(super) fn split_tables(people: usize) -> usize {
    if people > MAX_SEATS { people.div_ceil(SPLIT_TABLE_SEATS) } else { 0 }
}

impl Match {
    pub fn begin(lobby: &Lobby, salt: u64, step: &mut Step) -> Self {
        let (fate, rules) = (FairRng { seed: lobby.seed, salt }, lobby.rules);
        let seating = fate.seating(lobby.players.len());
        let players: Vec<_> = seating.iter().map(|&joined| lobby.players[joined].clone()).collect();
        let threads = &lobby.threads[..lobby.threads_needed()];
        let partners = if players.len() > MAX_SEATS && threads.is_empty() { 2 } else { 1 };
        let parties: Vec<_> = players.chunks(partners).map(Team::of).collect();

        let channels = if threads.is_empty() { &[lobby.channel] } else { threads };
        let survivors = if channels.len() == 2 { 2 } else { 1 };
        let table = |(at, &channel)| {
            let seats: Vec<_> = (at..parties.len()).step_by(channels.len()).collect();
            let game = Game::new(rules, seats.len(), survivors);
            Table::new(channel, seats, game, step.now)
        };
        let mut contest = Self {
            game: lobby.game,
            channel: lobby.channel,
            rules,
            fate,
            begun: step.now,
            rounds: 0,
            host: lobby.host(),
            seating,
            tables: channels.iter().enumerate().map(table).collect(),
            parties,
            queue: Vec::new(),
            pause: Default::default(),
            vote: None,
            stopped: false,
        };
        for at in 0..contest.tables.len() {
            contest.greet(at, step);
            contest.deal(at, step);
        }
        contest
    }

    pub fn is_split(&self) -> bool {
        self.tables.len() > 1
    }

    pub fn is_showdown(&self, at: usize) -> bool {
        self.is_split() && self.tables[at].channel == self.channel
    }

    fn is_qualifying(&self) -> bool {
        self.is_split() && !self.is_showdown(self.tables.len() - 1)
    }

    /// Whether a party is playing, or waiting for the showdown.
    pub fn is_still_in(&self, party: usize) -> bool {
        let in_at = |(at, seat): (usize, usize)| {
            !self.tables[at].void && self.tables[at].game.place(seat).is_none_or(|place| place == 1)
        };
        self.parties[party].is_present() && self.seat_of(party).is_some_and(in_at)
    }

    /// Calls people to a table that they would not otherwise notice.
    fn greet(&self, at: usize, step: &mut Step) {
        if self.is_split() {
            let game = &self.tables[at].game;
            let card = RoomView::Greeting {
                players: self.names(at).concat(),
                showdown: self.is_showdown(at),
                through: game.survivors(),
            };
            step.announce(self.tables[at].channel, self.game, MessageKind::Greeting { table: at }, card);
        }
    }

    fn overview_of(&self, table: &Table) -> TableSummary {
        let in_it = table.seats.iter().enumerate().filter(|&(_, &party)| self.is_still_in(party));
        let seats = in_it.flat_map(|(seat, &party)| {
            self.parties[party].players().into_iter().map(move |player| (player, table.game.dice(seat)))
        });
        TableSummary { channel: table.channel, seats: seats.collect(), over: table.is_over() }
    }

    fn overview(&self) -> RoomView {
        RoomView::Overview(self.tables.iter().map(|table| self.overview_of(table)).collect())
    }

    pub fn live_overview(&self) -> Option<LiveMessage> {
        let slot = MessageKey { game: self.game, spot: MessageKind::Overview };
        self.is_qualifying().then(|| LiveMessage {
            channel: self.channel,
            slot,
            turn: 0,
            hail: 0,
            card: self.overview(),
        })
    }

    /// Closes the tables that are over, and gives the outcome once there is one.
    pub fn settle(&mut self, step: &mut Step) -> Option<Outcome> {
        // A vote can pass because a holdout is gone, but that must not undo a win.
        self.stopped |= self.vote_has_passed() && !self.tables.iter().all(Table::is_over);
        for at in 0..self.tables.len() {
            if self.stopped {
                self.void(at, step);
            }
            self.let_computers_finish(at, step);
            if self.is_qualifying()
                && self.tables[at].is_over()
                && !std::mem::replace(&mut self.tables[at].closed, true)
            {
                let card =
                    RoomView::Farewell { table: self.overview_of(&self.tables[at]), home: self.channel };
                step.announce(self.tables[at].channel, self.game, MessageKind::Farewell { table: at }, card);
            }
        }
        if !self.tables.iter().all(Table::is_over) {
            return None;
        }
        let finalists: Vec<_> = (0..self.parties.len()).filter(|&party| self.is_still_in(party)).collect();
        if self.is_qualifying() {
            step.announce(self.channel, self.game, MessageKind::Overview, self.overview());
            if finalists.len() > 1 && !self.stopped {
                self.seat_showdown(finalists, step);
                return None;
            }
        }
        let end = if self.stopped {
            End::Stopped
        } else if finalists.is_empty() {
            End::Abandoned
        } else {
            End::Won
        };
        Some(self.outcome(end, step.now))
    }

    fn seat_showdown(&mut self, mut finalists: Vec<usize>, step: &mut Step) {
        self.fate.shuffle_finalists(&mut finalists);
        let mut rules = Rules { dice: self.rules.dice.min(3), ..self.rules };
        if !rules.is_slow_play() {
            (rules.turn_seconds, rules.match_minutes) = (rules.turn_seconds.min(30), 5);
        }
        let game = Game::new(rules, finalists.len(), 1);
        self.tables.push(Table::new(self.channel, finalists, game, step.now + step.pace.reveal_pause));
        self.greet(self.tables.len() - 1, step);
    }
}
