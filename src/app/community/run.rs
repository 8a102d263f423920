//! Public messages that belong to no room.

use sha2::{Digest, Sha256};
use tokio::sync::oneshot;

use crate::app::transport::{self, Denied, Lost, SendError};
use crate::app::{App, Backoff};
use crate::room::{ChannelId, Scope};
use crate::schedule::jobs::{Job, MissedPost};
use crate::store::{self, jobs};
use crate::ui::Screen;

/// With the waits between them, these span about half a minute.
const TRIES: u32 = 7;

/// It tries a few times, and the `nonce` keeps that from making duplicates.
pub async fn post(app: &App, channel: ChannelId, nonce: String, mut screen: Screen) -> transport::Result<()> {
    let mut failures = 0;
    loop {
        let (_keep, withdrawal) = oneshot::channel();
        failures += 1;
        match app.transport.channels.post(channel, nonce.clone(), screen.clone(), withdrawal).await {
            Err(error) if error.is_temporary() && failures < TRIES => {
                tokio::time::sleep(Backoff::REQUEST.after(failures)).await
            }
            // The bot may lack Attach Files.
            Err(SendError::Blocked(Denied::Permission)) if screen.file.is_some() => screen.file = None,
            sent => return sent.map(drop),
        }
    }
}

pub fn language(app: &App, job: &Job) -> String {
    app.language_of(Scope::Server(job.guild)).unwrap_or_else(|| job.locale.clone())
}

/// `what` tells one of a job's posts from another. A channel that is gone ends its jobs.
pub async fn post_for(app: &App, job: &Job, what: &str, screen: Screen) -> store::Result<()> {
    let nonce = hex::encode(&Sha256::digest(format!("{}:{}:{what}", job.channel, job.due.millis()))[..12]);
    match post(app, job.channel, nonce, screen).await {
        Ok(()) => {}
        Err(SendError::GiveUp(Lost::Deleted)) => jobs::forget_channel(&app.store, job.channel).await?,
        Err(cause) => {
            tracing::warn!(guild = %job.guild, channel = %job.channel, ?cause, "a scheduled post was refused");
            let missed = MissedPost { kind: job.task.kind(), channel: job.channel, problem: cause.into() };
            store::missed_posts::add(&app.store, job.guild, missed).await?;
        }
    }
    Ok(())
}
