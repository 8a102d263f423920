//! Wires the bot together, and runs it.

use std::sync::Arc;

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::cli::Fallible;
use crate::config::Config;
use crate::discord;
use crate::store::Store;

pub fn serve(config: &Config) -> Fallible {
    start_logging();
    tracing::info!(from = config.sources.join(", "), "read the settings");
    config.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    let token = config.token()?;
    block_on(async {
        let store = Store::open(&config.database)
            .await
            .map_err(|error| format!("{}: {error}", config.database.display()))?;
        Ok(discord::run(config, token, Arc::new(store)).await?)
    })
}

/// Only this crate logs: serenity and its dependencies write out whole frames, with dice and tokens.
fn start_logging() {
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr))
        .with(ours)
        .init();
}

fn block_on(work: impl Future<Output = Fallible>) -> Fallible {
    // serenity can spin on a closed socket, which would freeze a single worker.
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 4));
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    result
}
