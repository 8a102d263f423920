//! The slash commands: options to use cases. Their prose comes from the locale files, by way of `catalogue`.

mod admin;
mod catalogue;
mod framework;
mod game;
mod idle_context;
mod records;
mod settings;

use std::convert::Infallible;

pub use catalogue::catalogue;
use framework::Caller;
pub use framework::{Framework, dispatch};

use super::respond;
use crate::app::{Answered, App, InteractionContext};
use crate::room::Refusal;

type Command = poise::Command<Caller, Infallible>;
type Invocation<'a> = poise::ApplicationContext<'a, Caller, Infallible>;
/// A use case's errors become answers, so none reaches poise.
type Handled = Result<(), Infallible>;

async fn run(
    command: Invocation<'_>,
    use_case: impl AsyncFnOnce(&App, &InteractionContext) -> Answered,
) -> Handled {
    let Caller { bot, ctx } = command.framework.user_data;
    respond(bot, ctx, use_case(&bot.app, ctx)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn liarsdice(command: Invocation<'_>) -> Handled {
    run(command, async |_, _| Err(Refusal::UnknownCommand.into())).await
}

pub fn all() -> Vec<Command> {
    let subcommands = [game::all(), settings::all(), records::all()];
    vec![
        Command { subcommands: subcommands.into_iter().flatten().collect(), ..liarsdice() },
        admin::command(),
        game::challenge(),
    ]
}
