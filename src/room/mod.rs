//! One channel's evening: its lobby, who holds which cup, and what is to be shown.
//!
//! A room is a plain value. Time and chance come in as arguments, and it says when it next needs waking.

mod action;
mod card;
mod channels;
mod clock;
mod comings;
mod computers;
mod contest;
mod fate;
mod lobby;
mod names;
mod outcome;
mod people;
mod roster;
mod soundness;
mod step;
mod story;
mod table;
mod tally;
#[cfg(test)]
pub mod tests;
mod tournament;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use action::*;
pub use card::*;
use contest::Match;
pub use fate::{FairRng, Seed};
pub use lobby::LOBBY_LIFE;
use lobby::Lobby;
pub use names::{COMPUTER_MARK, LONGEST_LABEL, as_seen, mark_namesakes};
pub use outcome::*;
pub use people::*;
pub use step::{Pace, Step};
pub use story::{Achievement, Moment, Risk};
pub use tally::Tally;

/// A length of time, or a moment counted from 1970.
pub type Millis = u64;
pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;

/// Says whether a channel's players cannot see or reach their table. Time stands still there.
pub type Hidden<'a> = &'a dyn Fn(ChannelId) -> bool;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The server's language, for public messages.
    pub locale: String,
    phase: Phase,
    /// Finished messages that are still owed, oldest first.
    outbox: VecDeque<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Closed,
    Lobby(Lobby),
    Playing(Match),
}

impl Room {
    pub fn new(guild: GuildId, channel: ChannelId, locale: String) -> Self {
        Self { guild, channel, locale, phase: Phase::Closed, outbox: VecDeque::new() }
    }

    /// Does what a person asks. A refusal changes nothing.
    pub fn act(&mut self, request: Request, step: &mut Step) -> Result<Done, Refusal> {
        let Request { who, game, action } = request;
        if game.is_some() && game != self.game() {
            return Err(Refusal::GameOver);
        }
        let done = match (&mut self.phase, action) {
            (Phase::Closed, Action::Open(opening)) => {
                self.phase = Phase::Lobby(Lobby::open(self.channel, who.person, *opening, step.now));
                Done::Opened
            }
            (Phase::Closed, _) => return Err(Refusal::NoGame),
            (Phase::Lobby(lobby), action) => lobby.act(who, action, step.now)?,
            (Phase::Playing(contest), action) => contest.act(who, action, step)?,
        };
        if matches!(done, Done::Opened | Done::Joined | Done::Left | Done::Kicked) {
            mark_namesakes(self.people_mut());
        }
        self.settle(step);
        Ok(done)
    }

    /// When `wake` next has work to do.
    pub fn wake_at(&self, hidden: Hidden) -> Option<Millis> {
        match &self.phase {
            Phase::Closed => None,
            Phase::Lobby(lobby) => (!hidden(self.channel)).then(|| lobby.closes_at()),
            Phase::Playing(contest) => contest.wake_at(hidden),
        }
    }

    pub fn wake(&mut self, hidden: Hidden, step: &mut Step) {
        match &mut self.phase {
            Phase::Lobby(lobby) if !hidden(self.channel) => lobby.wake(step.now),
            Phase::Playing(contest) => contest.wake(hidden, step),
            _ => {}
        }
        self.settle(step);
    }

    /// After an outage, gives whoever is awaited in a channel a whole turn, and the match the time `lost`.
    pub fn restart_clocks(&mut self, channel: ChannelId, lost: Millis, step: &Step) {
        match &mut self.phase {
            Phase::Lobby(lobby) if channel == self.channel => lobby.touched = step.now,
            Phase::Playing(contest) => contest.restart_clocks(channel, lost, step),
            _ => {}
        }
    }

    /// The wall clock has been set back. Every other time is set anew by `restart_clocks`.
    pub fn rewind(&mut self, by: Millis) {
        if let Phase::Playing(contest) = &mut self.phase {
            contest.rewind(by);
        }
    }

    pub fn forgive_misses(&mut self) {
        if let Phase::Playing(contest) = &mut self.phase {
            contest.parties.iter_mut().for_each(|party| party.misses = 0);
        }
    }

    /// Notes that a person is paying attention. This need not be saved.
    pub fn touch(&mut self, who: PersonId, now: Millis) {
        if let Phase::Playing(contest) = &mut self.phase {
            contest.touch(who, now);
        }
    }

    /// Puts the outcome, as the records have completed it, into the result that is owed.
    pub fn complete_result(&mut self, outcome: Outcome) {
        let slot = MessageKey { game: outcome.game, spot: MessageKind::Result };
        if let Some(notice) = self.outbox.iter_mut().find(|notice| notice.slot == slot) {
            notice.card = RoomView::Result(Box::new(outcome));
        }
    }

    /// The lobby's rules, for someone who may change them.
    pub fn rules_to_change(&self, who: &Requester) -> Result<crate::game::Rules, Refusal> {
        let lobby = self.lobby().ok_or(Refusal::AlreadyBegun)?;
        lobby.host_only(who).map(|()| lobby.rules)
    }

    fn lobby(&self) -> Option<&Lobby> {
        if let Phase::Lobby(lobby) = &self.phase { Some(lobby) } else { None }
    }

    /// Moves on to the next phase if this one has ended, and files the step's notices.
    fn settle(&mut self, step: &mut Step) {
        if let Phase::Lobby(lobby) = &self.phase
            && let Some(next) = lobby.next_phase(step)
        {
            self.phase = next;
        }
        if let Phase::Playing(contest) = &mut self.phase
            && let Some(outcome) = contest.settle(step)
        {
            step.announce(
                self.channel,
                outcome.game,
                MessageKind::Result,
                RoomView::Result(Box::new(outcome.clone())),
            );
            step.outcome = Some(outcome);
            self.phase = Phase::Closed;
        }
        self.outbox.extend(step.notices.drain(..));
    }

    fn contest(&self) -> Option<&Match> {
        if let Phase::Playing(contest) = &self.phase { Some(contest) } else { None }
    }

    pub fn game(&self) -> Option<GameId> {
        match &self.phase {
            Phase::Closed => None,
            Phase::Lobby(lobby) => Some(lobby.game),
            Phase::Playing(contest) => Some(contest.game),
        }
    }

    pub fn rules(&self) -> Option<crate::game::Rules> {
        match &self.phase {
            Phase::Closed => None,
            Phase::Lobby(lobby) => Some(lobby.rules),
            Phase::Playing(contest) => contest.tables.last().map(|table| *table.game.rules()),
        }
    }

    /// The messages that follow the room's state.
    pub fn live(&self) -> Vec<LiveMessage> {
        match &self.phase {
            Phase::Closed => Vec::new(),
            Phase::Lobby(lobby) => vec![lobby.live()],
            Phase::Playing(contest) => contest.live(),
        }
    }

    pub fn outbox(&self) -> impl Iterator<Item = &Notice> {
        self.outbox.iter()
    }

    pub fn delivered(&mut self, slot: MessageKey) {
        self.outbox.retain(|notice| notice.slot != slot);
    }

    /// Whether there is neither a game nor anything left to show.
    pub fn is_spent(&self) -> bool {
        self.game().is_none() && self.outbox.is_empty()
    }
}
