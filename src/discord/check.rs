//! The part of `liarsdice check` that asks Discord. It changes nothing there, and does not log in.

use super::Error;
use super::rest::Rest;
use super::startup::{Application, SPARE_LOGINS, invite_link};
use crate::config::Secret;

/// A thing that is in order, or a problem with its cure.
type Finding = Result<String, String>;

/// Gives the application's id too.
pub async fn check(token: Secret) -> Result<(u64, Vec<Finding>), Error> {
    let rest = Rest::new(token, 45)?;
    let logins = rest.gateway().await?.session_start_limit.remaining;
    let application = rest.identify_application().await?;
    let mut findings = vec![Ok(format!("Discord accepts the token, and it has {logins} logins left today"))];
    if logins <= SPARE_LOGINS {
        findings.push(Err("So few logins are left that the bot would wait. Look for a crash loop, or another bot with this token.".into()));
    }
    let problems = application.problems();
    findings.extend(problems.is_empty().then(|| Ok("The portal's settings suit this bot".into())));
    findings.extend(problems.into_iter().map(|problem| Err(problem.to_owned())));
    let only_owner = if application.bot_public == Some(false) {
        " (the bot is private, so only its owner can use this)"
    } else {
        ""
    };
    findings.push(Ok(format!("Invite link{only_owner}: {}", invite_link(application.id))));
    Ok((application.id.get(), findings))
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
                self.bot_require_code_grant,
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
