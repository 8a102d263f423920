//! What the gateway sends, cut down to what the bot acts on.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use serenity::all::{self as model, GenericId, ShardInfo};

use super::serves;
use crate::app::InteractionContext;
use crate::app::rooms::Chat;
use crate::app::servers::{self, Server};
use crate::discord::dispatch::{answer_unreadable, on_interaction};
use crate::discord::fields::read_fields;
use crate::discord::interaction::Interaction;
use crate::discord::{Bot, context};
use crate::room::{ChannelId, GuildId, MessageId, Timestamp};

pub enum Event {
    /// With all of the shard's servers, if their list could be read.
    Ready(Option<HashSet<GuildId>>),
    Resumed,
    Interaction(InteractionContext, Box<Interaction>),
    UnreadableInteraction(Value),
    Chat(Chat),
    JoinedServer(Server),
    LeftServer(GuildId),
    ChannelDeleted(ChannelId),
}

impl Event {
    /// None for one that does not matter, or cannot be read.
    pub fn read(bot: &Bot, name: &str, json: &RawValue) -> Option<Self> {
        let warn = |field: String| {
            tracing::warn!(
                event = name,
                field,
                "could not read an event from Discord; the bot may need an update"
            );
        };
        Some(match name {
            "READY" => {
                let servers =
                    |ready: Ready| ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
                Self::Ready(read_fields(json).map(servers).map_err(warn).ok())
            }
            "RESUMED" => Self::Resumed,
            "INTERACTION_CREATE" => {
                let in_context = |read: Box<_>| Ok(Self::Interaction(context::of(&bot.app, &read)?, read));
                let unreadable = || read_fields(json).ok().map(Self::UnreadableInteraction);
                // Keeping track of the path is slow, so that waits for a failure.
                let read = serde_json::from_str(json.get()).or_else(|_| read_fields(json));
                read.and_then(in_context).map_err(warn).ok().or_else(unreadable)?
            }
            "MESSAGE_CREATE" => {
                let Message { id, channel_id, mentions } = read_fields(json).map_err(warn).ok()?;
                let bot_id = bot.rest.application().get();
                Self::Chat(Chat {
                    channel: ChannelId(channel_id.get()),
                    message: MessageId(id.get()),
                    mentions_bot: mentions.iter().flatten().any(|user| user.id.get() == bot_id),
                })
            }
            "GUILD_CREATE" => Self::JoinedServer(read_fields::<Guild>(json).map_err(warn).ok()?.into()),
            "GUILD_DELETE" => match read_fields(json).map_err(warn).ok()? {
                GuildGone { id, unavailable: None | Some(Value::Bool(false)) } => {
                    Self::LeftServer(GuildId(id.get()))
                }
                _ => return None,
            },
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                Self::ChannelDeleted(ChannelId(read_fields::<Id>(json).map_err(warn).ok()?.id.get()))
            }
            _ => return None,
        })
    }

    /// Whatever may wait gets a task of its own, so that the next event does not.
    pub fn handle(self, bot: &Arc<Bot>, shard: ShardInfo) {
        let bot = bot.clone();
        match self {
            Self::Chat(chat) => bot.app.rooms().note_chat(chat),
            Self::Interaction(ctx, interaction) => _ = tokio::spawn(on_interaction(bot, ctx, interaction)),
            Self::UnreadableInteraction(json) => {
                _ = tokio::spawn(async move { answer_unreadable(&bot, &json).await })
            }
            news => _ = tokio::spawn(news.note(bot, shard)),
        }
    }

    async fn note(self, bot: Arc<Bot>, shard: ShardInfo) {
        let noted = match self {
            Self::Ready(Some(present)) => {
                if present.is_empty() && shard.total == 1 {
                    tracing::warn!(
                        "The bot is in no server yet. Open the invite link above, and then type /liarsdice start there."
                    );
                }
                servers::logged_in(&bot.app, |guild| serves(shard, guild), present).await
            }
            Self::JoinedServer(server) => servers::joined(&bot.app, server).await,
            Self::LeftServer(guild) => servers::left(&bot.app, guild).await,
            Self::ChannelDeleted(channel) => servers::channel_deleted(&bot.app, channel).await,
            _ => return,
        };
        if let Err(error) = noted {
            tracing::error!(%error, "could not note which servers and channels the bot is in");
        }
    }
}

#[derive(Deserialize)]
struct Id {
    id: GenericId,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Id>,
}

#[derive(Deserialize)]
struct Guild {
    id: model::GuildId,
    joined_at: Option<model::Timestamp>,
    system_channel_id: Option<model::ChannelId>,
    preferred_locale: Option<String>,
}

impl From<Guild> for Server {
    fn from(guild: Guild) -> Self {
        Self {
            id: GuildId(guild.id.get()),
            invited_at: guild
                .joined_at
                .map(|time| Timestamp::from_millis(time.unix_timestamp().max(0) as u64 * 1000)),
            system_channel: guild.system_channel_id.map(|channel| ChannelId(channel.get())),
            locale: guild.preferred_locale.unwrap_or_default(),
        }
    }
}

#[derive(Deserialize)]
struct Message {
    id: GenericId,
    channel_id: GenericId,
    mentions: Option<Vec<Id>>,
}

#[derive(Deserialize)]
struct GuildGone {
    id: GenericId,
    /// With this, it is only an outage.
    unavailable: Option<Value>,
}
