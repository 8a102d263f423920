//! The jobs that are to run at set times. Those of a server that has removed the bot lie still.

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::types::Json;
use sqlx::{Sqlite, SqliteConnection, query, query_scalar};

use super::{Result, Store};
use crate::room::{ChannelId, GuildId, Scope, Timestamp};
use crate::schedule::jobs::{Job, JobKind};

/// Those that are due by then, earliest first.
pub async fn due(store: &Store, by: Timestamp) -> Result<Vec<Job>> {
    let due = query_scalar(
        "SELECT job FROM jobs WHERE due <= ? AND guild NOT IN (SELECT id FROM guilds WHERE removed IS NOT NULL) ORDER BY due",
    );
    Ok(due.bind(by).fetch_all(&store.readers).await?.into_iter().map(|Json(job)| job).collect())
}

/// A server has one job of each kind, but for nights and podiums, which are one for each channel.
macro_rules! of_kind {
    ($statement:literal) => {
        concat!(
            $statement,
            " FROM jobs WHERE guild = ? AND kind = ? AND (kind NOT IN ('night', 'podium') OR channel = ?)"
        )
    };
}

pub async fn find(store: &Store, guild: GuildId, kind: JobKind, channel: ChannelId) -> Result<Option<Job>> {
    let found = query_scalar(of_kind!("SELECT job")).bind(guild).bind(kind);
    Ok(found.bind(channel).fetch_optional(&store.readers).await?.map(|Json(job)| job))
}

/// In place of the one that `find` would give.
pub async fn set(store: &Store, job: &Job) -> Result<()> {
    let remove = query(of_kind!("DELETE")).bind(job.guild).bind(job.task.kind()).bind(job.channel);
    store.execute_all(vec![remove, add(job)]).await
}

pub(super) fn add(job: &Job) -> Query<'static, Sqlite, SqliteArguments> {
    let add = query("INSERT OR REPLACE INTO jobs (guild, kind, channel, due, job) VALUES (?, ?, ?, ?, ?)");
    add.bind(job.guild).bind(job.task.kind()).bind(job.channel).bind(job.due).bind(Json(job))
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

/// The first of a server's nights that is still to come.
pub async fn next_night(store: &Store, scope: Scope, now: Timestamp) -> Result<Option<Timestamp>> {
    next_night_in(&mut *store.readers.acquire().await?, scope, now).await
}

pub(super) async fn next_night_in(
    db: &mut SqliteConnection,
    scope: Scope,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    let next = query_scalar("SELECT min(due) FROM jobs WHERE guild = ? AND kind = 'night' AND due > ?");
    Ok(next.bind(scope).bind(now).fetch_one(db).await?)
}
