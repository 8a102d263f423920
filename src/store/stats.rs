//! One player's record in one server.

use sqlx::{Row, query, query_as, query_scalar};

use super::{Result, Store, games, int};
use crate::records::Stats;
use crate::room::{GuildId, PersonId, Player};

pub async fn of(store: &Store, server: GuildId, person: PersonId, name: &str) -> Result<Stats> {
    let (guild, who) = (int(server.0), int(person.0));
    let played = query(
            "SELECT *, ended > coalesce((SELECT season_began FROM guilds WHERE id = ?2), 0) AS this_season
             FROM placings INDEXED BY placings_by_person WHERE person = ?1 AND guild = ?2 AND counted ORDER BY game",
        );
    let mut stats = Stats { name: name.to_owned(), ..Stats::default() };
    for row in played.bind(who).bind(guild).fetch_all(&store.records).await? {
        let (won, rating) = (row.try_get::<u8, _>("place")? == 1, row.try_get::<Option<i32>, _>("rating")?);
        let score = if rating.is_some() { &mut stats.rated } else { &mut stats.practice };
        (score.games, score.wins) = (score.games + 1, score.wins + u32::from(won));
        stats.tally += games::tally(&row)?;
        if rating.is_some() {
            stats.streak = if won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            stats.ratings.extend(rating.filter(|_| row.get("this_season")));
        }
    }
    let nemesis = query_as(
            "SELECT ahead.player, count(*) AS times, max(ahead.game) AS latest
             FROM placings AS mine INDEXED BY placings_by_person JOIN placings AS ahead ON ahead.game = mine.game AND ahead.place < mine.place
             WHERE mine.person = ? AND mine.guild = ? AND ahead.rating IS NOT NULL AND ahead.person IS NOT NULL
             GROUP BY ahead.person ORDER BY times DESC, latest DESC LIMIT 1",
        );
    if let Some((player, times, _)) =
        nemesis.bind(who).bind(guild).fetch_optional(&store.records).await? as Option<(String, u32, i64)>
    {
        if let Player::Person(mut nemesis) = serde_json::from_str(&player)? {
            let names = vec![(nemesis.id, &mut nemesis.name), (person, &mut stats.name)];
            super::names::tell_apart(store, server, names).await?;
            stats.nemesis = Some((nemesis.name, times));
        }
    } else {
        super::names::tell_apart(store, server, vec![(person, &mut stats.name)]).await?;
    }
    let feats =
        query_scalar("SELECT name FROM achievements WHERE guild = ? AND person = ?").bind(guild).bind(who);
    stats.feats =
        feats.fetch_all(&store.records).await?.iter().filter_map(|name: &String| name.parse().ok()).collect();
    Ok(stats)
}
