//! Seasons that have ended, and the role of their champions.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store, int, names, ratings, time};
use crate::records::rating::{self, SETTLED_GAMES, SETTLED_RIVALS};
use crate::records::{Board, BoardRow, ChampionRole, PAGE, Season};
use crate::room::{GuildId, PersonId, RoleId, Scope, Timestamp};

/// In the order of the board of ratings.
const KEEP_BOARD: &str = "
    INSERT INTO past_seasons (guild, season, line, place, ended, person, name, mu, provisional, games, wins)
    SELECT guild, (SELECT coalesce(max(season), 0) + 1 FROM past_seasons WHERE guild = ?1 AND line = 1),
        row_number() OVER (ORDER BY provisional, games < ?3, mu DESC, person),
        rank() OVER (ORDER BY provisional, games < ?3, round(20 * mu) DESC),
        ?2, person, name, mu, provisional, games, wins
    FROM (
        SELECT guild, person, name, mu, ratings.games, wins, ratings.games < ?3 OR rivals < ?4 AS provisional
        FROM ratings JOIN totals USING (guild, person) WHERE guild = ?1 AND period = 'all'
    )";

/// Keeps the board, and starts ratings and boards again, unless a season has begun since the end was `due`.
/// History, lifetime counts and achievements stay. Gives the season that ended, if it had a rated game.
pub async fn end(store: &Store, scope: Scope, due: Timestamp, now: Timestamp) -> Result<Option<Season>> {
    let statements = [
        KEEP_BOARD,
        "DELETE FROM ratings WHERE guild = ?1",
        "DELETE FROM totals WHERE guild = ?1",
        "INSERT INTO guilds (id, season_began) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET season_began = ?2",
    ];
    let end = async |db: &mut SqliteConnection| {
        // A beginning that is still to come was stored under a clock that was wrong.
        if !(due..=now).contains(&ratings::season_began(db, scope).await?) {
            for statement in statements {
                query(statement)
                    .bind(i64::from(scope))
                    .bind(time(now))
                    .bind(SETTLED_GAMES)
                    .bind(SETTLED_RIVALS)
                    .execute(&mut *db)
                    .await?;
            }
        }
        Ok(())
    };
    store.transaction(end).await?;
    Ok(all(store, scope).await?.into_iter().next().filter(|season| season.ended >= due))
}

/// Latest first.
pub async fn all(store: &Store, scope: Scope) -> Result<Vec<Season>> {
    let rows = query_as(
        "SELECT season, ended, json_group_array(name) FILTER (WHERE champion) FROM past_seasons
         WHERE guild = ? AND (line = 1 OR champion) GROUP BY season ORDER BY season DESC",
    );
    let rows: Vec<(u32, u64, String)> = rows.bind(i64::from(scope)).fetch_all(&store.records).await?;
    let read = |(number, ended, champions): (u32, u64, String)| {
        Ok(Season {
            number,
            ended: Timestamp::from_millis(ended),
            champions: serde_json::from_str(&champions)?,
        })
    };
    rows.into_iter().map(read).collect()
}

/// Those on the first pages of a season's last board who have played enough for its podium.
pub async fn contenders(store: &Store, scope: Scope, season: u32) -> Result<Vec<BoardRow>> {
    let mut rows = Vec::new();
    for page in 1..=3 {
        rows.extend(board(store, scope, season, page, None).await?.rows);
    }
    rows.retain(|row| row.games >= SETTLED_GAMES);
    Ok(rows)
}

pub async fn crown(store: &Store, scope: Scope, season: u32, champions: &[PersonId]) -> Result<()> {
    let crown = query(
        "UPDATE past_seasons SET champion = person IN (SELECT value FROM json_each(?)) WHERE guild = ? AND season = ?",
    );
    let crown = crown.bind(serde_json::to_string(champions)?).bind(i64::from(scope)).bind(season);
    store.execute(crown).await.map(drop)
}

/// A page of a season's last board, and the viewer's row.
pub async fn board(
    store: &Store,
    scope: Scope,
    season: u32,
    page: u32,
    viewer: Option<PersonId>,
) -> Result<Board> {
    let rows = query_as(
        "SELECT * FROM (
            SELECT line, place, person, name, mu, provisional, games, wins, count(*) OVER () FROM past_seasons WHERE guild = ?1 AND season = ?2
         ) WHERE (line - 1) / ?3 + 1 = ?4 OR person = ?5 OR line = 1 ORDER BY line",
    );
    let rows = rows
        .bind(i64::from(scope))
        .bind(season)
        .bind(PAGE)
        .bind(page)
        .bind(viewer.map(|viewer| int(viewer.0)));
    let mut board = Board::default();
    for (line, place, person, name, mu, provisional, games, wins, players) in
        rows.fetch_all(&store.records).await?
    {
        let row = BoardRow {
            place,
            person: PersonId(person),
            name,
            rating: rating::shown(mu),
            provisional,
            games,
            wins,
            ..BoardRow::default()
        };
        board.players = players;
        board
            .rows
            .extend(Some(row).filter(|row| u32::div_ceil(line, PAGE) == page || Some(row.person) == viewer));
    }
    names::tell_apart(store, scope, board.rows.iter_mut().map(|row| (row.person, &mut row.name)).collect())
        .await?;
    Ok(board)
}

pub async fn champion_role(store: &Store, guild: GuildId) -> Result<Option<ChampionRole>> {
    let role = query_scalar("SELECT champion_role FROM guilds WHERE id = ? AND champion_role IS NOT NULL");
    let Some(role) = role.bind(int(guild.0)).fetch_optional(&store.readers).await? else { return Ok(None) };
    let holders = query_scalar("SELECT person FROM role_holders WHERE guild = ?").bind(int(guild.0));
    let holders = holders.fetch_all(&store.readers).await?.into_iter().map(PersonId).collect();
    Ok(Some(ChampionRole { role: RoleId(role), holders }))
}

pub async fn set_champion_role(store: &Store, guild: GuildId, to: Option<ChampionRole>) -> Result<()> {
    let (guild, role) = (int(guild.0), to.as_ref().map(|to| int(to.role.0)));
    let set = async |db: &mut SqliteConnection| {
        query("INSERT INTO guilds (id, champion_role) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET champion_role = ?2")
            .bind(guild)
            .bind(role)
            .execute(&mut *db)
            .await?;
        query("DELETE FROM role_holders WHERE guild = ?").bind(guild).execute(&mut *db).await?;
        for holder in to.map(|to| to.holders).unwrap_or_default() {
            let add = query("INSERT OR IGNORE INTO role_holders (guild, person) VALUES (?, ?)");
            add.bind(guild).bind(int(holder.0)).execute(&mut *db).await?;
        }
        Ok(())
    };
    store.transaction(set).await
}

pub async fn roles_held(store: &Store, who: PersonId) -> Result<Vec<(GuildId, RoleId)>> {
    let held = query_as(
        "SELECT id, champion_role FROM role_holders JOIN guilds ON id = guild WHERE role_holders.person = ?",
    );
    let held = held.bind(int(who.0));
    Ok(held
        .fetch_all(&store.readers)
        .await?
        .into_iter()
        .map(|(guild, role)| (GuildId(guild), RoleId(role)))
        .collect())
}
