//! The reveal: every cup, the count, and who lost what and why.

use super::screen::colour;
use super::voice::{join, say};
use super::{Locale, Screen};
use crate::game::{Bid, Call, Ending, Exit, Face, Reveal, RoundKind, Stake};
use crate::room::{Player, RevealView};

impl Locale<'_> {
    pub(super) fn reveal(&self, card: &RevealView) -> Screen {
        let reveal = &card.reveal;
        let mut lines = vec![self.ending_line(card)];
        let (Ending::Called { call, .. }, Some(standing)) = (reveal.ending, reveal.bids.last()) else {
            return Screen::panel(
                colour::QUIET,
                say!(self, "round-title", round = reveal.round),
                lines,
                String::new(),
            );
        };
        lines.push(String::new());
        lines.extend(self.cup_lines(card, Some(standing.bid.face)));
        lines.extend([String::new(), self.count_line(reveal, standing.bid)]);
        lines.extend(self.verdict(card));
        let title = say!(
            self,
            "reveal-title",
            round = reveal.round,
            call = self.call_name(call, card.rules.exact_call)
        );
        Screen::panel(colour::ALARM, title, lines, String::new())
    }

    pub(super) fn ending_line(&self, card: &RevealView) -> String {
        let name = |seat: usize| self.names(&card.seats[seat]);
        match (card.reveal.ending, card.reveal.bids.last()) {
            (Ending::Called { auto: true, .. }, Some(standing))
                if card.reveal.kind == RoundKind::SuddenDeath =>
            {
                say!(self, "reveal-last-raise", bidder = name(standing.seat), bid = self.bid(standing.bid))
            }
            (Ending::Called { caller, call, auto, .. }, Some(standing)) => {
                let bid = format!("**{}**{}", self.bid(standing.bid), self.auto_mark(standing.auto));
                let call =
                    format!("**{}**{}", self.call_name(call, card.rules.exact_call), self.auto_mark(auto));
                say!(
                    self,
                    "reveal-call",
                    bidder = name(standing.seat),
                    bid = bid,
                    caller = name(caller),
                    call = call
                )
            }
            (Ending::Called { .. }, None) => String::new(),
            (Ending::TimedOut { seat }, _) => {
                format!("{} {}", self.text("verdict-timed-out"), self.stake(card, seat, Stake::Lost))
            }
            (Ending::Void { leaver, exit }, _) => {
                format!("{} {}", self.departure(&name(leaver), exit), self.text("void-round"))
            }
        }
    }

    pub(super) fn departure(&self, name: &str, exit: Exit) -> String {
        let key = match exit {
            Exit::Left => "void-left",
            Exit::Kicked => "void-kicked",
            Exit::Idled => "void-idled",
        };
        say!(self, key, name = name)
    }

    pub(super) fn time_up(&self, seats: &[(Vec<Player>, u8)], tied: bool) -> Screen {
        let line = |(players, dice): &(Vec<Player>, u8)| {
            format!("{} {} {dice}", self.names(players), "■".repeat((*dice).into()))
        };
        let verdict = self.text(if tied { "time-up-tied" } else { "time-up-decided" });
        let lines = seats.iter().map(line).chain([String::new(), verdict]).collect();
        Screen::panel(colour::ALARM, self.text("time-up-title"), lines, String::new())
    }

    /// One line for each cup, with the dice that count toward `face` lit.
    pub(super) fn cup_lines(&self, card: &RevealView, face: Option<Face>) -> Vec<String> {
        let wild = card.reveal.ladder.wild;
        let counts = |die| face.is_some_and(|face| die == face || (wild && die == Face::ONE));
        let cups = card.reveal.cups.iter().zip(&card.seats).filter(|(cup, _)| cup.size() > 0);
        cups.map(|(cup, players)| {
            let dice = join(cup.dice().map(|die| self.die(die, counts(die))), " ");
            let count = face.map(|face| format!(" → {}", cup.count(face, wild))).unwrap_or_default();
            format!("{dice} · {}{count}", self.names(players))
        })
        .collect()
    }

    pub(super) fn count_line(&self, reveal: &Reveal, Bid { face, .. }: Bid) -> String {
        let counted = reveal.count(face);
        let natural = reveal.cups.iter().map(|cup| cup.count(face, false)).sum();
        let faces = self.bid(Bid { quantity: natural, face });
        match counted - natural {
            0 => say!(self, "reveal-count", counted = counted, faces = faces),
            wilds => say!(self, "reveal-count-wild", counted = counted, faces = faces, wilds = wilds),
        }
    }

    pub(super) fn verdict(&self, card: &RevealView) -> Option<String> {
        let reveal = &card.reveal;
        let Ending::Called { call, seat, stake, .. } = reveal.ending else { return None };
        let why = match (call, reveal.call_was_right()) {
            (Call::Liar, true) => "verdict-false",
            (Call::Liar, false) => "verdict-true",
            (Call::Exact, true) => "verdict-exact",
            (Call::Exact, false) => "verdict-not-exact",
        };
        Some(format!("{} {}", self.text(why), self.stake(card, seat, stake)))
    }

    fn stake(&self, card: &RevealView, seat: usize, stake: Stake) -> String {
        let (name, holders) = (self.names(&card.seats[seat]), card.seats[seat].len());
        let held = card.reveal.cups[seat].size();
        match stake {
            Stake::Lost => say!(self, "stake-lost", name = name, holders = holders, left = held - 1),
            Stake::Regained => say!(self, "stake-regained", name = name, holders = holders, now = held + 1),
            Stake::Kept => say!(self, "stake-kept", name = name, holders = holders),
            Stake::Tied => self.text("stake-tied"),
        }
    }
}
