//! The one writer of a room's public messages.
//!
//! Each channel has a lane with at most one request in flight. That request always draws the oldest
//! notice or else the newest live card, so an old edit cannot bury a new one.

mod landing;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::Redraw;
use super::errand::{Errand, Queue, created_at, nonce};
use crate::room::{Card, ChannelId, Live, MINUTE, MessageId, Millis, Room, Slot};
use crate::view::{Glyphs, Voice};

/// Discord caps edits to messages that are an hour old.
const TOO_OLD_TO_EDIT: Millis = 55 * MINUTE;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Courier {
    messages: Vec<Posted>,
    #[serde(skip)]
    lanes: Vec<Lane>,
}

#[derive(Serialize, Deserialize)]
struct Posted {
    slot: Slot,
    channel: ChannelId,
    id: Option<MessageId>,
    /// How many posts Discord has confirmed. The next one's nonce comes from this.
    posts: u32,
    hailed: u32,
    #[serde(skip)]
    drawn: Option<Drawn>,
    /// Post anew, and remove this one.
    #[serde(skip)]
    replace: bool,
    /// An earlier try at the next post may have got through, with older content.
    #[serde(skip)]
    doubtful: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Drawn {
    card: u64,
    turn: u32,
}

struct Lane {
    channel: ChannelId,
    flight: Option<Flight>,
    /// Dropping this withdraws the request in flight, if it still queues.
    wanted: Option<oneshot::Sender<()>>,
    /// A tap whose own callback can carry the next edit of its message.
    offer: Option<(MessageId, oneshot::Sender<Redraw>)>,
    rest_until: Millis,
    failures: u32,
    barred: u32,
    /// Discord refused a message here, perhaps for an emoji.
    plain: bool,
}

#[derive(Clone, Copy)]
struct Flight {
    slot: Slot,
    drawn: Drawn,
    hail: u32,
    is_notice: bool,
    is_post: bool,
    /// A repost was asked for after this request left.
    overtaken: bool,
    urgent: bool,
}

pub(super) struct Dispatch {
    pub channel: ChannelId,
    pub errand: Errand,
    pub tap: Option<oneshot::Sender<Redraw>>,
}

fn drawn(card: &Card, turn: u32) -> Drawn {
    Drawn { card: BuildHasherDefault::<DefaultHasher>::default().hash_one(card), turn }
}

impl Courier {
    /// After a restart, any message may have been posted without its id being saved.
    pub fn doubt_everything(&mut self, room: &Room) {
        let owed = room.outbox().map(|notice| (notice.slot, notice.channel));
        for (slot, channel) in owed.chain(room.live().iter().map(|live| (live.slot, live.channel))) {
            self.posted(slot, channel).doubtful = true;
        }
    }

    fn posted(&mut self, slot: Slot, channel: ChannelId) -> &mut Posted {
        let at = self.messages.iter().position(|posted| posted.slot == slot).unwrap_or_else(|| {
            let (id, drawn) = (None, None);
            self.messages.push(Posted {
                slot,
                channel,
                id,
                posts: 0,
                hailed: 0,
                drawn,
                replace: false,
                doubtful: false,
            });
            self.messages.len() - 1
        });
        &mut self.messages[at]
    }

    fn lane(&mut self, channel: ChannelId) -> &mut Lane {
        let at = self.lanes.iter().position(|lane| lane.channel == channel).unwrap_or_else(|| {
            let (flight, offer) = (None, None);
            self.lanes.push(Lane {
                channel,
                flight,
                wanted: None,
                offer,
                rest_until: 0,
                failures: 0,
                barred: 0,
                plain: false,
            });
            self.lanes.len() - 1
        });
        &mut self.lanes[at]
    }

    fn find(&self, slot: Slot) -> Option<&Posted> {
        self.messages.iter().find(|posted| posted.slot == slot)
    }

    pub fn message(&self, slot: Slot) -> Option<MessageId> {
        self.find(slot)?.id
    }

    pub fn offer(&mut self, channel: ChannelId, message: MessageId, tap: oneshot::Sender<Redraw>) {
        let lane = self.lane(channel);
        lane.offer = Some((message, tap));
        lane.wanted.take_if(|_| lane.flight.is_some_and(|flight| !flight.is_post && !flight.is_notice));
    }

