//! `/liarsdice-admin`, which by default only those with Manage Server see.

use serenity::all::{self as model, Permissions};

use super::{Command, Handled, Invocation, run};
use crate::app::nights::{self, NightOptions};
use crate::app::{daily, records, seasons, settings};
use crate::game::Preset;
use crate::records::jobs::SeasonLength;
use crate::room::{ChannelId, Refusal, RoleId};

pub fn command() -> Command {
    Command {
        subcommands: vec![night(), seasons(), champion(), daily(), language(), void()],
        default_member_permissions: Permissions::MANAGE_GUILD,
        ..admin()
    }
}

#[poise::command(
    slash_command,
    rename = "liarsdice-admin",
    install_context = "Guild",
    interaction_context = "Guild"
)]
async fn admin(command: Invocation<'_>) -> Handled {
    run(command, async |_, _| Err(Refusal::UnknownCommand.into())).await
}

#[poise::command(slash_command)]
async fn void(command: Invocation<'_>, #[min = 1] game: i64) -> Handled {
    run(command, async |app, ctx| records::void(app, ctx, game).await).await
}

#[poise::command(slash_command)]
async fn language(command: Invocation<'_>, language: Option<String>) -> Handled {
    run(command, async |app, ctx| settings::language(app, ctx, language.as_deref()).await).await
}

#[poise::command(slash_command)]
async fn daily(
    command: Invocation<'_>,
    #[channel_types("Text", "News")] channel: Option<model::ChannelId>,
) -> Handled {
    let channel = channel.map(|channel| ChannelId(channel.get()));
    run(command, async |app, ctx| daily::set_digest(app, ctx, channel).await).await
}

#[poise::command(slash_command)]
async fn night(
    command: Invocation<'_>,
    #[max_length = 64] day: Option<String>,
    #[max_length = 64] time: Option<String>,
    #[max_length = 64] zone: Option<String>,
    #[string] preset: Option<Preset>,
    off: Option<bool>,
) -> Handled {
    let options = NightOptions { day, time, zone, preset, off: off == Some(true) };
    run(command, async |app, ctx| nights::set(app, ctx, options).await).await
}

#[poise::command(slash_command)]
async fn seasons(command: Invocation<'_>, #[string] length: Option<SeasonLength>) -> Handled {
    run(command, async |app, ctx| seasons::set_length(app, ctx, length).await).await
}

#[poise::command(slash_command)]
async fn champion(command: Invocation<'_>, role: Option<model::RoleId>) -> Handled {
    let role = role.map(|role| RoleId(role.get()));
    run(command, async |app, ctx| seasons::choose_role(app, ctx, role).await).await
}
