//! Past games, round by round, and the proof of their dice.

use super::screen::{Attachment, Choice, colour};
use super::voice::{join, say};
use super::{Button, Control, Locale, Screen, Style};
use crate::game::Reveal;
use crate::records::proof::Proof;
use crate::records::{PastGame, pages};
use crate::room::{Outcome, RevealView};

/// A longer round lists its bids without their bidders, to stay within an embed.
const NAMED_BIDS: usize = 10;

impl Locale<'_> {
    pub fn past_games(&self, games: &[PastGame], page: u32, all: u32) -> Screen {
        if games.is_empty() {
            return self.line("history-empty");
        }
        let title = |game: &PastGame| say!(self, "game-title", number = game.number);
        let line = |game: &PastGame| {
            let winner = game
                .winner
                .as_ref()
                .map_or_else(|| self.text("history-no-winner"), |winner| format!("🏆 {}", self.name(winner)));
            say!(
                self,
                "history-line",
                game = title(game),
                time = self.time(game.ended),
                n = game.players,
                winner = winner
            )
        };
        let choices = games.iter().map(|game| Choice {
            value: game.id.to_string(),
            label: title(game),
            note: String::new(),
            chosen: false,
        });
        Screen::panel(
            colour::QUIET,
            self.text("history-title"),
            games.iter().map(line).collect(),
            say!(self, "page", page = page, pages = pages(all)),
        )
        .row([Control::Menu {
            button: Button::PickGame,
            placeholder: self.text("history-pick"),
            choices: choices.collect(),
        }])
        .row(self.pager(page, pages(all), Button::History))
    }

    /// A page for each round, and a last one for the standings.
    pub fn replay(&self, outcome: &Outcome, rounds: &[(usize, Reveal)], page: u32) -> Screen {
        let game = say!(self, "game-title", number = outcome.number);
        let (title, lines) = match rounds.get(page as usize - 1) {
            None => (self.text("result-title"), self.standings(outcome)),
            Some((table, reveal)) => {
                let place = match outcome.showdown() {
                    Some(showdown) if showdown == *table => Some(self.text("history-showdown")),
                    _ => (outcome.tables.len() > 1).then(|| say!(self, "history-table", n = table + 1)),
                };
                let seats = outcome.tables[*table].iter().map(|&party| outcome.party(party)).collect();
                let card = RevealView { rules: outcome.rules, seats, reveal: reveal.clone() };
                (
                    join(place.into_iter().chain([say!(self, "round-title", round = reveal.round)]), " · "),
                    self.without_emojis().whole_round(&card),
                )
            }
        };
        let pages = rounds.len() as u32 + 1;
        Screen::panel(
            colour::QUIET,
            format!("{game} · {title}"),
            lines,
            say!(self, "page", page = page, pages = pages),
        )
        .row(self.pager(page, pages, |page| Button::Replay(outcome.game, page)))
    }

    fn whole_round(&self, card: &RevealView) -> Vec<String> {
        let (bids, verdict) = (&card.reveal.bids, self.verdict(card));
        let called = bids.last().filter(|_| verdict.is_some()).map(|placed| placed.bid);
        let mut lines = self.cup_lines(card, called.map(|bid| bid.face));
        lines.push(String::new());
        if bids.len() > NAMED_BIDS {
            let bids = join(
                bids.iter().map(|placed| format!("{}×{}", placed.bid.quantity, placed.bid.face.pips())),
                " ",
            );
            lines.push(say!(
                self,
                "history-bids",
                name = self.names(&card.seats[card.reveal.bids[0].seat]),
                bids = bids
            ));
        } else {
            lines.extend(
                bids.iter().map(|placed| {
                    format!("{}: {}", self.names(&card.seats[placed.seat]), self.bid(placed.bid))
                }),
            );
        }
        lines.push(self.ending_line(card));
        lines.extend(called.map(|bid| self.count_line(&card.reveal, bid)).into_iter().chain(verdict));
        lines
    }

    pub fn verified(&self, outcome: &Outcome, proof: &Proof) -> Screen {
        let verdict = match proof.check() {
            Ok(cups) => say!(self, "verify-good", number = outcome.number, cups = cups),
            Err(flaw) => say!(self, "verify-bad", number = outcome.number, flaw = flaw.to_string()),
        };
        let file = Attachment {
            name: format!("liarsdice-{}.json", outcome.number),
            alt: self.text("verify-file"),
            bytes: proof.write().into(),
        };
        Screen {
            file: Some(file),
            ..Screen::line(format!("{verdict}\n{}", say!(self, "verify-how", seal = proof.seal.as_str())))
        }
    }

    /// Asks before something that cannot be undone. `what` is "forget" or "season".
    pub fn confirm(&self, what: &str, button: Button) -> Screen {
        self.line(&format!("confirm-{what}")).row([Control::new(
            button,
            self.text(&format!("button-{what}")),
            Style::Danger,
        )])
    }
}
