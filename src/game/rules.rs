//! The house rules, as data.

use serde::{Deserialize, Serialize};

use super::Domain;

pub const MAX_DICE: u8 = 6;

#[derive(Debug, thiserror::Error)]
#[error("use one of: {}", .0.join(", "))]
pub struct UnknownWord(pub &'static [&'static str]);

/// Declares an enum whose values are spelled the same in settings, saves and commands.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name { $(#[serde(rename = $word)] $variant),+ }

        impl $name {
            pub const WORDS: &[&str] = &[$($word),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Self::WORDS[*self as usize])
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::game::UnknownWord;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                match word.trim().to_lowercase().as_str() {
                    $($word => Ok(Self::$variant),)+
                    _ => Err($crate::game::UnknownWord(Self::WORDS)),
                }
            }
        }
    };
}
pub(crate) use words;

words!(OnesBids { Halve = "halve", Plain = "plain", Highest = "highest" });
words!(Raise { QuantityOrFace = "quantity-or-face", NeitherLower = "neither-lower" });
words!(NextOpener { Loser = "loser", Rotate = "rotate" });
words!(ExactCall { SpotOn = "spot-on", Exact = "exact", Calza = "calza", Off = "off" });
words!(OnTimeout { Autoplay = "autoplay", LoseDie = "lose-die" });
words!(BigGroup { Tables = "tables", Teams = "teams" });
words!(Ping { WhenSlow = "when-slow", Always = "always", Never = "never" });

macro_rules! house_rules {
    ($($rule:ident, $field:ident: $kind:ty = $default:expr, $domain:expr;)+) => {
        /// A value for every house rule. A game keeps the rules that it began with.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct Rules { $(pub $field: $kind),+ }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        /// The name of one house rule.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Rule { $($rule),+ }

        impl Rule {
            pub const ALL: &[Self] = &[$(Self::$rule),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$rule => stringify!($field)),+ }
            }

            pub fn domain(self) -> Domain {
                match self { $(Self::$rule => $domain),+ }
            }
        }

        impl Rules {
            pub fn get(&self, rule: Rule) -> String {
                match rule { $(Rule::$rule => self.$field.to_string()),+ }
            }

            /// Takes a value that `Rule::read` has passed.
            pub(super) fn put(&mut self, rule: Rule, value: &str) {
                match rule { $(Rule::$rule => self.$field = value.parse().unwrap_or(self.$field)),+ }
            }
        }
    };
}

house_rules! {
    Dice, dice: u8 = 5, Domain::Number(1, MAX_DICE as u32);
    WildOnes, wild_ones: bool = true, Domain::Flag;
    OnesBids, ones_bids: OnesBids = OnesBids::Halve, Domain::Words(OnesBids::WORDS);
    OpenOnOnes, open_on_ones: bool = true, Domain::Flag;
    Raise, raise: Raise = Raise::QuantityOrFace, Domain::Words(Raise::WORDS);
    NextOpener, next_opener: NextOpener = NextOpener::Loser, Domain::Words(NextOpener::WORDS);
    ExactCall, exact_call: ExactCall = ExactCall::SpotOn, Domain::Words(ExactCall::WORDS);
    Palifico, palifico: bool = false, Domain::Flag;
    DisputedTie, disputed_tie: bool = false, Domain::Flag;
    TurnSeconds, turn_seconds: u32 = 120, Domain::Number(10, 86_400);
    OnTimeout, on_timeout: OnTimeout = OnTimeout::Autoplay, Domain::Words(OnTimeout::WORDS);
    IdleLimit, idle_limit: u8 = 3, Domain::Number(0, 100);
    MatchMinutes, match_minutes: u8 = 0, Domain::Number(0, 240);
    BigGroup, big_group: BigGroup = BigGroup::Tables, Domain::Words(BigGroup::WORDS);
    Ping, ping: Ping = Ping::WhenSlow, Domain::Words(Ping::WORDS);
    Hints, hints: bool = false, Domain::Flag;
}

impl Rules {
    /// In slow play, sudden death and the showdown keep the ordinary clock.
    pub fn is_slow_play(&self) -> bool {
        self.turn_seconds > 120
    }
}
