//! The `/liarsdice` command. Its prose comes from the locale files, by way of `catalogue`.

mod catalogue;
mod game;
mod records;
mod settings;

use std::convert::Infallible;
use std::sync::Arc;

pub use catalogue::catalogue;

use super::Bot;
use super::answer::Answered;
use super::caller::Caller;

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;
/// A command's troubles are answers, so none reaches poise.
type Served = Result<(), Infallible>;

fn caller(ctx: Context<'_>) -> Caller<'_> {
    Caller::of_command(ctx.framework.user_data, ctx.interaction)
}

async fn serve(caller: &Caller<'_>, work: impl Future<Output = Answered>) -> Served {
    caller.serve(work).await;
    Ok(())
}

#[poise::command(slash_command, install_context = "Guild", interaction_context = "Guild")]
async fn liarsdice(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, async { Err(crate::ui::Trouble::UnknownCommand) }).await
}

pub fn tree() -> poise::Command<Arc<Bot>, Infallible> {
    let subcommands = [game::all(), settings::all(), records::all()];
    poise::Command { subcommands: subcommands.into_iter().flatten().collect(), ..liarsdice() }
}

type Commands = Vec<poise::Command<Arc<Bot>, Infallible>>;
