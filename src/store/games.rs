//! Writing rounds and finished games.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection, query, query_scalar};

use super::{Result, Store, int, names, standings};
use crate::room::{ChannelId, End, GameId, GuildId, Outcome, Person, PlayedRound, Player, Standing, Tally};

/// The place of someone who only queued for the next game.
pub(super) const QUEUED: u8 = 0;

pub(super) async fn add_round(db: &mut SqliteConnection, guild: GuildId, round: &PlayedRound) -> Result<()> {
    query("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?, ?)")
        .bind(int(round.game.0))
        .bind(round.table as u32)
        .bind(round.reveal.round)
        .bind(int(guild.0))
        .bind(serde_json::to_string(&round.reveal)?)
        .execute(db)
        .await?;
    Ok(())
}

/// Stores a game, and completes its outcome with its number, the new ratings and the new achievements.
pub(super) async fn finish(
    db: &mut SqliteConnection,
    guild: GuildId,
    channel: ChannelId,
    outcome: &mut Outcome,
) -> Result<()> {
    let nameless = Outcome { standings: Vec::new(), queue: Vec::new(), ..outcome.clone() };
    let number = query_scalar("INSERT INTO games (id, guild, channel, ended, outcome) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING number")
        .bind(int(outcome.game.0))
        .bind(int(guild.0))
        .bind(int(channel.0))
        .bind(int(outcome.ended))
        .bind(serde_json::to_string(&nameless)?);
    // A commit can reach the disk and still report an error. Its retry must not count the game twice.
    let Some(&number) = number.fetch_all(&mut *db).await?.first() else { return Ok(()) };
    outcome.number = number;
    for person in outcome.standings.iter().filter_map(|standing| standing.player.person()) {
        names::rename_in(db, guild, person).await?;
    }
    if outcome.end == End::Won {
        standings::award(db, guild, outcome).await?;
        if !outcome.is_practice() {
            standings::rate(db, guild, outcome).await?;
        }
    }
    let queued = |person: &Person| Standing::new(Player::Person(person.clone()), 0, QUEUED, Tally::default());
    let lines: Vec<_> = outcome.standings.iter().cloned().chain(outcome.queue.iter().map(queued)).collect();
    for (line, Standing { player, party, place, tally, rating, .. }) in (0u32..).zip(&lines) {
        query("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .bind(int(number))
            .bind(line)
            .bind(int(guild.0))
            .bind(player.person().map(|person| int(person.id.0)))
            .bind(serde_json::to_string(player)?)
            .bind(*party as u32)
            .bind(place)
            .bind(outcome.end == End::Won && *place != QUEUED)
            .bind(int(outcome.ended))
            .bind(rating.map(|(_, after)| after))
            .bind(tally.bids)
            .bind(tally.bluffs)
            .bind(tally.bluffs_stood)
            .bind(tally.calls)
            .bind(tally.calls_won)
            .bind(tally.exacts)
            .bind(tally.exacts_won)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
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
