//! How a request to Discord fails, and what each of its error codes means for a game.

use std::time::Duration;

use serde_json::Value;

use crate::app::transport::SendError;

/// Never holds a URL, because that may have an interaction's token in it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HttpError {
    /// `reason` is in Discord's own words.
    #[error("HTTP {status}, code {code}: {reason}")]
    Status { status: u16, code: u64, reason: String },
    #[error("rate limited for {} s", .0.as_secs())]
    RateLimited(Duration),
    #[error("{0}")]
    Network(String),
    #[error("no answer in time")]
    Timeout,
    #[error("an answer with an unreadable field, {0}")]
    Unreadable(String),
}

pub const OPENING_DMS_TOO_FAST: u64 = 40003;
/// Not in Discord's documentation: the anti-spam quarantine of the bot itself.
pub const QUARANTINED: u64 = 20026;
/// Not in Discord's documentation: a bulk overwrite left out the Entry Point command.
pub const ENTRY_POINT_MISSING: u64 = 50240;

impl HttpError {
    pub fn refused(status: u16, body: &Value) -> Self {
        let mut reasons = vec![body["message"].as_str().unwrap_or("no reason given").to_owned()];
        collect_field_errors(&body["errors"], "", &mut reasons);
        Self::Status { status, code: body["code"].as_u64().unwrap_or(0), reason: reasons.join("; ") }
    }

    pub fn code(&self) -> Option<u64> {
        if let Self::Status { code, .. } = self { Some(*code) } else { None }
    }

    /// Whether the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        SendError::from(self).is_temporary()
    }
}

/// Discord nests its reasons as the request's fields are nested.
fn collect_field_errors(errors: &Value, path: &str, reasons: &mut Vec<String>) {
    for error in errors["_errors"].as_array().into_iter().flatten() {
        let text = |field: &str| error[field].as_str().unwrap_or_default();
        reasons.push(format!("{}: {} ({})", path.trim_start_matches('.'), text("message"), text("code")));
    }
    for (field, inner) in errors.as_object().into_iter().flatten() {
        collect_field_errors(inner, &format!("{path}.{field}"), reasons);
    }
}

/// The innermost cause, which is the one that names a refused certificate or connection.
pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |error| error.source());
    causes.last().unwrap_or(error).to_string()
}

impl From<reqwest::Error> for HttpError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::Timeout } else { Self::Network(root_cause(&error.without_url())) }
    }
}

impl From<&HttpError> for SendError {
    fn from(error: &HttpError) -> Self {
        match *error {
            HttpError::Timeout => Self::Timeout,
            HttpError::Network(_) | HttpError::Unreadable(_) => Self::Unavailable,
            HttpError::RateLimited(wait) => Self::RateLimited(wait + Duration::from_millis(1)),
            HttpError::Status { status, code, .. } => classify(status, code),
        }
    }
}

impl From<HttpError> for SendError {
    fn from(error: HttpError) -> Self {
        Self::from(&error)
    }
}

fn classify(status: u16, code: u64) -> SendError {
    match (status, code) {
        (500.. | 408, _) => SendError::Unavailable,
        // Deleted, or written by the bot that had this database before.
        (_, 10008 | 50005) => SendError::MessageGone,
        (_, 10003 | 10004) => SendError::ChannelGone,
        (_, 160005) => SendError::Locked,
        (_, 50083) => SendError::Archived,
        (_, 50001) => SendError::NoAccess,
        // AutoMod, on a message or a thread's name, and the filter of harmful links.
        (_, 200000 | 200001 | 240000) => SendError::AutoMod,
        // Closed or blocked, no shared server, an account that is gone, or a content filter.
        (_, 50007 | 50278 | 10013 | 50033 | 20009) => SendError::DmClosed,
        // The interaction is unknown, answered already, expired, or out of follow-ups.
        (_, 10062 | 40060 | 10015 | 50027 | 40094) => SendError::Expired,
        // Edits of old messages, and of announcements.
        (_, 30046 | 20022) => SendError::RateLimited(Duration::from_secs(60)),
        // Slow mode, and the write limits of a channel, a server or a service.
        (_, 20016 | 20028 | 20029 | 40062) => SendError::RateLimited(Duration::from_secs(5)),
        // Switched off for now, not ready, overloaded, or stopped by Cloudflare.
        (_, 40004 | 40006 | 40043 | 110001 | 130000 | 40333) => SendError::Unavailable,
        // No permission would help: the kind of channel, a verification level, a region, or limited uploads.
        (_, 50008 | 50024 | 40058 | 50009 | 40002 | 50095 | 400001) => SendError::Rejected,
        // With no code of Discord's, this comes from Cloudflare or a proxy.
        (403, 0) => SendError::Unavailable,
        (401 | 403, _) => SendError::Forbidden,
        _ => SendError::Rejected,
    }
}
