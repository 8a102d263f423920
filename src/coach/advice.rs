//! The moves worth weighing in one position, and why the best is best.

use crate::ai::{self, LIAR, Level, Strategy};
use crate::game::{Bid, Call, ExactCall, Move, RoundKind, SeatView};

const AS_GOOD_AS_BEST: f64 = 0.02;

/// It is made from a `SeatView`, so no rival's die can enter.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    values: Vec<(Move, f64)>,
    /// The move to recommend.
    best: Move,
    /// The value that a move is measured against.
    par: f64,
}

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

/// Nothing, for a move that was not weighed.
fn value(values: &[(Move, f64)], of: Move) -> f64 {
    values.iter().find(|&&(chosen, _)| chosen == of).map_or(0.0, |&(_, value)| value)
}

impl Advice {
    /// Against `hard`'s own play, and not against the highest value, which is often only a trick on `hard`.
    pub fn among(view: &SeatView, moves: Vec<Move>, sound: &Strategy) -> Self {
        let values = ai::values(view, moves);
        let of_sound = || sound.iter().map(|&(chosen, chance)| (chosen, chance, value(&values, chosen)));
        let par = of_sound().map(|(_, chance, value)| chance * value).sum();
        let (best, ..) = of_sound().max_by(|a, b| a.2.total_cmp(&b.2)).expect("a strategy has a move");
        Self { values, best, par }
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
        Some(Self::among(view, moves, &sound))
    }

    pub fn best(&self) -> Move {
        self.best
    }

    pub fn par(&self) -> f64 {
        self.par
    }

    pub fn value(&self, of: Move) -> f64 {
        value(&self.values, of)
    }

    pub fn loss(&self, of: Move) -> f64 {
        (self.par - self.value(of)).max(0.0)
    }

    pub fn better_than(&self, made: Move) -> Option<Move> {
        (self.loss(made) > AS_GOOD_AS_BEST).then_some(self.best)
    }

    /// How far a move is ahead of all the others. Nothing, if it is the only one.
    pub fn margin(&self, of: Move) -> f64 {
        let others = self.values.iter().filter(|&&(other, _)| other != of).map(|&(_, value)| value);
        others.reduce(f64::max).map_or(0.0, |next| self.value(of) - next)
    }

    /// For the move that was `made` or, if there is one, for the better move.
    pub fn reason(&self, view: &SeatView, made: Move) -> Reason {
        let standing = || view.table.standing().expect("a call follows a bid");
        let believed = 1.0 - self.value(LIAR);
        match self.better_than(made).unwrap_or(made) {
            Move::Call(Call::Exact) => Reason::LikelyExact(standing()),
            Move::Call(Call::Liar) if believed < 0.5 => Reason::Doubtful(standing(), believed),
            Move::Call(Call::Liar) => Reason::NoSafeRaise(standing(), believed),
            Move::Bid(bid) if view.chance(bid) >= 0.5 => Reason::Supported(bid, view.chance(bid)),
            Move::Bid(bid) => Reason::Bluff(bid, view.chance(bid)),
        }
    }
}
