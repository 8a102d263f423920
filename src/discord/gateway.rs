//! Watches the gateway, so that clocks stop while taps cannot arrive.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::all::{ConnectionStage, Context, EventHandler, ShardManager, ShardStageUpdateEvent};
use tokio::sync::SetOnce;

use super::{Bot, Error, logins};
use crate::room::{GuildId, MINUTE, Millis, SECOND};
use crate::service::{News, now};

/// Discord answers a heartbeat every 41 s, so a longer silence means a dead connection.
const SILENCE: Millis = 50 * SECOND;
const LATE: Millis = 30 * SECOND;
/// Some hangs never end by themselves, and a new process is the only cure.
const HOPELESS: Millis = 30 * MINUTE;

pub struct Gateway {
    shards: Mutex<Vec<Shard>>,
    pub fatal: SetOnce<&'static str>,
}

#[derive(Clone, Default)]
struct Shard {
    up: bool,
    /// The last sign of life.
    heard: Millis,
    latency: Option<Duration>,
    warned: bool,
}

impl Gateway {
    pub fn new(shards: u32) -> Self {
        let shard = Shard { heard: now(), ..Shard::default() };
        Self { shards: Mutex::new(vec![shard; shards.max(1) as usize]), fatal: SetOnce::new() }
    }

    fn shards(&self) -> MutexGuard<'_, Vec<Shard>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_up(&self) -> bool {
        self.shards().iter().all(|shard| shard.up)
    }

    /// Says which servers are on a shard.
    pub fn serves(&self, shard: u32) -> impl Fn(GuildId) -> bool + use<> {
        let shards = self.shards().len() as u64;
        move |guild| (guild.0 >> 22) % shards == u64::from(shard)
    }
}

impl Bot {
    /// Changes a shard's state, and tells its rooms. Both happen under one lock, so news keeps its order.
    fn with_shard(&self, id: u32, change: impl FnOnce(&mut Shard) -> Option<News>) {
        let serves = self.gateway.serves(id);
        let mut shards = self.gateway.shards();
        if let Some(news) = shards.get_mut(id as usize).and_then(change) {
            drop(self.service.announce(news, |room| serves(room.guild)));
        }
    }

    /// Any event shows that a shard works. A new session also means that taps were lost.
    pub fn heard(&self, id: u32, new_session: bool) {
        self.with_shard(id, |shard| {
            if new_session {
                logins::succeeded();
            }
            let silent_since = new_session.then_some(shard.heard);
            let was_up = std::mem::replace(&mut shard.up, true);
            (shard.heard, shard.warned) = (now(), false);
            if !was_up {
                tracing::info!(shard = id, "connected to Discord");
            }
            (new_session || !was_up).then_some(News::Hearing { silent_since })
        });
    }

    /// serenity reports no silence, but each heartbeat's answer changes a shard's latency.
    pub async fn watch_gateway(&self, manager: &ShardManager) -> Error {
        loop {
            tokio::time::sleep(Duration::from_secs(2)).await;
            if let Some(why) = self.gateway.fatal.get() {
                return Error::Gateway((*why).to_owned());
            }
            let latencies: Vec<_> = manager
                .runners
                .lock()
                .await
                .iter()
                .map(|(id, runner)| (id.0, runner.latency, runner.stage))
                .collect();
            let count = self.gateway.shards().len() as u32;
            if logins::are_too_many(count as usize) {
                return Error::Gateway("too many logins failed or did not last".into());
            }
            for id in 0..count {
                let (latency, stage) = latencies
                    .iter()
                    .find(|runner| runner.0 == id)
                    .map(|&(_, latency, stage)| (latency, stage))
                    .unzip();
                let latency = latency.flatten().filter(|_| stage == Some(ConnectionStage::Connected));
                if std::mem::replace(&mut self.gateway.shards()[id as usize].latency, latency) != latency
                    && latency.is_some()
                {
                    self.heard(id, false);
                }
                // Shards log in five seconds apart.
                self.with_shard(id, |shard| self.check_silence(id, shard, Millis::from(count) * 5 * SECOND));
            }
        }
    }

    fn check_silence(&self, id: u32, shard: &mut Shard, grace: Millis) -> Option<News> {
        let silent = now().saturating_sub(shard.heard);
        if !shard.up && silent > LATE + grace && !std::mem::replace(&mut shard.warned, true) {
            tracing::warn!(
                shard = id,
                "not connected to Discord's gateway, which no proxy serves; games are on hold"
            );
        }
        // A machine that has slept gets its chance to reconnect first.
        if shard.warned
            && !shard.up
            && shard.heard + HOPELESS + grace < now()
            && silent < 2 * HOPELESS + grace
        {
            _ = self.gateway.fatal.set("no connection for 30 minutes");
        }
        (silent > SILENCE && std::mem::take(&mut shard.up)).then_some(News::Deaf { since: shard.heard })
    }
}

pub struct Stages(pub Arc<Bot>);

#[serenity::async_trait]
impl EventHandler for Stages {
    async fn shard_stage_update(&self, _: Context, event: ShardStageUpdateEvent) {
        self.0.with_shard(event.shard_id.0, |shard| {
            (event.old == ConnectionStage::Connected && std::mem::take(&mut shard.up))
                .then(|| News::Deaf { since: now() })
        });
    }
}
