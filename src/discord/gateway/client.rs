//! serenity's `Client`, one for each shard, so that a shard in trouble can be replaced alone.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder, ShardId, ShardInfo, ShardManager,
    ShardRunnerMessage,
};
use tokio::runtime::Handle;
use tokio::sync::{Mutex, oneshot};
use tokio::time::{sleep, timeout};

use super::events::Handler;
use super::has_logins_to_spare;
use super::shard::Shard;
use crate::discord::http_error::{advice_for, root_cause};
use crate::discord::workarounds::spinning_shard::on_own_thread;
use crate::discord::{Error, rest};

/// Neither is privileged. Messages arrive without their text, and show when chat has buried a table.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);
/// A shard looks for its orders twice a second, and then sends its close frame.
pub const CLOSING_TIME: Duration = Duration::from_millis(750);
const SECONDS_TO_CONNECT: u32 = 10;
/// serenity notices a missed heartbeat sooner, unless it is waiting for a connection, which has no time limit.
const SECONDS_OF_SILENCE: u32 = 120;

/// Why a client was given up.
#[derive(Debug, thiserror::Error)]
pub enum Lost {
    #[error("Discord's gateway ended the session, or refused the login.")]
    Session,
    #[error("Discord's gateway went silent.")]
    Silent,
    #[error("Discord's gateway closed the connection in a way that cannot be resumed.")]
    Stuck,
}

/// Runs a client for as long as it has a session. Dropping this closes the connection.
pub async fn run(shard: &Arc<Shard>, url: &str) -> Result<Lost, Error> {
    // Connections belong to the thread that opened them, so this shares none with the games' requests.
    let http =
        HttpBuilder::new(shard.bot.rest.token()).client(rest::client()?).ratelimiter_disabled(true).build();
    let handler = Handler::new(shard.clone(), Handle::current());
    let (_keep_running, stopped) = oneshot::channel();
    let ended = on_own_thread(run_client(http, url.into(), handler, stopped)).await.map_err(Error::Thread)?;
    ended.unwrap_or(Ok(Lost::Stuck))
}

async fn run_client(
    http: Http,
    url: String,
    handler: Handler,
    stopped: oneshot::Receiver<()>,
) -> Result<Lost, Error> {
    let builder = ClientBuilder::new_with_http(http, INTENTS).raw_event_handler(handler.clone());
    let Ok(mut client) = builder.await else { return Ok(Lost::Session) };
    // serenity has asked for the address too, and guesses one if that fails.
    *client.ws_url.lock().await = url;
    let (manager, http, url) = (client.shard_manager.clone(), client.http.clone(), client.ws_url.clone());
    handler.manager.get_or_init(|| manager.clone());
    let ShardInfo { id, total } = handler.shard.info;
    tokio::select! {
        ended = client.start_shard(id.0, total) => unless_fatal(ended),
        lost = watch(&handler.shard, &manager) => Ok(lost),
        never = spare_logins(&handler, &http, &url) => never,
        _ = stopped => {
            close(&manager, id).await;
            Ok(Lost::Session)
        }
    }
}

/// An error if another login would end the same way.
fn unless_fatal(ended: serenity::Result<()>) -> Result<Lost, Error> {
    let Err(serenity::Error::Gateway(error)) = ended else { return Ok(Lost::Session) };
    match error {
        GatewayError::InvalidAuthentication => Err(Error::TokenRejected),
        GatewayError::InvalidGatewayIntents => Err(Error::GatewayClosed("4013: Invalid intent(s)")),
        GatewayError::DisallowedGatewayIntents => Err(Error::GatewayClosed("4014: Disallowed intent(s)")),
        _ => Ok(Lost::Session),
    }
}

/// Ends when the shard has no connection. serenity reports that to nobody, and would try every 5 s without end.
async fn watch(shard: &Shard, manager: &ShardManager) -> Lost {
    let (mut has_connected, mut last_latency, mut quiet_seconds) = (false, None, 0);
    while quiet_seconds < SECONDS_OF_SILENCE {
        sleep(Duration::from_secs(1)).await;
        quiet_seconds += 1;
        let Some(latency) = manager.runners.lock().await.get(&shard.info.id).map(|runner| runner.latency)
        else {
            if has_connected || quiet_seconds >= SECONDS_TO_CONNECT {
                return Lost::Session;
            }
            continue;
        };
        has_connected = true;
        // Each heartbeat that is answered gives a new figure.
        if latency.is_some() && latency != last_latency {
            (last_latency, quiet_seconds) = (latency, 0);
            shard.note_heartbeat();
        }
    }
    Lost::Silent
}

/// serenity logs in again by itself, and never counts. When few logins are left, this takes its address away,
/// so that the present connection is its last.
async fn spare_logins(handler: &Handler, http: &Http, url: &Mutex<String>) -> Result<Lost, Error> {
    // The first login was allowed beforehand.
    handler.logged_in.notified().await;
    loop {
        handler.logged_in.notified().await;
        if http.get_bot_gateway().await.is_ok_and(|gateway| !has_logins_to_spare(&gateway)) {
            url.lock().await.clear();
        }
    }
}

/// Not `shutdown_all`, which may send no frame for a shard that has restarted itself.
async fn close(manager: &ShardManager, id: ShardId) {
    if let Some(runner) = manager.runners.lock().await.get(&id) {
        runner.runner_tx.send_to_shard(ShardRunnerMessage::Shutdown(id, 1000));
    }
    sleep(CLOSING_TIME).await;
}

/// Connects without logging in. An error has the cause, and what to do.
pub async fn try_connecting(url: &str) -> Result<(), String> {
    let (url, info) = (Arc::new(Mutex::new(url.into())), ShardInfo { id: ShardId(0), total: 1 });
    let cause = match timeout(rest::DEADLINE, serenity::all::Shard::new(url, "", info, INTENTS, None)).await {
        Ok(Ok(_)) => return Ok(()),
        Ok(Err(error)) => root_cause(&error),
        Err(_) => "no answer in time".into(),
    };
    Err(format!("Discord's gateway cannot be reached ({cause}). {}", advice_for(&cause)))
}
