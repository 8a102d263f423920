//! Twenty-five ways in which Discord is known to misbehave, numbered as in docs/reliability.md.
//!
//! In each, the stand-in also checks that nothing leaks and that no interaction is answered twice.

mod gateway;
mod interactions;
mod requests;

use crate::standin::*;

const CALLBACK: &str = "POST /interactions/*";

async fn quiet_game(settings: &str) -> (Discord, Bot, Table) {
    let (discord, bot) = World::with(settings).await;
    let table = Table::playing(&discord, 2).await;
    discord.settle().await;
    (discord, bot, table)
}
