//! Cards, hands and refusals as text and buttons. All prose comes from `config/locales`.

mod answers;
mod art;
mod button;
mod hand;
mod history;
mod house;
mod lobby;
mod records;
mod result;
mod reveal;
mod rules;
mod screen;
mod stats_card;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod voice;

pub use answers::{Obstacle, Trouble};
pub use art::Picture;
pub use button::{Button, Press};
pub use rules::Source;
pub use screen::{Attachment, Control, Embed, Screen, Style};
pub use voice::{Glyphs, Voice};

use crate::room::Card;

impl Voice<'_> {
    pub fn card(&self, card: &Card) -> Screen {
        match card {
            Card::Lobby(lobby) => self.lobby(lobby),
            Card::Table(table) => self.table(table),
            Card::Begun { players, rules, seal } => self.begun(players, rules, seal),
            Card::Closed(why) => self.closed(*why),
            Card::Reveal(reveal) => self.reveal(reveal),
            Card::Halted => self.line("halted"),
            Card::TimeUp { seats, tied } => self.time_up(seats, *tied),
            Card::Departure(player, exit) => Screen::line(self.departure(&self.name(player), *exit)),
            Card::Overview(tables) => self.overview(tables),
            Card::Greeting { players, showdown, through } => self.greeting(players, *showdown, *through),
            Card::Farewell { table, home } => self.farewell(table, *home),
            Card::Result(outcome) => self.result(outcome),
        }
    }
}
