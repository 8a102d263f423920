//! Keeps every shard logged in, within Discord's limits, and stops the clocks while taps cannot arrive.

mod events;
mod socket;

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serenity::all::{ShardId, ShardInfo};
use tokio::sync::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::startup::GatewayInfo;
use super::{Bot, Error};
use crate::app::now;
use crate::app::rooms::RoomEvent;
use crate::room::{GuildId, Room, Timestamp};
use events::Event;
pub use socket::{End, Socket};

/// Discord takes one login in this time.
const LOGIN_GAP: Duration = Duration::from_secs(5);
/// At this pace a shard spends 720 of the day's 1,000 logins. A session that lasts as long was a success.
const LONGEST_BACKOFF: Duration = Duration::from_secs(120);
/// From connecting to READY or RESUMED.
const LONGEST_LOGIN: Duration = Duration::from_secs(30);
/// Between the starts of two connections of one session, however soon the first ends.
const RESUME_GAP: Duration = Duration::from_secs(1);

pub struct Gateway {
    shards: AtomicU32,
    connected: AtomicU32,
    next_login: Mutex<Instant>,
}

impl Gateway {
    pub fn new() -> Self {
        Self { shards: 1.into(), connected: 0.into(), next_login: Instant::now().into() }
    }

    pub fn is_up(&self) -> bool {
        self.connected.load(Ordering::Relaxed) == self.shards.load(Ordering::Relaxed)
    }
}

/// Whether Discord sends this server's events to this shard.
fn serves(shard: ShardInfo, guild: GuildId) -> bool {
    (guild.0 >> 22) % u64::from(shard.total) == u64::from(shard.id.0)
}

/// Returns only for trouble that no wait can cure.
pub async fn run(bot: &Arc<Bot>) -> Result<(), Error> {
    let mut info = next_login(bot).await?;
    loop {
        let total = info.shards.max(1);
        bot.gateway.shards.store(total, Ordering::Relaxed);
        let mut first = Some(info);
        let mut shards: JoinSet<_> = (0..total)
            .map(|id| stay_connected(bot.clone(), ShardInfo { id: ShardId(id), total }, first.take()))
            .collect();
        let ended = shards.join_next().await;
        shards.shutdown().await;
        if let Some(Ok(outgrown)) = ended {
            info = outgrown?;
            tracing::info!(shards = info.shards, "Discord asks for more shards; starting them all anew");
        } else {
            tracing::error!("a shard crashed; starting them all anew");
            info = next_login(bot).await?;
        }
    }
}

/// Waits until a login is allowed. Discord's own count of those left covers earlier runs too.
async fn next_login(bot: &Bot) -> Result<GatewayInfo, Error> {
    let mut next = bot.gateway.next_login.lock().await;
    sleep_until(*next).await;
    let info = bot.rest.gateway_with_logins_to_spare().await?;
    *next = Instant::now() + LOGIN_GAP;
    Ok(info)
}

/// Logs one shard in again and again, until Discord wants more shards.
async fn stay_connected(
    bot: Arc<Bot>,
    shard: ShardInfo,
    mut allowed: Option<GatewayInfo>,
) -> Result<GatewayInfo, Error> {
    let mut connection = Connection { bot: &bot, shard, up: false, last_seen: now(), at_login: None };
    let mut backoff = Duration::ZERO;
    loop {
        let info = match allowed.take() {
            Some(info) => info,
            None => next_login(&bot).await?,
        };
        if info.shards > shard.total && !backoff.is_zero() {
            return Ok(info);
        }
        let started = Instant::now();
        let cause = temporary(connection.run_session(&info.url).await)?;
        backoff = match started.elapsed() > LONGEST_BACKOFF {
            true => Duration::ZERO,
            false => (backoff * 2).clamp(Duration::from_millis(500), LONGEST_BACKOFF),
        };
        tracing::warn!(
            shard = shard.id.0,
            ?backoff,
            "no session with Discord's gateway ({cause}); games are on hold"
        );
        sleep(backoff).await;
    }
}

