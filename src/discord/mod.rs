//! The Discord front end.

mod answer;
mod caller;
mod check;
mod commands;
mod emojis;
mod events;
mod gateway;
mod health;
pub mod logins;
mod outlet;
mod pacer;
mod payload;
mod play;
mod records;
mod relay;
mod rest;
mod servers;
mod startup;
mod taps;

use std::sync::{Arc, Mutex, OnceLock};

use serenity::all::{ClientBuilder, GatewayError, GatewayIntents};

use crate::config::{Config, GET_A_TOKEN, Secret};
use crate::game::Rules;
use crate::service::{Failure, Service};
use crate::store::{self, Store};
pub use check::check;
use gateway::{Gateway, Stages};
use outlet::Wire;
use rest::Rest;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord rejected the token in DISCORD_TOKEN. Games in progress are kept.\n{GET_A_TOKEN}")]
    TokenRejected,
    #[error(
        "Discord could not be asked to {what} ({failure:?}). \
         Check the network, HTTPS_PROXY and discordstatus.com, and start again."
    )]
    Request { what: &'static str, failure: Failure },
    #[error("The HTTPS client could not be set up ({0}). Check HTTPS_PROXY and SSL_CERT_FILE.")]
    Client(#[from] reqwest::Error),
    #[error(
        "The bot gave up on Discord's gateway ({0}). Games in progress are kept. \
         Check the network and the bot's page in the developer portal, and start again."
    )]
    Gateway(String),
    #[error("Cannot serve /healthz and /metrics on {address} ({cause}). Choose another `metrics_address`.")]
    Listen { address: std::net::SocketAddr, cause: String },
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// What every handler shares.
pub struct Bot {
    service: Arc<Service>,
    rest: Arc<Rest>,
    /// The house rules of the configuration.
    rules: Rules,
    contact: String,
    gateway: Gateway,
    seen: Mutex<events::Seen>,
}

/// Runs the bot until something stops it.
pub async fn run(config: &Config, token: Secret, store: Arc<Store>) -> Result<(), Error> {
    let started = Arc::new(OnceLock::new());
    if let Some(address) = config.metrics_address {
        tokio::spawn(health::Health::bind(address).await?.serve(started.clone()));
    }
    let rest = Arc::new(Rest::new(token, config.requests_per_second)?);
    let gateway = rest.gateway_with_logins_to_spare().await?;
    let application = rest.identify_application().await?;
    store.own(application.id.get()).await?;
    application.problems().into_iter().for_each(|problem| tracing::error!("{problem}"));
    rest.register_commands().await?;
    println!("Invite the bot to a server: {}", startup::invite_link(application.id));

    let wire = Arc::new(Wire::new(rest.clone(), store.clone()));
    let service = Service::start(store, wire, config.pace, config.max_rooms).await?;
    let (rules, seen) = (config.rules, Mutex::default());
    let bot = Arc::new(Bot {
        service,
        rest: rest.clone(),
        rules,
        contact: config.contact.clone(),
        gateway: Gateway::new(gateway.shards),
        seen,
    });
    started.get_or_init(|| bot.clone());

    let data = bot.clone();
    let framework = poise::Framework::new(events::options(), |_, _, _| Box::pin(async { Ok(data) }));
    let client = ClientBuilder::new_with_http(rest.fresh(), GatewayIntents::GUILDS)
        .framework(relay::Relay::to_this_thread(framework))
        .event_handler(Stages(bot.clone()))
        .raw_event_handler(events::Raw(bot.clone(), tokio::runtime::Handle::current()));
    let (thread, _keep) = relay::gateway_thread().map_err(|error| Error::Gateway(error.to_string()))?;

    let crashed = |_| Error::Gateway("its thread crashed".into());
    let stalled = |_| Error::Request { what: "find its gateway", failure: Failure::Silent };
    let client = tokio::time::timeout(rest::DEADLINE, thread.spawn(client.into_future())).await;
    let mut client = client.map_err(stalled)?.map_err(crashed)?.map_err(turned_away)?;
    // Only now, so that serenity found an idle connection above, and opened none on the gateway's thread.
    tokio::spawn(find_emojis(bot.clone()));
    let manager = client.shard_manager.clone();
    // serenity asks for the address again, and falls back to a built-in one if that fails.
    *client.ws_url.lock().await = gateway.url;
    let connected =
        thread.spawn(async move { client.start_shards(gateway.shards.max(1)).await.map_err(turned_away) });
    tokio::select! {
        ended = connected => ended.map_err(crashed)?,
        () = bot.purge_daily() => Ok(()),
        error = bot.watch_gateway(&manager) => Err(error),
        () = async { *rest.rejected.wait().await } => Err(Error::TokenRejected),
    }
}

fn turned_away(error: serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Error::TokenRejected,
        other => Error::Gateway(other.to_string()),
    }
}

async fn find_emojis(bot: Arc<Bot>) {
    match emojis::glyphs(&bot.rest).await {
        Ok(glyphs) => _ = bot.service.glyphs.set(glyphs),
        Err(failure) => tracing::warn!(?failure, "no dice emojis; dice are plain text until the next start"),
    }
}
