//! What a room shows. A `RoomView` is public, and has no field for a hidden die.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameId, Millis, NoThreads, Outcome, PersonId, Player, Turn};
use crate::game::{Exit, PublicView, Reveal, Rules, SeatView};

/// One public message for its whole life: live cards redraw it, and a notice finishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MessageKey {
    pub game: GameId,
    pub spot: MessageKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MessageKind {
    Lobby,
    Round { table: usize, round: u32 },
    Overview,
    Greeting { table: usize },
    Farewell { table: usize },
    TimeUp { table: usize },
    Departure { party: usize, member: usize },
    Result,
}

/// The present state of a message that is still changing.
#[derive(Clone, Debug)]
pub struct LiveMessage {
    pub channel: ChannelId,
    pub slot: MessageKey,
    /// Changes whenever somebody new is awaited.
    pub turn: u32,
    /// Rises whenever the message should come anew and ping. It starts at 0, which never pings.
    pub hail: u32,
    pub card: RoomView,
}

/// The last state of a message. Notices go out in order, and none is skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub channel: ChannelId,
    pub slot: MessageKey,
    pub card: RoomView,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomView {
    #[serde(skip)]
    Lobby(Box<LobbyView>),
    #[serde(skip)]
    Table(Box<TableView>),
    Begun {
        players: Vec<Player>,
        rules: Rules,
        seal: String,
    },
    Closed(Closing),
    Reveal(Box<RevealView>),
    /// A round that was given up.
    Halted,
    /// The match's time is up. `seats` are those still in, with their dice, most first.
    TimeUp {
        seats: Vec<(Vec<Player>, u8)>,
        tied: bool,
    },
    /// Someone has gone, and no void round says so.
    Departure(Player, Exit),
    Overview(Vec<TableSummary>),
    Greeting {
        players: Vec<Player>,
        showdown: bool,
        through: u8,
    },
    Farewell {
        table: TableSummary,
        home: ChannelId,
    },
    Result(Box<Outcome>),
}

/// Who is still in at one of the split tables, and with how many dice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableSummary {
    pub channel: ChannelId,
    pub seats: Vec<(Player, u8)>,
    pub over: bool,
}

impl RoomView {
    /// Everyone whom a notice names.
    pub(super) fn players_mut(&mut self) -> Vec<&mut Player> {
        match self {
            Self::Begun { players, .. } | Self::Greeting { players, .. } => players.iter_mut().collect(),
            Self::Reveal(card) => card.seats.iter_mut().flatten().collect(),
            Self::TimeUp { seats, .. } => seats.iter_mut().flat_map(|(players, _)| players).collect(),
            Self::Departure(player, _) => vec![player],
            Self::Overview(tables) => {
                tables.iter_mut().flat_map(|table| &mut table.seats).map(|(player, _)| player).collect()
            }
            Self::Farewell { table, .. } => table.seats.iter_mut().map(|(player, _)| player).collect(),
            Self::Result(outcome) => {
                outcome.standings.iter_mut().map(|standing| &mut standing.player).collect()
            }
            Self::Lobby(_) | Self::Table(_) | Self::Closed(_) | Self::Halted => Vec::new(),
        }
    }
}

/// Why a lobby closed without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    Cancelled,
    Empty,
    Idle,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LobbyView {
    pub game: GameId,
    pub host: PersonId,
    pub players: Vec<Player>,
    pub rules: Rules,
    pub called_back: Vec<PersonId>,
    pub closes_at: Millis,
    pub seal: String,
    /// How many tables the players would split into, if any.
    pub threads: usize,
    /// Why those tables cannot have their threads.
    pub no_threads: Option<NoThreads>,
    pub threads_failed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableView {
    pub game: GameId,
    pub turn: Turn,
    pub view: PublicView,
    pub seats: Vec<Vec<Player>>,
    pub clock: Clock,
    pub vote: Option<VoteView>,
    pub showdown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clock {
    Running { turn_ends: Millis, match_ends: Option<Millis> },
    Paused { until: Millis },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VoteView {
    /// How many have yet to agree.
    pub missing: usize,
    pub until: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RevealView {
    pub rules: Rules,
    pub seats: Vec<Vec<Player>>,
    pub reveal: Reveal,
}

/// One person's hidden dice, and the table as they see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub game: GameId,
    pub channel: ChannelId,
    pub turn: Turn,
    pub view: SeatView,
}
