//! Keeps every shard logged in, within Discord's limits, and stops the clocks while taps cannot arrive.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures_util::future::select_all;
use serenity::all::{GatewayError, ShardId, ShardInfo};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until};

use super::events::{GatewayEvent, Listener, serves};
use super::http_error::root_cause;
use super::startup::{GatewayInfo, advice_for};
use super::workarounds::{Activity, Sessions};
use super::{Bot, Error};
use crate::app::now;
use crate::app::rooms::RoomEvent;
use crate::room::{GuildId, Room, Timestamp};

/// Discord takes one login in this time.
const LOGIN_GAP: Duration = Duration::from_secs(5);
/// At this pace a shard spends 720 of the day's 1,000 logins. A session that lasts as long was a success.
const LONGEST_BACKOFF: Duration = Duration::from_secs(120);
/// Discord answers a heartbeat every 41 s, so a longer silence means a dead connection.
const SILENT_SECONDS: u32 = 50;
/// serenity sets no limit on connecting or resuming.
const CONNECTING_SECONDS: u32 = 30;

pub struct Gateway {
    pub sessions: Sessions,
    shards: AtomicU32,
    connected: AtomicU32,
    next_login: Mutex<Instant>,
}

impl Gateway {
    pub fn new(token: &str) -> std::io::Result<Self> {
        let sessions = Sessions::new(token)?;
        Ok(Self { sessions, shards: 1.into(), connected: 0.into(), next_login: Instant::now().into() })
    }

    pub fn is_up(&self) -> bool {
        self.connected.load(Ordering::Relaxed) == self.shards.load(Ordering::Relaxed)
    }
}

/// Returns only for trouble that no wait can cure.
pub async fn run(bot: &Arc<Bot>) -> Result<(), Error> {
    let mut info = next_login(bot).await?;
    loop {
        let total = info.shards.max(1);
        bot.gateway.shards.store(total, Ordering::Relaxed);
        let mut first = Some(info);
        let shards = (0..total)
            .map(|id| Box::pin(stay_connected(bot, ShardInfo { id: ShardId(id), total }, first.take())));
        info = select_all(shards).await.0?;
        tracing::info!(shards = info.shards, "Discord asks for more shards; starting them all anew");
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
    bot: &Arc<Bot>,
    shard: ShardInfo,
    mut allowed: Option<GatewayInfo>,
) -> Result<GatewayInfo, Error> {
    let mut connection = Connection { bot, shard, up: false, last_seen: now(), at_login: None };
    let mut backoff = Duration::ZERO;
    loop {
        let info = match allowed.take() {
            Some(info) => info,
            None => next_login(bot).await?,
        };
        if info.shards > shard.total && !backoff.is_zero() {
            return Ok(info);
        }
        let started = Instant::now();
        let cause = connection.run_session(info.url).await?;
        connection.set_down(now());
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
    /// Gives the reason why the session ended.
    async fn run_session(&mut self, url: String) -> Result<String, Error> {
        let (bot, (sender, mut events)) = (self.bot, mpsc::unbounded_channel());
        let mut session = bot.gateway.sessions.start(url, self.shard, Listener::new(bot.clone(), sender));
        let (mut watchdog, mut ticks) = (Watchdog::default(), interval(Duration::from_secs(1)));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                event = events.recv() => {
                    let Some(event) = event else { break };
                    watchdog.silent = 0;
                    self.on_event(event);
                }
                _ = ticks.tick() => {
                    let activity = bot.gateway.sessions.activity(self.shard.id).await;
                    let verdict = watchdog.tick(activity, self.up);
                    if self.up {
                        self.last_seen = now() - Duration::from_secs(watchdog.silent.into());
                    }
                    if let Err(cause) = verdict {
                        self.set_down(self.last_seen);
                        return Ok(cause.into());
                    }
                    if activity.reconnecting {
                        self.set_down(now());
                    }
                }
            }
        }
        match session.join_next().await {
            Some(Ok(Ok(()))) => Ok("Discord ended it, or refused the login".into()),
            Some(Ok(Err(error))) => temporary_cause(error),
            _ => Ok("its task crashed".into()),
        }
    }

    fn on_event(&mut self, mut event: GatewayEvent) {
        match &mut event {
            GatewayEvent::Ready(servers) => {
                self.at_login.clone_from(servers);
                self.set_up(Some(self.last_seen));
            }
            GatewayEvent::JoinedServer(server)
                if self.at_login.as_ref().is_none_or(|listed| listed.contains(&server.id)) =>
            {
                server.invited_at = None
            }
            GatewayEvent::Resumed if !self.up => self.set_up(None),
            _ => {}
        }
        self.last_seen = now();
        tokio::spawn(event.handle(self.bot.clone(), self.shard));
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

/// Names the end of a session, as an error if another login would end the same way.
fn temporary_cause(error: serenity::Error) -> Result<String, Error> {
    let closed = |code, reason| Err(Error::GatewayClosed { code, reason });
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Err(Error::TokenRejected),
        serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => closed(4013, "Invalid intent(s)"),
        serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => {
            closed(4014, "Disallowed intent(s)")
        }
        error => {
            let cause = root_cause(&error);
            Ok(format!("{cause}. {}", advice_for(&cause)))
        }
    }
}

/// Counts ticks rather than time, so that a process that was frozen gets its chance to catch up.
#[derive(Default)]
struct Watchdog {
    silent: u32,
    down: u32,
    latency: Option<Duration>,
}

impl Watchdog {
    /// An error is a reason to give the session up.
    fn tick(&mut self, activity: Activity, up: bool) -> Result<(), &'static str> {
        let answered = activity.latency.is_some() && activity.latency != self.latency;
        self.latency = activity.latency.or(self.latency);
        self.silent = if answered { 0 } else { self.silent + 1 };
        self.down = if up { 0 } else { self.down + 1 };
        match (self.silent > SILENT_SECONDS, self.down > CONNECTING_SECONDS) {
            (true, _) => Err("it went silent"),
            (_, true) => Err("connecting took too long. No proxy serves the gateway"),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_until_given_up(up: bool, latency: impl Fn(u64) -> u64) -> Option<u64> {
        let mut watchdog = Watchdog::default();
        let activity =
            |second| Activity { reconnecting: !up, latency: Some(Duration::from_micros(latency(second))) };
        (0..600).find(|&second| watchdog.tick(activity(second), up).is_err())
    }

    #[test]
    fn a_session_is_given_up_when_it_goes_silent_or_never_connects() {
        assert_eq!(seconds_until_given_up(true, |second| second / 42), None);
        assert_eq!(seconds_until_given_up(true, |second| (second / 42).min(2)), Some(84 + 51));
        assert_eq!(seconds_until_given_up(false, |second| second), Some(30));
    }
}
