//! What the gateway sends, cut down to what the bot acts on.

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{
    self as model, Context, FullEvent, GenericId, Interaction, RawEventHandler, ShardInfo, UnknownEvent,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;

use super::payload::Payload;
use super::rest::{DEADLINE, request};
use super::workarounds::{read_fields, rebuild_interaction};
use super::{Bot, commands, context, respond, suggest, taps};
use crate::app::AppError;
use crate::app::rooms::Chat;
use crate::app::servers::{self, Server};
use crate::room::{ChannelId, GuildId, MessageId, Refusal, Timestamp};
use crate::ui::Locale;

/// Whether Discord sends this server's events to this shard.
pub fn serves(shard: ShardInfo, guild: GuildId) -> bool {
    (guild.0 >> 22) % u64::from(shard.total) == u64::from(shard.id.0)
}

pub enum GatewayEvent {
    /// With all of the shard's servers, if their list could be read.
    Ready(Option<HashSet<GuildId>>),
    Resumed,
    Interaction(Context, Box<Interaction>),
    UnreadableInteraction(Value),
    JoinedServer(Server),
    LeftServer(GuildId),
    ChannelDeleted(ChannelId),
}

impl GatewayEvent {
    pub async fn handle(self, bot: Arc<Bot>, shard: ShardInfo) {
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
            Self::Ready(None) | Self::Resumed => return,
            Self::Interaction(ctx, interaction) => {
                return Box::pin(on_interaction(&bot, &ctx, *interaction)).await;
            }
            Self::UnreadableInteraction(json) => {
                answer_unreadable(&bot, &json).await;
                return;
            }
            Self::ChannelDeleted(channel) => servers::channel_deleted(&bot.app, channel).await,
        };
        if let Err(error) = noted {
            tracing::error!(%error, "could not note which servers and channels the bot is in");
        }
    }
}

