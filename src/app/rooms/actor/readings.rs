//! What a `sharp` computer knows of the people at its table. It is worked out from the stored rounds, and is not stored itself.

use std::sync::Arc;

use super::RoomActor;
use crate::ai::Reading;
use crate::app::AppError;
use crate::app::support::background;
use crate::coach::Round;
use crate::room::{GameId, PersonId, Readings};
use crate::store;

/// The readings as they were after so many rounds of a game.
pub(super) struct Kept {
    after: (GameId, u32),
    readings: Arc<Readings>,
}

impl RoomActor {
    /// If the records are busy or broken, the computer moves on what it knew before.
    pub(super) async fn readings(&mut self) -> Arc<Readings> {
        let Some(after) = self.room.sharp_on_turn() else { return Arc::default() };
        if self.kept_readings.as_ref().is_none_or(|kept| kept.after != after) {
            match self.read_people(after.0).await {
                Ok(readings) => self.kept_readings = Some(Kept { after, readings: readings.into() }),
                Err(error) => tracing::warn!(?error, "a computer could not recall earlier rounds"),
            }
        }
        self.kept_readings.as_ref().map(|kept| kept.readings.clone()).unwrap_or_default()
    }

    async fn read_people(&self, game: GameId) -> Result<Readings, AppError> {
        let (store, room) = (&self.shared.store, self.room.clone());
        let (reveals, mut earlier) = (store::history::reveals_so_far(store, game).await?, Vec::new());
        for who in room.people_with_dice() {
            earlier.push((who, store::history::own_rounds(store, room.scope(), who).await?));
        }
        let read = move |(who, rounds): (PersonId, Vec<Round>)| {
            let rounds = rounds.iter().map(|round| (round.rules, &round.reveal, round.seat));
            (who, Reading::of(rounds.chain(room.rounds_of(who, &reveals))))
        };
        background::run(move || earlier.into_iter().map(read).collect()).await
    }
}
