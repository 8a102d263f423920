//! Finished games and their rounds.

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store, int};
use crate::room::{
    ChannelId, End, GameId, GuildId, Millis, Outcome, Person, Player, Record, Standing, Tally,
};

const QUEUED: u8 = 0;

pub(super) async fn record(
    db: &mut SqliteConnection,
    guild: GuildId,
    channel: ChannelId,
    record: &Record,
) -> Result<()> {
    match record {
        Record::Round { game, table, reveal } => {
            query("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?, ?)")
                .bind(int(game.0))
                .bind(*table as u32)
                .bind(reveal.round)
                .bind(int(guild.0))
                .bind(serde_json::to_string(reveal)?)
                .execute(db)
                .await?;
            Ok(())
        }
        Record::Finish(outcome) => finish(db, guild, channel, outcome).await,
    }
}

async fn finish(
    db: &mut SqliteConnection,
    guild: GuildId,
    channel: ChannelId,
    outcome: &Outcome,
) -> Result<()> {
    let nameless = Outcome { standings: Vec::new(), queue: Vec::new(), ..outcome.clone() };
    let number = query("INSERT INTO games (id, guild, channel, ended, outcome) VALUES (?, ?, ?, ?, ?)")
        .bind(int(outcome.game.0))
        .bind(int(guild.0))
        .bind(int(channel.0))
        .bind(int(outcome.ended))
        .bind(serde_json::to_string(&nameless)?)
        .execute(&mut *db)
        .await?
        .last_insert_rowid();
    let queued = |person: &Person| Standing {
        player: Player::Person(person.clone()),
        party: 0,
        place: QUEUED,
        tally: Tally::default(),
    };
    let lines: Vec<_> = outcome.standings.iter().cloned().chain(outcome.queue.iter().map(queued)).collect();
    for (line, Standing { player, party, place, tally }) in (0u32..).zip(&lines) {
        query("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
            .bind(number)
            .bind(line)
            .bind(int(guild.0))
            .bind(player.person().map(|person| int(person.id.0)))
            .bind(serde_json::to_string(player)?)
            .bind(*party as u32)
            .bind(place)
            .bind(outcome.end == End::Won && *place != QUEUED)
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

impl Store {
    pub async fn outcome(&self, guild: GuildId, game: GameId) -> Result<Option<Outcome>> {
        let found: Option<(i64, String)> =
            query_as("SELECT number, outcome FROM games WHERE id = ? AND guild = ?")
                .bind(int(game.0))
                .bind(int(guild.0))
                .fetch_optional(&self.readers)
                .await?;
        let Some((number, outcome)) = found else { return Ok(None) };
        let mut outcome: Outcome = serde_json::from_str(&outcome)?;
        for row in query("SELECT * FROM placings WHERE game = ? ORDER BY line")
            .bind(number)
            .fetch_all(&self.readers)
            .await?
        {
            outcome.standings.push(Standing {
                player: serde_json::from_str(row.try_get("player")?)?,
                party: row.try_get::<u32, _>("party")? as usize,
                place: row.try_get("place")?,
                tally: tally(&row)?,
            });
        }
        let queued = outcome.standings.extract_if(.., |standing| standing.place == QUEUED);
        outcome.queue = queued.filter_map(|standing| standing.player.person().cloned()).collect();
        Ok(Some(outcome))
    }

    /// Whoever queued during the channel's last game, if that ended after `since`.
    pub async fn queue(&self, guild: GuildId, channel: ChannelId, since: Millis) -> Result<Vec<Person>> {
        let last = query_scalar(
            "SELECT id FROM games WHERE guild = ? AND channel = ? AND ended > ? ORDER BY ended DESC LIMIT 1",
        );
        let last = last
            .bind(int(guild.0))
            .bind(int(channel.0))
            .bind(int(since))
            .fetch_optional(&self.readers)
            .await?;
        let Some(last) = last else { return Ok(Vec::new()) };
        Ok(self.outcome(guild, GameId(last)).await?.map(|outcome| outcome.queue).unwrap_or_default())
    }
}
