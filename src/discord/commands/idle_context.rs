//! poise wants serenity's `Context` and `ShardManager`, though no command here uses them, and the bot has its own gateway.

use std::net::Ipv4Addr;
use std::sync::Arc;

use serenity::all::{
    Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;

/// Neither has the token, and neither ever runs.
pub async fn idle_context() -> serenity::Result<(Context, Arc<ShardManager>)> {
    let http = Arc::new(Http::new(""));
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: Arc::default(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: GatewayIntents::empty(),
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        shard: idle_shard().await?,
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        framework: None,
        manager: manager.clone(),
        http: http.clone(),
    });
    Ok((
        Context { data: Arc::default(), shard: ShardMessenger::new(&runner), shard_id: ShardId(0), http },
        manager,
    ))
}

/// A shard can be made only by connecting, so this one connects to the process itself, on loopback.
async fn idle_shard() -> serenity::Result<Shard> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let url = Arc::new(format!("ws://{}", listener.local_addr()?).into());
    let accept = async { Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?) };
    let connect = Shard::new(url, "", ShardInfo { id: ShardId(0), total: 1 }, GatewayIntents::empty(), None);
    Ok(tokio::try_join!(connect, accept)?.0)
}
