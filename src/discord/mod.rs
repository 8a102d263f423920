//! The Discord front end.

mod answer;
mod caller;
mod check;
mod commands;
mod dms;
mod emojis;
mod events;
mod gateway;
mod health;
mod outlet;
mod pacer;
mod payload;
mod play;
mod records;
mod request_error;
mod rest;
mod servers;
mod startup;
mod taps;
mod throttle;
mod workarounds;

use std::convert::Infallible;
use std::sync::{Arc, Mutex, OnceLock};

use crate::app::{Service, Setup, now};
use crate::config::{Config, GET_A_TOKEN, Secret};
use crate::game::Rules;
use crate::room::PersonId;
use crate::store::{self, Store};
pub use check::check;
use gateway::Gateway;
use outlet::Wire;
use request_error::RequestError;
use rest::Rest;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("Discord rejected the token in DISCORD_TOKEN. Games in progress are kept.\n{GET_A_TOKEN}")]
    TokenRejected,
    #[error("Discord could not be asked to {what} ({cause}). {}", cure(cause))]
    Request { what: &'static str, cause: RequestError },
    #[error("The HTTPS client could not be set up ({0}). Check HTTPS_PROXY and SSL_CERT_FILE.")]
    Client(#[from] reqwest::Error),
    #[error(
        "The bot gave up on Discord's gateway, which closed with {code}: {reason}. Games in progress are kept. \
         Update the bot, and start again."
    )]
    GatewayClosed { code: u16, reason: &'static str },
    #[error("The gateway's thread could not be started ({0}). Check the limits on threads and open files.")]
    Thread(#[from] std::io::Error),
    #[error("A picture could not be drawn.")]
    Drawing,
    #[error("Cannot serve /healthz and /metrics on {address} ({cause}). Choose another `metrics_address`.")]
    Listen { address: std::net::SocketAddr, cause: String },
    #[error(transparent)]
    Store(#[from] store::Error),
}

fn cure(cause: &RequestError) -> &'static str {
    match cause {
        RequestError::RateLimited(_) => {
            "Nothing helps but waiting. Another program at this address may be the cause."
        }
        RequestError::Unreadable(_) => "The bot may need an update.",
        _ if cause.is_temporary() => startup::cure_for(&cause.to_string()),
        _ => "Look at the application in the developer portal, or update the bot, and start again.",
    }
}

/// What every handler shares.
pub struct Bot {
    service: Arc<Service>,
    rest: Arc<Rest>,
    /// The house rules of the configuration.
    rules: Rules,
    contact: String,
    gateway: Gateway,
    commands: poise::FrameworkOptions<Arc<Bot>, Infallible>,
    seen: Mutex<events::Seen>,
    throttle: throttle::Throttle,
}

/// Runs the bot until something stops it.
pub async fn run(config: &Config, token: Secret, store: Arc<Store>) -> Result<(), Error> {
    let started = Arc::new(OnceLock::new());
    if let Some(address) = config.metrics_address {
        tokio::spawn(health::Health::bind(address).await?.serve(started.clone()));
    }
    let rest = Arc::new(Rest::new(&token, config.requests_per_second)?);
    let application = rest.identify_application().await?;
    crate::store::owner::claim(&store, application.id.get()).await?;
    application.problems().into_iter().for_each(|problem| tracing::error!("{problem}"));
    rest.register_commands().await?;
    println!("Invite the bot to a server: {}", startup::invite_link(application.id));

    let wire = Arc::new(Wire::new(rest.clone(), store.clone(), config.requests_per_second));
    let setup = Setup {
        bot: PersonId(application.id.get()),
        pace: config.pace,
        most_rooms: config.max_rooms,
        clock: now,
    };
    let service = Service::start(store, wire, setup).await?;
    let (rules, seen) = (config.rules, Mutex::default());
    let bot = Arc::new(Bot {
        service,
        rest: rest.clone(),
        rules,
        contact: config.contact.clone(),
        gateway: Gateway::new(rest.authorization())?,
        commands: events::options(),
        seen,
        throttle: Default::default(),
    });
    started.get_or_init(|| bot.clone());

    tokio::spawn(find_emojis(bot.clone()));
    tokio::select! {
        ended = gateway::run(&bot) => ended,
        () = bot.purge_daily() => Ok(()),
        () = async { *rest.rejected.wait().await } => Err(Error::TokenRejected),
    }
}

async fn find_emojis(bot: Arc<Bot>) {
    match emojis::emojis(&bot.rest).await {
        Ok(emojis) => _ = bot.service.emojis.set(emojis),
        Err(error) => tracing::warn!("Dice are plain text until the next start. {error}"),
    }
}