/// One shard, as its rooms know it.
struct Connection<'a> {
    bot: &'a Arc<Bot>,
    shard: ShardInfo,
    up: bool,
    /// The last sign of life.
    last_seen: Timestamp,
    /// The servers that the login listed, if that could be read.
    at_login: Option<HashSet<GuildId>>,
}

impl Connection<'_> {
    /// Logs in, and resumes after each lost connection, until that needs another login.
    async fn run_session(&mut self, url: &str) -> End {
        let mut opened = Socket::open(url, None).await;
        loop {
            let (mut socket, started) = match opened {
                Ok(socket) => (socket, Instant::now()),
                Err(end) => return end,
            };
            let Err(end) = self.listen(&mut socket).await;
            let was_up = self.up;
            self.set_down(if matches!(end, End::Silent) { self.last_seen } else { now() });
            let Some(session) = socket.into_session().filter(|_| was_up && end.allows_resuming()) else {
                return end;
            };
            tracing::info!(shard = self.shard.id.0, "resuming the session with Discord's gateway ({end})");
            sleep_until(started + RESUME_GAP).await;
            opened = Socket::open(&session.resume_gateway_url.clone(), Some(session)).await;
        }
    }

    async fn listen(&mut self, socket: &mut Socket) -> Result<Infallible, End> {
        let logging_in = async {
            while !self.up {
                self.take_next(socket).await?;
            }
            Ok(())
        };
        timeout(LONGEST_LOGIN, logging_in).await.unwrap_or(Err(End::Silent))?;
        loop {
            self.take_next(socket).await?;
        }
    }

    async fn take_next(&mut self, socket: &mut Socket) -> Result<(), End> {
        let (bot, shard) = (self.bot, self.shard);
        let mut event =
            socket.next(bot.rest.authorization(), shard, |name, json| Event::read(bot, name, json)).await?;
        match &mut event {
            Some(Event::Ready(servers)) => {
                self.at_login.clone_from(servers);
                self.set_up(Some(self.last_seen));
            }
            Some(Event::JoinedServer(server))
                if self.at_login.as_ref().is_none_or(|listed| listed.contains(&server.id)) =>
            {
                server.invited_at = None
            }
            Some(Event::Resumed) if !self.up => self.set_up(None),
            _ => {}
        }
        if self.up {
            self.last_seen = now();
        }
        event.into_iter().for_each(|event| event.handle(bot, shard));
        Ok(())
    }

    /// After a new login, any tap since `taps_lost_since` is lost.
    fn set_up(&mut self, taps_lost_since: Option<Timestamp>) {
        if !std::mem::replace(&mut self.up, true) {
            self.bot.gateway.connected.fetch_add(1, Ordering::Relaxed);
            tracing::info!(shard = self.shard.id.0, "connected to Discord");
        }
        self.tell_rooms(RoomEvent::Connected { taps_lost_since });
    }

    fn set_down(&mut self, since: Timestamp) {
        if std::mem::take(&mut self.up) {
            self.bot.gateway.connected.fetch_sub(1, Ordering::Relaxed);
            self.tell_rooms(RoomEvent::Disconnected { since });
        }
    }

    fn tell_rooms(&self, event: RoomEvent) {
        // What no server of the bot's owns comes to the first shard.
        let is_served = |room: &Room| serves(self.shard, room.scope().server().unwrap_or(GuildId(0)));
        self.bot.app.rooms().broadcast(event, is_served);
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        self.set_down(now());
    }
}

/// An error if another login would end the same way.
fn temporary(end: End) -> Result<End, Error> {
    let closed = |code, reason| Err(Error::GatewayClosed { code, reason });
    match end {
        End::Closed { code: 4004, .. } => Err(Error::TokenRejected),
        End::Closed { code: 4012, .. } => closed(4012, "Invalid API version"),
        End::Closed { code: 4013, .. } => closed(4013, "Invalid intent(s)"),
        End::Closed { code: 4014, .. } => closed(4014, "Disallowed intent(s)"),
        end => Ok(end),
    }
}
