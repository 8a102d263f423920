//! Scheduled posts that Discord refused, until a moderator has been told.

use sqlx::{query, query_as};

use super::{Result, Store};
use crate::room::GuildId;
use crate::schedule::jobs::MissedPost;

pub async fn add(store: &Store, guild: GuildId, missed: MissedPost) -> Result<()> {
    let add =
        query("INSERT OR REPLACE INTO missed_posts (guild, kind, channel, problem) VALUES (?, ?, ?, ?)");
    let add = add.bind(guild).bind(missed.kind).bind(missed.channel);
    store.execute(add.bind(missed.problem)).await.map(drop)
}

/// As many as one message holds.
pub async fn some(store: &Store, guild: GuildId) -> Result<Vec<MissedPost>> {
    let rows = query_as("SELECT kind, channel, problem FROM missed_posts WHERE guild = ? LIMIT 5");
    let rows = rows.bind(guild).fetch_all(&store.readers).await?.into_iter();
    Ok(rows.map(|(kind, channel, problem)| MissedPost { kind, channel, problem }).collect())
}

pub async fn remove(store: &Store, guild: GuildId, missed: MissedPost) -> Result<()> {
    let remove = query("DELETE FROM missed_posts WHERE guild = ? AND kind = ? AND channel = ?");
    let remove = remove.bind(guild).bind(missed.kind).bind(missed.channel);
    store.execute(remove).await.map(drop)
}
