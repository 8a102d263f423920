//! Discord's REST API through serenity, with a pace, a deadline and a verdict for every request.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::ApplicationId;
use serenity::http::{Http, HttpBuilder, HttpError, LightMethod, RatelimitInfo, Request, Route};
use tokio::sync::{SetOnce, mpsc};

use super::pacer::Pacer;
use crate::config::Secret;
use crate::room::SECOND;
use crate::service::Failure;

pub const DEADLINE: Duration = Duration::from_secs(10);

tokio::task_local! {
    /// serenity's limiter would sleep through a 429 unseen. This tells the request that it is about to.
    static LIMITED: mpsc::UnboundedSender<RatelimitInfo>;
}

pub struct Rest {
    client: reqwest::Client,
    token: Secret,
    application: AtomicU64,
    shared: Http,
    sent: AtomicU64,
    pub pacer: Pacer,
    /// Set when Discord rejects the bot's token.
    pub rejected: SetOnce<()>,
}

/// The one field that the bot needs of whatever it has made.
#[derive(serde::Deserialize)]
pub struct Made {
    pub id: serenity::all::GenericId,
}

impl Rest {
    pub fn new(token: Secret, per_second: u32) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(DEADLINE * 2)
            .pool_max_idle_per_host(16)
            .build()?;
        let mut shared = HttpBuilder::new(token.reveal()).client(client.clone()).build();
        if let Some(limiter) = &mut shared.ratelimiter {
            limiter
                .set_ratelimit_callback(Box::new(|info| _ = LIMITED.try_with(|limited| limited.send(info))));
        }
        Ok(Self {
            client,
            token,
            application: AtomicU64::new(0),
            shared,
            sent: AtomicU64::new(0),
            pacer: Pacer::new(per_second),
            rejected: SetOnce::new(),
        })
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.application.store(id.get(), Ordering::Relaxed);
    }

    pub fn application(&self) -> ApplicationId {
        ApplicationId::new(self.application.load(Ordering::Relaxed).max(1))
    }

    /// A client on the same connections, with a rate limiter of its own.
    ///
    /// Discord limits each interaction's token apart. A shared limiter would let one token delay
    /// every game, and would keep an entry for each interaction for ever.
    pub fn fresh(&self) -> Http {
        HttpBuilder::new(self.token.reveal())
            .client(self.client.clone())
            .application_id(self.application())
            .build()
    }

    /// A request that counts toward the global limit. The caller has waited for the pacer.
    pub async fn send<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<&(impl Serialize + Sync)>,
    ) -> Result<T, Failure> {
        // Boxed, so that the many errands that only wait for their turn stay small.
        Box::pin(self.exchange(method, route, body)).await
    }

    async fn exchange<T: DeserializeOwned>(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<&(impl Serialize + Sync)>,
    ) -> Result<T, Failure> {
        if self.rejected.initialized() {
            return Err(Failure::Unavailable);
        }
        if self.sent.fetch_add(1, Ordering::Relaxed).is_multiple_of(512) {
            self.prune_limiter().await;
        }
        let body = body.map(serde_json::to_vec).transpose().map_err(|_| Failure::Refused)?;
        let exchange = async {
            let bytes = self.shared.request(Request::new(route, method).body(body)).await?.bytes().await?;
            Ok(serde_json::from_slice(if bytes.is_empty() { b"null" } else { &bytes })?)
        };
        let (limited, mut limits) = mpsc::unbounded_channel();
        tokio::select! {
            result = LIMITED.scope(limited, within(DEADLINE, exchange)) => result.map_err(|fault| self.judge(fault)),
            Some(limit) = limits.recv() => {
                metrics::counter!("liarsdice_rate_limit_waits_total").increment(1);
                if limit.global {
                    self.pacer.hold(limit.timeout);
                }
                Err(Failure::Wait(limit.timeout.as_millis() as u64 + 1))
            }
        }
    }

    /// serenity keeps an entry for every channel that it has written to, and never removes one.
    async fn prune_limiter(&self) {
        let (Some(limiter), now) = (&self.shared.ratelimiter, std::time::SystemTime::now()) else { return };
        limiter.routes().write().await.retain(|_, bucket| {
            bucket.try_lock().map_or(true, |bucket| bucket.reset().is_some_and(|reset| reset > now))
        });
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        self.pacer.urgent().await;
        self.send(LightMethod::Get, route, None::<&()>).await
    }

    fn judge(&self, fault: Fault) -> Failure {
        match fault {
            Fault::Status(401, _) => _ = self.rejected.set(()),
            // With no time given, this comes from Cloudflare, and applies to everything.
            Fault::Status(429, _) => self.pacer.hold(Duration::from_secs(5)),
            _ => {}
        }
        fault.into()
    }
}

/// What went wrong, without serenity's error: that holds the URL, and so an interaction's token.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The HTTP status and Discord's own code.
    Status(u16, isize),
    Network,
    Timeout,
}

pub fn within<T>(
    deadline: Duration,
    request: impl Future<Output = serenity::Result<T>>,
) -> impl Future<Output = Result<T, Fault>> {
    // serenity's futures are several kilobytes, which every caller would otherwise carry from its start.
    let request = Box::pin(request);
    async move {
        let fault = match tokio::time::timeout(deadline, request).await {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(refusal)))) => {
                Fault::Status(refusal.status_code.as_u16(), refusal.error.code)
            }
            Ok(Err(_)) => Fault::Network,
            Err(_) => Fault::Timeout,
        };
        metrics::counter!("liarsdice_discord_errors_total").increment(1);
        tracing::warn!(?fault, "a request to Discord failed");
        Err(fault)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Timeout => Self::Silent,
            Fault::Network | Fault::Status(500.., _) => Self::Unavailable,
            Fault::Status(status, code) => match (status, code) {
                // 50005 is a message of the bot that had this database before.
                (_, 10008 | 50005) => Self::MessageGone,
                (_, 10003 | 10004 | 160005) => Self::ChannelGone,
                (_, 50083) => Self::Archived,
                // 20026 is the anti-spam quarantine.
                (_, 50007 | 50278 | 20026) => Self::DmClosed,
                (_, 10062 | 40060 | 10015 | 50027) => Self::Lapsed,
                (_, 30046 | 40003) => Self::Wait(60 * SECOND),
                (429, _) | (_, 20028 | 20029) => Self::Wait(5 * SECOND),
                (_, 130000 | 40333) => Self::Unavailable,
                (401 | 403 | 404, _) => Self::Forbidden,
                _ => Self::Refused,
            },
        }
    }
}
