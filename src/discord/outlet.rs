//! Carries out the rooms' errands.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{ChannelType, MessageFlags};
use serenity::http::{LightMethod, Request, Route};
use tokio::sync::Semaphore;

use super::dms::Dms;
use super::payload::Payload;
use super::rest::{DEADLINE, Made, Rest, request};
use crate::app::{Errand, Failure, Outlet, Queue, Token};
use crate::room::{ChannelId, MessageId};
use crate::store::Store;

/// Each request in flight holds a connection and its buffers, and many deals at once would open hundreds.
const WHISPERS_AT_ONCE: usize = 16;

pub struct Wire {
    rest: Arc<Rest>,
    dms: Dms,
    whispers: Semaphore,
}

impl Outlet for Wire {
    fn run(&self, errand: Errand) -> BoxFuture<'_, Result<u64, Failure>> {
        Box::pin(async move {
            let rest = &self.rest;
            match errand {
                Errand::Post { channel, nonce, screen, mut queue } => {
                    wait_in(&mut queue, rest.pacer.urgent()).await?;
                    let route = Route::ChannelMessages { channel_id: channel.0.into() };
                    let post = Payload::post(screen, nonce).request(LightMethod::Post, route);
                    Ok(rest.send::<Made>(post).await?.id.get())
                }
                Errand::Edit { channel, message, screen, mut queue } => {
                    wait_in(&mut queue, rest.pacer.urgent()).await?;
                    let edit = Payload::new(screen).request(LightMethod::Patch, route_of(channel, message));
                    rest.send::<IgnoredAny>(edit).await?;
                    Ok(message.0)
                }
                Errand::Delete { channel, message } => {
                    let delete = Request::new(route_of(channel, message), LightMethod::Delete);
                    rest.send_paced::<IgnoredAny>(delete).await?;
                    Ok(message.0)
                }
                Errand::Thread { channel, name } => {
                    let route = Route::ChannelThreads { channel_id: channel.0.into() };
                    let thread = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": 1440 });
                    Ok(rest
                        .send_paced::<Made>(request(LightMethod::Post, route, &thread, &[]))
                        .await?
                        .id
                        .get())
                }
                Errand::Dm { to, nonce, screen, silent, queue } => {
                    let mut flags = MessageFlags::SUPPRESS_EMBEDS;
                    flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, silent);
                    self.dms.send(to, Payload::post(screen, nonce).flagged(flags), queue).await
                }
                Errand::Whisper { token, screen } => self.whisper(&token, Payload::private(screen)).await,
                Errand::Unwhisper { token, message } => {
                    let _turn = self.whispers.acquire().await;
                    let (application_id, message_id) = (rest.application(), message.0.into());
                    let route =
                        Route::WebhookFollowupMessage { application_id, token: &token.secret, message_id };
                    rest.reply::<IgnoredAny>(Request::new(route, LightMethod::Delete), DEADLINE).await?;
                    Ok(message.0)
                }
                Errand::AwaitLull => {
                    rest.pacer.lull().await;
                    Ok(0)
                }
            }
        })
    }
}

impl Wire {
    pub fn new(rest: Arc<Rest>, store: Arc<Store>, requests_per_second: u32) -> Self {
        let dms = Dms::new(rest.clone(), store, requests_per_second);
        Self { rest, dms, whispers: Semaphore::new(WHISPERS_AT_ONCE) }
    }

    async fn whisper(&self, token: &Token, payload: Payload) -> Result<u64, Failure> {
        if !*token.answered.wait().await {
            return Err(Failure::Lapsed);
        }
        let _turn = self.whispers.acquire().await;
        let route =
            Route::WebhookFollowupMessages { application_id: self.rest.application(), token: &token.secret };
        Ok(self.rest.reply::<Made>(payload.request(LightMethod::Post, route), DEADLINE).await?.id.get())
    }
}

fn route_of(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() }
}

/// Waits for its `turn`, unless the errand is outdated first.
pub async fn wait_in<T>(queue: &mut Queue, turn: impl Future<Output = T>) -> Result<T, Failure> {
    tokio::select! {
        biased;
        _ = &mut queue.wanted => {
            metrics::counter!("liarsdice_withdrawn_requests_total").increment(1);
            Err(Failure::Withdrawn)
        }
        turn = turn => Ok(turn),
    }
}
