//! The commands that look back at finished games, or erase them.

use serenity::all::User;

use super::{Commands, Context, Served, caller, serve};
use crate::discord::caller::person;
use crate::records::{BoardPage, Measure, Period};

pub fn all() -> Commands {
    vec![stats(), leaderboard(), history(), verify(), season(), forget_me()]
}

#[poise::command(slash_command)]
async fn stats(ctx: Context<'_>, player: Option<User>) -> Served {
    let caller = caller(ctx);
    let nickname = |user: &User| ctx.interaction.data.resolved.members.get(&user.id)?.nick.as_deref();
    let about = player.map_or_else(|| caller.person.clone(), |user| person(&user, nickname(&user)));
    serve(&caller, caller.stats(&about)).await
}

#[poise::command(slash_command)]
async fn leaderboard(
    ctx: Context<'_>,
    #[string] by: Option<Measure>,
    #[string] period: Option<Period>,
    #[min = 1] page: Option<i64>,
) -> Served {
    let (caller, page) = (caller(ctx), page.map_or(1, |page| page.try_into().unwrap_or(0)));
    serve(
        &caller,
        caller.leaderboard(BoardPage {
            by: by.unwrap_or(Measure::Rating),
            period: period.unwrap_or(Period::AllTime),
            page,
        }),
    )
    .await
}

#[poise::command(slash_command)]
async fn history(ctx: Context<'_>, #[min = 1] game: Option<i64>) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        if game.is_some() {
            caller.replay(caller.find_game(game).await?, 1).await
        } else {
            caller.history(1).await
        }
    })
    .await
}

#[poise::command(slash_command)]
async fn verify(ctx: Context<'_>, #[min = 1] game: Option<i64>) -> Served {
    let caller = caller(ctx);
    serve(&caller, async { caller.verify(caller.find_game(game).await?).await }).await
}

#[poise::command(slash_command)]
async fn season(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, caller.season(false)).await
}

#[poise::command(slash_command, rename = "forget-me")]
async fn forget_me(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, caller.forget(false)).await
}
