//! Those who asked, during a channel's last game, to be in its next.

use sqlx::{query, query_scalar};

use super::games::QUEUED;
use super::{Result, Store, int, time};
use crate::room::{ChannelId, Person, Player, Scope, Timestamp};

/// Nobody, unless that game ended after `since`.
pub async fn get(store: &Store, scope: Scope, channel: ChannelId, since: Timestamp) -> Result<Vec<Person>> {
    let queued: Vec<String> = query_scalar(
        "SELECT player FROM placings WHERE place = ? AND ended > ? AND game =
                (SELECT number FROM games WHERE guild = ? AND channel = ? ORDER BY ended DESC LIMIT 1)
             ORDER BY line",
    )
    .bind(QUEUED)
    .bind(time(since))
    .bind(i64::from(scope))
    .bind(int(channel.0))
    .fetch_all(&store.readers)
    .await?;
    let person = |player: &String| Ok(serde_json::from_str::<Player>(player)?.person().cloned());
    queued.iter().map(person).filter_map(Result::transpose).collect()
}

/// A place in the queue is good for one lobby.
pub async fn clear(store: &Store, scope: Scope, channel: ChannelId) -> Result<()> {
    store
        .execute(
            query(
                "DELETE FROM placings WHERE place = ? AND game =
                (SELECT number FROM games WHERE guild = ? AND channel = ? ORDER BY ended DESC LIMIT 1)",
            )
            .bind(QUEUED)
            .bind(i64::from(scope))
            .bind(int(channel.0)),
        )
        .await
        .map(drop)
}
