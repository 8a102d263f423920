//! The daily puzzle, and its digest.

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::sync::Mutex;

use super::{Answer, Answered, App, AppError, InteractionContext, background, now, scheduler};
use crate::coach::puzzle::{self, Position};
use crate::records::daily::{Day, Try};
use crate::records::jobs::{Job, JobKind, Task};
use crate::room::{ChannelId, Refusal, Scope, Timestamp};
use crate::store;
use crate::ui::{self, Locale, PuzzlePress};

/// Today's and yesterday's, once someone has asked for them.
#[derive(Default)]
pub(super) struct Puzzles(Mutex<BTreeMap<Day, Arc<[Position]>>>);

impl Puzzles {
    async fn of(&self, day: Day) -> Result<Arc<[Position]>, AppError> {
        let mut made = self.0.lock().await;
        if !made.contains_key(&day) {
            made.retain(|&other, _| other >= day.before());
            made.insert(day, background::run(move || puzzle::generate(day.0.into())).await?.into());
        }
        Ok(made[&day].clone())
    }
}

/// Shows today's try, where it stands.
pub async fn open(app: &App, ctx: &InteractionContext) -> Answered {
    let (_guard, today) = (app.throttle.one_at_a_time(ctx.person.id)?, Day::of(now()));
    store::daily::open(&app.store, ctx.scope, &ctx.person, today).await?;
    show(app, ctx, &find(app, ctx, today).await?).await
}

pub async fn press(app: &App, ctx: &InteractionContext, day: Day, press: PuzzlePress) -> Answered {
    let _guard = app.throttle.one_at_a_time(ctx.person.id)?;
    let mut tried = find(app, ctx, day).await?;
    match press {
        PuzzlePress::Share if tried.is_finished() => {
            Ok(Answer::Public(ui::daily::shared(app.public_locale(ctx), &ctx.person, &tried)))
        }
        PuzzlePress::Answer(index, chosen) if index == tried.scores.len() && !tried.is_finished() => {
            let position = &app.puzzles.of(day).await?[index];
            // An upgrade may have changed the position under its buttons.
            if !position.buttons().contains(&chosen) {
                return show(app, ctx, &tried).await;
            }
            tried.scores.push(position.score(chosen));
            if !store::daily::add_score(&app.store, ctx.person.id, &tried).await? {
                return Err(Refusal::PuzzleOver.into());
            }
            Ok(Answer::Replace(ui::daily::verdict(app.locale(ctx), day, position, chosen)))
        }
        _ => show(app, ctx, &tried).await,
    }
}

/// A try that midnight has interrupted can be finished during the next day.
async fn find(app: &App, ctx: &InteractionContext, day: Day) -> Result<Try, AppError> {
    let tried = store::daily::find(&app.store, ctx.person.id, day).await?;
    Ok(tried
        .filter(|tried| tried.is_finished() || day >= Day::of(now()).before())
        .ok_or(Refusal::PuzzleOver)?)
}

async fn show(app: &App, ctx: &InteractionContext, tried: &Try) -> Answered {
    let (locale, index) = (app.locale(ctx), tried.scores.len());
    Ok(Answer::Replace(if tried.is_finished() {
        ui::daily::finished(
            locale,
            tried,
            Some(store::daily::streak(&app.store, ctx.person.id, tried.day).await?),
        )
    } else {
        ui::daily::position(locale, tried.day, index, &app.puzzles.of(tried.day).await?[index])
    }))
}

/// With no `channel`, it stays where it is or, if it is off, comes here.
pub async fn set_digest(app: &App, ctx: &InteractionContext, channel: Option<ChannelId>) -> Answered {
    let known = scheduler::find(app, ctx, JobKind::Digest).await?;
    let job = match (channel, known) {
        (None, Some(job)) => job,
        (Some(channel), Some(job)) => Job { channel, ..job },
        (_, None) => scheduler::job(ctx, channel.unwrap_or(ctx.channel), Task::Digest)?,
    };
    scheduler::set(app, ctx, &job).await
}

pub(super) async fn post_digest(app: &App, job: &Job, now: Timestamp) -> store::Result<()> {
    if let Some(digest) =
        store::daily::digest(&app.store, Scope::Server(job.guild), Day::of(now).before()).await?
    {
        scheduler::post(
            app,
            job,
            "digest",
            ui::daily::digest(Locale::new(&scheduler::language(app, job), None), &digest),
        )
        .await?;
    }
    Ok(())
}
