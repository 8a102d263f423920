//! The part of `liarsdice check` that asks Discord. It changes nothing there, and does not log in.

use serenity::http::Route;

use super::Error;
use super::gateway::{End, Socket};
use super::rest::Rest;
use super::startup::{Application, GatewayInfo, SPARE_LOGINS, advice_for, get, invite_link};
use crate::config::Secret;

/// A thing that is in order, or a problem with what to do.
type Finding = Result<String, String>;

pub async fn check_token(token: &Secret) -> Result<(), Error> {
    let rest = Rest::new(token, 45)?;
    rest.ask::<Application>("describe the application", get(Route::Oauth2ApplicationCurrent)).await.map(drop)
}

/// Gives the application's id too.
pub async fn check(token: Secret) -> Result<(u64, Vec<Finding>), Error> {
    let rest = Rest::new(&token, 45)?;
    let gateway: GatewayInfo = rest.ask("find its gateway", get(Route::GatewayBot)).await?;
    let application: Application =
        rest.ask("describe the application", get(Route::Oauth2ApplicationCurrent)).await?;
    let logins = gateway.session_start_limit.remaining;
    let mut findings = vec![Ok(format!("Discord accepts the token, and it has {logins} logins left today"))];
    if logins <= SPARE_LOGINS {
        findings.push(Err("So few logins are left that the bot would wait. Look for a crash loop, or another bot with this token.".into()));
    }
    findings.push(try_gateway(gateway.url).await);
    let problems = application.problems();
    findings.extend(problems.is_empty().then(|| Ok("The portal's settings suit this bot".into())));
    findings.extend(problems.into_iter().map(|problem| Err(problem.to_owned())));
    let only_owner = if application.bot_public == Some(false) {
        " (the bot is private, so only its owner can use this)"
    } else {
        ""
    };
    findings.push(Ok(format!("Invite link{only_owner}: {}", invite_link(application.id))));
    findings.push(Ok(application.user_install_link().map_or_else(
        || "To play in group chats and other servers too, turn on User Install on the portal's Installation page, and restart the bot".into(),
        |link| format!("To add it to an account, and play in any chat: {link}"),
    )));
    Ok((application.id.get(), findings))
}

async fn try_gateway(url: String) -> Finding {
    let cause = match Socket::open(&url, None).await {
        Ok(_) => return Ok("Discord's gateway can be reached".into()),
        Err(End::Broken(cause)) => cause,
        Err(end) => end.to_string(),
    };
    Err(format!("Discord's gateway cannot be reached ({cause}). {}", advice_for(&cause)))
}

impl Application {
    /// The settings in the developer portal that break a bot without any error.
    pub fn problems(&self) -> Vec<&'static str> {
        let problems = [
            (
                self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()),
                "An Interactions Endpoint URL is set, so no command or tap reaches the bot. Clear it on the portal's General Information page.",
            ),
            (
                self.bot_require_code_grant == Some(true),
                "Requires OAuth2 Code Grant is on, so the invite link fails. Turn it off on the portal's Bot page.",
            ),
            (
                self.integration_types_config
                    .as_ref()
                    .is_some_and(|kinds| !kinds.is_empty() && !kinds.contains_key("0")),
                "Guild Install is off, so no server can add the bot. Turn it on on the portal's Installation page.",
            ),
        ];
        problems.into_iter().filter_map(|(present, problem)| present.then_some(problem)).collect()
    }
}
