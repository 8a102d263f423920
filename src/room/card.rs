//! What a room shows. A `Card` is public, and has no field for a hidden die.

use serde::{Deserialize, Serialize};

use super::{ChannelId, GameId, Outcome, PersonId, Player, Turn};
use crate::game::{PublicView, Reveal, Rules, SeatView};

/// One public message for its whole life: live cards redraw it, and a notice finishes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot {
    pub game: GameId,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Lobby,
    Round { table: usize, round: u32 },
    Result,
}

/// The present state of a message that is still changing.
#[derive(Clone, Debug)]
pub struct Live {
    pub channel: ChannelId,
    pub slot: Slot,
    /// Changes whenever somebody new is awaited.
    pub turn: u32,
    /// Rises whenever the message should come anew and ping. It starts at 0, which never pings.
    pub hail: u32,
    pub card: Card,
}

/// The last state of a message. Notices go out in order, and none is skipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub channel: ChannelId,
    pub slot: Slot,
    pub card: Card,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    #[serde(skip)]
    Lobby(Box<LobbyCard>),
    #[serde(skip)]
    Table(Box<TableCard>),
    Begun {
        players: Vec<Player>,
        rules: Rules,
    },
    Closed(Closing),
    Reveal(Box<RevealCard>),
    Result(Box<Outcome>),
}

/// Why a lobby closed without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    Cancelled,
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LobbyCard {
    pub game: GameId,
    pub host: PersonId,
    pub players: Vec<Player>,
    pub rules: Rules,
    pub called_back: Vec<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableCard {
    pub game: GameId,
    pub turn: Turn,
    pub view: PublicView,
    pub seats: Vec<Vec<Player>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RevealCard {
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
