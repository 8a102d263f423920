//! What is kept for a server, besides its house rules and records.

use std::collections::HashMap;

use sqlx::{query, query_as};

use super::{Result, Store, int};
use crate::room::GuildId;

pub async fn languages(store: &Store) -> Result<HashMap<GuildId, String>> {
    let chosen = query_as("SELECT id, language FROM guilds WHERE language IS NOT NULL");
    let chosen: Vec<(u64, String)> = chosen.fetch_all(&store.readers).await?;
    Ok(chosen.into_iter().map(|(guild, language)| (GuildId(guild), language)).collect())
}

pub async fn set_language(store: &Store, guild: GuildId, language: Option<&str>) -> Result<()> {
    let set =
        query("INSERT INTO guilds (id, language) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET language = ?2");
    store.execute(set.bind(int(guild.0)).bind(language)).await.map(drop)
}

/// Says whether the server was unknown until now.
pub async fn add(store: &Store, guild: GuildId) -> Result<bool> {
    Ok(store.execute(query("INSERT OR IGNORE INTO guilds (id) VALUES (?)").bind(int(guild.0))).await? > 0)
}
