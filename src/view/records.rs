//! Stats and the leaderboard.

use super::result::place;
use super::screen::colour;
use super::voice::say;
use super::{Screen, Voice};
use crate::room::Tally;

impl Voice<'_> {
    pub fn stats(&self, name: &str, games: u32, wins: u32, tally: &Tally) -> Screen {
        let name = self.escape(name);
        if games == 0 {
            return Screen::line(say!(self, "stats-none", name = name));
        }
        let lines = vec![
            say!(self, "stats-games", games = games, wins = wins),
            say!(self, "stats-bluffs", bids = tally.bids, bluffs = tally.bluffs, stood = tally.bluffs_stood),
            say!(self, "stats-calls", made = tally.calls, won = tally.calls_won),
            say!(self, "stats-exacts", made = tally.exacts, won = tally.exacts_won),
        ];
        Screen::panel(colour::GOLD, name, lines, String::new())
    }

    /// Takes each player's name, games and wins.
    pub fn leaderboard(&self, rows: &[(String, u32, u32)]) -> Screen {
        if rows.is_empty() {
            return self.line("board-empty");
        }
        let lines = (1..).zip(rows).map(|(rank, (name, games, wins))| {
            format!(
                "{} {} · {}",
                place(rank),
                self.escape(name),
                say!(self, "stats-games", games = *games, wins = *wins)
            )
        });
        Screen::panel(colour::GOLD, self.text("board-title"), lines.collect(), String::new())
    }
}
