//! The two kinds of small type that the whole crate declares: indexes, and enums that are spelled as words.

/// Declares a position in a list, which cannot be mistaken for a position in another.
macro_rules! index {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub usize);

        impl $name {
            /// The first `count` positions.
            pub fn range(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
                (0..count).map(Self)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        $crate::game::index!($name into [T]);
        $crate::game::index!($name into Vec<T>);
    };
    ($name:ident into $list:ty) => {
        impl<T> std::ops::Index<$name> for $list {
            type Output = T;

            fn index(&self, index: $name) -> &T {
                &self[index.0]
            }
        }

        impl<T> std::ops::IndexMut<$name> for $list {
            fn index_mut(&mut self, index: $name) -> &mut T {
                &mut self[index.0]
            }
        }
    };
}
pub(crate) use index;

#[derive(Debug, thiserror::Error)]
#[error("use one of: {}", .0.join(", "))]
pub struct UnknownWord(pub &'static [&'static str]);

/// Declares an enum whose values are spelled the same in settings, saves and commands.
///
/// Not `strum`: each enum would need more lines of attributes than this, and its errors list no words.
macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name { $(#[serde(rename = $word)] $variant),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const WORDS: &[&str] = &[$($word),+];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(Self::WORDS[*self as usize])
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::game::UnknownWord;

            fn from_str(typed: &str) -> Result<Self, Self::Err> {
                let found = Self::WORDS.iter().position(|word| word.eq_ignore_ascii_case(typed.trim()));
                found.map(|index| Self::ALL[index]).ok_or($crate::game::UnknownWord(Self::WORDS))
            }
        }
    };
}
pub(crate) use words;
