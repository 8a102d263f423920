//! The one writer of a room's public messages.
//!
//! Each channel has a lane with at most one request in flight. That request always draws the oldest
//! notice or else the newest live card, so an old edit cannot bury a new one.

mod landing;

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use super::errand::{Errand, Queue, created_at, nonce};
use super::{Allowance, Chat, Redraw};
use crate::room::{
    ChannelId, LiveMessage, MINUTE, MessageId, MessageKey, MessageKind, Millis, Room, RoomView,
};
use crate::ui::{DiceEmojis, Locale, Obstacle};

/// Discord caps edits to messages that are an hour old.
const TOO_OLD_TO_EDIT: Millis = 55 * MINUTE;
/// So many messages under a table push it off a phone's screen.
const BURYING_MESSAGES: usize = 5;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Courier {
    messages: Vec<Posted>,
    #[serde(skip)]
    lanes: Vec<Lane>,
}

#[derive(Serialize, Deserialize)]
struct Posted {
    slot: MessageKey,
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
    /// What keeps the bot from posting here.
    obstacle: Option<Obstacle>,
    is_private_thread: bool,
    /// Discord refused a message here, perhaps for an emoji.
    without_emojis: bool,
    /// AutoMod blocked a message here, perhaps for a name.
    without_names: bool,
    /// The newest messages in the channel, as many as it takes to bury one.
    chat: VecDeque<MessageId>,
    /// For lobbies, and for reposts that people ask for.
    allowance: Allowance,
}

impl Lane {
    fn buries(&self, message: MessageId) -> bool {
        self.chat.len() == BURYING_MESSAGES && self.chat.iter().all(|&newer| newer > message)
    }

    fn try_again_now(&mut self) {
        if self.barred > 0 {
            (self.rest_until, self.barred, self.obstacle) = (0, 1, None);
        }
    }
}

#[derive(Clone, Copy)]
struct Flight {
    slot: MessageKey,
    drawn: Drawn,
    hail: u32,
    is_notice: bool,
    is_post: bool,
    /// A repost was asked for after this request left.
    overtaken: bool,
    /// It pings some of those whom it mentions, and so has to leave the others out.
    omits_mentions: bool,
}

pub(super) struct Dispatch {
    pub channel: ChannelId,
    pub errand: Errand,
    pub tap: Option<oneshot::Sender<Redraw>>,
}

