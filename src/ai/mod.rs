//! Computer players. Each gets one seat's view and nothing else, and answers with a mixed strategy.

mod belief;
mod endgame;
mod exact;
mod features;
mod net;
mod style;
#[cfg(test)]
mod tests;
pub mod training;

use crate::game::{Call, Move, RoundKind, SeatView, words};
pub use exact::interjects;
use features::Position;
use style::Style;

words!(Level { Easy = "easy", Normal = "normal", Hard = "hard" });

/// Legal moves, each once, with chances that sum to 1.
pub type Strategy = Vec<(Move, f64)>;

pub const LIAR: Move = Move::Call(Call::Liar);

/// Bids boldly, bluffs often, and believes almost anything.
const EASY: Style = Style {
    call_below: 0.12,
    risk_weight: 0.0,
    bid_confidence: 0.5,
    bluff: 0.3,
    bluff_confidence: 0.2,
    trust: 1.0,
};
const NORMAL: Style = Style {
    call_below: 0.15,
    risk_weight: 0.55,
    bid_confidence: 0.92,
    bluff: 0.15,
    bluff_confidence: 0.55,
    trust: 1.8,
};

/// What the seat on turn would do.
pub fn strategy(view: &SeatView, level: Level) -> Strategy {
    let mut strategy = match level {
        Level::Easy => EASY.strategy(view),
        Level::Normal => NORMAL.strategy(view),
        // The one raise is called at once, so only its odds matter.
        Level::Hard if view.table.kind == RoundKind::SuddenDeath && !view.table.bids.is_empty() => {
            vec![(view.plain_move(), 1.0)]
        }
        Level::Hard => endgame::solved(view).unwrap_or_else(|| net::trained().strategy(&Position::new(view))),
    };
    exact::consider(view, level, &mut strategy);
    if view.table.bids.is_empty() { raise_low_openings(view, strategy) } else { strategy }
}

/// An opening under the table's own buttons would make everyone's one-tap raises crawl.
fn raise_low_openings(view: &SeatView, strategy: Strategy) -> Strategy {
    let mut raised = Strategy::new();
    for (mut chosen, chance) in strategy {
        if let Move::Bid(bid) = &mut chosen {
            bid.quantity = bid.quantity.max(view.table.ladder().opening(bid.face).quantity);
        }
        match raised.iter_mut().find(|(known, _)| *known == chosen) {
            Some((_, total)) => *total += chance,
            None => raised.push((chosen, chance)),
        }
    }
    raised
}

/// The move at `draw`, which is uniform from 0 to 1.
pub fn pick(strategy: &Strategy, mut draw: f64) -> Move {
    let reached = strategy.iter().find(|(_, chance)| {
        draw -= chance;
        draw < 0.0
    });
    reached.or(strategy.last()).map_or(LIAR, |&(chosen, _)| chosen)
}

/// Drops the moves rarer than `least`, and scales the others to sum to 1.
pub fn trimmed(mut strategy: Strategy, least: f64) -> Strategy {
    strategy.retain(|&(_, chance)| chance > least);
    let total: f64 = strategy.iter().map(|(_, chance)| chance).sum();
    strategy.iter_mut().for_each(|(_, chance)| *chance /= total);
    strategy
}
