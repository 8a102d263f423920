//! Checks that a room read from the disk is one that play could have led to, as far as indexes and clocks go.

use super::*;

/// Far beyond any real date, and far from overflowing.
const LATEST: Millis = 1 << 50;

impl Room {
    pub fn is_valid(&self) -> bool {
        let phase = match &self.phase {
            Phase::Closed => true,
            Phase::Lobby(lobby) => {
                lobby.rules.are_valid()
                    && lobby.host().is_some()
                    && lobby.touched < LATEST
                    && lobby.players.len() <= MAX_PEOPLE
            }
            Phase::Playing(contest) => contest.is_valid(),
        };
        let notice = |notice: &Notice| match &notice.card {
            RoomView::Reveal(card) => card.reveal.is_valid(card.seats.len()),
            _ => true,
        };
        phase && self.channel.0 != 0 && self.outbox.iter().all(notice)
    }
}

impl Match {
    fn is_valid(&self) -> bool {
        let table = |table: &table::Table| {
            table.game.is_valid(table.seats.len())
                && table.seats.iter().all(|&party| party < self.parties.len())
                && table.due < LATEST
        };
        self.rules.are_valid()
            && self.tables.iter().all(table)
            && !self.tables.iter().all(table::Table::is_over)
            && (0..self.parties.len())
                .all(|party| !self.parties[party].members.is_empty() && self.seat_of(party).is_some())
    }
}
