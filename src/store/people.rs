//! What is kept for a person across servers.

use sqlx::{query, query_scalar};

use super::{Result, Store, int};
use crate::room::{ChannelId, PersonId};

impl Store {
    pub async fn dm_channel(&self, who: PersonId) -> Result<Option<ChannelId>> {
        let found = query_scalar("SELECT dm_channel FROM people WHERE id = ? AND dm_channel IS NOT NULL");
        Ok(found.bind(int(who.0)).fetch_optional(&self.readers).await?.map(ChannelId))
    }

    pub async fn set_dm_channel(&self, who: PersonId, channel: Option<ChannelId>) -> Result<()> {
        query(
            "INSERT INTO people (id, dm_channel) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET dm_channel = ?2",
        )
        .bind(int(who.0))
        .bind(channel.map(|channel| int(channel.0)))
        .execute(&mut *self.writer.lock().await)
        .await?;
        Ok(())
    }
}
