//! What the bot asks of Discord before it connects.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::context::BOT_PERMISSIONS;
use super::http_error::{ENTRY_POINT_MISSING, HttpError};
use super::rest::{Rest, request};
use super::{Error, commands};

pub const SPARE_LOGINS: u64 = 50;
const LONGEST_BACKOFF: Duration = Duration::from_secs(60);
/// The type of the command that starts an Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    pub integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    /// With which a person adds the app to their own account, if the application allows that.
    pub fn user_install_link(&self) -> Option<String> {
        let is_allowed = self.integration_types_config.as_ref()?.contains_key("1");
        is_allowed.then(|| format!("https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands", self.id))
    }
}

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: LoginBudget,
}

#[derive(Deserialize)]
pub struct LoginBudget {
    pub remaining: u64,
    reset_after: u64,
}

pub fn get(route: Route<'_>) -> Request<'_> {
    Request::new(route, LightMethod::Get)
}

/// What to do about a connection that failed for this `cause`.
pub fn advice_for(cause: &str) -> &'static str {
    if cause.contains("certificate") {
        "Check this machine's clock, and that SSL_CERT_FILE holds the authority of whatever intercepts its connections."
    } else {
        "Check the network and discordstatus.com. HTTPS_PROXY serves requests, but not the gateway."
    }
}

impl Rest {
    /// Sends once. `what` completes "Discord could not be asked to".
    pub async fn ask<T: DeserializeOwned>(
        &self,
        what: &'static str,
        request: Request<'_>,
    ) -> Result<T, Error> {
        self.send_paced(request).await.map_err(|cause| match self.rejected.initialized() {
            true => Error::TokenRejected,
            false => Error::Request { what, cause },
        })
    }

    /// Sends until Discord gives an answer that waiting cannot change.
    pub async fn ask_with_retries<T: DeserializeOwned>(
        &self,
        what: &'static str,
        request: Request<'_>,
    ) -> Result<T, Error> {
        let mut backoff = Duration::from_millis(500);
        loop {
            let error = match self.ask(what, request.clone()).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let wait = match &error {
                Error::Request { cause: HttpError::RateLimited(wait), .. } => backoff.max(*wait),
                Error::Request { cause, .. } if cause.is_temporary() => backoff,
                _ => return Err(error),
            };
            tracing::warn!(?wait, "{error} The bot will try again.");
            tokio::time::sleep(wait).await;
            backoff = (backoff * 2).min(LONGEST_BACKOFF);
        }
    }

    /// Waits while the day's logins are nearly spent: past them, Discord resets the token.
    pub async fn gateway_with_logins_to_spare(&self) -> Result<GatewayInfo, Error> {
        loop {
            let gateway: GatewayInfo =
                self.ask_with_retries("find its gateway", get(Route::GatewayBot)).await?;
            let limit = &gateway.session_start_limit;
            if limit.remaining >= SPARE_LOGINS + u64::from(gateway.shards) {
                return Ok(gateway);
            }
            let wait = Duration::from_millis(limit.reset_after.saturating_add(1000));
            tracing::warn!(
                left = limit.remaining,
                ?wait,
                "the token has few logins left today, perhaps after a crash loop; waiting"
            );
            tokio::time::sleep(wait).await;
        }
    }

    /// An authenticated call, so it also proves the token.
    pub async fn identify_application(&self) -> Result<Application, Error> {
        let application: Application =
            self.ask_with_retries("describe the application", get(Route::Oauth2ApplicationCurrent)).await?;
        self.set_application(application.id);
        Ok(application)
    }

    /// Gives the id of `/liarsdice`.
    pub async fn register_commands(&self, user_installs: bool) -> Result<Option<u64>, Error> {
        let route = Route::Commands { application_id: self.application() };
        let overwrite = |commands: &[Value]| {
            self.ask_with_retries::<Vec<Value>>(
                "register /liarsdice",
                request(LightMethod::Put, route, &commands, &[]),
            )
        };
        let mut catalogue = commands::catalogue(user_installs);
        let registered = match overwrite(&catalogue).await {
            // Turning Activities on makes a command that an overwrite must send back.
            Err(Error::Request { cause, .. }) if cause.code() == Some(ENTRY_POINT_MISSING) => {
                let listing = get(route).params(Some(vec![("with_localizations", "true".into())]));
                let registered: Vec<Value> = self.ask_with_retries("list the commands", listing).await?;
                catalogue.extend(registered.into_iter().filter(|command| command["type"] == ENTRY_POINT));
                overwrite(&catalogue).await?
            }
            result => result?,
        };
        let command = registered.iter().find(|command| command["name"] == "liarsdice");
        Ok(command.and_then(|command| command["id"].as_str()?.parse().ok()))
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    let permissions = Permissions::from_iter(BOT_PERMISSIONS.map(|(_, flag)| flag)).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}
