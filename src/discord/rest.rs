//! Discord's REST API, with a pace and a deadline for every request.
//!
//! serenity builds the requests, and this sends them. Its own sender sleeps through a 429 unseen, cannot
//! tell Cloudflare's from a route's, and fails a whole response over a field that nobody reads.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Method, StatusCode, redirect, retry};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::{ApplicationId, CreateAttachment};
use serenity::http::{LightMethod, Multipart, MultipartUpload, RatelimitingBucket, Request, Route};
use tokio::sync::SetOnce;
use tokio::time::Instant;

use super::fields::read_fields;
use super::http_error::HttpError;
use super::pacer::Pacer;
use crate::config::Secret;

pub const DEADLINE: Duration = Duration::from_secs(10);
/// For a 429 that does not say how long it lasts.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);
/// An interaction's request waits out a rate limit of this length, once.
const LONGEST_REPLY_WAIT: Duration = Duration::from_secs(2);

type Result<T> = std::result::Result<T, HttpError>;
type Bucket = (Method, RatelimitingBucket);

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    application: AtomicU64,
    /// The routes that have no requests left, and when they have again.
    exhausted: Mutex<HashMap<Bucket, Instant>>,
    pub pacer: Pacer,
    /// Set when Discord rejects the bot's token.
    pub rejected: SetOnce<()>,
}

/// The one field that the bot needs of whatever it has made.
#[derive(serde::Deserialize)]
pub struct Created {
    pub id: serenity::all::GenericId,
}

/// A request with a JSON body, and its files if it has any.
pub fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    files: &[CreateAttachment],
) -> Request<'a> {
    // Enough for a table, so that the text is not copied as it grows.
    let mut json = Vec::with_capacity(4096);
    serde_json::to_writer(&mut json, body).expect("a body is plain data");
    if files.is_empty() {
        return Request::new(route, method).body(Some(json));
    }
    let upload = MultipartUpload::Attachments(files.to_vec());
    Request::new(route, method).multipart(Some(Multipart {
        upload,
        fields: Vec::new(),
        payload_json: Some(String::from_utf8(json).expect("JSON is UTF-8")),
    }))
}

impl Rest {
    pub fn new(token: &Secret, per_second: u32) -> reqwest::Result<Self> {
        // Discord never redirects, and the bot has its own retries. To be ready for either, reqwest would copy each request.
        let no_retries = retry::never().max_retries_per_request(0);
        let client = reqwest::Client::builder().redirect(redirect::Policy::none()).retry(no_retries);
        Ok(Self {
            client: client.use_rustls_tls().pool_max_idle_per_host(16).build()?,
            authorization: format!("Bot {}", token.reveal()),
            application: AtomicU64::new(0),
            exhausted: Mutex::default(),
            pacer: Pacer::new(per_second),
            rejected: SetOnce::new(),
        })
    }

    /// The token, as the gateway wants it.
    pub fn authorization(&self) -> &str {
        &self.authorization
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.application.store(id.get(), Ordering::Relaxed);
    }

    pub fn application(&self) -> ApplicationId {
        ApplicationId::new(self.application.load(Ordering::Relaxed).max(1))
    }

    /// Waits for the pacer, and then sends.
    pub async fn send_paced<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T> {
        self.pacer.wait().await;
        self.send(request).await
    }

    /// A request that counts toward the global limit. The caller has waited for the pacer.
    pub async fn send<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T> {
        if self.rejected.initialized() {
            return Err(HttpError::Network("the token has been rejected".into()));
        }
        let bucket = (request.method_ref().reqwest_method(), request.route_ref().ratelimiting_bucket());
        let wait = self.exhausted().get(&bucket).map(|reset| reset.duration_since(Instant::now()));
        if let Some(wait) = wait.filter(|wait| !wait.is_zero()) {
            return Err(rate_limited(wait));
        }
        let result = self.exchange(request, Some(bucket), DEADLINE).await;
        if let Err(HttpError::Status { status: 401, .. }) = result {
            _ = self.rejected.set(());
        }
        result
    }

