//! The lobby, and what it turns into.

use super::screen::colour;
use super::voice::{join, say};
use super::{Press, Screen, Style, Voice};
use crate::game::Rules;
use crate::room::{Closing, LobbyCard, Player};

impl Voice<'_> {
    pub(super) fn lobby(&self, lobby: &LobbyCard) -> Screen {
        let seated = lobby.players.iter().map(|player| match player.is(lobby.host) {
            true => say!(self, "lobby-host", name = self.name(player)),
            false => self.name(player),
        });
        let lines = vec![
            say!(self, "lobby-seated", n = lobby.players.len(), names = join(seated, ", ")),
            String::new(),
            self.rules_line(&lobby.rules),
            say!(self, "lobby-length", minutes = likely_minutes(lobby)),
        ];
        let control = |press, key, style| self.control(lobby.game, press, key, style);
        let mut screen =
            Screen::panel(colour::FELT, self.text("lobby-title"), lines, self.text("lobby-footer"))
                .row([
                    control(Press::Join, "button-join", Style::Success),
                    control(Press::Leave, "button-leave", Style::Plain),
                ])
                .row([
                    control(Press::Begin, "button-begin", Style::Primary),
                    control(Press::Cancel, "button-cancel", Style::Danger),
                ]);
        if !lobby.called_back.is_empty() {
            let who = join(lobby.called_back.iter().map(|&who| self.mention(who)), " ");
            screen.content = say!(self, "lobby-rematch", who = who);
            screen.pings = lobby.called_back.clone();
        }
        screen
    }

    pub(super) fn begun(&self, players: &[Player], rules: &Rules) -> Screen {
        let lines = vec![join(players.iter().map(|player| self.name(player)), ", "), self.rules_line(rules)];
        Screen::panel(colour::QUIET, self.text("begun-title"), lines, String::new())
    }

    pub(super) fn closed(&self, why: Closing) -> Screen {
        self.line(match why {
            Closing::Cancelled => "closed-cancelled",
            Closing::Empty => "closed-empty",
        })
    }
}

/// A guess: nearly every die costs a round, and a round is a lap of ten-second turns and a reveal.
fn likely_minutes(lobby: &LobbyCard) -> usize {
    let seats = lobby.players.len().max(2);
    let rounds = seats * usize::from(lobby.rules.dice) - 1;
    (rounds * (seats / 2 + 3) * 10).div_ceil(60)
}
