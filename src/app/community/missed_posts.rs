//! Telling a moderator of the scheduled posts that Discord refused.

use crate::app::transport::{Rejected, SendError};
use crate::app::{App, InteractionContext, Origin};
use crate::schedule::jobs::PostProblem;
use crate::store::{self, missed_posts};
use crate::ui::{self, Locale};

impl From<SendError> for PostProblem {
    fn from(error: SendError) -> Self {
        match error {
            SendError::Blocked(_) => Self::Permissions,
            SendError::Simplify(Rejected::AutoMod) => Self::AutoMod,
            _ if error.is_temporary() => Self::Outage,
            _ => Self::Other,
        }
    }
}

/// In private, after the answer to any command of someone who can cure it.
pub fn tell_moderator(app: &App, ctx: &InteractionContext) {
    let (Origin::Command, Ok(guild)) = (ctx.origin, ctx.managed_server()) else { return };
    let (store, transport, token) = (app.store.clone(), app.transport.clone(), ctx.token.clone());
    // If this fails, the next command tries again.
    tokio::spawn(async move {
        let missed = missed_posts::some(&store, guild).await?;
        if missed.is_empty() {
            return store::Result::Ok(());
        }
        let screen = ui::jobs::missed(Locale::new(&token.locale, None), &missed);
        if transport.follow_ups.post_private(&token, screen).await.is_ok() {
            for post in missed {
                missed_posts::remove(&store, guild, post).await?;
            }
        }
        Ok(())
    });
}
