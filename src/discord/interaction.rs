//! The fields in use of a command or a tap.

use std::collections::HashMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{self as model, ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId};

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    #[serde(rename = "type")]
    pub kind: model::InteractionType,
    pub token: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// In a server. Elsewhere there is a `user`.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub authorizing_integration_owners: Option<Owners>,
    pub context: Option<Value>,
    /// The one that was tapped.
    pub message: Option<Message>,
    pub data: Data,
}

#[derive(Deserialize, Serialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: model::ChannelType,
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize, Serialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
}

/// Discord may add permissions past the 64 that serenity holds.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Permissions(pub model::Permissions);

impl TryFrom<String> for Permissions {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        Ok(Self(model::Permissions::from_bits_truncate(digits.parse::<u128>()? as u64)))
    }
}

/// The installs of the app that allow the interaction.
#[derive(Deserialize)]
pub struct Owners {
    #[serde(rename = "0")]
    pub server: Option<IgnoredAny>,
    #[serde(rename = "1")]
    pub user: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub flags: Option<u64>,
}

#[derive(Deserialize)]
pub struct Data {
    // Of a command.
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Box<Resolved>>,
    pub target_id: Option<UserId>,
    // Of a tap.
    pub custom_id: Option<String>,
    pub values: Option<Vec<String>>,
}

#[derive(Deserialize, Serialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    kind: u8,
    pub value: Option<Value>,
    focused: Option<bool>,
    options: Option<Vec<CommandOption>>,
}

impl CommandOption {
    /// The one that is being typed, at any depth.
    pub fn focused(options: &[Self]) -> Option<&Self> {
        options.iter().find_map(|option| match option.focused {
            Some(true) => Some(option),
            _ => Self::focused(option.options.as_deref()?),
        })
    }
}

/// What a command's options name.
#[derive(Default, Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    pub members: Option<HashMap<UserId, Member>>,
    pub channels: Option<HashMap<ChannelId, Channel>>,
    pub roles: Option<HashMap<RoleId, IgnoredAny>>,
}
