//! Reading finished games back. A game in play has no row in `games`, so none of it can be reached from here.

use sqlx::{Row, query, query_as, query_scalar};

use super::games::{QUEUED, tally};
use super::{Error, Result, Store, int};
use crate::game::validate;
use crate::records::{PAGE, PastGame};
use crate::room::{
    GameId, Outcome, PersonId, PlayedRound, Player, Scope, Standing, TableId, TeamId, Timestamp,
    mark_namesakes,
};

pub async fn outcome(store: &Store, scope: Scope, game: GameId) -> Result<Option<Outcome>> {
    let found = query_as("SELECT number, outcome FROM games WHERE id = ? AND guild = ?")
        .bind(int(game.0))
        .bind(i64::from(scope));
    let Some((number, outcome)): Option<(u64, String)> = found.fetch_optional(&store.readers).await? else {
        return Ok(None);
    };
    let mut outcome = Outcome { number: Some(number), ..serde_json::from_str(&outcome)? };
    let placings = query("SELECT * FROM placings WHERE game = ? ORDER BY line").bind(int(number));
    for row in placings.fetch_all(&store.readers).await? {
        let player: Player = serde_json::from_str(row.try_get("player")?)?;
        let team = TeamId(row.try_get::<u32, _>("party")? as usize);
        match row.try_get("place")? {
            QUEUED => outcome.queue.extend(player.person().cloned()),
            place => {
                let earned = row.try_get::<&str, _>("achievements")?.split(' ');
                let achievements = earned.filter_map(|name| name.parse().ok()).collect();
                outcome
                    .standings
                    .push(Standing { achievements, ..Standing::new(player, team, place, tally(&row)?) });
            }
        }
    }
    mark_namesakes(
        outcome.standings.iter_mut().filter_map(|standing| standing.player.person_mut()).collect(),
    );
    Ok(Some(outcome))
}

/// The server's game of that number or, with none, its latest.
pub async fn find_game(store: &Store, scope: Scope, number: Option<i64>) -> Result<Option<GameId>> {
    let found = query_scalar(
        "SELECT id FROM games WHERE guild = ?1 AND (?2 IS NULL OR number = ?2) ORDER BY number DESC LIMIT 1",
    );
    Ok(found.bind(i64::from(scope)).bind(number).fetch_optional(&store.records).await?.map(GameId))
}

pub async fn latest_game_of(store: &Store, scope: Scope, who: PersonId) -> Result<Option<GameId>> {
    let found = query_scalar(
        "SELECT id FROM placings JOIN games ON number = game
         WHERE person = ? AND placings.guild = ? AND place > 0 ORDER BY game DESC LIMIT 1",
    );
    Ok(found.bind(int(who.0)).bind(i64::from(scope)).fetch_optional(&store.records).await?.map(GameId))
}

/// In order, table by table.
pub async fn rounds(store: &Store, outcome: &Outcome) -> Result<Vec<PlayedRound>> {
    let rows = query_as("SELECT tbl, reveal FROM rounds WHERE game = ? ORDER BY tbl, round")
        .bind(int(outcome.game.0));
    let read = |(table, reveal): (u32, String)| {
        let (table, reveal) = (TableId(table as usize), serde_json::from_str(&reveal)?);
        match outcome.tables.get(table.0) {
            Some(seats) if validate::reveal(&reveal, seats.len()) => {
                Ok(PlayedRound { game: outcome.game, table, reveal })
            }
            _ => Err(Error::Unreadable),
        }
    };
    rows.fetch_all(&store.records).await?.into_iter().map(read).collect()
}

/// A page of games, newest first, and how many there are in all.
pub async fn past_games(store: &Store, scope: Scope, page: u32) -> Result<(Vec<PastGame>, u32)> {
    let rows = query_as(
        "SELECT id, number, ended, (SELECT count(*) FROM placings WHERE game = number AND place > 0),
                (SELECT json_group_array(json(player)) FROM placings WHERE game = number AND place = 1 AND counted)
             FROM games WHERE guild = ? ORDER BY number DESC LIMIT ? OFFSET ?",
    );
    let rows = rows
        .bind(i64::from(scope))
        .bind(PAGE)
        .bind((i64::from(page) - 1) * i64::from(PAGE))
        .fetch_all(&store.records)
        .await?;
    let read = |(id, number, ended, players, winners): (u64, u64, u64, u32, String)| {
        Ok(PastGame {
            id: GameId(id),
            number,
            ended: Timestamp::from_millis(ended),
            players,
            winners: serde_json::from_str(&winners)?,
        })
    };
    let all = query_scalar("SELECT count(*) FROM games WHERE guild = ?")
        .bind(i64::from(scope))
        .fetch_one(&store.records)
        .await?;
    let mut games = rows.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let winners = games.iter_mut().flat_map(|game| &mut game.winners).filter_map(Player::person_mut);
    let names = winners.map(|person| {
        person.has_namesake = false;
        (person.id, &mut person.name)
    });
    super::names::tell_apart(store, scope, names.collect()).await?;
    Ok((games, all))
}
