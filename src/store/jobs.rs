//! The jobs that are to run at set times. Those of a server that has removed the bot lie still.

use sqlx::{query, query_scalar};

use super::{Result, Store, int, time};
use crate::records::jobs::{Job, JobKind};
use crate::room::{ChannelId, GuildId};

/// The one that is due first.
pub async fn next(store: &Store) -> Result<Option<Job>> {
    let next = query_scalar(
        "SELECT job FROM jobs WHERE guild NOT IN (SELECT id FROM guilds WHERE removed IS NOT NULL) ORDER BY due LIMIT 1",
    );
    read(next.fetch_optional(&store.readers).await?)
}

/// A server has one job of each kind, but for nights: it has one for each channel.
macro_rules! of_kind {
    ($statement:literal) => {
        concat!($statement, " FROM jobs WHERE guild = ? AND kind = ? AND (kind != 'night' OR channel = ?)")
    };
}

pub async fn find(store: &Store, guild: GuildId, kind: JobKind, channel: ChannelId) -> Result<Option<Job>> {
    let found = query_scalar(of_kind!("SELECT job")).bind(int(guild.0)).bind(kind.to_string());
    read(found.bind(int(channel.0)).fetch_optional(&store.readers).await?)
}

fn read(json: Option<String>) -> Result<Option<Job>> {
    Ok(json.as_deref().map(serde_json::from_str).transpose()?)
}

/// In place of the one that `find` would give.
pub async fn set(store: &Store, job: &Job) -> Result<()> {
    let (guild, kind, json) = (int(job.guild.0), job.task.kind().to_string(), serde_json::to_string(job)?);
    store
        .transaction(async |db| {
            query(of_kind!("DELETE"))
                .bind(guild)
                .bind(&kind)
                .bind(int(job.channel.0))
                .execute(&mut *db)
                .await?;
            let add = query("INSERT INTO jobs VALUES (?, ?, ?, ?, ?)").bind(guild).bind(&kind);
            add.bind(int(job.channel.0)).bind(time(job.due)).bind(&json).execute(&mut *db).await?;
            Ok(())
        })
        .await
}

/// Unless a moderator has changed or ended the job meanwhile.
pub async fn advance(store: &Store, old: &Job, new: &Job) -> Result<()> {
    let advance =
        query("UPDATE jobs SET due = ?, job = ? WHERE guild = ? AND kind = ? AND channel = ? AND due = ?");
    let advance = advance.bind(time(new.due)).bind(serde_json::to_string(new)?).bind(int(old.guild.0));
    store
        .execute(advance.bind(old.task.kind().to_string()).bind(int(old.channel.0)).bind(time(old.due)))
        .await
        .map(drop)
}

pub async fn end(store: &Store, guild: GuildId, kind: JobKind, channel: ChannelId) -> Result<()> {
    let end = query(of_kind!("DELETE")).bind(int(guild.0)).bind(kind.to_string());
    store.execute(end.bind(int(channel.0))).await.map(drop)
}

pub async fn forget_channel(store: &Store, channel: ChannelId) -> Result<()> {
    store.execute(query("DELETE FROM jobs WHERE channel = ?").bind(int(channel.0))).await.map(drop)
}
