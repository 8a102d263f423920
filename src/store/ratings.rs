//! Ratings: written with the game that changes them, and taken back if it is voided.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store, boards, int, time};
use crate::records::rating::{self, Rating, SETTLED_RIVALS, Side};
use crate::room::{Outcome, Person, PersonId, RatingChange, Scope, Standing, Timestamp};

const DAY: Duration = Duration::from_hours(24);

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
    let since = season_began(db, scope).await?.max(outcome.ended - DAY);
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
    let mut people: Vec<_> = (0..outcome.standings.len())
        .filter_map(|line| Some((line, outcome.standings[line].player.person()?.clone())))
        .collect();
    let side_of =
        |&(line, _): &(usize, Person)| (outcome.standings[line].place, outcome.standings[line].team);
    people.sort_by_key(side_of);
    let mut sides = Vec::new();
    for members in people.chunk_by(|a, b| side_of(a) == side_of(b)) {
        let mut side = Side { place: side_of(&members[0]).0, ratings: Vec::new(), weights: Vec::new() };
        for (line, person) in members {
            side.ratings.push(rating_of(db, scope, person.id).await?);
            side.weights.push(rating::weight(
                &repeats(db, scope, outcome, &outcome.standings[*line], person.id).await?,
            ));
        }
        sides.push(side);
    }
    let changes = sides.iter().flat_map(|side| &side.ratings).zip(rating::rate(&sides));
    for ((line, person), (old, new)) in people.iter().zip(changes) {
        let change = RatingChange { before: rating::shown(old.rating), after: rating::shown(new.rating) };
        outcome.standings[*line].rating = Some(change);
        query(
            "UPDATE placings SET rating = ?, mu_change = ?, variance_change = ? WHERE game = ? AND line = ?",
        )
        .bind(change.after)
        .bind(new.rating - old.rating)
        .bind(new.uncertainty.powi(2) - old.uncertainty.powi(2))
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
        let rated = query_as(
            "SELECT person, coalesce(mu_change, 0.0), coalesce(variance_change, 0.0) FROM placings
             WHERE game = ? AND rating IS NOT NULL AND person IS NOT NULL",
        );
        let rated: Vec<(u64, f64, f64)> = rated.bind(number).fetch_all(&mut *db).await?;
        if rated.is_empty() {
            return Ok(false);
        }
        query("UPDATE placings SET rating = NULL, counted = 0 WHERE game = ?")
            .bind(number)
            .execute(&mut *db)
            .await?;
        query("DELETE FROM picks WHERE game = ?").bind(number).execute(&mut *db).await?;
        let mark = "UPDATE games SET outcome = json_set(outcome, '$.voided', json('true')) WHERE number = ?";
        query(mark).bind(number).execute(&mut *db).await?;
        // An earlier season's ratings and boards are gone already.
        if outcome.ended > season_began(db, scope).await? {
            for (who, mu, variance) in rated {
                take_back(db, scope, outcome, PersonId(who), mu, variance).await?;
            }
        }
        Ok(true)
    };
    store.transaction(void).await
}

async fn take_back(
    db: &mut SqliteConnection,
    scope: Scope,
    outcome: &Outcome,
    who: PersonId,
    mu: f64,
    variance: f64,
) -> Result<()> {
    let Some(standing) = outcome.standings.iter().find(|standing| standing.player.is(who)) else {
        return Ok(());
    };
    boards::add_to_totals(db, scope, who, standing, outcome.ended, -1).await?;
    let old = rating_of(db, scope, who).await?;
    let new = Rating { rating: old.rating - mu, uncertainty: (old.uncertainty.powi(2) - variance).sqrt() };
    let statements = [
        "UPDATE ratings SET mu = ?3, sigma = ?4, games = games - 1, rivals = 0 WHERE guild = ?1 AND person = ?2",
        "UPDATE placings SET rating = rating + ?5 WHERE guild = ?1 AND person = ?2 AND game > ?6",
        "DELETE FROM ratings WHERE guild = ?1 AND person = ?2 AND games <= 0",
        "DELETE FROM totals WHERE guild = ?1 AND person = ?2 AND games <= 0",
    ];
    for statement in statements {
        query(statement)
            .bind(i64::from(scope))
            .bind(int(who.0))
            .bind(new.rating)
            .bind(new.uncertainty)
            .bind(rating::shown(new.rating) - rating::shown(old.rating))
            .bind(int(outcome.number.unwrap_or_default()))
            .execute(&mut *db)
            .await?;
    }
    count_rivals(db, scope, who).await
}
