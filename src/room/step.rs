//! What goes into one change to a room, and what comes out.

use super::{ChannelId, GameId, MessageKey, MessageKind, Millis, Notice, Outcome, PlayedRound, RoomView};

/// How long people get to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub reveal_pause: Millis,
    pub computer_delay: Millis,
}

/// One change to a room: what it is given, and what it leaves to be stored.
pub struct Step {
    pub now: Millis,
    pub(super) pace: Pace,
    pub(super) notices: Vec<Notice>,
    pub rounds: Vec<PlayedRound>,
    pub outcome: Option<Outcome>,
}

impl Step {
    pub fn new(now: Millis, pace: Pace) -> Self {
        Self { now, pace, notices: Vec::new(), rounds: Vec::new(), outcome: None }
    }

    pub(super) fn announce(&mut self, channel: ChannelId, game: GameId, spot: MessageKind, card: RoomView) {
        self.notices.push(Notice { channel, slot: MessageKey { game, spot }, card });
    }
}
