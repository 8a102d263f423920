//! The bot's token.

use std::fmt;

use super::{Entry, Error, TOKEN};

pub const GET_A_TOKEN: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder, or set that variable.";

/// It has no `Display`, and `Debug` hides it.
#[derive(Clone, PartialEq)]
pub struct Secret(String);

impl Secret {
    pub(super) fn read(Entry { place, value, .. }: &Entry) -> Result<Self, Error> {
        let bare = match value.split_once(char::is_whitespace) {
            Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim(),
            _ => value,
        };
        if bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-=".contains(&byte)) {
            return Ok(Self(bare.to_owned()));
        }
        let cause = format!("{TOKEN} holds a space or a sign that no token has. Paste the token alone.");
        Err(Error::new(place, format!("{cause}\n{GET_A_TOKEN}")))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}
