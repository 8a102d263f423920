//! One player's record in one scope.

use sqlx::types::Json;
use sqlx::{query_as, query_scalar};

use super::placings::Placing;
use super::{Result, Store, names, servers};
use crate::ai::Level;
use crate::records::rating::{SETTLED_GAMES, SETTLED_RIVALS};
use crate::records::{Nemesis, Score, Stats};
use crate::room::{Achievement, PersonId, Player, Scope};

const PLAYED: &str = "SELECT * FROM placings INDEXED BY placings_by_person WHERE person = ? AND guild = ? AND counted ORDER BY game";

/// With `max`, SQLite takes the player from the latest of these games.
const NEMESIS: &str = "
    SELECT ahead.player, count(*) AS times, max(ahead.game) AS latest
    FROM placings AS mine INDEXED BY placings_by_person
    JOIN placings AS ahead ON ahead.game = mine.game AND ahead.place < mine.place
    WHERE mine.person = ? AND mine.guild = ? AND mine.counted AND ahead.rating IS NOT NULL AND ahead.person IS NOT NULL
    GROUP BY ahead.person ORDER BY times DESC, latest DESC LIMIT 1";

/// A row for each game and level. A rated game has no computers.
const AGAINST_COMPUTERS: &str = "
    SELECT rival.player ->> '$.computer.level' AS level, mine.place < min(rival.place)
    FROM placings AS mine INDEXED BY placings_by_person
    JOIN placings AS rival ON rival.game = mine.game AND rival.person IS NULL
    WHERE mine.person = ? AND mine.guild = ? AND mine.counted AND mine.rating IS NULL AND level IS NOT NULL
    GROUP BY mine.game, level";

pub async fn of(store: &Store, scope: Scope, person: PersonId, name: &str) -> Result<Stats> {
    let mut stats = Stats { name: name.to_owned(), ..Stats::default() };
    let season_began = servers::season_began(&mut *store.records.acquire().await?, scope).await?;
    for placing in query_as::<_, Placing>(PLAYED).bind(person).bind(scope).fetch_all(&store.records).await? {
        let (won, rating) = (placing.place == 1, placing.rating);
        let score = if rating.is_some() { &mut stats.rated } else { &mut stats.casual };
        score.games += 1;
        score.wins += u32::from(won);
        stats.tally += placing.tally();
        if rating.is_some() {
            stats.streak = if won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            stats.ratings.extend(rating.filter(|_| placing.ended > season_began));
        }
    }

    let provisional =
        query_scalar("SELECT games < ? OR rivals < ? FROM ratings WHERE guild = ? AND person = ?");
    let provisional = provisional.bind(SETTLED_GAMES).bind(SETTLED_RIVALS).bind(scope).bind(person);
    stats.provisional = provisional.fetch_optional(&store.records).await?.unwrap_or(false);

    let mut shown = vec![(person, &mut stats.name)];
    if let Some((Json(Player::Person(rival)), times)) =
        query_as(NEMESIS).bind(person).bind(scope).fetch_optional(&store.records).await?
    {
        let nemesis = stats.nemesis.insert(Nemesis { name: rival.name, times });
        shown.push((rival.id, &mut nemesis.name));
    }
    names::tell_apart(store, scope, shown).await?;

    stats.against_computers = against_computers(store, scope, person).await?;
    stats.accuracy = super::accuracy::recent(store, scope, person).await?;
    stats.achievements = achievements(store, scope, person).await?;
    Ok(stats)
}

async fn against_computers(store: &Store, scope: Scope, who: PersonId) -> Result<Vec<(Level, Score)>> {
    let games: Vec<(Level, bool)> =
        query_as(AGAINST_COMPUTERS).bind(who).bind(scope).fetch_all(&store.records).await?;
    let score = |&level: &Level| {
        let against = || games.iter().filter(|(met, _)| *met == level);
        (
            level,
            Score { games: against().count() as u32, wins: against().filter(|(_, won)| *won).count() as u32 },
        )
    };
    Ok(Level::ALL.iter().map(score).filter(|(_, score)| score.games > 0).collect())
}

pub async fn achievements(store: &Store, scope: Scope, who: PersonId) -> Result<Vec<Achievement>> {
    let earned = query_scalar("SELECT name FROM achievements WHERE guild = ? AND person = ?");
    let earned: Vec<String> = earned.bind(scope).bind(who).fetch_all(&store.records).await?;
    Ok(earned.iter().filter_map(|name| name.parse().ok()).collect())
}
