//! serenity gives up on a whole event over one odd value, even in a field that the bot never reads.
//!
//! It then hands over the raw JSON, and only the fields in use are read from that.

use std::collections::HashMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all as model;

/// On failure, gives the field's path. Never its value, which may be a token or a hand.
pub fn read_fields<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let (path, cause) = (error.path().to_string(), error.inner().to_string());
        match cause.strip_prefix("missing field ") {
            Some(field) => format!("{path}.{}", field.trim_matches('`')).trim_start_matches('.').to_owned(),
            None => path,
        }
    })
}

/// The interaction that serenity would have read, had it held only the fields in use.
pub fn rebuild_interaction(json: &Value) -> Result<model::Interaction, String> {
    let used: Interaction = read_fields(json)?;
    let channel_id =
        used.channel_id.or(used.channel.as_ref().map(|channel| channel.id)).ok_or("channel_id")?;
    let user = used.member.as_ref().and_then(|member| member.user.clone()).or(used.user).ok_or("user")?;
    let mut owners = used.authorizing_integration_owners.unwrap_or_default();
    owners.retain(|install, _| install == "0" || install == "1");
    let rebuilt = json!({
        "id": used.id,
        "type": used.kind,
        "token": used.token,
        "guild_id": used.guild_id,
        "channel_id": channel_id,
        "channel": used.channel,
        "member": used.member.map(Member::into_model),
        "user": user,
        "locale": used.locale.unwrap_or_default(),
        "guild_locale": used.guild_locale,
        "app_permissions": used.app_permissions,
        "authorizing_integration_owners": owners,
        "context": used.context.filter(|context| matches!(context.as_u64(), Some(0..=2))),
        "message": used.message.map(Message::into_model),
        "data": used.data.into_json(),
        // Required by serenity, and never read.
        "application_id": "1",
        "version": 1,
        "entitlements": [],
        "attachment_size_limit": 0,
    });
    read_fields(&rebuilt).map_err(|_| "data".to_owned())
}

#[derive(Deserialize)]
struct Interaction {
    id: model::InteractionId,
    #[serde(rename = "type")]
    kind: u8,
    token: String,
    guild_id: Option<model::GuildId>,
    channel_id: Option<model::ChannelId>,
    channel: Option<Channel>,
    member: Option<Member>,
    user: Option<User>,
    locale: Option<String>,
    guild_locale: Option<String>,
    app_permissions: Option<Permissions>,
    authorizing_integration_owners: Option<HashMap<String, Value>>,
    context: Option<Value>,
    message: Option<Message>,
    data: Data,
}

#[derive(Deserialize, Serialize)]
struct Channel {
    id: model::ChannelId,
    #[serde(rename = "type")]
    kind: u8,
    parent_id: Option<model::ChannelId>,
}

#[derive(Clone, Deserialize, Serialize)]
struct User {
    id: model::UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

#[derive(Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    permissions: Option<Permissions>,
}

impl Member {
    fn into_model(self) -> Value {
        json!({
            "user": self.user, "nick": self.nick, "permissions": self.permissions,
            "roles": [], "deaf": false, "mute": false, "flags": 0,
        })
    }
}

/// Discord may add permissions past the 64 that serenity holds.
#[derive(Deserialize, Serialize)]
#[serde(try_from = "String")]
struct Permissions(model::Permissions);

impl TryFrom<String> for Permissions {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        Ok(Self(model::Permissions::from_bits_truncate(digits.parse::<u128>()? as u64)))
    }
}

#[derive(Deserialize)]
struct Message {
    id: model::MessageId,
    flags: Option<u64>,
}

impl Message {
    fn into_model(self) -> model::Message {
        let mut message = model::Message::default();
        message.id = self.id;
        message.flags = self.flags.map(model::MessageFlags::from_bits_truncate);
        message
    }
}

/// That of a command, or of a tap.
#[derive(Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<CommandOption>>,
    resolved: Option<Resolved>,
    target_id: Option<model::UserId>,
    custom_id: Option<String>,
    values: Option<Vec<String>>,
}

impl Data {
    fn into_json(self) -> Value {
        let Resolved { users, members, channels, roles } = self.resolved.unwrap_or_default();
        let bare_role = |id| {
            let mut role = model::Role::default();
            role.id = id;
            (id, role)
        };
        let roles: HashMap<_, _> = roles.unwrap_or_default().into_keys().map(bare_role).collect();
        let members: HashMap<_, _> =
            members.into_iter().flatten().map(|(id, member)| (id, member.into_model())).collect();
        let control = if self.values.is_some() {
            model::ComponentType::StringSelect
        } else {
            model::ComponentType::Button
        };
        json!({
            "id": "1",
            "type": if self.target_id.is_some() { model::CommandType::User } else { model::CommandType::ChatInput },
            "target_id": self.target_id,
            "name": self.name,
            "options": self.options.unwrap_or_default(),
            "resolved": { "users": users.unwrap_or_default(), "members": members, "channels": channels.unwrap_or_default(), "roles": roles },
            "component_type": control,
            "custom_id": self.custom_id,
            "values": self.values,
        })
    }
}

#[derive(Deserialize, Serialize)]
struct CommandOption {
    name: String,
    #[serde(rename = "type")]
    kind: u8,
    value: Option<Value>,
    focused: Option<bool>,
    options: Option<Vec<CommandOption>>,
}

#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<model::UserId, User>>,
    members: Option<HashMap<model::UserId, Member>>,
    channels: Option<HashMap<model::ChannelId, Channel>>,
    roles: Option<HashMap<model::RoleId, IgnoredAny>>,
}
