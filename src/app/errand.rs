//! What a room asks of Discord, and how that can fail.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use sha2::{Digest, Sha256};
use tokio::sync::{SetOnce, oneshot};

use crate::room::{ChannelId, GuildId, MINUTE, MessageId, MessageKey, MessageKind, Millis, PersonId};
use crate::ui::Screen;

/// Runs errands, each within a deadline and without retries. It answers with the id of what it made or changed.
pub trait Outlet: Send + Sync {
    fn run(&self, errand: Errand) -> BoxFuture<'_, Result<u64, Failure>>;
}

pub enum Errand {
    Post {
        channel: ChannelId,
        nonce: String,
        screen: Screen,
        queue: Queue,
    },
    Edit {
        channel: ChannelId,
        message: MessageId,
        screen: Screen,
        queue: Queue,
    },
    Delete {
        channel: ChannelId,
        message: MessageId,
    },
    Thread {
        channel: ChannelId,
        name: String,
    },
    Dm {
        to: PersonId,
        nonce: String,
        screen: Screen,
        silent: bool,
        queue: Queue,
    },
    /// A private follow-up to an interaction.
    Whisper {
        token: Arc<Token>,
        screen: Screen,
    },
    Unwhisper {
        token: Arc<Token>,
        message: MessageId,
    },
    /// Sends nothing, and ends when no other errand is waiting.
    AwaitLull,
}

/// How an errand waits for its turn under Discord's global limit.
pub struct Queue {
    /// Closes when the errand is outdated. If it is still waiting then, it lapses unsent.
    pub wanted: oneshot::Receiver<()>,
}

impl Queue {
    pub(super) fn new() -> (oneshot::Sender<()>, Self) {
        let (keep, wanted) = oneshot::channel();
        (keep, Self { wanted })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    MessageGone,
    ChannelGone,
    Locked,
    Archived,
    /// The bot cannot see the channel, or is not in the private thread.
    NoAccess,
    Forbidden,
    /// By AutoMod.
    Blocked,
    DmClosed,
    /// Discord will not take this content.
    Refused,
    /// A rate limit. Nothing was done.
    Wait(Millis),
    /// A server or network error. It may have been done.
    Unavailable,
    /// No answer. It may yet be done, at any time.
    Silent,
    /// The interaction is no longer answerable.
    Lapsed,
    /// Outdated while it queued, and never sent.
    Withdrawn,
}

impl Failure {
    /// Discord has done nothing, and would refuse the same request again.
    pub fn is_refusal(self) -> bool {
        !matches!(self, Self::Wait(_) | Self::Unavailable | Self::Silent | Self::Lapsed | Self::Withdrawn)
    }
}

/// An interaction's token. It stays in memory, and is never stored or logged.
pub struct Token {
    pub secret: String,
    /// The language of whoever made the interaction.
    pub locale: String,
    pub received: Millis,
    /// Whether the first answer got through. Follow-ups must wait for it.
    pub answered: SetOnce<bool>,
}

impl Token {
    /// Discord allows fifteen minutes.
    pub fn is_live(&self, now: Millis) -> bool {
        now < self.received + 14 * MINUTE
    }
}

/// The same for every try at one message, even after a restart, so that a retry makes no twin.
pub(super) fn nonce(slot: MessageKey, purpose: &str, which: u64) -> String {
    let spot = serde_json::to_string::<MessageKind>(&slot.spot).unwrap_or_default();
    hex::encode(&Sha256::digest(format!("{}:{spot}:{purpose}:{which}", slot.game))[..12])
}

pub fn link(guild: GuildId, channel: ChannelId, message: Option<MessageId>) -> String {
    let message = message.map(|message| format!("/{message}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{channel}{message}")
}

/// When Discord made the thing with this id.
pub fn created_at(id: u64) -> Millis {
    (id >> 22) + 1_420_070_400_000
}

/// The wait before another try: `first`, doubling each time, up to `longest`.
pub(super) fn backoff(failures: u32, first: Millis, longest: Millis) -> Millis {
    (first << failures.saturating_sub(1).min(20)).min(longest)
}
