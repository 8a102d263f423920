//! A contest's clocks: turns, pings, the match's limit and the pause.

use serde::{Deserialize, Serialize};

use super::*;
use crate::game::{Exit, Ping, RoundKind};

const LONGEST_PAUSE: Millis = 30 * MINUTE;
/// The end of a shorter pause pings nobody, or toggling it would ping without end.
const PAUSE_WORTH_A_PING: Millis = MINUTE;
const SUDDEN_DEATH_TURN: Millis = 15 * SECOND;
const SHORTEST_IDLE_TURN: Millis = 30 * SECOND;
const NUDGE_AFTER: Millis = 20 * SECOND;
/// A table at which every person has missed so many turns in a row is abandoned.
const ABANDONED_AFTER: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pause {
    since: Option<Millis>,
    used: Millis,
    /// How many long pauses have ended, so that one turn can ping again after each.
    #[serde(default)]
    pub resumed: u32,
}

impl Pause {
    fn ends_at(self) -> Option<Millis> {
        Some(self.since? + LONGEST_PAUSE.saturating_sub(self.used))
    }

    /// The time by the clocks, which stand still during a pause.
    fn time(self, now: Millis) -> Millis {
        self.since.unwrap_or(now)
    }
}

impl Match {
    fn turn_length(&self, at: usize, party: usize) -> Millis {
        let game = &self.tables[at].game;
        let whole = Millis::from(game.rules().turn_seconds) * SECOND;
        match game.kind() {
            RoundKind::SuddenDeath if self.rules.is_slow_play() => whole,
            RoundKind::SuddenDeath => SUDDEN_DEATH_TURN,
            _ if self.parties[party].misses > 0 => (whole / 4).max(SHORTEST_IDLE_TURN).min(whole),
            _ => whole,
        }
    }

    pub fn start_turn(&mut self, at: usize, step: &Step) {
        let Some(party) = self.tables[at].party_on_turn() else { return };
        let soon = step.now + step.pace.computer_delay;
        self.tables[at].interjection = self.interjector(at).map(|_| soon);
        if self.parties[party].level().is_some() {
            return (self.tables[at].due, self.tables[at].nudge) = (soon, None);
        }
        let (now, length) = (self.pause.time(step.now), self.turn_length(at, party));
        let wants_pings = self.parties[party].wants_pings();
        let table = &mut self.tables[at];
        (table.due, table.nudge) = (now + length, None);
        match self.rules.ping {
            Ping::Always if wants_pings => table.hail = table.turn,
            Ping::WhenSlow if wants_pings && table.hail != table.turn => {
                table.nudge = Some(now + NUDGE_AFTER.min(length / 2))
            }
            _ => {}
        }
    }

    /// Someone on turn who has just touched the game needs no ping yet.
    pub fn touch(&mut self, who: PersonId, now: Millis) {
        let Ok((at, seat)) = self.find(who) else { return };
        let (party, now) = (self.tables[at].seats[seat], self.pause.time(now));
        if self.tables[at].party_on_turn() == Some(party) {
            let wait = NUDGE_AFTER.min(self.turn_length(at, party) / 2);
            self.tables[at].nudge.iter_mut().for_each(|nudge| *nudge = now + wait);
        }
    }

    pub fn restart_clocks(&mut self, channel: ChannelId, lost: Millis, step: &Step) {
        let Some(at) = self.tables.iter().position(|table| table.channel == channel) else { return };
        let lost = if self.pause.since.is_some() { 0 } else { lost };
        let table = &mut self.tables[at];
        (table.due, table.ends_at) = (step.now + step.pace.reveal_pause, table.ends_at.map(|end| end + lost));
        self.start_turn(at, step);
    }

    pub fn rewind(&mut self, by: Millis) {
        let match_ends = self.tables.iter_mut().filter_map(|table| table.ends_at.as_mut());
        let vote_ends = self.vote.as_mut().map(|vote| &mut vote.until);
        for time in match_ends.chain(vote_ends).chain(&mut self.pause.since).chain([&mut self.begun]) {
            *time = time.saturating_sub(by);
        }
    }

    pub fn start_match_clock(&mut self, at: usize, step: &mut Step) {
        let table = &mut self.tables[at];
        let minutes = Millis::from(table.game.rules().match_minutes);
        if table.game.rounds() == 0 && minutes > 0 {
            table.ends_at = Some(self.pause.time(step.now) + minutes * MINUTE);
        }
        self.check_match_clock(at, step);
    }

