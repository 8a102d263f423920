//! The leaderboards, and the running totals behind them.

use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection, query};

use super::{Result, Store, int, time};
use crate::records::daily::Day;
use crate::records::rating::{self, SETTLED_GAMES, SETTLED_RIVALS};
use crate::records::{Board, BoardPage, BoardRow, Measure, PAGE, Period};
use crate::room::{PersonId, Scope, Standing, Timestamp};

const TONIGHT: Duration = Duration::from_hours(12);

/// The key of the totals that a time belongs to, in UTC. Tonight has none: it is summed when asked for.
fn period_key(period: Period, moment: Timestamp) -> String {
    let date = Day::of(moment).date();
    match period {
        Period::AllTime => "all".into(),
        Period::Month => format!("{}-{:02}", date.year(), date.month()),
        Period::Week => format!("{}-W{:02}", date.iso_week_date().year(), date.iso_week_date().week()),
        Period::Tonight => String::new(),
    }
}

/// Adds a rated game to a person's totals or, with `times` at -1, takes it out.
pub(super) async fn add_to_totals(
    db: &mut SqliteConnection,
    scope: Scope,
    who: PersonId,
    standing: &Standing,
    ended: Timestamp,
    times: i64,
) -> Result<()> {
    let add = "INSERT INTO totals VALUES (?1, ?2, ?3, ?8, ?4 * ?8, ?5 * ?8, ?6 * ?8, ?7 * ?8) ON CONFLICT DO UPDATE SET
        games = games + ?8, wins = wins + ?4 * ?8, bluffs_stood = bluffs_stood + ?5 * ?8,
        calls = calls + ?6 * ?8, calls_won = calls_won + ?7 * ?8";
    for period in [Period::AllTime, Period::Month, Period::Week] {
        query(add)
            .bind(i64::from(scope))
            .bind(period_key(period, ended))
            .bind(int(who.0))
            .bind(standing.place == 1)
            .bind(standing.tally.bluffs_stood)
            .bind(standing.tally.calls)
            .bind(standing.tally.calls_won)
            .bind(times)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// The same query for every board of rated games. A provisional player's results say little, so they sort last.
const BOARD: &str = "
    WITH scores AS (
        SELECT person, games, wins, bluffs_stood, calls, calls_won FROM totals WHERE guild = ?1 AND period = ?2
        UNION ALL
        SELECT person, count(*), sum(place = 1), sum(bluffs_stood), sum(calls), sum(calls_won)
        FROM placings INDEXED BY placings_by_time
        WHERE guild = ?1 AND rating IS NOT NULL AND person IS NOT NULL
            AND ended > max(?3, coalesce((SELECT season_began FROM guilds WHERE id = ?1), 0))
        GROUP BY person
    ), measured AS (
        SELECT scores.*, mu, ratings.games < ?5 OR rivals < ?9 AS provisional, ratings.games < ?5 AS few_games,
        CASE ?4
            WHEN 'wins' THEN wins
            WHEN 'bluffs' THEN bluffs_stood
            WHEN 'win-rate' THEN 1.0 * wins / scores.games
            WHEN 'calls' THEN 1.0 * calls_won / max(calls, 1)
            ELSE round(20 * mu)
        END AS measure
        FROM scores CROSS JOIN ratings USING (person) WHERE ratings.guild = ?1
    ), ranked AS MATERIALIZED (
        SELECT *, rank() OVER (ORDER BY provisional, few_games, measure DESC) AS place,
            row_number() OVER (ORDER BY provisional, few_games, measure DESC, mu DESC, person) AS line
        FROM measured
    )
    SELECT ranked.*, name, (SELECT count(*) FROM ranked) AS players
    FROM ranked CROSS JOIN ratings USING (person)
    WHERE ratings.guild = ?1 AND (line BETWEEN ?6 AND ?7 OR line = 1 OR person = ?8) ORDER BY line";

/// Ranks by the points of some `scores`, each with a person, their name, and a time.
macro_rules! points_board {
    ($scores:literal) => {
        concat!(
            "WITH ranked AS MATERIALIZED (
                SELECT person, name, max(time), count(*) AS games, sum(points) AS points,
                    rank() OVER (ORDER BY sum(points) DESC) AS place,
                    row_number() OVER (ORDER BY sum(points) DESC, count(*), person) AS line
                FROM (", $scores, ")
                WHERE time >= ?2 AND time > coalesce((SELECT season_began FROM guilds WHERE id = ?1), 0) GROUP BY person
            )
            SELECT *, (SELECT count(*) FROM ranked) AS players FROM ranked
            WHERE line BETWEEN ?3 AND ?4 OR line = 1 OR person = ?5 ORDER BY line"
        )
    };
}

/// A puzzle's time is the last moment of its day.
const DAILY_BOARD: &str = points_board!(
    "SELECT person, name, (day + 1) * 86400000 - 1 AS time, total AS points
     FROM daily_players JOIN daily_tries USING (person, day) WHERE guild = ?1 AND total IS NOT NULL"
);

const PREDICTIONS_BOARD: &str =
    points_board!("SELECT person, name, ended AS time, points FROM picks WHERE guild = ?1");

fn period_start(period: Period, now: Timestamp) -> Timestamp {
    let today = Day::of(now);
    let days_ago = |days: i8| Day(today.0.saturating_sub(days as u32)).start();
    match period {
        Period::AllTime => Timestamp::default(),
        Period::Month => days_ago(today.date().day() - 1),
        Period::Week => days_ago(today.date().weekday().to_monday_zero_offset()),
        Period::Tonight => now - TONIGHT,
    }
}

fn rated_row(row: &SqliteRow) -> Result<BoardRow> {
    Ok(BoardRow {
        rating: rating::shown(row.try_get("mu")?),
        provisional: row.try_get("provisional")?,
        wins: row.try_get("wins")?,
        bluffs_stood: row.try_get("bluffs_stood")?,
        calls: row.try_get("calls")?,
        calls_won: row.try_get("calls_won")?,
        ..BoardRow::default()
    })
}

fn points_row(row: &SqliteRow) -> Result<BoardRow> {
    Ok(BoardRow { points: row.try_get("points")?, ..BoardRow::default() })
}

pub async fn leaderboard(
    store: &Store,
    scope: Scope,
    wanted: BoardPage,
    viewer: PersonId,
    now: Timestamp,
) -> Result<Board> {
    let last = i64::from(wanted.page) * i64::from(PAGE);
    let first = last - i64::from(PAGE) + 1;
    let of_points = |board| {
        query(board)
            .bind(i64::from(scope))
            .bind(time(period_start(wanted.period, now)))
            .bind(first)
            .bind(last)
            .bind(int(viewer.0))
    };
    let (rows, measures): (_, fn(&SqliteRow) -> _) = match wanted.by {
        Measure::Daily => (of_points(DAILY_BOARD), points_row),
        Measure::Predictions => (of_points(PREDICTIONS_BOARD), points_row),
        _ => {
            let rows = query(BOARD)
                .bind(i64::from(scope))
                .bind(period_key(wanted.period, now))
                .bind(if wanted.period == Period::Tonight { time(now - TONIGHT) } else { i64::MAX })
                .bind(wanted.by.to_string())
                .bind(SETTLED_GAMES)
                .bind(first)
                .bind(last)
                .bind(int(viewer.0))
                .bind(SETTLED_RIVALS);
            (rows, rated_row)
        }
    };
    let mut board = Board::default();
    // The first line always comes, so that even a page past the end learns how many players there are.
    for row in rows.fetch_all(&store.records).await? {
        let (line, person): (u32, _) = (row.try_get("line")?, PersonId(row.try_get("person")?));
        board.players = row.try_get("players")?;
        if (first..=last).contains(&line.into()) || person == viewer {
            board.rows.push(BoardRow {
                place: row.try_get("place")?,
                person,
                name: row.try_get("name")?,
                games: row.try_get("games")?,
                ..measures(&row)?
            });
        }
    }
    let names = board.rows.iter_mut().map(|row| (row.person, &mut row.name)).collect();
    super::names::tell_apart(store, scope, names).await?;
    Ok(board)
}
