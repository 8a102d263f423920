//! `liarsdice` with no command: wires the bot together, and runs it.

use std::sync::Arc;
use std::time::Duration;

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::{Fallible, about_database, block_on, full_path};
use crate::config::{Config, Secret};
use crate::discord;
use crate::store::Store;

/// A token that was `pasted` takes the place of the one in the settings.
pub fn run(config: &Config, pasted: Option<Secret>) -> Fallible {
    start_logging(config);
    tracing::info!(from = config.sources.join(", "), "read the settings");
    config.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    let token = pasted.map_or_else(|| config.token(), Ok)?;
    block_on(async {
        let stop = stop_signal()?;
        let store = Arc::new(Store::open(&config.database).await.map_err(about_database(config))?);
        tracing::info!(path = full_path(config), "opened the database");
        if let Err(error) = store.probe().await {
            tracing::error!(
                "moves will be refused until the database can be written: {}",
                about_database(config)(error)
            );
        }
        let ended = discord::run(config, token, store.clone(), stop).await;
        // Every move is on the disk already. This only leaves the file tidy.
        _ = tokio::time::timeout(Duration::from_secs(2), store.checkpoint()).await;
        tracing::info!("stopped");
        match ended {
            Err(discord::Error::Store(error)) => Err(about_database(config)(error).into()),
            ended => Ok(ended?),
        }
    })
}

/// Listens from the moment that it is called.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Only this crate logs: serenity and its dependencies write out whole frames, with dice and tokens.
fn start_logging(config: &Config) {
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), config.log_level);
    let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let log = if config.log_json { log.json().boxed() } else { log.boxed() };
    tracing_subscriber::registry().with(log.with_filter(ours)).init();
}
