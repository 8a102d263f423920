//! One try at a job that is due. The job stays stored until a try has finished it.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::app::transport::{Denied, Lost, Priority, SendError, Ticket};
use crate::app::{App, AppError};
use crate::room::{Scope, Timestamp};
use crate::schedule::jobs::{Job, PostProblem};
use crate::store::{self, jobs};
use crate::ui::{Locale, Screen};

pub struct Run<'a> {
    pub app: &'a App,
    pub job: Job,
    pub now: Timestamp,
    /// Why Discord refused a post for good, if it did.
    pub refused: Option<PostProblem>,
}

/// The job has to be tried again, and no sooner than this.
#[derive(Debug, Default)]
pub struct Unfinished(pub Duration);

impl From<SendError> for Unfinished {
    fn from(error: SendError) -> Self {
        if let SendError::RetryAfter(wait) = error { Self(wait) } else { Self::default() }
    }
}

impl From<AppError> for Unfinished {
    fn from(_: AppError) -> Self {
        Self::default()
    }
}

impl From<store::Error> for Unfinished {
    fn from(error: store::Error) -> Self {
        AppError::from(error).into()
    }
}

impl<'a> Run<'a> {
    pub fn new(app: &'a App, job: Job, now: Timestamp) -> Self {
        Self { app, job, now, refused: None }
    }

    pub(super) fn scope(&self) -> Scope {
        Scope::Server(self.job.guild)
    }

    pub(super) fn language(&self) -> String {
        self.app.language_of(self.scope()).unwrap_or_else(|| self.job.locale.clone())
    }

    pub(super) fn locale(&self) -> Locale<'static> {
        Locale::new(&self.language(), None)
    }

    pub(super) fn is_done(&self, step: &str) -> bool {
        self.job.done.iter().any(|done| done == step)
    }

    pub(super) async fn note_done(&mut self, step: &str) -> store::Result<()> {
        self.job.done.push(step.into());
        jobs::advance(&self.app.store, &self.job, &self.job).await
    }

    /// Once for each `step`, however many tries it takes. A channel that is gone ends its jobs.
    pub(super) async fn post(&mut self, step: &str, mut screen: Screen) -> Result<(), Unfinished> {
        if self.is_done(step) {
            return Ok(());
        }
        let Job { channel, due, .. } = self.job;
        let nonce = hex::encode(&Sha256::digest(format!("{channel}:{}:{step}", due.millis()))[..12]);
        let post = |screen| {
            self.app.transport.channels.post(channel, nonce.clone(), screen, Ticket::new(Priority::Scheduled))
        };
        let mut posted = post(screen.clone()).await;
        // The bot may lack Attach Files.
        if posted == Err(SendError::Blocked(Denied::Permission)) && screen.file.take().is_some() {
            posted = post(screen).await;
        }
        match posted {
            Ok(_) => {}
            Err(error) if error.is_temporary() => return Err(error.into()),
            Err(SendError::GiveUp(Lost::Deleted)) => jobs::forget_channel(&self.app.store, channel).await?,
            Err(cause) => {
                tracing::warn!(guild = %self.job.guild, %channel, ?cause, "a scheduled post was refused");
                self.refused = Some(cause.into());
            }
        }
        Ok(self.note_done(step).await?)
    }
}
