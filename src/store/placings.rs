//! The table `placings`: a row for each player of a finished game, and for each person who queued for the next.

use sqlx::types::Json;
use sqlx::{FromRow, SqliteConnection, query};

use super::Result;
use crate::room::{End, Outcome, Player, Scope, Standing, Tally, TeamId, Timestamp};

/// The place of someone who only queued.
pub const QUEUED: u8 = 0;

#[derive(FromRow)]
pub struct Placing {
    #[sqlx(json)]
    pub player: Player,
    party: TeamId,
    pub place: u8,
    finish: Option<u8>,
    pub ended: Timestamp,
    pub rating: Option<i32>,
    bids: u32,
    bluffs: u32,
    bluffs_stood: u32,
    calls: u32,
    calls_won: u32,
    exacts: u32,
    exacts_won: u32,
    /// With spaces between them.
    achievements: String,
}

impl Placing {
    pub fn tally(&self) -> Tally {
        let Self { bids, bluffs, bluffs_stood, calls, calls_won, exacts, exacts_won, .. } = *self;
        Tally { bids, bluffs, bluffs_stood, calls, calls_won, exacts, exacts_won }
    }

    pub fn standing(self) -> Standing {
        let (tally, earned) = (self.tally(), self.achievements.split(' '));
        let achievements = earned.filter_map(|name| name.parse().ok()).collect();
        Standing {
            achievements,
            ..Standing::new(self.player, self.party, self.finish.unwrap_or(self.place), tally)
        }
    }
}

pub async fn add(db: &mut SqliteConnection, scope: Scope, number: u32, outcome: &Outcome) -> Result<()> {
    let queued = outcome
        .queue
        .iter()
        .cloned()
        .map(|person| Standing::new(Player::Person(person), TeamId(0), QUEUED, Tally::default()));
    let standings: Vec<_> = outcome.standings.iter().cloned().chain(queued).collect();
    for (line, standing) in (0u32..).zip(standings) {
        let played = standing.place != QUEUED && outcome.end == End::Won;
        let counted_place = outcome.counted_place(&standing).filter(|_| played);
        let Standing { player, team, place, tally, achievements, .. } = standing;
        query(
            "INSERT INTO placings (
                game, line, guild, person, player, party, place, finish, counted, ended,
                bids, bluffs, bluffs_stood, calls, calls_won, exacts, exacts_won, achievements
             ) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(number)
        .bind(line)
        .bind(scope)
        .bind(player.person().map(|person| person.id))
        .bind(Json(&player))
        .bind(team)
        .bind(counted_place.unwrap_or(place))
        .bind((played && outcome.dealt_in.is_some()).then_some(place))
        .bind(counted_place.is_some())
        .bind(outcome.ended)
        .bind(tally.bids)
        .bind(tally.bluffs)
        .bind(tally.bluffs_stood)
        .bind(tally.calls)
        .bind(tally.calls_won)
        .bind(tally.exacts)
        .bind(tally.exacts_won)
        .bind(achievements.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
