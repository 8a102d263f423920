//! Each day's puzzle, and people's tries at it.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, int, names};
use crate::coach::puzzle::Position;
use crate::records::BoardRow;
use crate::records::daily::{Day, Try};
use crate::room::{Person, PersonId, Scope};

/// More than a podium names.
const TOLD_APART: usize = 30;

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

/// Everyone there who finished that day's puzzle, best first.
pub async fn ranking(store: &Store, scope: Scope, day: Day) -> Result<Vec<BoardRow>> {
    let scores = query_as(
        "SELECT rank() OVER (ORDER BY total DESC) AS place, person, name, total
         FROM daily_players JOIN daily_tries USING (person, day)
         WHERE guild = ? AND day = ? AND total IS NOT NULL ORDER BY place, person",
    );
    let scores = scores.bind(i64::from(scope)).bind(day.0).fetch_all(&store.records).await?;
    let row = |(place, person, name, points)| BoardRow {
        place,
        person: PersonId(person),
        name,
        points,
        ..BoardRow::default()
    };
    let mut rows: Vec<_> = scores.into_iter().map(row).collect();
    let best = rows.iter_mut().take(TOLD_APART).map(|row| (row.person, &mut row.name));
    names::tell_apart(store, scope, best.collect()).await?;
    Ok(rows)
}

/// The days in a row, up to this one, on which someone there finished the puzzle.
pub async fn streak_of_place(store: &Store, scope: Scope, day: Day) -> Result<u32> {
    let days = query_scalar(
        "SELECT DISTINCT day FROM daily_players JOIN daily_tries USING (person, day)
         WHERE guild = ? AND day <= ? AND total IS NOT NULL ORDER BY day DESC",
    );
    Ok(day.streak(
        days.bind(i64::from(scope)).bind(day.0).fetch_all(&store.records).await?.into_iter().map(Day),
    ))
}

pub async fn puzzle(store: &Store, day: Day) -> Result<Option<Vec<Position>>> {
    let found = query_scalar("SELECT positions FROM daily_puzzles WHERE day = ?").bind(day.0);
    let found: Option<String> = found.fetch_optional(&store.readers).await?;
    Ok(found.as_deref().map(serde_json::from_str).transpose()?)
}

/// Drops those that can no longer be played.
pub async fn keep_puzzle(store: &Store, day: Day, positions: &[Position]) -> Result<()> {
    store.execute(query("DELETE FROM daily_puzzles WHERE day < ?").bind(day.before().0)).await?;
    let keep = query("INSERT INTO daily_puzzles (day, positions) VALUES (?, ?)").bind(day.0);
    store.execute(keep.bind(serde_json::to_string(positions)?)).await.map(drop)
}

pub async fn is_begun(store: &Store, day: Day) -> Result<bool> {
    let found = query_scalar("SELECT EXISTS (SELECT 1 FROM daily_tries WHERE day = ?)").bind(day.0);
    Ok(found.fetch_one(&store.records).await?)
}
