//! Sees each stored job through once it is due. Each has a task of its own, so one server's trouble holds up no other.

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::community::run::{Run, Unfinished};
use super::community::{digest, nights, seasons};
use super::{App, Backoff};
use crate::room::{GuildId, Timestamp};
use crate::schedule::jobs::{Job, MissedPost, Task};
use crate::store::{self, jobs};

/// It looks this often, because a timer would not follow a step of the wall clock.
const TICK: Duration = Duration::from_secs(1);
/// Enough to fill Discord's limit, and few enough that a move never waits long for the database.
const MOST_AT_ONCE: usize = 32;

/// A job waits until its server `is_connected`, so that whatever it posts can be tapped.
pub async fn run(app: &Arc<App>, is_connected: impl Fn(GuildId) -> bool) {
    let turns = Arc::new(Semaphore::new(MOST_AT_ONCE));
    let (mut running, mut last_look) = (HashMap::<_, JoinHandle<()>>::new(), None);
    loop {
        let now = app.rooms.now();
        // Whatever fails here has logged its cause, or is tried again at the next look.
        if last_look.is_some_and(|last| last <= now) || set_right(app, now).await.is_ok() {
            last_look = Some(now);
        }
        running.retain(|_, task| !task.is_finished());
        for job in
            jobs::due(&app.store, now).await.into_iter().flatten().filter(|job| is_connected(job.guild))
        {
            let key = (job.guild, job.task.kind(), job.channel);
            running.entry(key).or_insert_with(|| tokio::spawn(see_through(app.clone(), job, turns.clone())));
        }
        sleep(TICK).await;
    }
}

/// Brings back whatever was scheduled under a clock that was ahead.
async fn set_right(app: &App, now: Timestamp) -> store::Result<()> {
    for job in jobs::due(&app.store, Timestamp::from_millis(i64::MAX as u64)).await? {
        let due = job.task.due_after(now);
        if job.due > due {
            jobs::advance(&app.store, &job, &Job { due, ..job.clone() }).await?;
        }
    }
    store::seasons::set_right(&app.store, now).await
}

async fn see_through(app: Arc<App>, Job { guild, channel, task, .. }: Job, turns: Arc<Semaphore>) {
    for failures in 1.. {
        let tried = async {
            let (_turn, now) = (turns.acquire().await, app.rooms.now());
            // It is read for each try, because a moderator may have changed or ended it.
            let job = jobs::find(&app.store, guild, task.kind(), channel).await?;
            match job.filter(|job| job.due <= now && job.channel == channel) {
                Some(job) => try_once(&app, job, now).await,
                None => Ok(()),
            }
        };
        let Err(Unfinished(wait)) = tried.await else { return };
        sleep(wait.max(Backoff::REQUEST.after(failures))).await;
    }
}

/// A job moves on last, so that a crash loses nothing.
async fn try_once(app: &App, job: Job, now: Timestamp) -> Result<(), Unfinished> {
    let mut run = Run::new(app, job.clone(), now);
    let next = match &job.task {
        Task::Digest => digest::post(&mut run).await.map(Some),
        Task::Night(night) => nights::open(&mut run, night).await,
        Task::Seasons(_) => seasons::end_on_time(&run).await.map(Some),
        &Task::Podium { season } => seasons::announce(&mut run, season).await.map(|()| None),
    };
    if let Some(problem) = run.refused {
        let missed = MissedPost { kind: job.task.kind(), channel: job.channel, problem };
        store::missed_posts::add(&app.store, job.guild, missed).await?;
    }
    match next? {
        Some(next) => jobs::advance(&app.store, &job, &next).await?,
        None => jobs::end(&app.store, job.guild, job.task.kind(), job.channel).await?,
    }
    Ok(())
}
