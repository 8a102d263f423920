//! The computers' moves.

use super::*;
use crate::ai::{self, Level};
use crate::game::{Call, Move, Reveal, SeatView};

impl Match {
    fn computer(&self, at: usize, seat: usize) -> Option<(SeatView, Level)> {
        let table = &self.tables[at];
        let level = self.parties[table.seats[seat]].level()?;
        Some((table.game.view_from(seat)?, level))
    }

    /// The seat of a computer that is not on turn, and wants to make the exact call.
    pub fn interjector(&self, at: usize) -> Option<usize> {
        let game = &self.tables[at].game;
        let wants_to =
            |&seat: &usize| self.computer(at, seat).is_some_and(|(view, level)| ai::interjects(&view, level));
        game.living().filter(|&seat| game.turn() != Some(seat)).find(wants_to)
    }

    pub fn computer_moves(&mut self, at: usize) -> Option<Reveal> {
        let (seat, chosen) = match self.interjector(at) {
            Some(seat) => (seat, Move::Call(Call::Exact)),
            None => {
                let (view, level) = self.computer(at, self.tables[at].game.turn()?)?;
                (
                    view.seat,
                    ai::pick(&ai::strategy(&view, level), self.fate.move_draw(at, self.tables[at].turn)),
                )
            }
        };
        self.tables[at].game.play(seat, chosen).expect("computers choose legal moves")
    }

    /// Once no person is left in, the rest is played out at once, without messages.
    pub fn let_computers_finish(&mut self, at: usize, step: &mut Step) {
        // Exact calls can win dice back, so nothing else bounds a game's length.
        const MOST_MOVES: usize = 5000;
        if !self.tables[at].living_parties().all(|party| self.parties[party].level().is_some()) {
            return;
        }
        for moves in 0.. {
            let table = &mut self.tables[at];
            if moves > MOST_MOVES {
                table.game.call_time();
            }
            if table.is_over() {
                return;
            }
            table.game.deal(&mut self.fate.at_table(at));
            table.turn += 1;
            if let Some(reveal) = self.computer_moves(at) {
                self.record(at, reveal, step);
            }
        }
    }
}
