//! Watches the gateway, so that clocks stop while taps cannot arrive.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::all::{ConnectionStage, Context, EventHandler, ShardId, ShardManager, ShardStageUpdateEvent};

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
}

#[derive(Clone, Default)]
struct Shard {
    up: bool,
    /// The last sign of life.
    heard: Millis,
    latency: Option<Duration>,
    /// Counted in looks, so that a machine that has slept gets its chance to reconnect.
    looks_down: u64,
}

impl Gateway {
    pub fn new(shards: u32) -> Self {
        let shard = Shard { heard: now(), ..Shard::default() };
        Self { shards: Mutex::new(vec![shard; shards.max(1) as usize]) }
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
            shard.heard = now();
            if !was_up {
                tracing::info!(shard = id, "connected to Discord");
            }
            (new_session || !was_up).then_some(News::Hearing { silent_since })
        });
    }

    /// serenity reports neither silence nor a shard's restart, so its runners are looked at every two seconds.
    pub async fn watch_gateway(&self, manager: &ShardManager) -> Error {
        let count = self.gateway.shards().len();
        // Shards log in five seconds apart.
        let grace = count as Millis * 5 * SECOND;
        loop {
            tokio::time::sleep(Duration::from_secs(2)).await;
            if logins::are_too_many(count) {
                return Error::Gateway("too many logins failed or did not last".into());
            }
            let runners = manager.runners.lock().await;
            for id in 0..count as u32 {
                let connected =
                    runners.get(&ShardId(id)).filter(|runner| runner.stage == ConnectionStage::Connected);
                let mut hopeless = false;
                self.with_shard(id, |shard| {
                    let news = shard.look(connected.map(|runner| runner.latency), now());
                    shard.looks_down = if shard.up { 0 } else { shard.looks_down + 1 };
                    if shard.looks_down == (LATE + grace) / (2 * SECOND) {
                        tracing::warn!(
                            shard = id,
                            "not connected to Discord's gateway, which no proxy serves; games are on hold"
                        );
                    }
                    hopeless = shard.looks_down > (HOPELESS + grace) / (2 * SECOND);
                    news
                });
                if hopeless {
                    return Error::Gateway("no connection for 30 minutes".into());
                }
            }
        }
    }
}

impl Shard {
    /// Takes the latency of a connected runner. It changes with each heartbeat's answer, and so shows life.
    fn look(&mut self, connected: Option<Option<Duration>>, now: Millis) -> Option<News> {
        if let Some(latency) = connected.flatten().filter(|&latency| self.latency != Some(latency)) {
            (self.latency, self.heard) = (Some(latency), now);
        }
        let silent = now > self.heard + SILENCE;
        let up = connected.is_some() && !silent;
        match (std::mem::replace(&mut self.up, up), up) {
            (true, false) => Some(News::Deaf { since: if silent { self.heard } else { now } }),
            (false, true) => Some(News::Hearing { silent_since: None }),
            _ => None,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_whose_heartbeats_go_unanswered_is_down_until_one_is() {
        let (mut shard, latency) =
            (Shard { up: true, ..Shard::default() }, |millis| Some(Some(Duration::from_millis(millis))));
        assert!(
            shard.look(latency(30), 10 * SECOND).is_none() && shard.look(latency(30), 60 * SECOND).is_none()
        );
        assert!(matches!(shard.look(latency(30), 61 * SECOND), Some(News::Deaf { since: 10_000 })));
        assert!(matches!(shard.look(latency(31), 70 * SECOND), Some(News::Hearing { .. })));
        assert!(matches!(shard.look(None, 72 * SECOND), Some(News::Deaf { since: 72_000 })));
    }
}
