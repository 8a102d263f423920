//! The private screens that hold a person's dice.

use super::screen::{Choice, MENU_OPTIONS};
use super::table::one_tap_bids;
use super::voice::{join, say};
use super::{Button, Control, Locale, Press, Screen, Style};
use crate::game::{Bid, Face, IllegalMove, Move, SeatView};
use crate::room::{Hand, Refusal, Turn};

impl Locale<'_> {
    /// The digits come first, because a phone's notification shows no emojis.
    pub fn dice_lines(&self, hand: &Hand) -> String {
        let cup = hand.view.hand;
        let digits = join(cup.dice().map(|die| die.pips().to_string()), " ");
        let mut text = say!(self, "hand-dice", dice = digits);
        if let Some(emojis) = cup.dice().map(|die| self.emoji(die, false)).collect::<Option<Vec<_>>>() {
            text = format!("{text}\n## {}", emojis.join(" "));
        }
        if hand.view.table.rules.hints {
            text = format!("{text}\n{}", self.hints(&hand.view));
        }
        text
    }

    fn hints(&self, view: &SeatView) -> String {
        let odds = |bid| format!("{} {}", self.bid(bid), self.percent(view.chance(bid)));
        let standing = view.table.standing().map(|bid| say!(self, "hint-standing", odds = odds(bid)));
        let raises = Some(one_tap_bids(&view.table)).filter(|bids| !bids.is_empty());
        let raises =
            raises.map(|bids| say!(self, "hint-raises", odds = join(bids.into_iter().map(odds), " · ")));
        // The dice that come by themselves are not redrawn as the bids rise.
        let later = (view.seat != view.table.turn && !self.is_bare()).then(|| self.text("hint-later"));
        join(standing.into_iter().chain(raises).chain(later), "\n")
    }

    /// Says 0% or 100% only of what is certain.
    pub(super) fn percent(&self, chance: f64) -> String {
        let rounded = (chance * 100.0).round();
        say!(
            self,
            "percent",
            n = if chance > 0.0 && chance < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded }
        )
    }

    pub fn dice(&self, hand: &Hand) -> Screen {
        let round = say!(self, "round-title", round = hand.view.table.round);
        Screen::line(format!("{}\n-# {round}", self.dice_lines(hand)))
    }

    pub fn dm(&self, hand: &Hand, link: &str) -> Screen {
        let place = say!(
            self,
            "hand-place",
            round = hand.view.table.round,
            channel = format!("<#{}>", hand.channel),
            link = link
        );
        Screen::line(format!("{}\n{place}", self.dice_lines(hand)))
    }

    /// Reaches every legal bid: a face by button, and then any quantity by menu.
    pub fn picker(&self, hand: &Hand, at: Turn, face: Option<Face>) -> Result<Screen, Refusal> {
        let view = &hand.view.table;
        if at != hand.turn {
            return Err(Refusal::Stale);
        }
        let mut raises = view.raises();
        raises.sort_by_key(|bid| bid.face.pips());
        let best_held = raises.iter().max_by_key(|bid| hand.view.hand.count(bid.face, view.ladder().wild));
        let least = *raises
            .iter()
            .find(|bid| Some(bid.face) == face)
            .or(best_held)
            .ok_or(IllegalMove::NoRaiseLeft)?;
        view.check(hand.view.seat, Move::Bid(least))?;

        let prompt = match view.standing() {
            Some(standing) => say!(self, "picker-raise", bid = self.bid(standing)),
            None => self.text("picker-open"),
        };
        let mut screen = Screen::line(format!("{}\n{prompt}", self.dice_lines(hand)));
        for row in raises.chunks(3) {
            screen = screen.row(row.iter().map(|bid| {
                let style = if bid.face == least.face { Style::Primary } else { Style::Plain };
                Control::new(
                    Button::Game(hand.game, Press::Face(at, bid.face)),
                    self.face(bid.face, 2),
                    style,
                )
            }));
        }
        let bids: Vec<_> =
            (least.quantity..=view.total()).map(|quantity| Bid { quantity, ..least }).collect();
        for (page, bids) in (0..).zip(bids.chunks(MENU_OPTIONS)) {
            let choice = |&bid: &Bid| Choice {
                value: bid.quantity.to_string(),
                label: self.bid(bid),
                note: if view.rules.hints { self.percent(hand.view.chance(bid)) } else { String::new() },
                chosen: false,
            };
            screen = screen.row([Control::Menu {
                button: Button::Game(hand.game, Press::Quantity(at, least.face, page)),
                placeholder: say!(self, "picker-menu", least = self.bid(bids[0])),
                choices: bids.iter().map(choice).collect(),
            }]);
        }
        Ok(screen)
    }
}
