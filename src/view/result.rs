//! A game's last message.

use super::screen::colour;
use super::voice::{people, say};
use super::{Press, Screen, Style, Voice};
use crate::room::{End, MINUTE, Outcome};

impl Voice<'_> {
    pub(super) fn result(&self, outcome: &Outcome) -> Screen {
        let first = outcome.standings.iter().filter(|standing| standing.place == 1);
        let winners: Vec<_> = first.map(|standing| standing.player.clone()).collect();
        let mut lines: Vec<_> = match outcome.end {
            End::Won => outcome
                .standings
                .iter()
                .map(|standing| format!("{} {}", place(standing.place.into()), self.name(&standing.player)))
                .collect(),
            End::Stopped | End::Abandoned => vec![self.text("result-no-winner")],
        };
        if !outcome.queue.is_empty() {
            lines.extend([String::new(), say!(self, "result-queue", n = outcome.queue.len())]);
        }
        let minutes = outcome.ended.saturating_sub(outcome.begun).div_ceil(MINUTE);
        let footer = say!(self, "result-footer", rounds = outcome.rounds, minutes = minutes);
        let (colour, title) = match outcome.end {
            End::Won => (colour::GOLD, "result-title"),
            End::Stopped => (colour::QUIET, "result-stopped"),
            End::Abandoned => (colour::QUIET, "result-abandoned"),
        };
        let rematch = self.control(outcome.game, Press::Rematch, "button-rematch", Style::Success);
        let mut screen = Screen::panel(colour, self.text(title), lines, footer).row([rematch]);
        if outcome.end == End::Won {
            screen.content =
                say!(self, "result-winner", who = self.address(&winners), holders = winners.len());
            screen.pings = people(&winners);
        }
        screen
    }
}

/// Bold, because Discord would renumber a plain "2." as a list and so hide a tie.
pub(super) fn place(place: usize) -> String {
    format!("**{place}.**")
}
