//! What the gateway sends, other than the commands that poise runs.

use std::convert::Infallible;
use std::sync::Arc;

use poise::{FrameworkError, FrameworkOptions};
use serenity::all::{FullEvent, Interaction};

use super::caller::Caller;
use super::{Bot, commands};
use crate::view::Trouble;

pub fn options() -> FrameworkOptions<Arc<Bot>, Infallible> {
    FrameworkOptions {
        commands: vec![commands::tree()],
        event_handler: |framework, event| Box::pin(handle(framework.user_data, event)),
        on_error: |error| Box::pin(answer_anyway(error)),
        initialize_owners: false,
        ..Default::default()
    }
}

async fn handle(bot: &Bot, event: &FullEvent) -> Result<(), Infallible> {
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
