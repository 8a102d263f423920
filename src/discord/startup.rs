//! What the bot asks of Discord before it connects.

use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, BotGateway, Permissions};
use serenity::http::{LightMethod, Route};

use super::rest::Rest;
use super::{Error, commands};
use crate::room::MINUTE;
use crate::service::Failure;

const TRIES: u32 = 3;
pub const SPARE_LOGINS: u64 = 50;

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub bot_public: Option<bool>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    pub interactions_endpoint_url: Option<String>,
    pub integration_types_config: Option<std::collections::HashMap<String, IgnoredAny>>,
}

/// Tries again after a passing failure, a few times.
pub async fn patiently<T, F: Future<Output = Result<T, Failure>>>(
    request: impl Fn() -> F,
) -> Result<T, Failure> {
    for failures in 1..TRIES {
        let wait = match request().await {
            Err(Failure::Wait(wait)) if wait <= MINUTE => wait,
            Err(Failure::Unavailable) => 500 * u64::from(failures),
            settled => return settled,
        };
        tokio::time::sleep(Duration::from_millis(wait)).await;
    }
    request().await
}

impl Rest {
    async fn essential<T, F: Future<Output = Result<T, Failure>>>(
        &self,
        what: &'static str,
        request: impl Fn() -> F,
    ) -> Result<T, Error> {
        let result = patiently(request).await;
        result.map_err(|failure| {
            if self.rejected.initialized() { Error::TokenRejected } else { Error::Request { what, failure } }
        })
    }

    /// An authenticated call, so it also proves the token.
    pub async fn gateway(&self) -> Result<BotGateway, Error> {
        self.essential("find its gateway", || self.get(Route::GatewayBot)).await
    }

    /// Waits while the day's logins are nearly spent: past them, Discord resets the token.
    pub async fn gateway_with_logins_to_spare(&self) -> Result<BotGateway, Error> {
        loop {
            let gateway = self.gateway().await?;
            let limit = &gateway.session_start_limit;
            if limit.remaining >= SPARE_LOGINS + u64::from(gateway.shards) {
                return Ok(gateway);
            }
            let wait = Duration::from_millis(limit.reset_after + 1000);
            tracing::warn!(
                left = limit.remaining,
                ?wait,
                "the token has few logins left today, perhaps after a crash loop; waiting"
            );
            tokio::time::sleep(wait).await;
        }
    }

    pub async fn identify_application(&self) -> Result<Application, Error> {
        let application: Application =
            self.essential("describe the application", || self.get(Route::Oauth2ApplicationCurrent)).await?;
        self.set_application(application.id);
        Ok(application)
    }

    pub async fn register_commands(&self) -> Result<(), Error> {
        let (route, catalogue) =
            (Route::Commands { application_id: self.application() }, commands::catalogue());
        self.essential("register /liarsdice", || {
            self.send::<IgnoredAny>(LightMethod::Put, route, Some(&catalogue))
        })
        .await?;
        Ok(())
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::EMBED_LINKS
        | Permissions::ATTACH_FILES
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::SEND_MESSAGES_IN_THREADS;
    let permissions = permissions.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}
