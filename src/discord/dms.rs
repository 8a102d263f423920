//! Direct messages, at a pace that does not look like spam.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use serde_json::json;
use serenity::http::{LightMethod, Route};
use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Instant, sleep_until};

use super::outlet::wait_in;
use super::payload::Payload;
use super::request_error::{OPENING_DMS_TOO_FAST, QUARANTINED, RequestError};
use super::rest::{Made, Rest, request};
use crate::app::{Failure, Queue};
use crate::room::{ChannelId, Millis, PersonId};
use crate::store::Store;

/// Each request in flight holds a connection and its buffers, and many deals at once would open hundreds.
const AT_ONCE: usize = 12;
/// Channels open at a sixth of the bot's pace: by default, 15 in two seconds.
const OPENING_COST: u32 = 6;
/// After Discord has complained. It says nothing of how long.
const REST: Duration = Duration::from_secs(3600);

pub struct Dms {
    rest: Arc<Rest>,
    store: Arc<Store>,
    in_flight: Semaphore,
    opening_gap: Duration,
    next_opening: Mutex<Instant>,
    resting: std::sync::Mutex<Resting>,
}

#[derive(Clone, Copy)]
struct Resting {
    opening_until: Instant,
    sending_until: Instant,
}

impl Dms {
    pub fn new(rest: Arc<Rest>, store: Arc<Store>, requests_per_second: u32) -> Self {
        let now = Instant::now();
        Self {
            rest,
            store,
            in_flight: Semaphore::new(AT_ONCE),
            opening_gap: Duration::from_secs(1) * OPENING_COST / requests_per_second,
            next_opening: Mutex::new(now),
            resting: Resting { opening_until: now, sending_until: now }.into(),
        }
    }

    pub async fn send(&self, to: PersonId, payload: Payload, mut queue: Queue) -> Result<u64, Failure> {
        let channel = match crate::store::people::dm_channel(&self.store, to).await {
            Ok(Some(channel)) => channel,
            _ => self.open(to, &mut queue).await?,
        };
        wait_in(&mut queue, self.rest.pacer.unhurried()).await?;
        let _in_flight = self.in_flight.acquire().await;
        rested(self.resting().sending_until)?;
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let sent = self.rest.send::<Made>(payload.request(LightMethod::Post, route)).await;
        match sent.map_err(|error| self.failure(error)) {
            Ok(message) => Ok(message.id.get()),
            // The stored channel is no longer this bot's.
            Err(Failure::ChannelGone | Failure::NoAccess) => {
                _ = crate::store::people::set_dm_channel(&self.store, to, None).await;
                Err(Failure::ChannelGone)
            }
            Err(failure) => Err(failure),
        }
    }

    async fn open(&self, to: PersonId, queue: &mut Queue) -> Result<ChannelId, Failure> {
        let turn = async {
            let mut next = self.next_opening.lock().await;
            rested(self.resting().opening_until)?;
            if *next > Instant::now() {
                sleep_until(*next).await;
            }
            self.rest.pacer.unhurried().await;
            let in_flight = self.in_flight.acquire().await;
            *next = Instant::now() + self.opening_gap;
            rested(self.resting().opening_until).map(|()| in_flight)
        };
        let in_flight = wait_in(queue, turn).await??;
        let recipient = json!({ "recipient_id": to.to_string() });
        let opened = self
            .rest
            .send::<Made>(request(LightMethod::Post, Route::UserMeDmChannels, &recipient, &[]))
            .await;
        drop(in_flight);
        let channel = ChannelId(opened.map_err(|error| self.failure(error))?.id.get());
        // If this is not saved, the channel is merely opened again.
        _ = crate::store::people::set_dm_channel(&self.store, to, Some(channel)).await;
        Ok(channel)
    }

    fn resting(&self) -> std::sync::MutexGuard<'_, Resting> {
        self.resting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Two refusals are about the bot and not the person, and so rest every game's DMs.
    fn failure(&self, error: RequestError) -> Failure {
        let until = Instant::now() + REST;
        match error.code() {
            Some(OPENING_DMS_TOO_FAST) => self.resting().opening_until = until,
            Some(QUARANTINED) => *self.resting() = Resting { opening_until: until, sending_until: until },
            _ => return error.into(),
        }
        tracing::warn!(%error, "Discord is limiting the bot's DMs, which rest for an hour; dice come in the channel");
        Failure::Wait(REST.as_millis() as Millis)
    }
}

fn rested(until: Instant) -> Result<(), Failure> {
    match until.duration_since(Instant::now()) {
        Duration::ZERO => Ok(()),
        left => Err(Failure::Wait(left.as_millis() as Millis + 1)),
    }
}
