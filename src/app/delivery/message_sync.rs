//! The one writer of a room's public messages.
//!
//! Each channel has at most one request in flight. That request always draws the oldest notice, or else
//! the newest state of a live message, so an old edit cannot land over a new one.

use serde::{Deserialize, Serialize};

use super::channel::{ChannelState, Progress};
use super::message::{MessageState, Wanted};
use super::outgoing::{Inputs, Outgoing, find_or_add};
use crate::app::transport::SendResult;
use crate::room::{ChannelId, LiveMessage, MessageId, MessageKey, Room, RoomView, Timestamp};

#[derive(Default, Serialize, Deserialize)]
pub struct MessageSync {
    messages: Vec<MessageState>,
    #[serde(skip)]
    channels: Vec<ChannelState>,
}

impl MessageSync {
    pub fn channels(&self) -> impl Iterator<Item = &ChannelState> {
        self.channels.iter()
    }

    pub fn channel(&mut self, id: ChannelId) -> &mut ChannelState {
        find_or_add(&mut self.channels, |channel| channel.id == id, || ChannelState::new(id))
    }

    fn states(&mut self, id: ChannelId, key: MessageKey) -> (&mut ChannelState, &mut MessageState) {
        (
            find_or_add(&mut self.channels, |channel| channel.id == id, || ChannelState::new(id)),
            find_or_add(&mut self.messages, |message| message.key == key, || MessageState::new(key, id)),
        )
    }

    fn find(&self, key: MessageKey) -> Option<&MessageState> {
        self.messages.iter().find(|message| message.key == key)
    }

    pub fn message_id(&self, key: MessageKey) -> Option<MessageId> {
        self.find(key)?.id
    }

    /// Any message may have been posted without its id being saved.
    pub fn after_restart(&mut self, room: &Room) {
        let live = room.live();
        for wanted in room.outbox().map(Wanted::of_notice).chain(live.iter().map(Wanted::of_live)) {
            self.states(wanted.channel, wanted.key).1.may_exist = true;
        }
    }

    /// Brings a channel's live messages to the bottom. Says no if that has been asked too often.
    pub fn repost(&mut self, channel: ChannelId, live: &[LiveMessage], now: Timestamp) -> bool {
        if !self.channel(channel).allow_repost(now) {
            return false;
        }
        for live in live.iter().filter(|live| live.channel == channel) {
            self.states(channel, live.key).1.needs_repost = true;
        }
        true
    }

    /// Gives up the notice of a lobby that closed before anyone saw it.
    pub fn drop_unseen_lobby(&mut self, room: &Room) -> Option<MessageKey> {
        let in_flight = |key| self.channels().any(|channel| channel.in_flight() == Some(key));
        let may_be_seen =
            |key| self.find(key).is_some_and(|message| message.id.is_some() || message.may_exist);
        let closed = room
            .outbox()
            .filter(|notice| matches!(notice.view, RoomView::Closed(_) | RoomView::CancelledBy(_)));
        let key = closed.map(|notice| notice.key).find(|&key| !may_be_seen(key) && !in_flight(key))?;
        self.messages.retain(|message| message.key != key);
        Some(key)
    }

    pub fn forget_waits(&mut self) {
        self.channels.iter_mut().for_each(ChannelState::forget_waits);
    }

    /// Whether people in this channel have yet to see a reveal, or who is awaited.
    pub fn is_behind(&self, channel: ChannelId, room: &Room, live: &[LiveMessage]) -> bool {
        let shows_turn = |live: &LiveMessage| {
            self.find(live.key).and_then(|message| message.shown).is_some_and(|shown| shown.turn == live.turn)
        };
        room.outbox().any(|notice| notice.channel == channel)
            || live.iter().any(|live| live.channel == channel && !shows_turn(live))
    }

    /// Adds the next request of every free channel that has something to show.
    pub fn poll(&mut self, inputs: Inputs, out: &mut Vec<Outgoing>) {
        let notices = inputs.room.outbox().map(Wanted::of_notice);
        let mut waiting = Vec::new();
        for wanted in notices.chain(inputs.live.iter().map(Wanted::of_live)) {
            if waiting.contains(&wanted.channel) || self.channel(wanted.channel).in_flight().is_some() {
                continue;
            }
            let (channel, message) = self.states(wanted.channel, wanted.key);
            let version = wanted.version();
            if message.is_behind(&wanted, version) {
                match channel.request(message, wanted, version, inputs) {
                    Some(request) => out.push(request),
                    // Nothing may overtake it.
                    None => waiting.push(wanted.channel),
                }
            }
        }
        self.channels.iter_mut().for_each(ChannelState::release_unused_tap);
    }

    /// Also says which message the response was about.
    pub fn on_response(
        &mut self,
        id: ChannelId,
        result: SendResult,
        now: Timestamp,
    ) -> Option<(MessageKey, Progress)> {
        let key = self.channel(id).in_flight()?;
        let (channel, message) = self.states(id, key);
        let progress = channel.on_response(message, result, now);
        if progress.channel_lost {
            self.messages.retain(|message| message.channel != id);
        } else if progress.notice_done {
            self.messages.retain(|message| message.key != key);
        }
        Some((key, progress))
    }
}
