//! Sends each interaction its way: a tap by its id, and a command through poise.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use serenity::all::{Context, FullEvent, Interaction, ShardManager};
use serenity::http::{LightMethod, Route};

use super::payload::Payload;
use super::rest::{DEADLINE, request};
use super::{Bot, context, respond, taps};
use crate::app::AppError;
use crate::room::Refusal;
use crate::ui::Locale;

pub async fn on_interaction(
    bot: Arc<Bot>,
    context: Context,
    manager: Arc<ShardManager>,
    interaction: Interaction,
) {
    if let Interaction::Component(tap) = &interaction {
        let ctx = context::of_tap(&bot, tap);
        return respond(&bot, &ctx, taps::route(&bot.app, &ctx, &tap.data)).await;
    }
    // Not `poise::Framework`, which answers nothing until serenity has parsed a READY.
    let framework = poise::FrameworkContext {
        serenity_context: &context,
        bot_id: bot.rest.application().get().into(),
        options: &bot.commands,
        user_data: &*bot,
        shard_manager: &manager,
    };
    Box::pin(poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction })).await;
}

pub async fn answer_unreadable(bot: Arc<Bot>, interaction: Value) -> Option<IgnoredAny> {
    let (interaction_id, token) = (interaction["id"].as_str()?.parse().ok()?, interaction["token"].as_str()?);
    let locale = Locale::new(interaction["locale"].as_str().unwrap_or_default(), None);
    let screen = AppError::from(Refusal::UnknownCommand).screen(locale);
    let answer = json!({ "type": 4, "data": Payload::private(screen) });
    let route = Route::InteractionResponse { interaction_id, token };
    bot.rest.reply::<IgnoredAny>(request(LightMethod::Post, route, &answer, &[]), DEADLINE).await.ok()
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
