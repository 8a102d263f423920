//! Answers each interaction once, within Discord's three seconds, whatever its work does.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use serde::Serialize;
use serde::de::IgnoredAny;
use serenity::all::{CreateAttachment, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::caller::{Caller, Source};
use super::payload::Payload;
use super::rest::{DEADLINE, request};
use crate::app::{Failure, Redraw, now};
use crate::store;
use crate::ui::{Screen, Trouble};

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
                _ => {
                    self.note_name().await;
                    AssertUnwindSafe(work).catch_unwind().await.unwrap_or(Err(Trouble::Fault))
                }
            };
            answered.unwrap_or_else(|trouble| {
                Answer::Private(crate::ui::answers::trouble(self.voice(), &trouble))
            })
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

    /// A move's own room notes the name, and passes it to the records with the result.
    async fn note_name(&self) {
        if !self.is_move {
            _ = crate::store::names::rename(&self.bot.service.store, self.guild, &self.person).await;
        }
    }

    async fn respond(&self, answer: Answer) -> Result<(), Failure> {
        match answer {
            Answer::Public(screen) if self.bot.throttle.may_answer_in_public(self.person.id, now()) => {
                match self.callback(MESSAGE, Payload::new(screen.clone())).await {
                    // AutoMod and missing permissions do not reach a private answer.
                    Err(failure) if failure.is_refusal() => self.respond_privately(screen).await,
                    sent => sent,
                }
            }
            Answer::Replace(screen) if self.source == Source::PrivateMessage => {
                match self.callback(UPDATE, Payload::new(screen.clone())).await {
                    Err(failure) if failure.is_refusal() => self.respond_privately(screen).await,
                    sent => sent,
                }
            }
            Answer::Public(screen) | Answer::Private(screen) | Answer::Replace(screen) => {
                self.respond_privately(screen).await
            }
            Answer::Redraw(redraw) => match timeout(LANE_WAIT, redraw).await {
                Ok(Ok(redraw)) => self.redraw(redraw).await,
                _ => self.acknowledge().await,
            },
        }
    }

    async fn respond_privately(&self, screen: Screen) -> Result<(), Failure> {
        let fallback = self.fallback_for(&screen);
        match self.callback(MESSAGE, Payload::private(screen)).await {
            Err(failure) if failure.is_refusal() => self.callback(MESSAGE, Payload::private(fallback)).await,
            sent => sent,
        }
    }

    /// What to say if Discord refuses a private answer: the same without its file, or else that it did.
    fn fallback_for(&self, screen: &Screen) -> Screen {
        match screen.file {
            Some(_) => crate::ui::answers::without_file(self.voice(), screen),
            None => self.voice().line("answer-refused"),
        }
    }

    async fn redraw(&self, Redraw { screen, receipt }: Redraw) -> Result<(), Failure> {
        let sent = self.callback(UPDATE, Payload::new(screen)).await;
        receipt.report(sent.map(|()| 0).map_err(|_| Failure::Lapsed));
        match sent {
            // The edit was turned down, but the tap can still have its answer.
            Err(failure) if failure.is_refusal() || failure == Failure::Unavailable => {
                self.acknowledge().await
            }
            _ => sent,
        }
    }

    /// Always private: after a public "thinking", Discord would show the answer to everyone.
    async fn acknowledge(&self) -> Result<(), Failure> {
        match self.source {
            Source::Command => {
                self.send_callback(
                    THINKING,
                    Some(serde_json::json!({ "flags": MessageFlags::EPHEMERAL })),
                    &[],
                )
                .await
            }
            _ => self.send_callback(ACKNOWLEDGE, None::<()>, &[]).await,
        }
    }

    async fn follow_up(&self, answer: Answer) -> Result<(), Failure> {
        let (Answer::Private(screen) | Answer::Public(screen) | Answer::Replace(screen)) = answer else {
            return Ok(());
        };
        let fallback = self.fallback_for(&screen);
        match self.send_follow_up(screen).await {
            Err(failure) if failure.is_refusal() => self.send_follow_up(fallback).await,
            sent => sent,
        }
    }

    async fn send_follow_up(&self, screen: Screen) -> Result<(), Failure> {
        let (application_id, token) = (self.bot.rest.application(), self.token.secret.as_str());
        let request = match self.source {
            // This takes the place of "thinking", which was private.
            Source::Command => Payload::new(screen).request(
                LightMethod::Patch,
                Route::WebhookOriginalInteractionResponse { application_id, token },
            ),
            _ => Payload::private(screen)
                .request(LightMethod::Post, Route::WebhookFollowupMessages { application_id, token }),
        };
        Ok(self.bot.rest.reply::<IgnoredAny>(request, DEADLINE).await.map(drop)?)
    }

    async fn callback(&self, kind: u8, payload: Payload) -> Result<(), Failure> {
        self.send_callback(kind, Some(&payload), &payload.attachments).await
    }

    async fn send_callback(
        &self,
        kind: u8,
        data: Option<impl Serialize>,
        files: &[CreateAttachment],
    ) -> Result<(), Failure> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token.secret };
        let callback = request(LightMethod::Post, route, &Callback { kind, data }, files);
        Ok(self.bot.rest.reply::<IgnoredAny>(callback, CALLBACK_DEADLINE).await.map(drop)?)
    }
}
