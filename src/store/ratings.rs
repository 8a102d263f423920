//! Ratings: written with the game that changes them, and worked out again if one is voided.

use std::collections::HashMap;

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store, boards, int, time};
use crate::records::rating::{self, Entrant, Placing, REPEAT_SPAN, Rating, Replay, SETTLED_RIVALS};
use crate::room::{Outcome, PersonId, RatingChange, Scope, Standing, TeamId, Timestamp};

/// A person's rated games since a time, with a row for each rival in them.
macro_rules! meetings {
    () => {
        "placings AS mine INDEXED BY placings_by_person
         JOIN placings AS rival ON rival.game = mine.game AND rival.party != mine.party AND rival.rating IS NOT NULL
         WHERE mine.guild = ?1 AND mine.person = ?2 AND mine.rating IS NOT NULL AND mine.ended > ?3"
    };
}

pub(super) async fn season_began(db: &mut SqliteConnection, scope: Scope) -> Result<Timestamp> {
    let began = query_scalar("SELECT season_began FROM guilds WHERE id = ?").bind(i64::from(scope));
    Ok(Timestamp::from_millis(began.fetch_optional(db).await?.unwrap_or(0)))
}

async fn rating_of(db: &mut SqliteConnection, scope: Scope, who: PersonId) -> Result<Rating> {
    let found = query_as("SELECT mu, sigma FROM ratings WHERE guild = ? AND person = ?");
    let found = found.bind(i64::from(scope)).bind(int(who.0)).fetch_optional(db).await?;
    Ok(found.map_or_else(Rating::new, |(rating, uncertainty)| Rating { rating, uncertainty }))
}

/// For each of a person's rivals in this game, how many rated games they have had together in the last day.
async fn repeats(
    db: &mut SqliteConnection,
    scope: Scope,
    outcome: &Outcome,
    own: &Standing,
    who: PersonId,
) -> Result<Vec<u32>> {
    let since = season_began(db, scope).await?.max(outcome.ended - REPEAT_SPAN);
    let met = query_as(concat!(
        "SELECT rival.person, count(*) FROM ",
        meetings!(),
        " AND rival.person IS NOT NULL GROUP BY 1"
    ));
    let met = met.bind(i64::from(scope)).bind(int(who.0)).bind(time(since)).fetch_all(db).await?;
    let met: HashMap<u64, u32> = met.into_iter().collect();
    let rivals = outcome.standings.iter().filter(|standing| standing.team != own.team);
    Ok(rivals
        .filter_map(|rival| rival.player.person())
        .map(|rival| met.get(&rival.id.0).copied().unwrap_or(0))
        .collect())
}

/// Rates a game whose placings are stored, and fills in each standing's change.
pub(super) async fn rate(
    db: &mut SqliteConnection,
    scope: Scope,
    number: u64,
    outcome: &mut Outcome,
) -> Result<()> {
    let people: Vec<_> = (0..outcome.standings.len())
        .filter_map(|line| Some((line, outcome.standings[line].player.person()?.clone())))
        .collect();
    let mut entrants = Vec::new();
    for (line, person) in &people {
        let standing = &outcome.standings[*line];
        entrants.push(Entrant {
            team: standing.team,
            place: standing.place,
            rating: rating_of(db, scope, person.id).await?,
            repeats: repeats(db, scope, outcome, standing, person.id).await?,
        });
    }
    let changes = entrants.iter().zip(rating::rate(&entrants, &outcome.rules));
    for ((line, person), (old, new)) in people.iter().zip(changes) {
        let change =
            RatingChange { before: rating::shown(old.rating.rating), after: rating::shown(new.rating) };
        outcome.standings[*line].rating = Some(change);
        query("UPDATE placings SET rating = ? WHERE game = ? AND line = ?")
            .bind(change.after)
            .bind(int(number))
            .bind(*line as u32)
            .execute(&mut *db)
            .await?;
        query("INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1, 0) ON CONFLICT DO UPDATE SET name = ?3, mu = ?4, sigma = ?5, games = games + 1")
            .bind(i64::from(scope))
            .bind(int(person.id.0))
            .bind(&person.name)
            .bind(new.rating)
            .bind(new.uncertainty)
            .execute(&mut *db)
            .await?;
        boards::add_to_totals(db, scope, person.id, &outcome.standings[*line], outcome.ended, 1).await?;
    }
    for (_, person) in people {
        count_rivals(db, scope, person.id).await?;
    }
    Ok(())
}

