//! A position and the verdict on a move in it, for the review and the daily puzzle.

use super::Locale;
use super::i18n::say;
use super::layout::{join, marks};
use crate::coach::{Advice, Reason};
use crate::game::{Move, Seat, SeatView};
use crate::room::Player;

/// Earlier ones are left out.
const MOST_BIDS: usize = 6;

/// The rivals' dice, and then the bids.
pub(super) fn position_lines(locale: Locale, view: &SeatView, seats: &[Vec<Player>]) -> Vec<String> {
    let table = &view.table;
    let name =
        |seat: Seat| if seat == view.seat { locale.text("lesson-you") } else { locale.names(&seats[seat]) };
    let rivals: Vec<_> = table.living().filter(|&seat| seat != view.seat).collect();
    let mut lines = vec![match rivals[..] {
        [rival] => format!(
            "{} {}",
            marks(table.dice[rival], 0, false),
            say!(locale, "advice-rival", name = name(rival), n = table.dice[rival])
        ),
        _ => say!(locale, "advice-rivals", n = rivals.len(), dice = table.total() - view.hand.size()),
    }];
    let skipped = table.bids.len().saturating_sub(MOST_BIDS);
    lines.extend((skipped > 0).then(|| "…".into()));
    for placed in &table.bids[skipped..] {
        let bid = if table.bids.last() == Some(placed) {
            locale.bid_with_die(placed.bid)
        } else {
            locale.bid(placed.bid)
        };
        lines.push(say!(locale, "advice-bid", name = name(placed.seat), bid = bid));
    }
    lines
}

pub(super) fn move_name(locale: Locale, view: &SeatView, chosen: Move) -> String {
    match chosen {
        Move::Bid(bid) => locale.bid(bid),
        Move::Call(call) => locale.call_name(call, view.table.rules.exact_call),
    }
}

/// What was done, what was better if anything was, and why.
pub(super) fn verdict_lines(locale: Locale, view: &SeatView, advice: &Advice, made: Move) -> Vec<String> {
    let line = |key: &str, chosen| {
        let odds = locale.percent(advice.value(chosen).min(1.0));
        say!(locale, key, chosen = move_name(locale, view, chosen), odds = odds)
    };
    let with_odds =
        |key: &str, bid, chance| say!(locale, key, bid = locale.bid(bid), odds = locale.percent(chance));
    let why = match advice.reason(view, made) {
        Reason::Doubtful(bid, chance) => with_odds("why-doubtful", bid, chance),
        Reason::NoSafeRaise(bid, chance) => with_odds("why-no-safe-raise", bid, chance),
        Reason::LikelyExact(bid) => say!(locale, "why-exact", bid = locale.bid(bid)),
        Reason::Supported(bid, chance) => with_odds("why-supported", bid, chance),
        Reason::Bluff(bid, chance) => with_odds("why-bluff", bid, chance),
    };
    let better = advice.better_than(made).map(|better| line("advice-better", better));
    vec![String::new(), join([line("advice-made", made)].into_iter().chain(better), "\n"), why]
}

/// Says what the verdict's percentages are.
pub(super) fn footer(locale: Locale, view: &SeatView) -> String {
    locale.text(if view.table.living().count() == 2 { "advice-footer-duel" } else { "advice-footer-group" })
}
