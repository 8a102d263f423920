//! The jobs that are to run at set times. Those of a server that has removed the bot lie still.

use sqlx::types::Json;
use sqlx::{query, query_scalar};

use super::{Result, Store};
use crate::room::{ChannelId, GuildId};
use crate::schedule::jobs::{Job, JobKind};

/// The one that is due first.
pub async fn next(store: &Store) -> Result<Option<Job>> {
    let next = query_scalar(
        "SELECT job FROM jobs WHERE guild NOT IN (SELECT id FROM guilds WHERE removed IS NOT NULL) ORDER BY due LIMIT 1",
    );
    Ok(next.fetch_optional(&store.readers).await?.map(|Json(job)| job))
}

/// A server has one job of each kind, but for nights: it has one for each channel.
macro_rules! of_kind {
    ($statement:literal) => {
        concat!($statement, " FROM jobs WHERE guild = ? AND kind = ? AND (kind != 'night' OR channel = ?)")
    };
}

pub async fn find(store: &Store, guild: GuildId, kind: JobKind, channel: ChannelId) -> Result<Option<Job>> {
    let found = query_scalar(of_kind!("SELECT job")).bind(guild).bind(kind);
    Ok(found.bind(channel).fetch_optional(&store.readers).await?.map(|Json(job)| job))
}

/// In place of the one that `find` would give.
pub async fn set(store: &Store, job: &Job) -> Result<()> {
    let remove = query(of_kind!("DELETE"));
    let add = query("INSERT INTO jobs (due, job, guild, kind, channel) VALUES (?, ?, ?, ?, ?)")
        .bind(job.due)
        .bind(Json(job));
    let statements =
        [remove, add].map(|statement| statement.bind(job.guild).bind(job.task.kind()).bind(job.channel));
    store.execute_all(statements.into()).await
}

/// Unless a moderator has changed or ended the job meanwhile.
pub async fn advance(store: &Store, old: &Job, new: &Job) -> Result<()> {
    let advance =
        query("UPDATE jobs SET due = ?, job = ? WHERE guild = ? AND kind = ? AND channel = ? AND due = ?");
    let advance = advance.bind(new.due).bind(Json(new)).bind(old.guild);
    store.execute(advance.bind(old.task.kind()).bind(old.channel).bind(old.due)).await.map(drop)
}

pub async fn end(store: &Store, guild: GuildId, kind: JobKind, channel: ChannelId) -> Result<()> {
    let end = query(of_kind!("DELETE")).bind(guild).bind(kind);
    store.execute(end.bind(channel)).await.map(drop)
}

pub async fn forget_channel(store: &Store, channel: ChannelId) -> Result<()> {
    store.execute(query("DELETE FROM jobs WHERE channel = ?").bind(channel)).await.map(drop)
}
