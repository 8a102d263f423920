//! Hands a command to poise, which finds its function and reads its options.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;

use poise::{FrameworkContext, FrameworkOptions};
use serde_json::json;
use serenity::all::{CommandInteraction, CommandType, Context, Role, ShardManager};

use super::idle_context::idle_context;
use crate::app::InteractionContext;
use crate::discord::interaction::{Data, Resolved};
use crate::discord::{Bot, respond};
use crate::room::Refusal;

pub struct Framework {
    options: FrameworkOptions<Caller, Infallible>,
    idle: (Context, Arc<ShardManager>),
}

/// What poise passes on to a command's function.
pub struct Caller {
    pub bot: Arc<Bot>,
    pub ctx: InteractionContext,
}

impl Framework {
    pub async fn new() -> serenity::Result<Self> {
        Ok(Self {
            options: FrameworkOptions { commands: super::all(), ..Default::default() },
            idle: idle_context().await?,
        })
    }
}

pub async fn dispatch(bot: Arc<Bot>, ctx: InteractionContext, data: Data) {
    let caller = Caller { bot, ctx };
    // poise leaves some commands unanswered, and would show internals for others.
    if run(&caller, data).await.is_none() {
        respond(&caller.bot, &caller.ctx, async { Err(Refusal::UnknownCommand.into()) }).await;
    }
}

async fn run(caller: &Caller, data: Data) -> Option<()> {
    let Framework { options, idle: (serenity_context, shard_manager) } = &caller.bot.commands;
    let bot_id = caller.bot.rest.application().get().into();
    let framework = FrameworkContext { serenity_context, bot_id, options, user_data: caller, shard_manager };
    let command = as_serenity_has_it(data)?;
    let (answered, scratch) = (false.into(), tokio::sync::Mutex::new(Box::new(()) as _));
    let (arguments, mut parents) = (command.data.options(), Vec::new());
    poise::dispatch_interaction(framework, &command, &answered, &scratch, &arguments, &mut parents).await.ok()
}

/// Only the `data` is real. serenity requires the rest, and nothing reads it.
fn as_serenity_has_it(data: Data) -> Option<CommandInteraction> {
    let Resolved { users, members, channels, roles } = *data.resolved.unwrap_or_default();
    let bare_role = |id| {
        let mut role = Role::default();
        role.id = id;
        (id, role)
    };
    let roles: HashMap<_, _> = roles.unwrap_or_default().into_keys().map(bare_role).collect();
    let members: HashMap<_, _> = members
        .into_iter()
        .flatten()
        .map(|(id, member)| (id, json!({ "nick": member.nick, "roles": [] })))
        .collect();
    let (users, channels) = (users.unwrap_or_default(), channels.unwrap_or_default());
    let command = json!({
        "data": {
            "id": "1",
            "type": if data.target_id.is_some() { CommandType::User } else { CommandType::ChatInput },
            "target_id": data.target_id,
            "name": data.name,
            "options": data.options.unwrap_or_default(),
            "resolved": { "users": users, "members": members, "channels": channels, "roles": roles },
        },
        "id": "1", "application_id": "1", "channel_id": "1", "token": "", "locale": "",
        "version": 1, "entitlements": [], "attachment_size_limit": 0,
    });
    serde_json::from_value(command).ok()
}
