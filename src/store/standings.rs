//! Players' totals.

use sqlx::{Row, query, query_as};

use super::{Result, Store, games, int};
use crate::room::{GuildId, PersonId, Tally};

impl Store {
    /// A player's games, wins and counts.
    pub async fn stats(&self, guild: GuildId, who: PersonId) -> Result<(u32, u32, Tally)> {
        let row = query(
            "SELECT count(*) AS games, sum(place = 1) AS wins, sum(bids) AS bids, sum(bluffs) AS bluffs,
                sum(bluffs_stood) AS bluffs_stood, sum(calls) AS calls, sum(calls_won) AS calls_won,
                sum(exacts) AS exacts, sum(exacts_won) AS exacts_won
             FROM placings WHERE person = ? AND guild = ? AND counted",
        );
        let row = row.bind(int(who.0)).bind(int(guild.0)).fetch_one(&self.readers).await?;
        match row.try_get("games")? {
            0 => Ok(Default::default()),
            played => Ok((played, row.try_get("wins")?, games::tally(&row)?)),
        }
    }

    /// The top players' latest names, games and wins.
    pub async fn leaderboard(&self, guild: GuildId) -> Result<Vec<(String, u32, u32)>> {
        let top = query_as(
            "SELECT name, games, wins FROM (
                SELECT player ->> '$.person.name' AS name, count(*) AS games, sum(place = 1) AS wins, max(game)
                FROM placings WHERE guild = ? AND person IS NOT NULL AND counted GROUP BY person
             ) ORDER BY wins DESC, games LIMIT 30",
        );
        Ok(top.bind(int(guild.0)).fetch_all(&self.readers).await?)
    }
}
