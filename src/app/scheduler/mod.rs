//! Runs the stored jobs when they are due, each once.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::community::{digest, nights, seasons};
use super::{App, AppError, now};
use crate::room::Timestamp;
use crate::schedule::jobs::{Job, Task};
use crate::store::jobs;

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
            Task::Digest => digest::post(app, &job, now).await.map(|()| Some(following))?,
            Task::Seasons(_) => seasons::end_on_time(app, &job, now).await.map(|()| Some(following))?,
            Task::Night(night) => nights::run(app, &job, night, now).await?,
        };
        match next {
            Some(next) => jobs::advance(&app.store, &job, &next).await?,
            None => jobs::end(&app.store, job.guild, job.task.kind(), job.channel).await?,
        }
    }
}
