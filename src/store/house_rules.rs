//! The house rules of servers and channels.

use sqlx::{query, query_as};

use super::{Result, Store, int};
use crate::game::{Layer, Rule};
use crate::room::{ChannelId, GuildId};

/// The server's layer and the channel's. A thread's own rules lie over those of its `parent`.
pub async fn get(
    store: &Store,
    guild: GuildId,
    parent: Option<ChannelId>,
    channel: ChannelId,
) -> Result<(Layer, Layer)> {
    let rows: Vec<(i64, String, String)> = query_as(
            "SELECT channel, name, value FROM house_rules WHERE guild = ?1 AND channel IN (0, ?2, ?3) ORDER BY channel = ?3",
        )
        .bind(int(guild.0))
        .bind(parent.map(|parent| int(parent.0)))
        .bind(int(channel.0))
        .fetch_all(&store.readers)
        .await?;
    let (mut of_server, mut of_channel) = (Layer::default(), Layer::default());
    for (scope, name, value) in rows {
        let layer = if scope == 0 { &mut of_server } else { &mut of_channel };
        if Rule::named(&name).is_none_or(|rule| layer.set(rule, &value).is_err()) {
            tracing::warn!(%guild, name, "ignored a stored house rule that is not valid");
        }
    }
    Ok((of_server, of_channel))
}

/// Changes a channel's rules or, with no channel, the server's. The `dropped` rules are unset first.
pub async fn set(
    store: &Store,
    guild: GuildId,
    channel: Option<ChannelId>,
    dropped: &[Rule],
    changes: &Layer,
) -> Result<()> {
    let (guild, scope) = (int(guild.0), channel.map_or(0, |channel| int(channel.0)));
    store
        .transaction(async |db| {
            for rule in dropped {
                query("DELETE FROM house_rules WHERE guild = ? AND channel = ? AND name = ?")
                    .bind(guild)
                    .bind(scope)
                    .bind(rule.name())
                    .execute(&mut *db)
                    .await?;
            }
            for (rule, value) in changes.iter() {
                let set = query("INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?)");
                set.bind(guild).bind(scope).bind(rule.name()).bind(value).execute(&mut *db).await?;
            }
            Ok(())
        })
        .await
}
