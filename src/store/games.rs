//! Writing rounds and finished games.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection, query, query_scalar};

use super::{Result, Store, evening, int, names, ratings, time};
use crate::room::{ChannelId, End, GameId, Outcome, PlayedRound, Player, Scope, Tally};

/// How the table `placings` marks someone who only queued for the next game.
pub(super) const QUEUED: u8 = 0;

pub(super) async fn add_round(db: &mut SqliteConnection, scope: Scope, round: &PlayedRound) -> Result<()> {
    query("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?, ?)")
        .bind(int(round.game.0))
        .bind(round.table.0 as u32)
        .bind(round.reveal.round)
        .bind(i64::from(scope))
        .bind(serde_json::to_string(&round.reveal)?)
        .execute(db)
        .await?;
    Ok(())
}

/// Stores a game, and completes its outcome with its number, the new ratings and the new achievements.
pub(super) async fn finish(
    db: &mut SqliteConnection,
    scope: Scope,
    channel: ChannelId,
    outcome: &mut Outcome,
) -> Result<()> {
    let nameless = Outcome {
        standings: Vec::new(),
        queue: Vec::new(),
        stopped_by: Vec::new(),
        score: Vec::new(),
        picks: Vec::new(),
        ..outcome.clone()
    };
    let number = query_scalar("INSERT INTO games (id, guild, channel, ended, outcome) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING number")
        .bind(int(outcome.game.0))
        .bind(i64::from(scope))
        .bind(int(channel.0))
        .bind(time(outcome.ended))
        .bind(serde_json::to_string(&nameless)?);
    // A commit can reach the disk and still report an error. Its retry must not count the game twice.
    let Some(&number) = number.fetch_all(&mut *db).await?.first() else { return Ok(()) };
    outcome.number = Some(number);
    for person in outcome.standings.iter().filter_map(|standing| standing.player.person()) {
        names::rename_in(db, scope, person).await?;
    }
    if outcome.end == End::Won {
        award(db, scope, outcome).await?;
    }
    add_placings(db, scope, number, outcome).await?;
    if let Some(first) = outcome.evening {
        outcome.score = evening::read(db, scope, channel, first, outcome.ended).await?;
    }
    if outcome.is_rated() {
        ratings::rate(db, scope, number, outcome).await?;
        add_picks(db, scope, number, outcome).await?;
    }
    Ok(())
}

/// A row for each standing, and then for each person in the queue.
async fn add_placings(db: &mut SqliteConnection, scope: Scope, number: u64, outcome: &Outcome) -> Result<()> {
    let queue: Vec<_> = outcome.queue.iter().cloned().map(Player::Person).collect();
    let played = outcome.standings.iter().map(|standing| (&standing.player, Some(standing)));
    let queued = queue.iter().map(|player| (player, None));
    for (line, (player, standing)) in (0u32..).zip(played.chain(queued)) {
        let tally = standing.map(|standing| standing.tally).unwrap_or_default();
        let earned: Vec<_> =
            standing.iter().flat_map(|standing| &standing.achievements).map(ToString::to_string).collect();
        query(
            "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, NULL)",
        )
        .bind(int(number))
        .bind(line)
        .bind(i64::from(scope))
        .bind(player.person().map(|person| int(person.id.0)))
        .bind(serde_json::to_string(player)?)
        .bind(standing.map_or(0, |standing| standing.team.0 as u32))
        .bind(standing.map_or(QUEUED, |standing| standing.place))
        .bind(outcome.end == End::Won && standing.is_some())
        .bind(time(outcome.ended))
        .bind(tally.bids)
        .bind(tally.bluffs)
        .bind(tally.bluffs_stood)
        .bind(tally.calls)
        .bind(tally.calls_won)
        .bind(tally.exacts)
        .bind(tally.exacts_won)
        .bind(earned.join(" "))
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

async fn add_picks(db: &mut SqliteConnection, scope: Scope, number: u64, outcome: &Outcome) -> Result<()> {
    for pick in &outcome.picks {
        query("INSERT INTO picks VALUES (?, ?, ?, ?, ?, ?)")
            .bind(int(number))
            .bind(int(pick.by.id.0))
            .bind(i64::from(scope))
            .bind(&pick.by.name)
            .bind(time(outcome.ended))
            .bind(if outcome.is_right(pick) { pick.points } else { 0 })
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

/// Whether a lobby became a game that has had a round, or has ended.
pub async fn was_begun(store: &Store, game: GameId) -> Result<bool> {
    let found = query_scalar(
        "SELECT EXISTS (SELECT 1 FROM games WHERE id = ?1) OR EXISTS (SELECT 1 FROM rounds WHERE game = ?1)",
    );
    Ok(found.bind(int(game.0)).fetch_one(&store.readers).await?)
}

pub async fn set_rematched(store: &Store, game: GameId) -> Result<()> {
    let mark =
        query("UPDATE games SET outcome = json_set(outcome, '$.rematched', json('true')) WHERE id = ?");
    store.execute(mark.bind(int(game.0))).await.map(drop)
}

pub(super) fn tally(row: &SqliteRow) -> Result<Tally> {
    Ok(Tally {
        bids: row.try_get("bids")?,
        bluffs: row.try_get("bluffs")?,
        bluffs_stood: row.try_get("bluffs_stood")?,
        calls: row.try_get("calls")?,
        calls_won: row.try_get("calls_won")?,
        exacts: row.try_get("exacts")?,
        exacts_won: row.try_get("exacts_won")?,
    })
}

/// Keeps in each standing only the achievements that are new to that person.
async fn award(db: &mut SqliteConnection, scope: Scope, outcome: &mut Outcome) -> Result<()> {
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
