//! Why a person's request is turned down. A refusal changes nothing, and has a text that names the next step.

use super::{ChannelId, NoThreads};
use crate::game::{BadValue, IllegalMove};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // By a room.
    NoGame,
    GameOver,
    AlreadyOpen,
    AlreadySeated,
    NotSeated,
    Full {
        most: usize,
    },
    HostOnly,
    TooFew,
    NotBegun,
    AlreadyBegun,
    /// Leaving a game in play needs a second tap.
    ConfirmLeave,
    Stale,
    OtherTable,
    TooManyForTeams,
    NoSeatForComputer,
    NoThreads {
        why: NoThreads,
        teams_fit: bool,
    },
    NoSuchPlayer,
    NotIdle,
    PauseSpent,
    IllegalMove(IllegalMove),

    // Before the request reaches one.
    UnknownButton,
    UnknownCommand,
    ServersOnly,
    ManageServer,
    BotLacks(Vec<Permission>),
    BadValue(BadValue),
    BadFace,
    BadComputers,
    NoSuchGame,
    NoSuchPage {
        pages: u32,
    },
    StillSeated(ChannelId),
    TooSoon,
}

/// Those that the bot may need in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    EmbedLinks,
    AttachFiles,
    CreatePublicThreads,
}

impl From<IllegalMove> for Refusal {
    fn from(why: IllegalMove) -> Self {
        Self::IllegalMove(why)
    }
}
