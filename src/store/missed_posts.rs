//! Scheduled posts that Discord refused, until a moderator has been told.

use sqlx::{query, query_as};

use super::{Result, Store, int};
use crate::records::jobs::MissedPost;
use crate::room::{ChannelId, GuildId};

pub async fn add(store: &Store, guild: GuildId, missed: MissedPost) -> Result<()> {
    let add =
        query("INSERT OR REPLACE INTO missed_posts (guild, kind, channel, problem) VALUES (?, ?, ?, ?)");
    let add = add.bind(int(guild.0)).bind(missed.kind.to_string()).bind(int(missed.channel.0));
    store.execute(add.bind(missed.problem.to_string())).await.map(drop)
}

/// As many as one message holds.
pub async fn some(store: &Store, guild: GuildId) -> Result<Vec<MissedPost>> {
    let rows = query_as("SELECT kind, channel, problem FROM missed_posts WHERE guild = ? LIMIT 5");
    let rows: Vec<(String, u64, String)> = rows.bind(int(guild.0)).fetch_all(&store.readers).await?;
    let read = |(kind, channel, problem): (String, u64, String)| {
        Some(MissedPost {
            kind: kind.parse().ok()?,
            channel: ChannelId(channel),
            problem: problem.parse().ok()?,
        })
    };
    Ok(rows.into_iter().filter_map(read).collect())
}

pub async fn remove(store: &Store, guild: GuildId, missed: MissedPost) -> Result<()> {
    let remove = query("DELETE FROM missed_posts WHERE guild = ? AND kind = ? AND channel = ?");
    let remove = remove.bind(int(guild.0)).bind(missed.kind.to_string()).bind(int(missed.channel.0));
    store.execute(remove).await.map(drop)
}
