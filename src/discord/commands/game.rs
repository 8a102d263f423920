//! The commands that gather and play a game.

use super::{Commands, Context, Served, caller, serve};
use crate::ai::Level;
use crate::game::{Bid, Call, Face, MAX_SEATS, Move, Preset, words};
use crate::room::{Action, PersonId};
use crate::ui::Trouble;

words!(CallKind { Liar = "liar", SpotOn = "spot-on", Exact = "exact", Calza = "calza" });

pub fn all() -> Commands {
    vec![start(), join(), leave(), begin(), stop(), kick(), pause(), table(), dice(), bid(), call()]
}

async fn act(ctx: Context<'_>, action: Action) -> Served {
    let caller = caller(ctx);
    serve(&caller, caller.act(None, action)).await
}

#[poise::command(slash_command)]
async fn start(
    ctx: Context<'_>,
    #[string] preset: Option<Preset>,
    #[min = 0]
    #[max = 7]
    computers: Option<i64>,
    #[string] level: Option<Level>,
) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        let computers =
            usize::try_from(computers.unwrap_or(0)).ok().filter(|&computers| computers < MAX_SEATS);
        caller.start(preset, computers.ok_or(Trouble::BadComputers)?, level.unwrap_or(Level::Normal)).await
    })
    .await
}

#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Served {
    act(ctx, Action::Join).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Served {
    act(ctx, Action::Leave { confirmed: false }).await
}

#[poise::command(slash_command)]
async fn begin(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, caller.begin(None, false)).await
}

#[poise::command(slash_command)]
async fn stop(ctx: Context<'_>) -> Served {
    act(ctx, Action::Stop).await
}

#[poise::command(slash_command)]
async fn kick(ctx: Context<'_>, player: serenity::all::User) -> Served {
    act(ctx, Action::Kick(PersonId(player.id.get()))).await
}

#[poise::command(slash_command)]
async fn pause(ctx: Context<'_>) -> Served {
    act(ctx, Action::Pause).await
}

#[poise::command(slash_command)]
async fn table(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, caller.repost()).await
}

#[poise::command(slash_command)]
async fn dice(ctx: Context<'_>) -> Served {
    let caller = caller(ctx);
    serve(&caller, caller.dice(None)).await
}

#[poise::command(slash_command)]
async fn bid(
    ctx: Context<'_>,
    #[min = 1] quantity: i64,
    #[min = 1]
    #[max = 6]
    face: i64,
) -> Served {
    let caller = caller(ctx);
    serve(&caller, async {
        let face =
            u8::try_from(face).ok().and_then(|pips| Face::try_from(pips).ok()).ok_or(Trouble::BadFace)?;
        let bid = Bid { quantity: quantity.clamp(0, u8::MAX.into()) as u8, face };
        caller.act(None, Action::Play { at: None, chosen: Move::Bid(bid) }).await
    })
    .await
}

#[poise::command(slash_command)]
async fn call(ctx: Context<'_>, #[string] kind: CallKind) -> Served {
    let call = if kind == CallKind::Liar { Call::Liar } else { Call::Exact };
    act(ctx, Action::Play { at: None, chosen: Move::Call(call) }).await
}
