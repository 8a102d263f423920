//! Keeps the names in a server's records those that people go by now, and tells namesakes apart.

use sqlx::types::Json;
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store};
use crate::room::{Person, PersonId, Player, Scope, mark_namesakes};

/// The person as their latest game here has them.
async fn recorded(db: &mut SqliteConnection, scope: Scope, who: PersonId) -> Result<Option<Person>> {
    let latest =
        query_scalar("SELECT player FROM placings WHERE person = ? AND guild = ? ORDER BY game DESC LIMIT 1");
    let player: Option<Json<Player>> = latest.bind(who).bind(scope).fetch_optional(db).await?;
    Ok(player.and_then(|player| player.person().cloned()))
}

async fn is_outdated(db: &mut SqliteConnection, scope: Scope, person: &Person) -> Result<bool> {
    Ok(recorded(db, scope, person.id).await?.is_some_and(|known| known.goes_by_another_name(person)))
}

pub(super) async fn rename_in(db: &mut SqliteConnection, scope: Scope, person: &Person) -> Result<()> {
    if !is_outdated(db, scope, person).await? {
        return Ok(());
    }
    let in_ratings = query("UPDATE ratings SET name = ? WHERE person = ? AND guild = ?");
    let in_placings = query(
        "UPDATE placings SET player = json_set(player, '$.person.username', ?, '$.person.name', ?) WHERE person = ? AND guild = ?",
    );
    for rename in [in_ratings, in_placings.bind(&person.username)] {
        rename.bind(&person.name).bind(person.id).bind(scope).execute(&mut *db).await?;
    }
    Ok(())
}

/// Stores nothing of someone who has no record here.
pub async fn rename(store: &Store, scope: Scope, person: &Person) -> Result<()> {
    if is_outdated(&mut *store.readers.acquire().await?, scope, person).await? {
        store.transaction(async |db| rename_in(db, scope, person).await).await?;
    }
    Ok(())
}

/// Adds the username to each name that another of these people, or any rated player here, also has.
pub(super) async fn tell_apart(
    store: &Store,
    scope: Scope,
    names: Vec<(PersonId, &mut String)>,
) -> Result<()> {
    let mut db = store.records.acquire().await?;
    let wanted: Vec<_> = names.iter().map(|(_, name)| name.as_str()).collect();
    let rated = query_as(
        "SELECT person, name FROM ratings
             WHERE guild = ? AND name COLLATE NOCASE IN (SELECT value FROM json_each(?)) LIMIT 200",
    );
    let rated: Vec<(PersonId, String)> = rated.bind(scope).bind(Json(&wanted)).fetch_all(&mut *db).await?;
    let shown = names.iter().map(|(who, name)| Person::new(*who, name));
    let mut people: Vec<_> = shown.chain(rated.iter().map(|(who, name)| Person::new(*who, name))).collect();
    mark_namesakes(people.iter_mut().collect());
    for ((who, name), person) in names.into_iter().zip(people).filter(|(_, person)| person.has_namesake) {
        let username = recorded(&mut db, scope, who).await?.map(|known| known.username).unwrap_or_default();
        *name = Person { username, ..person }.label();
    }
    Ok(())
}
