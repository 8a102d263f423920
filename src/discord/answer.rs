//! Answers each interaction once, within Discord's three seconds, whatever its work does.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use serde::Serialize;
use serenity::all::{CreateAttachment, MessageFlags};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::caller::{Caller, Source};
use super::payload::Payload;
use super::rest::{DEADLINE, Fault, within};
use crate::service::{Failure, Redraw};
use crate::store;
use crate::view::{Screen, Trouble};

/// Work that takes longer is acknowledged first, and answered by a follow-up.
const PATIENCE: Duration = Duration::from_millis(1800);
/// How long a tap waits for its message's writer, in the hope of carrying the edit.
const LANE_WAIT: Duration = Duration::from_millis(400);
/// Discord refuses any callback this late, so it cannot land afterwards.
const CALLBACK_DEADLINE: Duration = Duration::from_secs(4);

pub type Answered = Result<Answer, Trouble>;

pub enum Answer {
    Private(Screen),
    Public(Screen),
    /// Takes the place of the private message that was tapped. Anywhere else it is a new private one.
    Replace(Screen),
    /// The move is saved, and the tapped message shows it.
    Redraw(oneshot::Receiver<Redraw>),
}

impl From<store::Error> for Trouble {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error, "a query failed");
        Self::Storage
    }
}

#[derive(Serialize)]
struct Callback<T> {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<T>,
}

const MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;

impl Caller<'_> {
    pub async fn serve(&self, work: impl Future<Output = Answered>) {
        if !self.bot.seen.lock().is_ok_and(|mut seen| seen.is_new(self.id)) {
            return;
        }
        let mut answer = pin!(async {
            let answered = match self.guild.0 {
                0 => Err(Trouble::ServersOnly),
                _ => AssertUnwindSafe(work).catch_unwind().await.unwrap_or(Err(Trouble::Fault)),
            };
            answered.unwrap_or_else(|trouble| Answer::Private(self.voice().trouble(&trouble)))
        });
        let start = std::time::Instant::now();
        let sent = match timeout(PATIENCE, &mut answer).await {
            Ok(answer) => self.respond(answer).await,
            // The work goes on meanwhile, because it may hold the database's writer.
            Err(_) => match tokio::join!(self.acknowledge(), answer) {
                (Ok(()), answer) => self.follow_up(answer).await,
                (failed, _) => failed,
            },
        };
        metrics::histogram!("liarsdice_answer_seconds").record(start.elapsed());
        _ = self.token.answered.set(sent.is_ok());
    }

    async fn respond(&self, answer: Answer) -> Result<(), Fault> {
        match answer {
            Answer::Public(screen) => self.callback(MESSAGE, Payload::new(screen)).await,
            Answer::Replace(screen) if self.source == Source::PrivateMessage => {
                self.callback(UPDATE, Payload::new(screen)).await
            }
            Answer::Private(screen) | Answer::Replace(screen) => {
                self.callback(MESSAGE, Payload::private(screen)).await
            }
            Answer::Redraw(redraw) => match timeout(LANE_WAIT, redraw).await {
                Ok(Ok(redraw)) => self.redraw(redraw).await,
                _ => self.acknowledge().await,
            },
        }
    }

    async fn redraw(&self, Redraw { screen, receipt }: Redraw) -> Result<(), Fault> {
        let sent = self.callback(UPDATE, Payload::new(screen)).await;
        receipt.report(sent.map(|()| 0).map_err(|_| Failure::Lapsed));
        match sent.map_err(Failure::from) {
            // The edit was turned down, but the tap can still have its answer.
            Err(Failure::Refused | Failure::MessageGone | Failure::Archived | Failure::Unavailable) => {
                self.acknowledge().await
            }
            _ => sent,
        }
    }

    /// Always private: after a public "thinking", Discord would show the answer to everyone.
    async fn acknowledge(&self) -> Result<(), Fault> {
        match self.source {
            Source::Command => {
                self.send_callback(
                    THINKING,
                    Some(serde_json::json!({ "flags": MessageFlags::EPHEMERAL })),
                    Vec::new(),
                )
                .await
            }
            _ => self.send_callback(ACKNOWLEDGE, None::<()>, Vec::new()).await,
        }
    }

    async fn follow_up(&self, answer: Answer) -> Result<(), Fault> {
        let (Answer::Private(screen) | Answer::Public(screen) | Answer::Replace(screen)) = answer else {
            return Ok(());
        };
        let (http, payload) = (self.bot.rest.fresh(), Payload::private(screen));
        within(
            DEADLINE,
            http.create_followup_message(&self.token.secret, &payload, payload.attachments.clone()),
        )
        .await
        .map(drop)
    }

    async fn callback(&self, kind: u8, payload: Payload) -> Result<(), Fault> {
        self.send_callback(kind, Some(&payload), payload.attachments.clone()).await
    }

    async fn send_callback(
        &self,
        kind: u8,
        data: Option<impl Serialize>,
        files: Vec<CreateAttachment>,
    ) -> Result<(), Fault> {
        let (http, callback) = (self.bot.rest.fresh(), Callback { kind, data });
        within(
            CALLBACK_DEADLINE,
            http.create_interaction_response(self.id, &self.token.secret, &callback, files),
        )
        .await
    }
}
