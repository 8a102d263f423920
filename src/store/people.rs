//! What is kept for a person across servers.

use sqlx::{query, query_scalar};

use super::{Result, Store, int};
use crate::room::{ChannelId, PersonId, Prefs};

pub async fn prefs(store: &Store, who: PersonId) -> Result<Prefs> {
    let found = query_scalar("SELECT prefs FROM people WHERE id = ? AND prefs IS NOT NULL");
    let prefs: Option<String> = found.bind(int(who.0)).fetch_optional(&store.readers).await?;
    Ok(prefs.and_then(|prefs| serde_json::from_str(&prefs).ok()).unwrap_or_default())
}

pub async fn set_prefs(store: &Store, who: PersonId, prefs: Prefs) -> Result<()> {
    let set = query("INSERT INTO people (id, prefs) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET prefs = ?2");
    store.execute(set.bind(int(who.0)).bind(serde_json::to_string(&prefs)?)).await.map(drop)
}

pub async fn dm_channel(store: &Store, who: PersonId) -> Result<Option<ChannelId>> {
    let found = query_scalar("SELECT dm_channel FROM people WHERE id = ? AND dm_channel IS NOT NULL");
    Ok(found.bind(int(who.0)).fetch_optional(&store.readers).await?.map(ChannelId))
}

pub async fn set_dm_channel(store: &Store, who: PersonId, channel: Option<ChannelId>) -> Result<()> {
    let set = "INSERT INTO people (id, dm_channel) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET dm_channel = ?2";
    store.execute(query(set).bind(int(who.0)).bind(channel.map(|channel| int(channel.0)))).await.map(drop)
}
