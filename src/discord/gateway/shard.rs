//! Whether one shard is connected. Its rooms are told, so that their clocks stop while taps cannot arrive.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serenity::all::ShardInfo;

use crate::app::now;
use crate::app::rooms::RoomEvent;
use crate::discord::Bot;
use crate::room::{GuildId, Room, Timestamp};

/// Which of so many shards gets this server's events.
pub fn of(guild: GuildId, total: u32) -> u32 {
    ((guild.0 >> 22) % u64::from(total)) as u32
}

pub struct Shard {
    pub bot: Arc<Bot>,
    pub info: ShardInfo,
    status: Mutex<Status>,
}

struct Status {
    is_up: bool,
    /// The last login, or the last heartbeat that Discord answered.
    last_seen: Timestamp,
}

impl Shard {
    pub fn new(bot: Arc<Bot>, info: ShardInfo) -> Self {
        Self { bot, info, status: Mutex::new(Status { is_up: false, last_seen: now() }) }
    }

    fn status(&self) -> MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether Discord sends this server's events to this shard.
    pub fn serves(&self, guild: GuildId) -> bool {
        of(guild, self.info.total) == self.info.id.0
    }

    pub fn note_heartbeat(&self) {
        self.status().last_seen = now();
    }

    /// A new session replays nothing, so any tap since the last sign of life may be lost.
    pub fn note_login(&self) {
        let before = std::mem::replace(&mut *self.status(), Status { is_up: true, last_seen: now() });
        self.bot.gateway.connected().insert(self.info.id.0);
        tracing::info!(shard = self.info.id.0, "connected to Discord");
        self.tell_rooms(RoomEvent::Connected { taps_lost_since: before.last_seen });
    }

    pub fn set_down(&self) {
        if std::mem::take(&mut self.status().is_up) {
            self.bot.gateway.connected().remove(&self.info.id.0);
            self.tell_rooms(RoomEvent::Disconnected);
        }
    }

    fn tell_rooms(&self, event: RoomEvent) {
        // What no server of the bot's owns comes to the first shard.
        let is_served = |room: &Room| self.serves(room.scope().server().unwrap_or(GuildId(0)));
        self.bot.app.rooms().broadcast(event, is_served);
    }
}

impl Drop for Shard {
    fn drop(&mut self) {
        self.set_down();
    }
}