    /// A request on an interaction's token, which is outside the global limit and has limits of its own.
    pub async fn reply<T: DeserializeOwned>(&self, request: Request<'_>, deadline: Duration) -> Result<T> {
        match self.exchange(request.clone(), None, deadline).await {
            Err(HttpError::RateLimited(wait)) if wait <= LONGEST_REPLY_WAIT => {
                tokio::time::sleep(wait).await;
                self.exchange(request, None, deadline).await
            }
            result => result,
        }
    }

    async fn exchange<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
        bucket: Option<Bucket>,
        deadline: Duration,
    ) -> Result<T> {
        let built = request.build(&self.client, &self.authorization, None);
        let built = built.map_err(|_| HttpError::Network("the request could not be built".into()))?;
        // Boxed, so that the many requests that only wait for their turn stay small.
        let result = Box::pin(self.receive(built.timeout(deadline), bucket)).await;
        match &result {
            Ok(_) | Err(HttpError::RateLimited(_)) => return result,
            // Discord's reason stays out of the log, because it may quote the message.
            Err(HttpError::Status { status, code, .. }) => {
                tracing::warn!(status, code, "Discord refused a request");
            }
            Err(cause) => tracing::warn!(%cause, "a request to Discord failed"),
        }
        metrics::counter!("liarsdice_discord_errors_total").increment(1);
        result
    }

    async fn receive<T: DeserializeOwned>(
        &self,
        request: reqwest::RequestBuilder,
        bucket: Option<Bucket>,
    ) -> Result<T> {
        let mut response = request.send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        if let Some(bucket) = bucket {
            self.note_if_exhausted(bucket, &headers);
        }
        // An empty body, or a page of HTML, has no fields.
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        match status {
            StatusCode::TOO_MANY_REQUESTS => Err(self.on_rate_limit(&headers, &body)),
            _ if status.is_success() => read_fields(&body).map_err(HttpError::Unreadable),
            _ => Err(HttpError::refused(status.as_u16(), &body)),
        }
    }

    fn exhausted(&self) -> MutexGuard<'_, HashMap<Bucket, Instant>> {
        self.exhausted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note_if_exhausted(&self, bucket: Bucket, headers: &HeaderMap) {
        if headers.get("x-ratelimit-remaining").is_some_and(|remaining| remaining == "0")
            && let Some(wait) = seconds_in(headers, "x-ratelimit-reset-after")
        {
            let (mut exhausted, now) = (self.exhausted(), Instant::now());
            exhausted.retain(|_, reset| *reset > now);
            exhausted.insert(bucket, now + wait);
        }
    }

    fn on_rate_limit(&self, headers: &HeaderMap, body: &Value) -> HttpError {
        let stated = body["retry_after"].as_f64().and_then(seconds);
        let wait = stated.or(seconds_in(headers, "retry-after")).unwrap_or(DEFAULT_WAIT);
        let from_discord =
            stated.is_some() || headers.keys().any(|name| name.as_str().starts_with("x-ratelimit"));
        if !from_discord {
            tracing::warn!(?wait, "Cloudflare is blocking this address (HTTP 429); requests are on hold");
        }
        if !from_discord || headers.contains_key("x-ratelimit-global") || body["global"] == true {
            self.pacer.hold(wait);
        }
        rate_limited(wait)
    }
}

fn rate_limited(wait: Duration) -> HttpError {
    metrics::counter!("liarsdice_rate_limit_waits_total").increment(1);
    HttpError::RateLimited(wait)
}

/// No limit lasts longer than a day.
fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count.min(86_400.0)).ok()
}

fn seconds_in(headers: &HeaderMap, name: &str) -> Option<Duration> {
    seconds(headers.get(name)?.to_str().ok()?.parse().ok()?)
}
