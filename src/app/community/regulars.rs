//! Telling those who asked for it that a lobby is open.

use super::members;
use crate::app::{Answer, Answered, App, InteractionContext};
use crate::room::{GuildId, PersonId, Timestamp};
use crate::store::{self, regulars};
use crate::ui;

/// By the lobby's own message.
pub(super) const MOST_CALLED: usize = 20;

pub async fn notify(app: &App, ctx: &InteractionContext, wanted: bool) -> Answered {
    regulars::set(&app.store, ctx.server()?, ctx.person.id, wanted).await?;
    Ok(Answer::Replace(ui::answers::notified(app.locale(ctx), wanted)))
}

/// Whom a new lobby is to mention, of those whom it does not `involve` already. If it does not open, `release` them.
pub async fn claim(
    app: &App,
    guild: GuildId,
    involves: impl Fn(PersonId) -> bool,
    now: Timestamp,
) -> store::Result<Vec<PersonId>> {
    let mut people = regulars::rested(&app.store, guild, now).await?;
    if !people.is_empty() {
        let seated = app.rooms.everyone_seated();
        people.retain(|who| !involves(*who) && !seated.contains(who));
        people.truncate(MOST_CALLED);
    }
    if people.is_empty() { Ok(people) } else { regulars::claim(&app.store, guild, &people, now).await }
}

pub async fn release(app: &App, guild: GuildId, people: &[PersonId]) {
    if !people.is_empty() {
        // If this is not saved, they only rest for two hours.
        _ = regulars::release(&app.store, guild, people).await;
    }
}

/// Gives those of these people who have left the server, and stops calling them.
pub async fn drop_leavers(app: &App, guild: GuildId, people: &[PersonId]) -> store::Result<Vec<PersonId>> {
    let left = members::who_left(app, guild, people).await;
    for &who in &left {
        regulars::set(&app.store, guild, who, false).await?;
    }
    Ok(left)
}
