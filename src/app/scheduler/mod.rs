//! Runs the stored jobs when they are due, each once.

#[cfg(test)]
mod tests;

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::transport::SendError;
use super::{Answer, Answered, App, AppError, InteractionContext, daily, nights, now, seasons};
use crate::records::jobs::{Job, JobKind, MissedPost, Task};
use crate::room::{ChannelId, Refusal, Scope, Timestamp};
use crate::store::{self, jobs};
use crate::ui::{self, Screen};

/// A timer does not follow the wall clock, which may be set meanwhile.
const LONGEST_SLEEP: Duration = Duration::from_mins(10);
const AFTER_AN_ERROR: Duration = Duration::from_mins(1);
const UNTIL_CONNECTED: Duration = Duration::from_secs(1);

/// Only while the bot `is_connected`, so that whatever it posts can be tapped.
pub async fn run(app: &App, is_connected: impl Fn() -> bool) {
    loop {
        let next = if is_connected() { run_due(app, now()).await } else { Ok(Some(now() + UNTIL_CONNECTED)) };
        // Whatever failed has logged its cause.
        let wait = next.map_or(AFTER_AN_ERROR, |next| next.map_or(LONGEST_SLEEP, |next| next.since(now())));
        _ = tokio::time::timeout(wait.min(LONGEST_SLEEP), app.jobs_changed.notified()).await;
    }
}

/// Gives the time at which the next job is due.
pub(super) async fn run_due(app: &App, now: Timestamp) -> Result<Option<Timestamp>, AppError> {
    loop {
        let job = match jobs::next(&app.store).await? {
            Some(job) if job.due <= now => job,
            later => return Ok(later.map(|job| job.due)),
        };
        // Each moves on last, so that a crash loses nothing. Its posts have nonces, so that it can be run twice.
        let following = Job { due: job.task.due_after(now), ..job.clone() };
        let next = match &job.task {
            Task::Digest => daily::post_digest(app, &job, now).await.map(|()| Some(following))?,
            Task::Seasons(_) => seasons::end_on_time(app, &job, now).await.map(|()| Some(following))?,
            Task::Night(night) => nights::run(app, &job, night, now).await?,
        };
        match next {
            Some(next) => jobs::advance(&app.store, &job, &next).await?,
            None => jobs::end(&app.store, job.guild, job.task.kind(), job.channel).await?,
        }
    }
}

pub(super) fn language(app: &App, job: &Job) -> String {
    app.language_of(Scope::Server(job.guild)).unwrap_or_else(|| job.locale.clone())
}

/// `what` tells one of a job's posts from another. A channel that is gone ends its jobs.
pub(super) async fn post(app: &App, job: &Job, what: &str, screen: Screen) -> store::Result<()> {
    let nonce = hex::encode(&Sha256::digest(format!("{}:{}:{what}", job.channel, job.due.millis()))[..12]);
    match app.post(job.channel, nonce, screen).await {
        Ok(_) => {}
        Err(SendError::ChannelGone) => jobs::forget_channel(&app.store, job.channel).await?,
        Err(cause) => {
            tracing::warn!(guild = %job.guild, channel = %job.channel, ?cause, "a scheduled post was refused");
            let missed = MissedPost { kind: job.task.kind(), channel: job.channel, problem: cause.into() };
            store::missed_posts::add(&app.store, job.guild, missed).await?;
        }
    }
    Ok(())
}

pub(super) fn job(ctx: &InteractionContext, channel: ChannelId, task: Task) -> Result<Job, Refusal> {
    let guild = ctx.server()?;
    Ok(Job { guild, channel, due: task.due_after(now()), locale: ctx.public_locale.clone(), task })
}

pub(super) async fn find(
    app: &App,
    ctx: &InteractionContext,
    kind: JobKind,
) -> Result<Option<Job>, AppError> {
    Ok(jobs::find(&app.store, ctx.managed_server()?, kind, ctx.channel).await?)
}

pub(super) async fn set(app: &App, ctx: &InteractionContext, job: &Job) -> Answered {
    ctx.check_manages_server()?;
    if job.channel == ctx.channel {
        ctx.check_bot_can_post()?;
    }
    jobs::set(&app.store, job).await?;
    app.jobs_changed.notify_one();
    Ok(Answer::Private(ui::jobs::set(app.locale(ctx), job)))
}

pub async fn end(app: &App, ctx: &InteractionContext, kind: JobKind) -> Answered {
    jobs::end(&app.store, ctx.managed_server()?, kind, ctx.channel).await?;
    Ok(Answer::Replace(ui::jobs::ended(app.locale(ctx), kind)))
}
