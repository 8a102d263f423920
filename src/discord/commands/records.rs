//! The commands that look back at finished games.

use serenity::all::User;

use super::{Commands, Context, Served, caller, serve};
use crate::discord::answer::Answer;
use crate::room::PersonId;

pub fn all() -> Commands {
    vec![stats(), leaderboard()]
}

#[poise::command(slash_command)]
async fn stats(ctx: Context<'_>, player: Option<User>) -> Served {
    let caller = caller(ctx);
    let (who, name) = match &player {
        Some(user) => (PersonId(user.id.get()), user.display_name()),
        None => (caller.person.id, caller.person.name.as_str()),
    };
    serve(&caller, async {
        let (games, wins, tally) = caller.bot.service.store.stats(caller.guild, who).await?;
        Ok(Answer::Public(caller.public_voice().stats(name, games, wins, &tally)))
    })
    .await
}

#[poise::command(slash_command)]
async fn leaderboard(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        let rows = caller.bot.service.store.leaderboard(caller.guild).await?;
        Ok(Answer::Public(caller.public_voice().leaderboard(&rows)))
    })
    .await
}
