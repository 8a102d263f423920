//! Runs serenity's shards one login at a time, on a thread of their own.
//!
//! Its `Client` logs in again every five seconds for ever, tells nobody, and ignores the daily limit. Its
//! runner can also spin without yielding on a socket that was closed with no code, which must not freeze games.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ConnectionStage, GatewayIntents, Http, HttpBuilder, RawEventHandler, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

/// Neither is privileged. Messages arrive without their text, and show when chat has buried a table.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);

pub struct Sessions {
    /// Runners and poise need one. It starts nothing.
    pub manager: Arc<ShardManager>,
    http: Arc<Http>,
    thread: Handle,
    _stops_the_thread: oneshot::Sender<()>,
}

/// What can be seen of a session from outside.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub reconnecting: bool,
    /// Changes with each answer to a heartbeat.
    pub latency: Option<Duration>,
}

/// Connects, without logging in yet.
pub async fn open_socket(url: String, token: &str, shard: ShardInfo) -> serenity::Result<Shard> {
    Shard::new(Arc::new(url.into()), token, shard, INTENTS, None).await
}

impl Sessions {
    pub fn new(token: &str) -> std::io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (thread, (stop, stopped)) = (runtime.handle().clone(), oneshot::channel());
        std::thread::Builder::new().name("gateway".into()).spawn(move || runtime.block_on(stopped))?;
        let http = Arc::new(HttpBuilder::new(token).build());
        Ok(Self { manager: idle_manager(http.clone())?, http, thread, _stops_the_thread: stop })
    }

    /// Logs in, and resumes after a lost connection. It ends where it would need another login, or when dropped.
    pub fn start(
        &self,
        url: String,
        shard: ShardInfo,
        handler: impl RawEventHandler + 'static,
    ) -> JoinSet<serenity::Result<()>> {
        let (manager, http) = (self.manager.clone(), self.http.clone());
        let session = async move {
            manager.runners.lock().await.remove(&shard.id);
            let mut runner = ShardRunner::new(ShardRunnerOptions {
                shard: open_socket(url, http.token(), shard).await?,
                data: Arc::default(),
                event_handlers: Vec::new(),
                raw_event_handlers: vec![Arc::new(handler)],
                framework: None,
                manager: manager.clone(),
                http,
            });
            let runner_tx = ShardMessenger::new(&runner);
            let info = ShardRunnerInfo { latency: None, runner_tx, stage: ConnectionStage::Handshake };
            manager.runners.lock().await.insert(shard.id, info);
            runner.run().await
        };
        let mut running = JoinSet::new();
        running.spawn_on(session, &self.thread);
        running
    }

    pub async fn activity(&self, shard: ShardId) -> Activity {
        let runners = self.manager.runners.lock().await;
        runners.get(&shard).map_or_else(Activity::default, |runner| Activity {
            // After a READY that serenity could not read, the stage stays that of a login.
            reconnecting: !matches!(
                runner.stage,
                ConnectionStage::Connected | ConnectionStage::Handshake | ConnectionStage::Identifying
            ),
            latency: runner.latency,
        })
    }
}

/// The task that would restart shards is spawned on a runtime that never runs.
fn idle_manager(http: Arc<Http>) -> std::io::Result<Arc<ShardManager>> {
    let unused = Builder::new_current_thread().build()?;
    let entered = unused.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http,
        intents: INTENTS,
        presence: None,
    });
    drop(entered);
    unused.shutdown_background();
    // A runner that ends would otherwise wait five seconds for this.
    manager.shutdown_finished(ShardId(0));
    Ok(manager)
}
