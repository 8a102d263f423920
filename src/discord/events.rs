//! What the gateway sends, cut down to what the bot acts on.

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{
    self as model, Context, FullEvent, GenericId, Interaction, InteractionId, RawEventHandler, ShardInfo,
    UnknownEvent,
};
use serenity::http::{LightMethod, Route};
use tokio::sync::mpsc;

use super::caller::Caller;
use super::payload::Payload;
use super::rest::{DEADLINE, request};
use super::workarounds::{read_fields, rebuild_interaction};
use super::{Bot, commands};
use crate::app::{Chat, News};
use crate::room::{ChannelId, GuildId, MessageId};
use crate::ui::{Locale, Trouble};

pub enum Event {
    /// With all of the shard's servers, if their list could be read.
    Ready(Option<HashSet<GuildId>>),
    Resumed,
    Interaction(Context, Box<Interaction>),
    UnreadableInteraction(Value),
    JoinedServer(GuildId),
    LeftServer(GuildId),
    ChannelDeleted(ChannelId),
}

impl Event {
    pub async fn handle(self, bot: Arc<Bot>, shard: ShardInfo) {
        let noted = match self {
            Self::Ready(Some(servers)) => bot.logged_in(shard, servers).await,
            Self::JoinedServer(guild) => {
                crate::store::erasure::set_removed(&bot.service.store, &[guild], None).await
            }
            Self::LeftServer(guild) => bot.removed_from(guild).await,
            Self::Ready(None) | Self::Resumed => return,
            Self::Interaction(ctx, interaction) => return Box::pin(interact(&bot, &ctx, *interaction)).await,
            Self::UnreadableInteraction(json) => {
                apologise(&bot, &json).await;
                return;
            }
            Self::ChannelDeleted(channel) => {
                let lost = News::ChannelLost(channel);
                return drop(bot.service.announce(lost, |room| room.channels().contains(&channel)));
            }
        };
        if let Err(error) = noted {
            tracing::error!(%error, "could not note which servers the bot is in");
        }
    }
}

/// Runs on the gateway's thread, which can freeze, so it never touches the database.
pub struct Listener {
    bot: Arc<Bot>,
    events: mpsc::UnboundedSender<Event>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, ctx: Context, event: model::Event) {
        let event = match event {
            model::Event::Ready(event) => {
                Event::Ready(Some(event.ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect()))
            }
            model::Event::Resumed(_) => Event::Resumed,
            model::Event::InteractionCreate(event) => Event::Interaction(ctx, Box::new(event.interaction)),
            model::Event::GuildCreate(event) => Event::JoinedServer(GuildId(event.guild.id.get())),
            // With `unavailable`, this is only an outage.
            model::Event::GuildDelete(event) if !event.guild.unavailable => {
                Event::LeftServer(GuildId(event.guild.id.get()))
            }
            model::Event::ChannelDelete(event) => Event::ChannelDeleted(ChannelId(event.channel.id.get())),
            model::Event::ThreadDelete(event) => Event::ChannelDeleted(ChannelId(event.thread.id.get())),
            model::Event::MessageCreate(model::MessageCreateEvent { message, .. }) => {
                let mentioned = message.mentions.iter().map(|user| user.id.get());
                return self.chat(message.channel_id.get(), message.id.get(), mentioned);
            }
            model::Event::Unknown(unknown) => match self.read_odd(ctx, unknown) {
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
struct Message {
    id: GenericId,
    channel_id: GenericId,
    mentions: Option<Vec<Id>>,
}

impl Listener {
    pub fn new(bot: Arc<Bot>, events: mpsc::UnboundedSender<Event>) -> Self {
        Self { bot, events }
    }

    fn chat(&self, channel: u64, message: u64, mut mentioned: impl Iterator<Item = u64>) {
        let mentions_bot = mentioned.any(|user| user == self.bot.rest.application().get());
        self.bot.service.chat(Chat {
            channel: ChannelId(channel),
            message: MessageId(message),
            mentions_bot,
        });
    }

    /// Reads an event that serenity could not.
    fn read_odd(&self, ctx: Context, UnknownEvent { kind, value, .. }: UnknownEvent) -> Option<Event> {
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
                Event::Ready(read_fields(&value).map(servers).map_err(warn).ok())
            }
            "RESUMED" => Event::Resumed,
            "INTERACTION_CREATE" => match rebuild_interaction(&value).map_err(warn) {
                Ok(interaction) => Event::Interaction(ctx, Box::new(interaction)),
                Err(()) => Event::UnreadableInteraction(value),
            },
            "GUILD_CREATE" => Event::JoinedServer(GuildId(id()?)),
            "GUILD_DELETE" if matches!(value["unavailable"], Value::Null | Value::Bool(false)) => {
                Event::LeftServer(GuildId(id()?))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => Event::ChannelDeleted(ChannelId(id()?)),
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
        commands: vec![commands::tree()],
        on_error: |error| Box::pin(answer_anyway(error)),
        ..Default::default()
    }
}

/// Taps are routed by their ids, and commands by poise.
async fn interact(bot: &Arc<Bot>, ctx: &Context, interaction: Interaction) {
    if let Interaction::Component(tap) = &interaction {
        let caller = Caller::of_tap(bot, tap);
        return caller.serve(caller.tap(&tap.data)).await;
    }
    let framework = FrameworkContext {
        serenity_context: ctx,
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
    Caller::of_command(bot, command).serve(async { Err(Trouble::UnknownCommand) }).await;
}

async fn apologise(bot: &Bot, interaction: &Value) -> Option<IgnoredAny> {
    let (interaction_id, token) = (interaction["id"].as_str()?.parse().ok()?, interaction["token"].as_str()?);
    let voice = Locale::new(interaction["locale"].as_str().unwrap_or_default(), None);
    let answer = json!({ "type": 4, "data": Payload::private(crate::ui::answers::trouble(voice, &Trouble::UnknownCommand)) });
    let route = Route::InteractionResponse { interaction_id, token };
    bot.rest.reply(request(LightMethod::Post, route, &answer, &[]), DEADLINE).await.ok()
}

/// The latest interactions, because Discord may deliver one twice.
#[derive(Default)]
pub struct Seen {
    ids: HashSet<InteractionId>,
    order: VecDeque<InteractionId>,
}

impl Seen {
    const REMEMBERED: usize = 8192;

    pub fn is_new(&mut self, id: InteractionId) -> bool {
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
