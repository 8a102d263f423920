//! Tries at the daily puzzle. A try keeps only its scores, so it outlives any change to the positions.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, int, names};
use crate::records::daily::{Day, Digest, Try};
use crate::room::{Person, PersonId, Scope};

const DIGEST_NAMES: usize = 3;

pub async fn find(store: &Store, who: PersonId, day: Day) -> Result<Option<Try>> {
    let found = query_scalar("SELECT scores FROM daily_tries WHERE person = ? AND day = ?");
    let scores: Option<String> = found.bind(int(who.0)).bind(day.0).fetch_optional(&store.readers).await?;
    scores.map(|scores| Ok(Try { day, scores: serde_json::from_str(&scores)? })).transpose()
}

/// Starts the day's try, unless there is one, and enters it in this scope's board.
pub async fn open(store: &Store, scope: Scope, person: &Person, day: Day) -> Result<()> {
    let statements = [
        "INSERT OR IGNORE INTO daily_tries SELECT ?1, ?2, '[]', NULL WHERE ?3 AND ?4 IS NOT NULL",
        "INSERT OR REPLACE INTO daily_players VALUES (?3, ?2, ?1, ?4)",
    ];
    store
        .transaction(async |db| {
            for statement in statements {
                query(statement)
                    .bind(int(person.id.0))
                    .bind(day.0)
                    .bind(i64::from(scope))
                    .bind(&person.name)
                    .execute(&mut *db)
                    .await?;
            }
            Ok(())
        })
        .await
}

/// Stores a try that has gained one score. Says no if that position has been answered meanwhile.
pub async fn add_score(store: &Store, who: PersonId, tried: &Try) -> Result<bool> {
    let add = query(
        "UPDATE daily_tries SET scores = ?3, total = ?4
         WHERE person = ?1 AND day = ?2 AND json_array_length(scores) + 1 = json_array_length(?3)",
    );
    let add = add.bind(int(who.0)).bind(tried.day.0).bind(serde_json::to_string(&tried.scores)?);
    Ok(store.execute(add.bind(tried.is_finished().then(|| tried.total()))).await? > 0)
}

pub async fn streak(store: &Store, who: PersonId, day: Day) -> Result<u32> {
    let days = query_scalar(
        "SELECT day FROM daily_tries WHERE person = ? AND day <= ? AND total IS NOT NULL ORDER BY day DESC",
    );
    Ok(day.streak(days.bind(int(who.0)).bind(day.0).fetch_all(&store.readers).await?.into_iter().map(Day)))
}

/// None if nobody there finished that day's puzzle.
pub async fn digest(store: &Store, scope: Scope, day: Day) -> Result<Option<Digest>> {
    let scores = query_as(
        "SELECT person, name, total FROM daily_players JOIN daily_tries USING (person, day)
         WHERE guild = ? AND day = ? AND total IS NOT NULL ORDER BY total DESC, person",
    );
    let mut scores: Vec<(u64, String, u32)> =
        scores.bind(i64::from(scope)).bind(day.0).fetch_all(&store.records).await?;
    let days = query_scalar(
        "SELECT DISTINCT day FROM daily_players JOIN daily_tries USING (person, day)
         WHERE guild = ? AND day <= ? AND total IS NOT NULL ORDER BY day DESC",
    );
    let streak = day.streak(
        days.bind(i64::from(scope)).bind(day.0).fetch_all(&store.records).await?.into_iter().map(Day),
    );
    let players = scores.len() as u32;
    scores.truncate(DIGEST_NAMES);
    names::tell_apart(store, scope, scores.iter_mut().map(|(who, name, _)| (PersonId(*who), name)).collect())
        .await?;
    let best = scores.into_iter().map(|(_, name, total)| (name, total)).collect();
    Ok((players > 0).then_some(Digest { day, players, best, streak }))
}
