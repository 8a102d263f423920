//! Carries out the rooms' errands.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{ChannelType, MessageFlags};
use serenity::http::{LightMethod, Route};

use tokio::sync::Semaphore;

use super::payload::Payload;
use super::rest::{DEADLINE, Made, Rest, within};
use crate::room::{ChannelId, MessageId, PersonId};
use crate::service::{Errand, Failure, Outlet, Queue, Token};
use crate::store::Store;

/// Each request in flight holds a connection and its buffers, and many deals at once would open hundreds.
const DMS_AT_ONCE: usize = 12;
const WHISPERS_AT_ONCE: usize = 16;

pub struct Wire {
    rest: Arc<Rest>,
    store: Arc<Store>,
    dms: Semaphore,
    whispers: Semaphore,
}

impl Outlet for Wire {
    fn run(&self, errand: Errand) -> BoxFuture<'_, Result<u64, Failure>> {
        Box::pin(async move {
            match errand {
                Errand::Post { channel, nonce, screen, mut queue } => {
                    self.wait_in(&mut queue).await?;
                    self.post(channel, Payload::new(screen).once(nonce)).await
                }
                Errand::Edit { channel, message, screen, mut queue } => {
                    self.wait_in(&mut queue).await?;
                    self.change(LightMethod::Patch, channel, message, Some(Payload::new(screen))).await
                }
                Errand::Delete { channel, message } => {
                    self.rest.pacer.urgent().await;
                    self.change(LightMethod::Delete, channel, message, None).await
                }
                Errand::Thread { channel, name } => {
                    self.rest.pacer.urgent().await;
                    let route = Route::ChannelThreads { channel_id: channel.0.into() };
                    let thread = json!({ "name": name, "type": ChannelType::PublicThread, "auto_archive_duration": 1440 });
                    Ok(self.rest.send::<Made>(LightMethod::Post, route, Some(&thread)).await?.id.get())
                }
                Errand::Dm { to, nonce, screen, silent, queue } => {
                    let mut flags = MessageFlags::SUPPRESS_EMBEDS;
                    flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, silent);
                    self.dm(to, Payload::new(screen).flagged(flags).once(nonce), queue).await
                }
                Errand::Whisper { token, screen } => self.whisper(&token, Payload::private(screen)).await,
                Errand::Unwhisper { token, message } => {
                    let _turn = self.whispers.acquire().await;
                    within(
                        DEADLINE,
                        self.rest.fresh().delete_followup_message(&token.secret, message.0.into()),
                    )
                    .await?;
                    Ok(message.0)
                }
            }
        })
    }
}

impl Wire {
    pub fn new(rest: Arc<Rest>, store: Arc<Store>) -> Self {
        Self { rest, store, dms: Semaphore::new(DMS_AT_ONCE), whispers: Semaphore::new(WHISPERS_AT_ONCE) }
    }

    async fn post(&self, channel: ChannelId, payload: Payload) -> Result<u64, Failure> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        Ok(self.rest.send::<Made>(LightMethod::Post, route, Some(&payload)).await?.id.get())
    }

    async fn change(
        &self,
        method: LightMethod,
        channel: ChannelId,
        message: MessageId,
        payload: Option<Payload>,
    ) -> Result<u64, Failure> {
        let route = Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() };
        self.rest.send::<IgnoredAny>(method, route, payload.as_ref()).await?;
        Ok(message.0)
    }

    async fn whisper(&self, token: &Token, payload: Payload) -> Result<u64, Failure> {
        if !*token.answered.wait().await {
            return Err(Failure::Lapsed);
        }
        let _turn = self.whispers.acquire().await;
        Ok(within(DEADLINE, self.rest.fresh().create_followup_message(&token.secret, &payload, Vec::new()))
            .await?
            .id
            .get())
    }

    async fn dm(&self, to: PersonId, payload: Payload, mut queue: Queue) -> Result<u64, Failure> {
        self.wait_in(&mut queue).await?;
        let channel = match self.store.dm_channel(to).await {
            Ok(Some(channel)) => channel,
            _ => {
                let recipient = json!({ "recipient_id": to.to_string() });
                let turn = self.dms.acquire().await;
                let opened: Made =
                    self.rest.send(LightMethod::Post, Route::UserMeDmChannels, Some(&recipient)).await?;
                drop(turn);
                let channel = ChannelId(opened.id.get());
                // If this is not saved, the channel is merely opened again.
                _ = self.store.set_dm_channel(to, Some(channel)).await;
                self.wait_in(&mut queue).await?;
                channel
            }
        };
        let _turn = self.dms.acquire().await;
        let sent = self.post(channel, payload).await;
        if sent == Err(Failure::ChannelGone) {
            _ = self.store.set_dm_channel(to, None).await;
        }
        sent
    }

    async fn wait_in(&self, queue: &mut Queue) -> Result<(), Failure> {
        tokio::select! {
            biased;
            _ = &mut queue.wanted => {
                metrics::counter!("liarsdice_withdrawn_requests_total").increment(1);
                Err(Failure::Withdrawn)
            }
            () = self.rest.pacer.urgent(), if queue.urgent => Ok(()),
            () = self.rest.pacer.unhurried(), if !queue.urgent => Ok(()),
        }
    }
}
