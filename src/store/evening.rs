//! The running score of a game and its rematches.

use std::time::Duration;

use sqlx::{SqliteConnection, query_as};

use super::{Result, Store, int, time};
use crate::room::{ChannelId, GameId, Scope, Timestamp, Wins, mark_namesakes};

/// Older games drop out of the score.
const EVENING: Duration = Duration::from_hours(12);

/// With `max`, SQLite takes each player's name from their latest win.
const WINS: &str = "
    SELECT player, count(*) AS wins, max(number) AS latest FROM games JOIN placings ON game = number
    WHERE games.guild = ?1 AND channel = ?2 AND games.ended > ?3 AND ?4 IN (id, outcome ->> 'evening')
        AND place = 1 AND counted AND player != '\"forgotten\"'
    GROUP BY coalesce(person, player) ORDER BY wins DESC, latest DESC";

/// Best first. `first` is the game that the evening began with.
pub async fn score(
    store: &Store,
    scope: Scope,
    channel: ChannelId,
    first: GameId,
    now: Timestamp,
) -> Result<Vec<Wins>> {
    read(&mut *store.readers.acquire().await?, scope, channel, first, now).await
}

pub(super) async fn read(
    db: &mut SqliteConnection,
    scope: Scope,
    channel: ChannelId,
    first: GameId,
    now: Timestamp,
) -> Result<Vec<Wins>> {
    let rows = query_as(WINS)
        .bind(i64::from(scope))
        .bind(int(channel.0))
        .bind(time(now - EVENING))
        .bind(int(first.0));
    let rows: Vec<(String, u32, i64)> = rows.fetch_all(db).await?;
    let mut score = Vec::new();
    for (player, games, _) in rows {
        score.push(Wins { player: serde_json::from_str(&player)?, games });
    }
    mark_namesakes(score.iter_mut().filter_map(|wins| wins.player.person_mut()).collect());
    Ok(score)
}
