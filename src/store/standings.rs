//! Ratings, running totals and achievements, written with the game that changes them, and the leaderboard.

use std::time::Duration;

use chrono::{DateTime, Datelike};
use sqlx::{Row, SqliteConnection, query, query_as};

use super::{Result, Store, int, time};
use crate::records::rating::{self, Rating, SETTLED_AFTER, Side};
use crate::records::{Board, BoardPage, BoardRow, PAGE, Period};
use crate::room::{Outcome, PersonId, RatingChange, Scope, Standing, Timestamp};

const TONIGHT: Duration = Duration::from_hours(12);

/// The key of the totals that a time belongs to, in UTC. Tonight has none: it is summed when asked for.
fn period_key(period: Period, moment: Timestamp) -> String {
    let date = DateTime::from_timestamp_millis(time(moment)).unwrap_or_default();
    match period {
        Period::AllTime => "all".into(),
        Period::Month => format!("{}-{:02}", date.year(), date.month()),
        Period::Week => format!("{}-W{:02}", date.iso_week().year(), date.iso_week().week()),
        Period::Tonight => String::new(),
    }
}

/// Fills in each standing's change of rating.
pub(super) async fn rate(db: &mut SqliteConnection, scope: Scope, outcome: &mut Outcome) -> Result<()> {
    let (mut sides, ended) = (Vec::new(), outcome.ended);
    let mut people: Vec<_> = outcome
        .standings
        .iter_mut()
        .filter_map(|standing| Some((standing.player.person()?.clone(), standing)))
        .collect();
    people.sort_by_key(|(_, standing)| (standing.place, standing.team));
    for side in people.chunk_by(|(_, a), (_, b)| (a.place, a.team) == (b.place, b.team)) {
        let mut ratings = Vec::new();
        for (person, _) in side {
            let found = query_as("SELECT mu, sigma FROM ratings WHERE guild = ? AND person = ?")
                .bind(i64::from(scope))
                .bind(int(person.id.0));
            ratings.push(
                found
                    .fetch_optional(&mut *db)
                    .await?
                    .map_or_else(Rating::new, |(rating, uncertainty)| Rating { rating, uncertainty }),
            );
        }
        sides.push(Side { place: side[0].1.place, ratings });
    }
    let changes = sides.iter().flat_map(|side| &side.ratings).zip(rating::rate(&sides));
    for ((person, standing), (old, new)) in people.into_iter().zip(changes) {
        standing.rating =
            Some(RatingChange { before: rating::shown(old.rating), after: rating::shown(new.rating) });
        query("INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1) ON CONFLICT DO UPDATE SET name = ?3, mu = ?4, sigma = ?5, games = games + 1")
            .bind(i64::from(scope))
            .bind(int(person.id.0))
            .bind(&person.name)
            .bind(new.rating)
            .bind(new.uncertainty)
            .execute(&mut *db)
            .await?;
        add_to_totals(db, scope, person.id, standing, ended).await?;
    }
    Ok(())
}

