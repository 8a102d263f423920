//! Yesterday's best puzzle scores, posted in a server each day.

use super::{jobs, members, posts};
use crate::app::{Answered, App, InteractionContext};
use crate::records::daily::Digest;
use crate::room::{ChannelId, Scope, Timestamp};
use crate::schedule::Day;
use crate::schedule::jobs::{Job, JobKind, Task};
use crate::store;
use crate::ui::{self, Locale};

/// With no `channel`, it stays where it is or, if it is off, comes here.
pub async fn set(app: &App, ctx: &InteractionContext, channel: Option<ChannelId>) -> Answered {
    let known = jobs::find(app, ctx, JobKind::Digest).await?;
    let job = match (channel, known) {
        (None, Some(job)) => job,
        (Some(channel), Some(job)) => Job { channel, ..job },
        (_, None) => jobs::new(ctx, channel.unwrap_or(ctx.channel), Task::Digest)?,
    };
    jobs::set(app, ctx, &job).await
}

pub async fn post(app: &App, job: &Job, now: Timestamp) -> store::Result<()> {
    let (scope, day) = (Scope::Server(job.guild), Day::of(now).before());
    let ranking = store::daily::ranking(&app.store, scope, day).await?;
    let (players, podium) = (ranking.len() as u32, members::podium(app, job.guild, ranking).await);
    if podium.rows.is_empty() {
        return Ok(());
    }
    let digest =
        Digest { day, players, podium, streak: store::daily::streak_of_place(&app.store, scope, day).await? };
    let screen = ui::daily::digest(Locale::new(&posts::language(app, job), None), &digest);
    posts::post_for(app, job, "digest", screen).await
}
