//! What a computer that learns knows of the people at its table when their game begins. The room adds each round as it ends.

use std::sync::Arc;

use super::RoomActor;
use crate::ai::Reading;
use crate::app::AppError;
use crate::app::support::background;
use crate::room::PersonId;
use crate::store;

impl RoomActor {
    /// Reads the finished games of whoever is new to it. If the records are busy or broken, it starts from nothing.
    pub(super) async fn recall_people(&mut self) {
        for who in self.room.people_to_learn() {
            if self.readings.contains_key(&who) {
                continue;
            }
            let reading = Box::pin(self.recall(who)).await;
            let reading = reading
                .inspect_err(|error| tracing::warn!(?error, "a computer could not recall earlier rounds"));
            Arc::make_mut(&mut self.readings).insert(who, reading.unwrap_or_default());
        }
    }

    async fn recall(&self, who: PersonId) -> Result<Reading, AppError> {
        let rounds = store::history::own_rounds(&self.shared.store, self.room.scope(), who).await?;
        background::run(move || {
            Reading::of(rounds.iter().map(|round| (round.rules, &round.reveal, round.seat)))
        })
        .await
    }
}
