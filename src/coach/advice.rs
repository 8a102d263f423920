//! The moves worth weighing in one position, and why the best is best.

use crate::ai::{self, LIAR, Level};
use crate::game::{Bid, Call, ExactCall, Move, RoundKind, SeatView};

/// Moves with their values, best first. It is made from a `SeatView`, so no rival's die can enter.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice(Vec<(Move, f64)>);

/// The chances are those of the bid being true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// By the seat's dice and the bids.
    Doubtful(Bid, f64),
    NoSafeRaise(Bid, f64),
    LikelyExact(Bid),
    /// By its dice alone.
    Supported(Bid, f64),
    Bluff(Bid, f64),
}

/// The calls and bids that are one tap away.
pub fn buttons(view: &SeatView) -> Vec<Move> {
    let bids = view.table.suggested_bids().into_iter().map(Move::Bid);
    bids.chain([LIAR, ai::EXACT]).filter(|&chosen| view.table.check(view.seat, chosen).is_ok()).collect()
}

impl Advice {
    pub fn among(view: &SeatView, moves: Vec<Move>) -> Self {
        let mut values = ai::values(view, moves);
        values.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(values)
    }

    /// Weighs the buttons, what `hard` would do, and the move that was `made`. None where the values cannot judge.
    pub fn on(view: &SeatView, made: Move) -> Option<Self> {
        let table = &view.table;
        if table.turn != view.seat
            || table.kind == RoundKind::SuddenDeath
            || table.exact_call() == ExactCall::Exact
        {
            return None;
        }
        let (buttons, sound) = (buttons(view), ai::strategy(view, Level::Hard));
        let mut moves = table.legal_moves();
        moves.retain(|chosen| {
            *chosen == made || buttons.contains(chosen) || sound.iter().any(|(sound, _)| sound == chosen)
        });
        Some(Self::among(view, moves))
    }

    pub fn best(&self) -> Move {
        self.0[0].0
    }

    /// Nothing, for a move that was not weighed.
    pub fn value(&self, of: Move) -> f64 {
        self.0.iter().find(|&&(chosen, _)| chosen == of).map_or(0.0, |&(_, value)| value)
    }

    pub fn loss(&self, of: Move) -> f64 {
        self.0[0].1 - self.value(of)
    }

    /// How far the best move is ahead of the next. Nothing, if it is the only one.
    pub fn margin(&self) -> f64 {
        self.0.get(1).map_or(0.0, |&(second, _)| self.loss(second))
    }

    pub fn reason(&self, view: &SeatView) -> Reason {
        let standing = || view.table.standing().expect("a call follows a bid");
        let believed = 1.0 - self.value(LIAR);
        match self.best() {
            Move::Call(Call::Exact) => Reason::LikelyExact(standing()),
            Move::Call(Call::Liar) if believed < 0.5 => Reason::Doubtful(standing(), believed),
            Move::Call(Call::Liar) => Reason::NoSafeRaise(standing(), believed),
            Move::Bid(bid) if view.chance(bid) >= 0.5 => Reason::Supported(bid, view.chance(bid)),
            Move::Bid(bid) => Reason::Bluff(bid, view.chance(bid)),
        }
    }
}