async fn add_to_totals(
    db: &mut SqliteConnection,
    scope: Scope,
    who: PersonId,
    standing: &Standing,
    ended: Timestamp,
) -> Result<()> {
    for period in [Period::AllTime, Period::Month, Period::Week] {
        query(
            "INSERT INTO totals VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET games = games + 1,
             wins = wins + ?4, bluffs_stood = bluffs_stood + ?5, calls = calls + ?6, calls_won = calls_won + ?7",
        )
        .bind(i64::from(scope))
        .bind(period_key(period, ended))
        .bind(int(who.0))
        .bind(standing.place == 1)
        .bind(standing.tally.bluffs_stood)
        .bind(standing.tally.calls)
        .bind(standing.tally.calls_won)
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Keeps in each standing only the achievements that are new to that person.
pub(super) async fn award(db: &mut SqliteConnection, scope: Scope, outcome: &mut Outcome) -> Result<()> {
    for standing in &mut outcome.standings {
        for achievement in std::mem::take(&mut standing.achievements) {
            let Some(person) = standing.player.person() else { continue };
            let add = query("INSERT OR IGNORE INTO achievements VALUES (?, ?, ?)")
                .bind(i64::from(scope))
                .bind(int(person.id.0));
            if add.bind(achievement.to_string()).execute(&mut *db).await?.rows_affected() > 0 {
                standing.achievements.push(achievement);
            }
        }
    }
    Ok(())
}

/// The same query for every board. A provisional player's rates say little, so they sort last.
const BOARD: &str = "
    WITH scores AS (
        SELECT person, games, wins, bluffs_stood, calls, calls_won FROM totals WHERE guild = ?1 AND period = ?2
        UNION ALL
        SELECT person, count(*), sum(place = 1), sum(bluffs_stood), sum(calls), sum(calls_won)
        FROM placings INDEXED BY placings_by_time
        WHERE guild = ?1 AND rating IS NOT NULL AND person IS NOT NULL
            AND ended > max(?3, coalesce((SELECT season_began FROM guilds WHERE id = ?1), 0))
        GROUP BY person
    ), ranked AS MATERIALIZED (
        SELECT scores.*, row_number() OVER (ORDER BY CASE ?4
            WHEN 'wins' THEN wins
            WHEN 'bluffs' THEN bluffs_stood
            WHEN 'win-rate' THEN 2 * (ratings.games >= ?5) + 1.0 * wins / scores.games
            WHEN 'calls' THEN 2 * (ratings.games >= ?5) + 1.0 * calls_won / max(calls, 1)
        END DESC, mu DESC, person) AS line
        FROM scores CROSS JOIN ratings USING (person) WHERE ratings.guild = ?1
    )
    SELECT ranked.*, name, mu, ratings.games < ?5 AS provisional, (SELECT count(*) FROM ranked) AS players
    FROM ranked CROSS JOIN ratings USING (person)
    WHERE ratings.guild = ?1 AND (line BETWEEN ?6 AND ?7 OR line = 1 OR person = ?8) ORDER BY line";

pub async fn leaderboard(
    store: &Store,
    scope: Scope,
    wanted: BoardPage,
    viewer: PersonId,
    now: Timestamp,
) -> Result<Board> {
    let last = i64::from(wanted.page) * i64::from(PAGE);
    let lines = last - i64::from(PAGE) + 1..=last;
    let rows = query(BOARD)
        .bind(i64::from(scope))
        .bind(period_key(wanted.period, now))
        .bind(if wanted.period == Period::Tonight { time(now - TONIGHT) } else { i64::MAX })
        .bind(wanted.by.to_string())
        .bind(SETTLED_AFTER)
        .bind(lines.start())
        .bind(lines.end())
        .bind(int(viewer.0));
    let mut board = Board::default();
    // The first line always comes, so that even a page past the end learns how many players there are.
    for row in rows.fetch_all(&store.records).await? {
        let (line, person): (u32, _) = (row.try_get("line")?, PersonId(row.try_get("person")?));
        board.players = row.try_get("players")?;
        if lines.contains(&line.into()) || person == viewer {
            board.rows.push(BoardRow {
                line,
                person,
                name: row.try_get("name")?,
                rating: rating::shown(row.try_get("mu")?),
                provisional: row.try_get("provisional")?,
                games: row.try_get("games")?,
                wins: row.try_get("wins")?,
                bluffs_stood: row.try_get("bluffs_stood")?,
                calls: row.try_get("calls")?,
                calls_won: row.try_get("calls_won")?,
            });
        }
    }
    super::names::tell_apart(
        store,
        scope,
        board.rows.iter_mut().map(|row| (row.person, &mut row.name)).collect(),
    )
    .await?;
    Ok(board)
}

/// Ratings and boards start again. History, lifetime counts and achievements stay.
pub async fn new_season(store: &Store, scope: Scope, now: Timestamp) -> Result<()> {
    let key = i64::from(scope);
    let reset = async |db: &mut SqliteConnection| {
        query("DELETE FROM ratings WHERE guild = ?").bind(key).execute(&mut *db).await?;
        query("DELETE FROM totals WHERE guild = ?").bind(key).execute(&mut *db).await?;
        let mark = "INSERT INTO guilds (id, season_began) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET season_began = ?2";
        query(mark).bind(key).bind(time(now)).execute(&mut *db).await?;
        Ok(())
    };
    store.transaction(reset).await
}
