//! Views to screens: a file for each. All prose comes from `config/locales`.

pub mod answers;
mod button;
mod controls;
pub mod hand;
pub mod help;
pub mod history;
pub mod house_rules;
mod i18n;
mod images;
mod layout;
pub mod leaderboard;
mod lobby;
mod result;
mod reveal;
pub mod rules;
mod screen;
pub mod settings;
pub mod stats;
pub mod table;
#[cfg(test)]
mod tests;
pub mod tournament;

pub use answers::Obstacle;
pub use button::{Button, Press};
use i18n::say;
pub use i18n::{DiceEmojis, Locale};
pub use images::DieImage;
pub use layout::link;
pub use screen::{Attachment, Control, Embed, Screen, Style};
pub use settings::Source;

use crate::room::RoomView;

/// The public message for a view.
pub fn draw(locale: Locale, view: &RoomView) -> Screen {
    match view {
        RoomView::Lobby(lobby) => lobby::screen(locale, lobby),
        RoomView::Table(table) => table::screen(locale, table),
        RoomView::Begun { players, rules, seal, preset, casual } => {
            lobby::begun(locale, players, rules::summary(locale, rules, *preset, Some(*casual)), seal)
        }
        RoomView::CancelledBy(who) => {
            Screen::line(say!(locale, "closed-cancelled-by", name = locale.name(who)))
        }
        RoomView::Unseated { players, why } => reveal::unseated(locale, players, why),
        RoomView::Closed(why) => lobby::closed(locale, *why),
        RoomView::Reveal(reveal) => reveal::screen(locale, reveal),
        RoomView::Halted => locale.line("halted"),
        RoomView::TimeUp { seats, tied, lives } => reveal::time_up(locale, seats, *tied, *lives),
        RoomView::Departure(player, exit) => {
            Screen::line(reveal::departure(locale, &locale.name(player), *exit))
        }
        RoomView::Overview(tables) => tournament::overview(locale, tables),
        RoomView::Greeting { players, showdown, through } => {
            tournament::greeting(locale, players, *showdown, *through)
        }
        RoomView::Farewell { table, home } => tournament::farewell(locale, table, *home),
        RoomView::Result(outcome) => result::screen(locale, outcome),
    }
}

pub fn terminal_prompt(locale: Locale, name: &str) -> String {
    say!(locale, "terminal-turn", name = name)
}