/// Runs on the gateway's thread, which can freeze, so it never touches the database.
pub struct Listener {
    bot: Arc<Bot>,
    events: mpsc::UnboundedSender<GatewayEvent>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, ctx: Context, event: model::Event) {
        let event = match event {
            model::Event::Ready(event) => GatewayEvent::Ready(Some(
                event.ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect(),
            )),
            model::Event::Resumed(_) => GatewayEvent::Resumed,
            model::Event::InteractionCreate(event) => {
                GatewayEvent::Interaction(ctx, Box::new(event.interaction))
            }
            model::Event::GuildCreate(model::GuildCreateEvent { guild, .. }) => GatewayEvent::from(Guild {
                id: guild.id,
                joined_at: Some(guild.joined_at),
                system_channel_id: guild.system_channel_id,
                preferred_locale: Some(guild.preferred_locale),
            }),
            // With `unavailable`, this is only an outage.
            model::Event::GuildDelete(event) if !event.guild.unavailable => {
                GatewayEvent::LeftServer(GuildId(event.guild.id.get()))
            }
            model::Event::ChannelDelete(event) => {
                GatewayEvent::ChannelDeleted(ChannelId(event.channel.id.get()))
            }
            model::Event::ThreadDelete(event) => {
                GatewayEvent::ChannelDeleted(ChannelId(event.thread.id.get()))
            }
            model::Event::MessageCreate(model::MessageCreateEvent { message, .. }) => {
                let mentioned = message.mentions.iter().map(|user| user.id.get());
                return self.chat(message.channel_id.get(), message.id.get(), mentioned);
            }
            model::Event::Unknown(unknown) => match self.read_unknown(ctx, unknown) {
                Some(event) => event,
                None => return,
            },
            _ => return,
        };
        _ = self.events.send(event);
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

impl From<Guild> for GatewayEvent {
    fn from(guild: Guild) -> Self {
        Self::JoinedServer(Server {
            id: GuildId(guild.id.get()),
            invited_at: guild
                .joined_at
                .map(|time| Timestamp::from_millis(time.unix_timestamp().max(0) as u64 * 1000)),
            system_channel: guild.system_channel_id.map(|channel| ChannelId(channel.get())),
            locale: guild.preferred_locale.unwrap_or_default(),
        })
    }
}

#[derive(Deserialize)]
struct Message {
    id: GenericId,
    channel_id: GenericId,
    mentions: Option<Vec<Id>>,
}

impl Listener {
    pub fn new(bot: Arc<Bot>, events: mpsc::UnboundedSender<GatewayEvent>) -> Self {
        Self { bot, events }
    }

    fn chat(&self, channel: u64, message: u64, mut mentioned: impl Iterator<Item = u64>) {
        let mentions_bot = mentioned.any(|user| user == self.bot.rest.application().get());
        self.bot.app.rooms().note_chat(Chat {
            channel: ChannelId(channel),
            message: MessageId(message),
            mentions_bot,
        });
    }

    /// Reads an event that serenity could not.
    fn read_unknown(
        &self,
        ctx: Context,
        UnknownEvent { kind, value, .. }: UnknownEvent,
    ) -> Option<GatewayEvent> {
        let warn = |field: String| {
            tracing::warn!(
                event = kind,
                field,
                "could not read an event from Discord; the bot may need an update"
            );
        };
        let id = || read_fields(&value).map(|Id { id }| id.get()).map_err(warn).ok();
        Some(match kind.as_str() {
            "READY" => {
                let servers =
                    |ready: Ready| ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
                GatewayEvent::Ready(read_fields(&value).map(servers).map_err(warn).ok())
            }
            "RESUMED" => GatewayEvent::Resumed,
            "INTERACTION_CREATE" => match rebuild_interaction(&value).map_err(warn) {
                Ok(interaction) => GatewayEvent::Interaction(ctx, Box::new(interaction)),
                Err(()) => GatewayEvent::UnreadableInteraction(value),
            },
            "GUILD_CREATE" => read_fields::<Guild>(&value).map_err(warn).ok()?.into(),
            "GUILD_DELETE" if matches!(value["unavailable"], Value::Null | Value::Bool(false)) => {
                GatewayEvent::LeftServer(GuildId(id()?))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => GatewayEvent::ChannelDeleted(ChannelId(id()?)),
            "MESSAGE_CREATE" => {
                let message: Message = read_fields(&value).map_err(warn).ok()?;
                let mentioned = message.mentions.iter().flatten().map(|user| user.id.get());
                self.chat(message.channel_id.get(), message.id.get(), mentioned);
                return None;
            }
            _ => return None,
        })
    }
}

pub fn options() -> FrameworkOptions<Arc<Bot>, Infallible> {
    FrameworkOptions {
        commands: commands::all(),
        on_error: |error| Box::pin(answer_anyway(error)),
        ..Default::default()
    }
}

/// Taps are routed by their ids, and commands by poise.
async fn on_interaction(bot: &Arc<Bot>, serenity_context: &Context, interaction: Interaction) {
    if let Interaction::Component(tap) = &interaction {
        let ctx = context::of_tap(&bot.app, tap);
        return respond(bot, &ctx, taps::route(&bot.app, &ctx, &tap.data)).await;
    }
    if let Interaction::Autocomplete(typing) = &interaction {
        return suggest(bot, typing).await;
    }
    let framework = FrameworkContext {
        serenity_context,
        bot_id: bot.rest.application().get().into(),
        options: &bot.commands,
        user_data: bot,
        shard_manager: &bot.gateway.sessions.manager,
    };
    Box::pin(poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction })).await;
}

/// poise leaves some commands unanswered, and shows internals for others.
async fn answer_anyway(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, command) = match (&error, error.ctx()) {
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => {
            (framework.user_data, *interaction)
        }
        (_, Some(poise::Context::Application(ctx))) => (ctx.framework.user_data, ctx.interaction),
        _ => return,
    };
    respond(bot, &context::of_command(&bot.app, command), async { Err(Refusal::UnknownCommand.into()) })
        .await;
}

async fn answer_unreadable(bot: &Bot, interaction: &Value) -> Option<IgnoredAny> {
    let (interaction_id, token) = (interaction["id"].as_str()?.parse().ok()?, interaction["token"].as_str()?);
    let locale = Locale::new(interaction["locale"].as_str().unwrap_or_default(), None);
    let screen = AppError::from(Refusal::UnknownCommand).screen(locale);
    let answer = json!({ "type": 4, "data": Payload::private(screen) });
    let route = Route::InteractionResponse { interaction_id, token };
    bot.rest.reply(request(LightMethod::Post, route, &answer, &[]), DEADLINE).await.ok()
}

/// The latest interactions, because Discord may deliver one twice.
#[derive(Default)]
pub struct Seen {
    ids: HashSet<u64>,
    order: VecDeque<u64>,
}

impl Seen {
    const REMEMBERED: usize = 8192;

    pub fn is_new(&mut self, id: u64) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        if self.order.len() == Self::REMEMBERED {
            self.order.pop_front().map(|oldest| self.ids.remove(&oldest));
        }
        self.order.push_back(id);
        true
    }
}
