//! The rivals that the benchmark knows by name.

use super::habits::expected;
use super::opponents::{ODDS, QUICK, READER};
use crate::ai::style::Style;
use crate::ai::{self, LIAR, Level, Strategy};
use crate::game::{Bid, Face, Move, SeatView};

#[derive(Clone, Copy)]
pub enum Rival {
    Level(Level),
    Style(Style),
    Other(fn(&SeatView) -> Strategy),
}

/// Training meets these, or players of their kind.
pub const MET: [(&str, Rival); 11] = [
    ("odds", Rival::Style(ODDS)),
    ("reader", Rival::Style(READER)),
    ("timid", Rival::Style(Style { call_below: 0.1, risk_weight: 0.2, ..HONEST })),
    ("honest", Rival::Style(HONEST)),
    (
        "trusting",
        Rival::Style(Style { call_below: 0.15, risk_weight: 0.3, bid_confidence: 0.9, trust: 8.0, ..ODDS }),
    ),
    ("wild", Rival::Style(WILD)),
    ("quick", Rival::Style(QUICK)),
    ("counter", Rival::Other(counter)),
    ("trapper", Rival::Other(trapper)),
    ("moody", Rival::Other(moody)),
    ("ones", Rival::Other(ones)),
];
const HONEST: Style = Style { call_below: 0.4, risk_weight: 0.0, bid_confidence: 1.0, bluff: 0.0, ..ODDS };
const WILD: Style =
    Style { call_below: 0.25, bid_confidence: 0.5, bluff: 0.5, bluff_confidence: 0.1, ..ODDS };

/// No setting of a `Habit` plays like these.
pub const HELD_OUT: [(&str, Rival); 5] = [
    ("random", Rival::Other(random)),
    ("follower", Rival::Other(follower)),
    ("copycat", Rival::Other(copycat)),
    ("impatient", Rival::Other(impatient)),
    ("desperate", Rival::Other(desperate)),
];

impl Rival {
    pub fn named(name: &str) -> Result<Self, String> {
        let known = MET.iter().chain(&HELD_OUT).find(|(known, _)| *known == name);
        known.map_or_else(
            || name.parse().map(Self::Level).map_err(|_| "not a level or a style".into()),
            |known| Ok(known.1),
        )
    }

    pub fn strategy(self, view: &SeatView) -> Strategy {
        match self {
            Self::Level(level) => ai::strategy(view, level),
            Self::Style(style) => style.strategy(view),
            Self::Other(play) => play(view),
        }
    }
}

/// Makes the smallest raise that leaves it the most dice to spare, or calls a bid that is well over its guess.
fn by_guess(view: &SeatView, guess: impl Fn(Face) -> f64) -> Strategy {
    let slack = |bid: Bid| guess(bid.face) - f64::from(bid.quantity);
    let best = view.table.raises().into_iter().max_by(|&a, &b| slack(a).total_cmp(&slack(b)));
    let believes = view.table.standing().is_none_or(|bid| slack(bid) > -0.7);
    vec![(best.filter(|_| believes).map_or(LIAR, Move::Bid), 1.0)]
}

/// Plays by the rule of thumb: its own dice, plus the average of the others.
fn counter(view: &SeatView) -> Strategy {
    by_guess(view, |face| expected(view, face, 1.0))
}

/// Counts half a die more for each bid that others have made on a face.
fn follower(view: &SeatView) -> Strategy {
    let named = |face| {
        view.table.bids.iter().filter(|placed| placed.seat != view.seat && placed.bid.face == face).count()
    };
    by_guess(view, |face| expected(view, face, 0.9) + 0.5 * named(face).min(4) as f64)
}

/// Taps any button.
pub(super) fn random(view: &SeatView) -> Strategy {
    let moves = view.table.raises().into_iter().map(Move::Bid).chain(view.table.standing().map(|_| LIAR));
    ai::trimmed(moves.map(|chosen| (chosen, 1.0)).collect(), 0.0)
}

/// First names the face that it has least of, while that is plausible, and then plays honestly.
pub(super) fn trapper(view: &SeatView) -> Strategy {
    let is_first = view.table.bids.iter().all(|placed| placed.seat != view.seat);
    let plausible =
        view.table.suggested_bids().into_iter().filter(|&bid| is_first && view.chance(bid) > 0.45);
    let weakest = plausible.min_by(|&a, &b| view.chance(a).total_cmp(&view.chance(b)));
    weakest.map_or_else(|| HONEST.strategy(view), |bid| vec![(Move::Bid(bid), 1.0)])
}

/// Taps any button, likelier ones more often.
pub(super) fn moody(view: &SeatView) -> Strategy {
    let bids = view.table.suggested_bids().into_iter().map(|bid| (Move::Bid(bid), view.chance(bid)));
    let moves = bids.chain(view.table.standing().map(|bid| (LIAR, 1.0 - view.chance(bid))));
    ai::trimmed(moves.map(|(chosen, chance)| (chosen, (10.0 * chance).exp())).collect(), 0.0)
}

/// Goes to ones whenever that is an even bet, and otherwise reads the bids.
pub(super) fn ones(view: &SeatView) -> Strategy {
    let on_ones = view.table.suggested_bids().into_iter().find(|bid| bid.face == Face::ONE);
    on_ones
        .filter(|&bid| view.chance(bid) >= 0.5)
        .map_or_else(|| READER.strategy(view), |bid| vec![(Move::Bid(bid), 1.0)])
}

/// Goes back to the opener's face whenever that is an even bet, and otherwise plays honestly.
fn copycat(view: &SeatView) -> Strategy {
    let opened = view.table.bids.first().map(|placed| placed.bid.face);
    let again =
        view.table.raises().into_iter().find(|&bid| Some(bid.face) == opened && view.chance(bid) >= 0.5);
    again.map_or_else(|| HONEST.strategy(view), |bid| vec![(Move::Bid(bid), 1.0)])
}

/// Honest, and quicker to call with every bid of the round.
fn impatient(view: &SeatView) -> Strategy {
    Style { call_below: (0.2 + 0.05 * view.table.bids.len() as f64).min(0.6), ..HONEST }.strategy(view)
}

/// Honest while it has as many dice as the next seat, and wild when it has fewer.
fn desperate(view: &SeatView) -> Strategy {
    let is_behind = view.hand.size() < view.table.dice[view.table.seat_after(view.seat)];
    if is_behind { WILD } else { HONEST }.strategy(view)
}