    /// Between rounds.
    pub fn check_match_clock(&mut self, at: usize, step: &mut Step) {
        let table = &self.tables[at];
        let decided = table.is_over() || table.game.kind() == RoundKind::SuddenDeath;
        if decided || table.ends_at.is_none_or(|end| self.pause.time(step.now) < end) {
            return;
        }
        let seat = |seat: usize| (self.parties[table.seats[seat]].players(), table.game.dice(seat));
        let mut seats: Vec<_> = table.game.living().map(seat).collect();
        seats.sort_by_key(|&(_, dice)| std::cmp::Reverse(dice));
        let table = &mut self.tables[at];
        table.game.call_time();
        let card = RoomView::TimeUp { seats, tied: !table.is_over() };
        step.announce(table.channel, self.game, MessageKind::TimeUp { table: at }, card);
    }

    pub fn clock(&self, at: usize) -> Clock {
        match self.pause.ends_at() {
            Some(until) => Clock::Paused { until },
            None => Clock::Running { turn_ends: self.tables[at].due, match_ends: self.tables[at].ends_at },
        }
    }

    pub fn toggle_pause(&mut self, who: &Requester, step: &Step) -> Result<Done, Refusal> {
        if !who.moderator && self.host != Some(who.person.id) {
            return Err(Refusal::HostOnly);
        }
        if self.pause.since.is_some() {
            self.unpause(step.now);
            return Ok(Done::Resumed);
        }
        if self.pause.used >= LONGEST_PAUSE {
            return Err(Refusal::PauseSpent);
        }
        self.pause.since = Some(step.now);
        Ok(Done::Paused)
    }

    fn unpause(&mut self, now: Millis) {
        let held = now.saturating_sub(self.pause.time(now));
        let long = held >= PAUSE_WORTH_A_PING;
        self.pause = Pause {
            since: None,
            used: self.pause.used + held,
            resumed: self.pause.resumed + u32::from(long),
        };
        for table in &mut self.tables {
            let deadline = table
                .party_on_turn()
                .is_some_and(|party| self.parties[party].level().is_none())
                .then_some(&mut table.due);
            deadline
                .into_iter()
                .chain(&mut table.nudge)
                .chain(&mut table.ends_at)
                .for_each(|time| *time += held);
            // People put their phones down in a pause, and an edit would not bring them back.
            if long
                && self.rules.ping != Ping::Never
                && table.party_on_turn().is_some_and(|party| self.parties[party].wants_pings())
            {
                (table.nudge, table.hail) = (None, table.turn);
            }
        }
    }

    fn table_wakes_at(&self, at: usize, hidden: Hidden) -> Option<Millis> {
        let table = &self.tables[at];
        if table.is_over() || hidden(table.channel) {
            return None;
        }
        let paused = self.pause.since.is_some()
            && table.party_on_turn().is_some_and(|party| self.parties[party].level().is_none());
        [Some(table.due), table.nudge]
            .into_iter()
            .filter(|_| !paused)
            .chain([table.interjection])
            .flatten()
            .min()
    }

    pub fn wake_at(&self, hidden: Hidden) -> Option<Millis> {
        let tables = (0..self.tables.len()).filter_map(|at| self.table_wakes_at(at, hidden));
        tables.chain(self.pause.ends_at()).chain(self.vote.as_ref().map(|vote| vote.until)).min()
    }

    pub fn wake(&mut self, hidden: Hidden, step: &mut Step) {
        let now = step.now;
        self.vote.take_if(|vote| vote.until <= now);
        if self.pause.ends_at().is_some_and(|end| end <= now) {
            self.unpause(now);
        }
        for at in 0..self.tables.len() {
            if self.table_wakes_at(at, hidden).is_none_or(|wake| now < wake) {
                continue;
            }
            let table = &mut self.tables[at];
            match table.party_on_turn() {
                None => self.deal(at, step),
                Some(party)
                    if table.interjection.is_some_and(|at| at <= now)
                        || self.parties[party].level().is_some() =>
                {
                    let reveal = self.computer_moves(at);
                    self.advance(at, reveal, step);
                }
                Some(party) if table.due <= now => self.miss_turn(at, party, step),
                Some(_) => (table.nudge, table.hail) = (None, table.turn),
            }
        }
    }

    fn miss_turn(&mut self, at: usize, party: usize, step: &mut Step) {
        let misses = self.parties[party].misses.saturating_add(1);
        self.parties[party].misses = misses;
        let gone = |party: usize| {
            self.parties[party].misses >= ABANDONED_AFTER || self.parties[party].people().next().is_none()
        };
        if self.tables[at].living_parties().all(gone) {
            self.void(at, step);
        } else if self.rules.idle_limit > 0 && misses >= self.rules.idle_limit {
            self.empty_seat(party, Exit::Idled, step);
        } else {
            let reveal = self.tables[at].game.time_out();
            self.advance(at, reveal, step);
        }
    }
}
