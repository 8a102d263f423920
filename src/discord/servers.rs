//! Which servers the bot is in, and what becomes of those that it has left.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::ShardInfo;

use super::{Bot, gateway};
use crate::app::{News, now};
use crate::room::GuildId;
use crate::store::Result;

impl Bot {
    /// A login lists all of a shard's servers, even those in an outage, so any other has removed the bot.
    pub async fn logged_in(&self, shard: ShardInfo, present: HashSet<GuildId>) -> Result<()> {
        let (store, serves) = (&self.service.store, |guild| gateway::serves(shard, guild));
        let removed = |guild| serves(guild) && !present.contains(&guild);
        drop(self.service.announce(News::ServerLost, |room| removed(room.guild)));
        let (gone, here): (Vec<_>, Vec<_>) = crate::store::erasure::guilds(store)
            .await?
            .into_iter()
            .filter(|&guild| serves(guild))
            .partition(|&guild| removed(guild));
        crate::store::erasure::set_removed(store, &here, None).await?;
        crate::store::erasure::set_removed(store, &gone, Some(now())).await?;
        crate::store::erasure::purge(store, now(), serves).await?;
        // Also for whatever an earlier run erased.
        store.scrub().await;
        Ok(())
    }

    pub async fn removed_from(&self, guild: GuildId) -> Result<()> {
        drop(self.service.announce(News::ServerLost, |room| room.guild == guild));
        crate::store::erasure::set_removed(&self.service.store, &[guild], Some(now())).await
    }

    /// Never while a shard is down, because one of its servers may have invited the bot back.
    pub async fn purge_daily(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(24 * 3600)).await;
            if let Err(error) =
                crate::store::erasure::purge(&self.service.store, now(), |_| self.gateway.is_up()).await
            {
                tracing::error!(%error, "could not erase the servers that the bot has left");
            }
            self.service.store.scrub().await;
        }
    }
}
