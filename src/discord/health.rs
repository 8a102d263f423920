//! `/healthz` and `/metrics`, on an address that is off by default.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;

use super::{Bot, Error};

const SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.0, 3.0];

pub struct Health {
    listener: TcpListener,
    metrics: PrometheusHandle,
}

impl Health {
    /// Until this is called, recording a metric does nothing.
    pub async fn bind(address: SocketAddr) -> Result<Self, Error> {
        let failed = |cause: String| Error::Listen { address, cause };
        let listener = TcpListener::bind(address).await.map_err(|error| failed(error.to_string()))?;
        let recorder =
            PrometheusBuilder::new().set_buckets(&SECONDS).and_then(PrometheusBuilder::install_recorder);
        let metrics = recorder.map_err(|error| failed(error.to_string()))?;
        for counter in
            ["liarsdice_moves_total", "liarsdice_discord_errors_total", "liarsdice_withdrawn_requests_total"]
        {
            metrics::counter!(counter).increment(0);
        }
        tracing::info!(address = %listener.local_addr().unwrap_or(address), "serving /healthz and /metrics");
        Ok(Self { listener, metrics })
    }

    pub async fn serve(self, bot: Arc<Bot>) {
        let (watched, metrics) = (bot.clone(), self.metrics.clone());
        let health = async move || match (watched.gateway.is_up(), watched.service.store.is_failing()) {
            (true, false) => (StatusCode::OK, "ok\n"),
            (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord's gateway\n"),
            (_, true) => (StatusCode::SERVICE_UNAVAILABLE, "the last save to the database failed\n"),
        };
        let figures = async move || {
            metrics::gauge!("liarsdice_rooms").set(bot.service.rooms() as f64);
            metrics::gauge!("liarsdice_queue_depth").set(bot.rest.pacer.waiting() as f64);
            metrics.render()
        };
        // Without this, timings would pile up whenever nobody asks for them.
        let upkeep = async {
            loop {
                tokio::time::sleep(Duration::from_secs(5)).await;
                self.metrics.run_upkeep();
            }
        };
        tokio::select! {
            _ = axum::serve(self.listener, Router::new().route("/healthz", get(health)).route("/metrics", get(figures))) => {}
            () = upkeep => {}
        }
    }
}
