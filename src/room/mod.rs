//! One channel's evening: its lobby, who holds which cup, and what is to be shown.
//!
//! A room is a plain value. Time and chance come in as arguments, and it says when it next needs waking.

mod action;
mod card;
mod contest;
mod fate;
mod lobby;
mod outcome;
mod people;
mod table;
mod tally;
#[cfg(test)]
pub mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use action::*;
pub use card::*;
use contest::Contest;
pub use fate::{Fate, Seed};
use lobby::Lobby;
pub use outcome::*;
pub use people::*;
pub use tally::Tally;

/// A length of time, or a moment counted from 1970.
pub type Millis = u64;
pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;

/// How long people get to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub reveal_pause: Millis,
}

/// One change to a room: what it is given, and what it leaves to be stored.
pub struct Step {
    pub now: Millis,
    pace: Pace,
    notices: Vec<Notice>,
    pub records: Vec<Record>,
}

impl Step {
    pub fn new(now: Millis, pace: Pace) -> Self {
        Self { now, pace, notices: Vec::new(), records: Vec::new() }
    }

    fn announce(&mut self, channel: ChannelId, game: GameId, spot: Spot, card: Card) {
        self.notices.push(Notice { channel, slot: Slot { game, spot }, card });
    }
}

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
    Playing(Contest),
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
                self.phase = Phase::Lobby(Lobby::open(self.channel, who.person, *opening));
                Done::Opened
            }
            (Phase::Closed, _) => return Err(Refusal::NoGame),
            (Phase::Lobby(lobby), action) => lobby.act(who, action)?,
            (Phase::Playing(contest), action) => contest.act(who, action, step)?,
        };
        self.settle(step);
        Ok(done)
    }

    /// When `wake` next has work to do. Time stands still in the channels that are `hidden`.
    pub fn wake_at(&self, hidden: &dyn Fn(ChannelId) -> bool) -> Option<Millis> {
        self.contest()?.wake_at(hidden)
    }

    pub fn wake(&mut self, hidden: &dyn Fn(ChannelId) -> bool, step: &mut Step) {
        if let Phase::Playing(contest) = &mut self.phase {
            contest.wake(hidden, step);
        }
        self.settle(step);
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
            step.announce(self.channel, outcome.game, Spot::Result, Card::Result(Box::new(outcome.clone())));
            step.records.push(Record::Finish(Box::new(outcome)));
            self.phase = Phase::Closed;
        }
        self.outbox.extend(step.notices.drain(..));
    }

    fn contest(&self) -> Option<&Contest> {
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
            Phase::Playing(contest) => Some(contest.rules),
        }
    }

    /// The messages that follow the room's state.
    pub fn live(&self) -> Vec<Live> {
        match &self.phase {
            Phase::Closed => Vec::new(),
            Phase::Lobby(lobby) => vec![lobby.live()],
            Phase::Playing(contest) => contest.live(),
        }
    }

    pub fn outbox(&self) -> impl Iterator<Item = &Notice> {
        self.outbox.iter()
    }

    pub fn delivered(&mut self, slot: Slot) {
        self.outbox.retain(|notice| notice.slot != slot);
    }

    /// Whether there is neither a game nor anything left to show.
    pub fn is_spent(&self) -> bool {
        self.game().is_none() && self.outbox.is_empty()
    }

    /// The channel is deleted, or closed to the bot for good, so its game cannot go on.
    pub fn lose_channel(&mut self, channel: ChannelId, step: &mut Step) {
        self.phase = Phase::Closed;
        self.settle(step);
        self.outbox.retain(|notice| notice.channel != channel);
    }

    /// Everyone who has joined and not left.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        let lobby = if let Phase::Lobby(lobby) = &self.phase { &lobby.players[..] } else { &[] };
        let parties = self.contest().into_iter().flat_map(|contest| &contest.parties);
        lobby.iter().filter_map(Player::person).chain(parties.flat_map(Party::people))
    }

    /// Each person who holds dice now, with the round that they belong to.
    pub fn holders(&self) -> impl Iterator<Item = (&Person, ChannelId, Slot)> {
        self.contest().into_iter().flat_map(Contest::holders)
    }

    /// A person's own dice. This is the only way that a hidden die leaves a room.
    pub fn hand(&self, who: PersonId) -> Result<Hand, Refusal> {
        match &self.phase {
            Phase::Closed => Err(Refusal::NoGame),
            Phase::Lobby(_) => Err(Refusal::NotBegun),
            Phase::Playing(contest) => contest.hand(who),
        }
    }
}
