//! Seasons that have ended, and the role of their champions.

use sqlx::{SqliteConnection, query, query_as};

use super::{Result, Store, int, names, ratings, time};
use crate::records::rating::{self, SETTLED_GAMES, SETTLED_RIVALS};
use crate::records::{Board, BoardRow, ChampionRole, PAGE, Season};
use crate::room::{GuildId, PersonId, RoleId, Scope, Timestamp};

/// In the order of the board of ratings.
const KEEP_BOARD: &str = "
    INSERT INTO past_seasons
    SELECT guild, (SELECT coalesce(max(season), 0) + 1 FROM past_seasons WHERE guild = ?1 AND line = 1),
        row_number() OVER (ORDER BY ratings.games < ?3 OR rivals < ?4, mu DESC, person),
        ?2, person, name, mu, ratings.games < ?3 OR rivals < ?4, totals.games, wins
    FROM ratings JOIN totals USING (guild, person) WHERE guild = ?1 AND period = 'all'";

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
        "SELECT season, ended, name FROM past_seasons WHERE guild = ? AND line = 1 ORDER BY season DESC",
    );
    let rows: Vec<(u32, u64, String)> = rows.bind(i64::from(scope)).fetch_all(&store.records).await?;
    Ok(rows
        .into_iter()
        .map(|(number, ended, champion)| Season { number, ended: Timestamp::from_millis(ended), champion })
        .collect())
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
            SELECT line, person, name, mu, provisional, games, wins, count(*) OVER () FROM past_seasons WHERE guild = ?1 AND season = ?2
         ) WHERE (line - 1) / ?3 + 1 = ?4 OR person = ?5 OR line = 1 ORDER BY line",
    );
    let rows = rows
        .bind(i64::from(scope))
        .bind(season)
        .bind(PAGE)
        .bind(page)
        .bind(viewer.map(|viewer| int(viewer.0)));
    let mut board = Board::default();
    for (line, person, name, mu, provisional, games, wins, players) in rows.fetch_all(&store.records).await? {
        let row = BoardRow {
            line,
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
            .extend(Some(row).filter(|row| row.line.div_ceil(PAGE) == page || Some(row.person) == viewer));
    }
    names::tell_apart(store, scope, board.rows.iter_mut().map(|row| (row.person, &mut row.name)).collect())
        .await?;
    Ok(board)
}

pub async fn champion_role(store: &Store, guild: GuildId) -> Result<Option<ChampionRole>> {
    let found =
        query_as("SELECT champion_role, champion FROM guilds WHERE id = ? AND champion_role IS NOT NULL");
    let found: Option<(u64, Option<u64>)> = found.bind(int(guild.0)).fetch_optional(&store.readers).await?;
    Ok(found.map(|(role, holder)| ChampionRole { role: RoleId(role), holder: holder.map(PersonId) }))
}

pub async fn set_champion_role(store: &Store, guild: GuildId, to: Option<ChampionRole>) -> Result<()> {
    let set = query(
        "INSERT INTO guilds (id, champion_role, champion) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET champion_role = ?2, champion = ?3",
    );
    let (role, holder) =
        (to.map(|to| int(to.role.0)), to.and_then(|to| to.holder).map(|holder| int(holder.0)));
    store.execute(set.bind(int(guild.0)).bind(role).bind(holder)).await.map(drop)
}

pub async fn roles_held(store: &Store, who: PersonId) -> Result<Vec<(GuildId, RoleId)>> {
    let held = query_as("SELECT id, champion_role FROM guilds WHERE champion = ?").bind(int(who.0));
    Ok(held
        .fetch_all(&store.readers)
        .await?
        .into_iter()
        .map(|(guild, role)| (GuildId(guild), RoleId(role)))
        .collect())
}
