//! A game's last message.

use super::screen::colour;
use super::voice::{people, say};
use super::{Press, Screen, Style, Voice};
use crate::room::{MINUTE, Outcome};

impl Voice<'_> {
    pub(super) fn result(&self, outcome: &Outcome) -> Screen {
        let first = outcome.standings.iter().filter(|standing| standing.place == 1);
        let winners: Vec<_> = first.map(|standing| standing.player.clone()).collect();
        let standings = outcome.standings.iter();
        let lines = standings
            .map(|standing| format!("{} {}", place(standing.place.into()), self.name(&standing.player)))
            .collect();
        let minutes = outcome.ended.saturating_sub(outcome.begun).div_ceil(MINUTE);
        let footer = say!(self, "result-footer", rounds = outcome.rounds, minutes = minutes);
        let mut screen = Screen::panel(colour::GOLD, self.text("result-title"), lines, footer)
            .row([self.control(outcome.game, Press::Rematch, "button-rematch", Style::Success)]);
        screen.content = say!(self, "result-winner", who = self.address(&winners), holders = winners.len());
        screen.pings = people(&winners);
        screen
    }
}

/// Bold, because Discord would renumber a plain "2." as a list and so hide a tie.
pub(super) fn place(place: usize) -> String {
    format!("**{place}.**")
}
