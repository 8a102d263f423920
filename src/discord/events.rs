//! What the gateway sends, other than the commands that poise runs.

use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions};
use serde_json::{Value, json};
use serenity::all::{Context, Event, FullEvent, Interaction, InteractionId, RawEventHandler};

use tokio::runtime::Handle;

use super::caller::Caller;
use super::payload::Payload;
use super::rest::{DEADLINE, within};
use super::{Bot, commands};
use crate::room::{ChannelId, GuildId};
use crate::service::News;
use crate::view::{Trouble, Voice};

pub fn options() -> FrameworkOptions<Arc<Bot>, Infallible> {
    FrameworkOptions {
        commands: vec![commands::tree()],
        event_handler: |framework, event| Box::pin(tap(framework.user_data, event)),
        on_error: |error| Box::pin(answer_anyway(error)),
        initialize_owners: false,
        ..Default::default()
    }
}

async fn tap(bot: &Bot, event: &FullEvent) -> Result<(), Infallible> {
    if let FullEvent::InteractionCreate { interaction: Interaction::Component(tap) } = event {
        let caller = Caller::of_tap(bot, tap);
        caller.serve(caller.tap(&tap.data)).await;
    }
    Ok(())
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

/// Only a raw handler sees the events that serenity could not parse.
pub struct Raw(pub Arc<Bot>, pub Handle);

#[serenity::async_trait]
impl RawEventHandler for Raw {
    /// Anything that may hold the database leaves the gateway's thread, which can freeze.
    async fn raw_event(&self, ctx: Context, event: Event) {
        match event {
            Event::Resumed(_) | Event::InteractionCreate(_) => self.0.heard(ctx.shard_id.0, false),
            _ => _ = self.1.spawn(Self::handle(self.0.clone(), ctx.shard_id.0, event)),
        }
    }
}

impl Raw {
    async fn handle(bot: Arc<Bot>, shard: u32, event: Event) {
        let noted = match event {
            Event::Ready(ready) => {
                bot.logged_in(shard, ready.ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect())
                    .await
            }
            Event::GuildCreate(joined) => {
                bot.service.store.set_removed(&[GuildId(joined.guild.id.get())], None).await
            }
            // With `unavailable`, this is only an outage.
            Event::GuildDelete(gone) if !gone.guild.unavailable => {
                bot.removed_from(GuildId(gone.guild.id.get())).await
            }

            Event::ChannelDelete(gone) => return bot.channel_deleted(ChannelId(gone.channel.id.get())),
            Event::ThreadDelete(gone) => return bot.channel_deleted(ChannelId(gone.thread.id.get())),
            Event::Unknown(unknown) if ["INTERACTION_CREATE", "READY"].contains(&unknown.kind.as_str()) => {
                tracing::warn!(
                    event = unknown.kind,
                    "could not read an event from Discord; the bot may need an update"
                );
                bot.apologise(&unknown.value).await;
                return;
            }
            _ => return,
        };
        if let Err(error) = noted {
            tracing::error!(%error, "could not note which servers the bot is in");
        }
    }
}

impl Bot {
    fn channel_deleted(&self, channel: ChannelId) {
        drop(self.service.announce(News::ChannelLost(channel), |room| room.channels().contains(&channel)));
    }

    async fn apologise(&self, interaction: &Value) -> Option<()> {
        let (id, token) = (interaction["id"].as_str()?.parse().ok()?, interaction["token"].as_str()?);
        let screen = Voice::new(interaction["locale"].as_str().unwrap_or_default(), None)
            .trouble(&Trouble::UnknownCommand);
        let answer = json!({ "type": 4, "data": Payload::private(screen) });
        within(DEADLINE, self.rest.fresh().create_interaction_response(id, token, &answer, Vec::new()))
            .await
            .ok()
    }
}
