//! Wires the bot together, and runs it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::cli::Fallible;
use crate::config::Config;
use crate::discord;
use crate::store::{self, Store};

pub fn serve(config: &Config) -> Fallible {
    start_logging(config);
    tracing::info!(from = config.sources.join(", "), "read the settings");
    config.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    let token = config.token()?;
    block_on(async {
        let stop = stop_signal()?;
        let store = Arc::new(Store::open(&config.database).await.map_err(about(config))?);
        if let Err(error) = store.probe().await {
            tracing::error!(
                "moves will be refused until the database can be written: {}",
                about(config)(error)
            );
        }
        let ended = tokio::select! {
            ended = discord::run(config, token, store.clone()) => ended,
            () = stop => Ok(()),
        };
        // Every move is on the disk already. This only leaves the file tidy.
        _ = tokio::time::timeout(Duration::from_secs(2), store.checkpoint()).await;
        tracing::info!("stopped");
        match ended {
            Err(discord::Error::Store(error)) => Err(about(config)(error).into()),
            ended => Ok(ended?),
        }
    })
}

pub fn check(config: &Config) -> Fallible {
    block_on(async {
        let mut findings = vec![Ok(format!("The settings are valid, from {}", config.sources.join(", ")))];
        findings.extend(config.warnings.iter().cloned().map(Err));
        let database = store::check(&config.database).await.map_err(about(config));
        let opens = database.is_ok() && config.database.exists();
        findings.push(database.map(|state| format!("The database {} {state}", config.database.display())));
        match async { Fallible::Ok(discord::check(config.token()?).await?) }.await {
            Ok((application, of_discord)) => {
                if opens && let Err(error) = store::check_owner(&config.database, application).await {
                    findings.push(Err(about(config)(error)));
                }
                findings.extend(of_discord);
            }
            Err(error) => findings.push(Err(error.to_string())),
        }
        for finding in &findings {
            println!(
                "{}",
                finding
                    .as_ref()
                    .map_or_else(|problem| format!("PROBLEM  {problem}"), |fine| format!("ok       {fine}"))
            );
        }
        if findings.iter().all(Result::is_ok) {
            Ok(())
        } else {
            Err("mend the problems above, and check again.".into())
        }
    })
}

pub fn backup(config: &Config, copy: &Path) -> Fallible {
    block_on(async { Ok(store::backup(&config.database, copy).await.map_err(about(config))?) })?;
    println!("Copied {} to {}.", config.database.display(), copy.display());
    Ok(())
}

pub fn change_bot(config: &Config) -> Fallible {
    block_on(async { Ok(store::disown(&config.database).await.map_err(about(config))?) })?;
    println!(
        "{} will belong to the next bot that starts on it. First invite that bot to every server, \
         with the link from `liarsdice check`: games end in any server that it is not in.",
        config.database.display()
    );
    Ok(())
}

fn about(config: &Config) -> impl Fn(store::Error) -> String {
    |error| format!("{}: {error}", config.database.display())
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

fn block_on(work: impl Future<Output = Fallible>) -> Fallible {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    result
}