    /// Brings a channel's live messages to the bottom, and tries at once even if the bot was barred.
    pub fn repost(&mut self, channel: ChannelId, live: &[Live]) {
        for live in live.iter().filter(|live| live.channel == channel) {
            self.posted(live.slot, channel).replace = true;
        }
        let lane = self.lane(channel);
        lane.flight.iter_mut().for_each(|flight| flight.overtaken = true);
        if lane.barred > 0 {
            (lane.rest_until, lane.barred) = (0, 1);
        }
    }

    /// Whether people in this channel have yet to see a reveal, or who is awaited.
    pub fn hides(&self, channel: ChannelId, room: &Room, live: &[Live]) -> bool {
        let shown = |live: &Live| {
            self.find(live.slot).and_then(|posted| posted.drawn).is_some_and(|drawn| drawn.turn == live.turn)
        };
        room.outbox().any(|notice| notice.channel == channel)
            || live.iter().any(|live| live.channel == channel && !shown(live))
    }

    pub fn is_idle(&self) -> bool {
        self.lanes.iter().all(|lane| lane.flight.is_none())
    }

    pub fn retry_at(&self, now: Millis) -> Option<Millis> {
        self.lanes.iter().map(|lane| lane.rest_until).filter(|&until| until > now).min()
    }

    /// The next request of every free lane that has something to show.
    pub fn dispatch(
        &mut self,
        room: &Room,
        live: &[Live],
        refreshing: bool,
        glyphs: Option<&Glyphs>,
        now: Millis,
    ) -> Vec<Dispatch> {
        // A move must not wait behind its own table's leisurely refresh.
        for lane in self.lanes.iter_mut().filter(|_| !refreshing) {
            lane.wanted.take_if(|_| lane.flight.is_some_and(|flight| !flight.urgent));
        }
        let notices = room.outbox().map(|notice| (notice.channel, notice.slot, &notice.card, None));
        let lives = live.iter().map(|live| (live.channel, live.slot, &live.card, Some(live)));
        let (mut dispatches, mut served) = (Vec::new(), Vec::new());
        for (channel, slot, card, live) in notices.chain(lives) {
            if served.contains(&channel) || self.lane(channel).flight.is_some() {
                continue;
            }
            let (turn, hail) = live.map_or((0, 0), |live| (live.turn, live.hail));
            let flight = Flight {
                slot,
                drawn: drawn(card, turn),
                hail,
                is_notice: live.is_none(),
                is_post: false,
                overtaken: false,
                urgent: live.is_none() || !refreshing,
            };
            let posted = self.posted(slot, channel);
            if flight.is_notice
                || posted.drawn != Some(flight.drawn)
                || posted.replace
                || hail > posted.hailed
            {
                served.push(channel);
                let voice = Voice::new(&room.locale, glyphs.filter(|_| !self.lane(channel).plain));
                dispatches.extend(self.launch(channel, flight, card, voice, now));
            }
        }
        // A tap that a free lane has no use for is merely acknowledged.
        self.lanes.iter_mut().filter(|lane| lane.flight.is_none()).for_each(|lane| lane.offer = None);
        dispatches
    }

    fn launch(
        &mut self,
        channel: ChannelId,
        flight: Flight,
        card: &Card,
        voice: Voice,
        now: Millis,
    ) -> Option<Dispatch> {
        let lane = self.lane(channel);
        let (resting, offer) = (now < lane.rest_until, lane.offer.take());
        let posted = self.posted(flight.slot, channel);
        let hails = flight.hail > posted.hailed;
        // A callback is outside the channel's limits, so it serves even while the lane rests.
        let editable = posted.id.filter(|_| resting || !(posted.replace || hails));
        let tap = offer.filter(|(message, _)| Some(*message) == editable).map(|(_, tap)| tap);
        if resting && tap.is_none() {
            return None;
        }
        let mut screen = voice.card(card);
        if !(hails || flight.is_notice) {
            screen.pings.clear();
        }
        let (keep, queue) = Queue::new(flight.urgent);
        let errand = match editable {
            Some(message) if tap.is_some() || now < created_at(message.0) + TOO_OLD_TO_EDIT => {
                Errand::Edit { channel, message, screen, queue }
            }
            _ => Errand::Post {
                channel,
                nonce: nonce(flight.slot, "post", posted.posts.into()),
                screen,
                queue,
            },
        };
        self.lane(channel).flight = Some(Flight { is_post: matches!(errand, Errand::Post { .. }), ..flight });
        self.lane(channel).wanted = Some(keep);
        Some(Dispatch { channel, errand, tap })
    }
}
