//! Who plays, and where.

use serde::{Deserialize, Serialize};

use super::Tally;
use super::story::Highlights;
use crate::ai::Level;
use crate::game::words;

pub const MAX_PEOPLE: usize = 32;
pub const MAX_IN_TEAMS: usize = 16;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids!(
    PersonId,
    GuildId,
    ChannelId,
    MessageId,
    /// The id of the interaction that opened the lobby.
    GameId
);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// Unique in Discord, where the name is not.
    #[serde(default)]
    pub username: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_namesake: bool,
    /// Their own language, for private messages.
    pub locale: String,
    pub prefs: Prefs,
}

impl Person {
    pub fn new(id: PersonId, name: &str) -> Self {
        let (username, locale) = (String::new(), String::new());
        Self { id, name: name.to_owned(), username, has_namesake: false, locale, prefs: Prefs::default() }
    }
}

words!(DiceBy { Both = "both", Dm = "dm", Channel = "channel" });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prefs {
    pub dice: DiceBy,
    pub pings: bool,
}

impl Default for Prefs {
    fn default() -> Self {
        Self { dice: DiceBy::Both, pings: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(Person),
    /// `name` numbers the computers of one game.
    Computer {
        name: u8,
        level: Level,
    },
    /// Someone who asked to be erased.
    Forgotten,
}

impl Player {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn person_mut(&mut self) -> Option<&mut Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Computer { level, .. } = self { Some(*level) } else { None }
    }

    pub fn is(&self, who: PersonId) -> bool {
        self.person().is_some_and(|person| person.id == who)
    }
}

/// The holders of one cup. A solo player is a party of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Team {
    pub members: Vec<Member>,
    pub tally: Tally,
    /// Turns missed in a row.
    pub misses: u8,
    pub story: Highlights,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Member {
    pub player: Player,
    pub left: bool,
    /// The place and the counts of someone who left a partner to play on.
    pub parted: Option<(u8, Tally)>,
}

impl Team {
    pub fn of(players: &[Player]) -> Self {
        let members = players
            .iter()
            .map(|player| Member { player: player.clone(), left: false, parted: None })
            .collect();
        Self { members, tally: Tally::default(), misses: 0, story: Highlights::default() }
    }

    /// A computer never has a partner.
    pub fn level(&self) -> Option<Level> {
        self.members.first()?.player.level()
    }

    pub fn is_present(&self) -> bool {
        self.members.iter().any(|member| !member.left)
    }

    /// The people who have not left.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.members.iter().filter(|member| !member.left).filter_map(|member| member.player.person())
    }

    pub fn wants_pings(&self) -> bool {
        self.people().any(|person| person.prefs.pings)
    }

    pub fn has(&self, who: PersonId) -> bool {
        self.people().any(|person| person.id == who)
    }

    /// Whom to name for this cup: those still here, or else those who held it.
    pub fn players(&self) -> Vec<Player> {
        let all_left = !self.is_present();
        self.members
            .iter()
            .filter(|member| all_left || !member.left)
            .map(|member| member.player.clone())
            .collect()
    }
}
