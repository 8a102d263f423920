//! The requests for one channel's public messages, one at a time, and what follows from each response.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::sync::oneshot;

use super::message::{MessageState, Version, Wanted};
use super::outgoing::{Inputs, Outgoing, RequestId, backoff, is_editable, nonce};
use super::solo::Solo;
use crate::app::rate_limit::RateLimit;
use crate::app::transport::{OutboundRequest, SendError, SendResult, Sent, WaitingTap};
use crate::room::{ChannelId, MessageId, MessageKey, MessageKind, Timestamp};
use crate::ui::{self, Locale, Obstacle, Screen};

/// So many messages under a table push it off a phone's screen.
const SCREENFUL: usize = 5;
/// Rather than wait longer than this to edit, post anew.
const LONGEST_EDIT_WAIT: Duration = Duration::from_secs(30);
/// With the waits between them, these tries span about an hour.
const TRIES_WHEN_BLOCKED: u32 = 9;

pub struct ChannelState {
    pub id: ChannelId,
    in_flight: Option<InFlight>,
    /// A tap on this message, whose answer can carry its next edit.
    tap: Option<(MessageId, WaitingTap)>,
    retry_at: Timestamp,
    /// No token can do what is next.
    awaits_tap: bool,
    /// When Discord last took a request.
    reached_at: Timestamp,
    /// Server and network errors in a row.
    failures: u32,
    /// Refusals in a row that only a person can cure.
    blocked_tries: u32,
    obstacle: Option<Obstacle>,
    is_private_thread: bool,
    // What is left out, because Discord rejected a message that had it.
    without_names: bool,
    /// Rejections in a row of messages with emojis.
    emoji_rejections: u32,
    without_emojis: bool,
    /// The channel's newest messages, by anyone.
    chat: VecDeque<MessageId>,
    /// For lobbies, and for reposts that people ask for.
    rate_limit: RateLimit,
}

enum Route {
    Post,
    Edit(MessageId),
    /// An edit in the answer to a tap.
    Tap(MessageId, WaitingTap),
}

struct InFlight {
    key: MessageKey,
    version: Version,
    ping: u32,
    is_notice: bool,
    is_post: bool,
    /// It pings some of those whom it mentions, and so has to leave the others out.
    omits_mentions: bool,
    /// A wish for a repost came after this request left.
    then_repost: bool,
    /// So did a new token.
    has_new_token: bool,
    /// Dropping this withdraws the request, if it is still waiting for its turn.
    keep: Option<oneshot::Sender<()>>,
}

/// What a response means beyond its own message.
#[derive(Default)]
pub struct Progress {
    pub posted: bool,
    /// The notice is no longer owed: it was shown, or it never can be.
    pub notice_done: bool,
    pub notice_rejected: bool,
    pub to_delete: Option<MessageId>,
    /// An earlier message, which is worth one try.
    pub to_edit: Option<(MessageId, Screen)>,
    pub channel_lost: bool,
}

impl ChannelState {
    pub fn new(id: ChannelId) -> Self {
        Self {
            id,
            in_flight: None,
            tap: None,
            retry_at: Timestamp::default(),
            awaits_tap: false,
            reached_at: Timestamp::default(),
            failures: 0,
            blocked_tries: 0,
            obstacle: None,
            is_private_thread: false,
            emoji_rejections: 0,
            without_emojis: false,
            without_names: false,
            chat: VecDeque::new(),
            rate_limit: RateLimit::default(),
        }
    }

    pub fn in_flight(&self) -> Option<MessageKey> {
        self.in_flight.as_ref().map(|request| request.key)
    }

