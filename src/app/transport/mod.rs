//! How a room's messages get out, and how that can fail.

use std::sync::atomic::AtomicU32;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::{SetOnce, oneshot};

use crate::room::{ChannelId, GuildId, MessageId, PersonId, RoleId, Timestamp};
use crate::ui::Screen;

pub trait Transport: Send + Sync {
    fn abilities(&self) -> Abilities;

    /// Sends once, within a deadline. Retries are the caller's business.
    fn send(&self, request: OutboundRequest) -> BoxFuture<'_, SendResult>;

    /// Ends when no request is waiting for its turn.
    fn idle(&self) -> BoxFuture<'_, ()>;
}

/// What a transport can do besides answering a tap.
#[derive(Clone, Copy)]
pub struct Abilities {
    /// Post and edit in the channel at any time, and not only after a tap.
    pub posts: bool,
    pub direct_messages: bool,
    pub threads: bool,
}

impl Abilities {
    pub const ALL: Self = Self { posts: true, direct_messages: true, threads: true };
}

/// A `nonce` is the same for every try at one message, so that Discord makes no second copy.
pub enum OutboundRequest {
    Post {
        channel: ChannelId,
        nonce: String,
        screen: Screen,
        withdrawal: Withdrawal,
    },
    Edit {
        channel: ChannelId,
        message: MessageId,
        screen: Screen,
        withdrawal: Withdrawal,
    },
    Delete {
        channel: ChannelId,
        message: MessageId,
    },
    CreateThread {
        channel: ChannelId,
        under: Option<MessageId>,
        name: String,
    },
    Dm {
        to: PersonId,
        nonce: String,
        screen: Screen,
        silent: bool,
        withdrawal: Withdrawal,
    },
    EditDm {
        to: PersonId,
        message: MessageId,
        screen: Screen,
        withdrawal: Withdrawal,
    },
    FindMember {
        guild: GuildId,
        who: PersonId,
    },
    DescribeRole {
        guild: GuildId,
        role: RoleId,
    },
    SetRole {
        guild: GuildId,
        role: RoleId,
        who: PersonId,
        held: bool,
    },
    /// A message that only the maker of an interaction sees.
    FollowUp {
        token: Arc<Token>,
        screen: Screen,
    },
    PublicFollowUp {
        token: Arc<Token>,
        screen: Screen,
    },
    /// With no `message`, these two are for the one that was tapped.
    EditFollowUp {
        token: Arc<Token>,
        message: Option<MessageId>,
        screen: Screen,
    },
    DeleteFollowUp {
        token: Arc<Token>,
        message: Option<MessageId>,
    },
}

/// Closes when a request is outdated. If it is still waiting for its turn then, it is not sent.
pub type Withdrawal = oneshot::Receiver<()>;

pub type SendResult = Result<Sent, SendError>;

/// What a request made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    Message(MessageId),
    /// It was meant for everyone, and Discord shows it to one person.
    PrivateMessage(MessageId),
    Thread(ChannelId),
    /// With `Nothing`, there is no such role.
    Role {
        is_managed: bool,
        has_permissions: bool,
    },
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendError {
    MessageGone,
    ChannelGone,
    /// The person has left the server.
    MemberGone,
    Locked,
    Archived,
    /// The bot cannot see the channel, or is not in the private thread.
    NoAccess,
    Forbidden,
    AutoMod,
    DmClosed,
    /// Discord will not take this content.
    Rejected,
    /// Nothing was done.
    RateLimited(Duration),
    /// A server or network error. It may have been done.
    Unavailable,
    /// No answer. It may yet be done, at any time.
    Timeout,
    /// The interaction can no longer be answered.
    Expired,
    /// Outdated while it waited, and never sent.
    Withdrawn,
    /// No interaction's token can do this, until somebody taps.
    NoToken,
    /// A post with no nonce, which may have been made. Another try could make a twin.
    Unconfirmed,
    /// Discord will not let this person's interaction post in public.
    MadePrivate,
}

impl SendError {
    /// Whether the same request may succeed later.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::RateLimited(_) | Self::Unavailable | Self::Timeout)
    }

    /// Discord has done nothing, and might take other content.
    pub fn is_rejection(self) -> bool {
        !self.is_temporary() && !matches!(self, Self::Expired | Self::Withdrawn)
    }
}

/// A tap that is waiting to be answered with its message's next state. That saves a request.
pub type WaitingTap = oneshot::Sender<Redraw>;

pub struct Redraw {
    pub screen: Screen,
    /// Told once the message shows `screen`, and dropped if it does not.
    pub shown: oneshot::Sender<()>,
}

/// An interaction's token. It stays in memory, and is never stored or logged.
pub struct Token {
    pub secret: String,
    /// The language of whoever made the interaction.
    pub locale: String,
    pub received: Timestamp,
    /// Whether the first answer got through. Follow-ups must wait for it.
    pub answered: SetOnce<bool>,
    /// The public message that was tapped, if the answer left the token able to edit it.
    pub original: OnceLock<MessageId>,
    pub follow_ups: AtomicU32,
}

impl Token {
    pub fn new(secret: &str, locale: &str, received: Timestamp) -> Arc<Self> {
        Arc::new(Self {
            secret: secret.into(),
            locale: locale.into(),
            received,
            answered: SetOnce::new(),
            original: OnceLock::new(),
            follow_ups: AtomicU32::new(0),
        })
    }

    /// Discord allows fifteen minutes.
    pub fn is_live(&self, now: Timestamp) -> bool {
        now < self.received + Duration::from_mins(14)
    }
}