/// Until there are enough. Everyone who has been forgotten counts as one.
async fn count_rivals(db: &mut SqliteConnection, scope: Scope, who: PersonId) -> Result<()> {
    let since = season_began(db, scope).await?;
    let count = query(concat!(
        "UPDATE ratings SET rivals = (SELECT count(*) FROM (SELECT DISTINCT rival.person FROM ",
        meetings!(),
        " LIMIT ?4)) WHERE guild = ?1 AND person = ?2 AND rivals < ?4"
    ));
    count.bind(i64::from(scope)).bind(int(who.0)).bind(time(since)).bind(SETTLED_RIVALS).execute(db).await?;
    Ok(())
}

/// Takes a game out of the ratings, boards and stats. Says no if it is not rated, or is void already.
pub async fn void(store: &Store, scope: Scope, outcome: &Outcome) -> Result<bool> {
    let number = int(outcome.number.unwrap_or_default());
    let void = async |db: &mut SqliteConnection| {
        let unrate =
            query("UPDATE placings SET rating = NULL, counted = 0 WHERE game = ? AND rating IS NOT NULL");
        if unrate.bind(number).execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(false);
        }
        query("DELETE FROM picks WHERE game = ?").bind(number).execute(&mut *db).await?;
        let mark = "UPDATE games SET outcome = json_set(outcome, '$.voided', json('true')) WHERE number = ?";
        query(mark).bind(number).execute(&mut *db).await?;
        // An earlier season's ratings and boards are gone already.
        if outcome.ended > season_began(db, scope).await? {
            for standing in &outcome.standings {
                uncount(db, scope, standing, outcome.ended).await?;
            }
            rate_season_again(db, scope).await?;
        }
        Ok(true)
    };
    store.transaction(void).await
}

async fn uncount(
    db: &mut SqliteConnection,
    scope: Scope,
    standing: &Standing,
    ended: Timestamp,
) -> Result<()> {
    let Some(person) = standing.player.person() else { return Ok(()) };
    boards::add_to_totals(db, scope, person.id, standing, ended, -1).await?;
    let statements = [
        "UPDATE ratings SET games = games - 1, rivals = 0 WHERE guild = ? AND person = ?",
        "DELETE FROM ratings WHERE guild = ? AND person = ? AND games <= 0",
        "DELETE FROM totals WHERE guild = ? AND person = ? AND games <= 0",
    ];
    for statement in statements {
        query(statement).bind(i64::from(scope)).bind(int(person.id.0)).execute(&mut *db).await?;
    }
    count_rivals(db, scope, person.id).await
}

async fn rate_season_again(db: &mut SqliteConnection, scope: Scope) -> Result<()> {
    let games = query_as(
        "SELECT number, games.ended, outcome -> 'rules', json_group_array(json_array(line, person, party, place, rating))
         FROM games JOIN placings ON game = number
         WHERE games.guild = ? AND games.ended > ? AND rating IS NOT NULL GROUP BY number ORDER BY number",
    );
    let games = games.bind(i64::from(scope)).bind(time(season_began(db, scope).await?));
    let games: Vec<(u64, u64, String, String)> = games.fetch_all(&mut *db).await?;
    let (mut replay, mut changed) = (Replay::default(), Vec::new());
    for (game, ended, rules, lines) in games {
        let lines: Vec<(u32, Option<PersonId>, TeamId, u8, i32)> = serde_json::from_str(&lines)?;
        let (lines, placings): (Vec<_>, Vec<_>) = (lines.into_iter())
            .map(|(line, person, team, place, shown)| (line, Placing { person, team, place, shown }))
            .unzip();
        let rated = replay.add(&placings, &serde_json::from_str(&rules)?, Timestamp::from_millis(ended));
        for ((line, old), new) in lines.into_iter().zip(placings).zip(rated) {
            let shown = rating::shown(new.rating);
            changed.extend((old.person.is_some() && shown != old.shown).then_some((game, line, shown)));
        }
    }
    query("UPDATE placings SET rating = value ->> 2 FROM json_each(?) WHERE game = value ->> 0 AND line = value ->> 1")
        .bind(serde_json::to_string(&changed)?)
        .execute(&mut *db)
        .await?;
    for (who, rating) in replay.ratings {
        let set = query("UPDATE ratings SET mu = ?, sigma = ? WHERE guild = ? AND person = ?");
        let set = set.bind(rating.rating).bind(rating.uncertainty).bind(i64::from(scope));
        set.bind(int(who.0)).execute(&mut *db).await?;
    }
    Ok(())
}