    /// What keeps the bot from posting here.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    pub fn retry_at(&self) -> Timestamp {
        self.retry_at
    }

    pub fn rate_limit_full_at(&self) -> Timestamp {
        self.rate_limit.full_at()
    }

    pub fn forget_waits(&mut self) {
        (self.retry_at, self.rate_limit) = Default::default();
    }

    pub fn reached_at(&self) -> Timestamp {
        self.reached_at
    }

    pub fn note_new_token(&mut self) {
        self.awaits_tap = false;
        self.in_flight.iter_mut().for_each(|request| request.has_new_token = true);
    }

    pub fn note_private_thread(&mut self) {
        self.is_private_thread = true;
    }

    /// An edit that is still waiting for its turn gives way to the tap.
    pub fn offer_tap(&mut self, message: MessageId, tap: WaitingTap) {
        self.tap = Some((message, tap));
        if let Some(request) = &mut self.in_flight {
            request.keep.take_if(|_| !request.is_post && !request.is_notice);
        }
    }

    /// A tap that a free channel had no use for is merely acknowledged.
    pub fn release_tap(&mut self) {
        self.tap.take_if(|_| self.in_flight.is_none());
    }

    /// Says no if that has been asked too often.
    pub fn allow_repost(&mut self, now: Timestamp) -> bool {
        let allowed = self.rate_limit.take(now).is_ok();
        if allowed {
            self.in_flight.iter_mut().for_each(|request| request.then_repost = true);
            self.retry_now();
        }
        allowed
    }

    pub fn note_chat(&mut self, message: MessageId, mentions_bot: bool, now: Timestamp) {
        if self.chat.len() == SCREENFUL {
            self.chat.pop_front();
        }
        self.chat.push_back(message);
        // A mention adds the bot to a private thread.
        if mentions_bot && self.obstacle.is_some() && self.rate_limit.take(now).is_ok() {
            self.retry_now();
        }
    }

    fn retry_now(&mut self) {
        if self.blocked_tries > 0 {
            (self.retry_at, self.blocked_tries, self.obstacle) = (Timestamp::default(), 1, None);
        }
    }

    fn is_off_screen(&self, message: MessageId) -> bool {
        self.chat.len() == SCREENFUL && self.chat.iter().all(|&newer| newer > message)
    }

    /// The post or edit that brings a message up to date, unless the channel has to wait.
    pub fn request(
        &mut self,
        message: &mut MessageState,
        wanted: Wanted,
        version: Version,
        solo: Option<&Solo>,
        inputs: Inputs,
    ) -> Option<Outgoing> {
        let (channel, now) = (self.id, inputs.now);
        let is_new_lobby = wanted.key.kind == MessageKind::Lobby && message.id.is_none();
        if is_new_lobby
            && now >= self.retry_at
            && let Err(ready_at) = self.rate_limit.take(now)
        {
            self.retry_at = ready_at;
        }
        let (edited, tap) = match self.choose_route(message, &wanted, inputs)? {
            Route::Post => (None, None),
            Route::Edit(id) => (Some(id), None),
            Route::Tap(id, tap) => (Some(id), Some(tap)),
        };
        let mut screen = self.draw(wanted, solo, inputs);
        if wanted.ping <= message.pinged && !wanted.is_notice {
            screen.pings.clear();
        }
        let (keep, withdrawal) = oneshot::channel();
        self.in_flight = Some(InFlight {
            key: wanted.key,
            version,
            ping: wanted.ping,
            is_notice: wanted.is_notice,
            is_post: edited.is_none(),
            omits_mentions: (1..screen.mentions.len()).contains(&screen.pings.len()),
            then_repost: false,
            has_new_token: false,
            keep: Some(keep),
        });
        let request = match edited {
            Some(message) => OutboundRequest::Edit { channel, message, screen, withdrawal },
            None => {
                let nonce = nonce(wanted.key, "post", message.posts.into());
                OutboundRequest::Post { channel, nonce, screen, withdrawal }
            }
        };
        let save_first = edited.is_none() && message.id.is_some() && !message.reposting;
        message.reposting |= save_first;
        Some(Outgoing { id: RequestId::Channel(channel), request, tap, save_first })
    }

    /// None while the channel has to wait.
    fn choose_route(&mut self, message: &MessageState, wanted: &Wanted, inputs: Inputs) -> Option<Route> {
        let may_send = inputs.now >= self.retry_at && !self.awaits_tap;
        let tap = self.tap.take().filter(|(tapped, _)| Some(*tapped) == message.id);
        let Some(id) = message.id else { return may_send.then_some(Route::Post) };
        let off_screen = self.blocked_tries == 0 && self.is_off_screen(id);
        match tap {
            _ if may_send && (message.needs_post(wanted) || off_screen) => Some(Route::Post),
            // A tap's answer is outside the channel's limits, so it serves even when nothing else may be sent.
            Some((_, tap)) => Some(Route::Tap(id, tap)),
            None if !may_send => None,
            None if is_editable(id, inputs.now) => Some(Route::Edit(id)),
            None => Some(Route::Post),
        }
    }

    fn locale<'a>(&self, inputs: Inputs<'a>) -> Locale<'a> {
        let locale = Locale::new(inputs.room.locale(), inputs.emojis.filter(|_| !self.without_emojis));
        if self.without_names { locale.without_names() } else { locale }
    }

    pub fn draw(&self, wanted: Wanted, solo: Option<&Solo>, inputs: Inputs) -> Screen {
        let locale = self.locale(inputs);
        let mut screen = ui::draw(locale, wanted.view);
        if !inputs.abilities.posts {
            screen = ui::private_place::adapt(locale, screen, wanted.key.game, wanted.view);
        }
        if let Some(solo) = solo {
            screen = solo.draw(locale, screen, wanted.view, inputs.room);
        }
        screen
    }

    /// `message` is the one that is `in_flight`.
    pub fn on_response(
        &mut self,
        message: &mut MessageState,
        result: SendResult,
        now: Timestamp,
    ) -> Progress {
        let Some(request) = self.in_flight.take() else { return Progress::default() };
        match result {
            Ok(sent) => self.on_success(message, &request, sent, now),
            Err(error) => {
                let mut progress = Progress::default();
                let wait = self.on_error(message, &request, error, &mut progress);
                self.retry_at = self.retry_at.max(now + wait);
                message.reposting &= message.may_exist;
                progress
            }
        }
    }

    fn on_success(
        &mut self,
        message: &mut MessageState,
        request: &InFlight,
        sent: Sent,
        now: Timestamp,
    ) -> Progress {
        self.reached_at = now;
        if now >= self.retry_at {
            (self.failures, self.blocked_tries, self.obstacle) = (0, 0, None);
        }
        // Discord now and then rejects a good emoji on a button, so once is no reason to give them up.
        if !self.without_emojis {
            self.emoji_rejections = 0;
        }
        self.without_emojis = self.emoji_rejections > 1;
        let mut progress = Progress::default();
        message.shown = Some(request.version);
        if let Sent::Message(id) = sent {
            progress.posted = true;
            progress.to_delete = message.id.replace(id).filter(|&old| old != id);
            message.posts += 1;
            message.reposting = false;
            message.pinged = message.pinged.max(request.ping);
            message.needs_repost = request.then_repost;
            // Discord may have answered the nonce with the earlier message, so draw it once more.
            // An edit also allows the mentions that a ping had to leave out.
            if std::mem::take(&mut message.may_exist) || request.omits_mentions {
                message.shown = None;
            }
        }
        progress.notice_done = request.is_notice && message.shown.is_some() && !message.reposting;
        progress
    }

    /// Chooses what to try next, and says how long to wait for that.
    fn on_error(
        &mut self,
        message: &mut MessageState,
        request: &InFlight,
        error: SendError,
        progress: &mut Progress,
    ) -> Duration {
        use SendError as E;
        let is_edit = !request.is_post;
        match error {
            E::Withdrawn => {}
            E::NoToken => self.awaits_tap = !request.has_new_token,
            // The next tap tells: it comes on the new message if that is there, or else on the one before.
            E::Unconfirmed => (message.may_exist, self.awaits_tap) = (true, true),
            E::MadePrivate => {
                progress.channel_lost = request.key.kind == MessageKind::Lobby && message.id.is_none()
            }
            E::Expired if is_edit => {}
            E::MessageGone if is_edit => (message.id, message.shown) = (None, None),
            E::RateLimited(wait) if !is_edit || wait <= LONGEST_EDIT_WAIT => return wait,
            // An edit that timed out may land later, over its successor, so that message is given up.
            E::Archived | E::RateLimited(_) | E::Timeout if is_edit => message.needs_repost = true,
            E::Unavailable | E::Timeout | E::Expired => {
                message.may_exist |= request.is_post;
                self.failures += 1;
                return backoff(self.failures, Duration::from_millis(500), Duration::from_mins(1));
            }
            E::ChannelGone | E::Locked => {
                progress.channel_lost = true;
                // In case the room cannot save that its game is over.
                return Duration::from_mins(5);
            }
            E::AutoMod if !self.without_names => self.without_names = true,
            E::Rejected | E::AutoMod if !self.without_emojis => {
                self.emoji_rejections += 1;
                self.without_emojis = true;
            }
            // It may be the old message that Discord objects to.
            E::Rejected if is_edit => message.needs_repost = true,
            // A notice that can never be shown must not hold up the game behind it.
            E::Rejected | E::AutoMod if request.is_notice => {
                progress.notice_done = true;
                progress.notice_rejected = true;
                progress.to_delete = message.id;
            }
            _ => return self.on_blocked(error, progress),
        }
        Duration::ZERO
    }

    fn on_blocked(&mut self, error: SendError, progress: &mut Progress) -> Duration {
        self.obstacle = Some(match error {
            SendError::NoAccess if self.is_private_thread => Obstacle::NotInThread,
            SendError::NoAccess | SendError::Forbidden => Obstacle::Permissions,
            SendError::AutoMod => Obstacle::AutoMod,
            _ => Obstacle::Other,
        });
        self.blocked_tries += 1;
        if self.blocked_tries == 1 {
            tracing::warn!(channel = %self.id, "cannot post in this channel; the game waits");
        }
        progress.channel_lost = self.blocked_tries >= TRIES_WHEN_BLOCKED;
        backoff(self.blocked_tries, Duration::from_secs(15), Duration::from_mins(32))
    }
}