fn drawn(card: &RoomView, turn: u32) -> Drawn {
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

    fn posted(&mut self, slot: MessageKey, channel: ChannelId) -> &mut Posted {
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
                obstacle: None,
                is_private_thread: false,
                without_emojis: false,
                without_names: false,
                chat: VecDeque::new(),
                allowance: Allowance::default(),
            });
            self.lanes.len() - 1
        });
        &mut self.lanes[at]
    }

    fn find(&self, slot: MessageKey) -> Option<&Posted> {
        self.messages.iter().find(|posted| posted.slot == slot)
    }

    pub fn message(&self, slot: MessageKey) -> Option<MessageId> {
        self.find(slot)?.id
    }

    pub fn offer(&mut self, channel: ChannelId, message: MessageId, tap: oneshot::Sender<Redraw>) {
        let lane = self.lane(channel);
        lane.offer = Some((message, tap));
        lane.wanted.take_if(|_| lane.flight.is_some_and(|flight| !flight.is_post && !flight.is_notice));
    }

    /// Brings a channel's live messages to the bottom, and tries at once even if the bot was barred.
    /// Says no if that has been asked too often.
    pub fn repost(&mut self, channel: ChannelId, live: &[LiveMessage], now: Millis) -> bool {
        let lane = self.lane(channel);
        if lane.allowance.take(now).is_err() {
            return false;
        }
        lane.flight.iter_mut().for_each(|flight| flight.overtaken = true);
        lane.try_again_now();
        for live in live.iter().filter(|live| live.channel == channel) {
            self.posted(live.slot, channel).replace = true;
        }
        true
    }

    pub fn note_private_thread(&mut self, channel: ChannelId) {
        self.lane(channel).is_private_thread = true;
    }

    pub fn note_chat(&mut self, Chat { channel, message, mentions_bot }: Chat, now: Millis) {
        let lane = self.lane(channel);
        if lane.chat.len() == BURYING_MESSAGES {
            lane.chat.pop_front();
        }
        lane.chat.push_back(message);
        // A mention adds the bot to a private thread.
        if mentions_bot && lane.obstacle.is_some() && lane.allowance.take(now).is_ok() {
            lane.try_again_now();
        }
    }

    pub fn obstacle(&self) -> Option<(ChannelId, Obstacle)> {
        self.lanes.iter().find_map(|lane| Some((lane.channel, lane.obstacle?)))
    }

    /// Gives up the notice of a lobby that closed before anyone saw it.
    pub fn drop_unseen_lobby(&mut self, room: &Room) -> Option<MessageKey> {
        let in_flight =
            |slot| self.lanes.iter().any(|lane| lane.flight.is_some_and(|flight| flight.slot == slot));
        let unseen = |slot| self.find(slot).is_none_or(|posted| posted.id.is_none() && !posted.doubtful);
        let mut closed = room
            .outbox()
            .filter(|notice| matches!(notice.card, RoomView::Closed(_)))
            .map(|notice| notice.slot);
        let slot = closed.find(|&slot| unseen(slot) && !in_flight(slot))?;
        self.messages.retain(|posted| posted.slot != slot);
        Some(slot)
    }

    /// Until then, the room must remember how much it has posted.
    pub fn allowance_full_at(&self) -> Millis {
        self.lanes.iter().map(|lane| lane.allowance.full_at).max().unwrap_or(0)
    }

    pub fn forget_waits(&mut self) {
        self.lanes.iter_mut().for_each(|lane| (lane.rest_until, lane.allowance) = (0, Allowance::default()));
    }

    /// Whether people in this channel have yet to see a reveal, or who is awaited.
    pub fn hides(&self, channel: ChannelId, room: &Room, live: &[LiveMessage]) -> bool {
        let shown = |live: &LiveMessage| {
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
        live: &[LiveMessage],
        emojis: Option<&DiceEmojis>,
        now: Millis,
    ) -> Vec<Dispatch> {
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
                omits_mentions: false,
            };
            let posted = self.posted(slot, channel);
            if flight.is_notice
                || posted.drawn != Some(flight.drawn)
                || posted.replace
                || hail > posted.hailed
            {
                served.push(channel);
                let lane = self.lane(channel);
                let voice = Locale::new(&room.locale, emojis.filter(|_| !lane.without_emojis));
                let voice = if lane.without_names { voice.without_names() } else { voice };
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
        card: &RoomView,
        voice: Locale,
        now: Millis,
    ) -> Option<Dispatch> {
        let message = self.message(flight.slot);
        let lane = self.lane(channel);
        if flight.slot.spot == MessageKind::Lobby
            && message.is_none()
            && now >= lane.rest_until
            && let Err(ready_at) = lane.allowance.take(now)
        {
            lane.rest_until = ready_at;
        }
        let (resting, offer) = (now < lane.rest_until, lane.offer.take());
        let buried = message.is_some_and(|message| lane.buries(message)) && lane.barred == 0;
        let posted = self.posted(flight.slot, channel);
        let hails = flight.hail > posted.hailed;
        // A callback is outside the channel's limits, so it serves even while the lane rests.
        let editable = posted.id.filter(|_| resting || !(posted.replace || hails || buried));
        let tap = offer.filter(|(message, _)| Some(*message) == editable).map(|(_, tap)| tap);
        if resting && tap.is_none() {
            return None;
        }
        let mut screen = crate::ui::draw(voice, card);
        if !(hails || flight.is_notice) {
            screen.pings.clear();
        }
        let omits_mentions = (1..screen.mentions.len()).contains(&screen.pings.len());
        let (keep, queue) = Queue::new();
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
        self.lane(channel).flight =
            Some(Flight { is_post: matches!(errand, Errand::Post { .. }), omits_mentions, ..flight });
        self.lane(channel).wanted = Some(keep);
        Some(Dispatch { channel, errand, tap })
    }
}
