//! What people ask of a room, and what it answers.

use super::{GameId, Person, PersonId, Seed};
use crate::game::{Foul, Move, Rules};

#[derive(Clone, Debug)]
pub struct Request {
    pub who: Actor,
    /// The game that the tapped button was drawn for. A command names none.
    pub game: Option<GameId>,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    /// Whether they have Manage Messages.
    pub moderator: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    Open(Box<Opening>),
    Join,
    Leave {
        confirmed: bool,
    },
    /// `salt` is the id of the interaction, which nobody could know when the seed was drawn.
    Begin {
        salt: u64,
    },
    Cancel,
    /// A button gives the turn that it was drawn for. A command means the present one.
    Play {
        at: Option<Turn>,
        chosen: Move,
    },
}

/// One turn at one table. The number never resets, so it names the very bid that stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub table: usize,
    pub number: u32,
}

#[derive(Clone, Debug)]
pub struct Opening {
    pub game: GameId,
    pub rules: Rules,
    pub seed: Seed,
    /// For a rematch, the last game's players.
    pub called_back: Option<Vec<PersonId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Done {
    Opened,
    Joined,
    Left,
    Begun,
    Cancelled,
    Moved(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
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
    Foul(Foul),
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        Self::Foul(foul)
    }
}
