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
pub use art::DieImage;
pub use button::{Button, Press};
pub use rules::Source;
pub use screen::{Attachment, Control, Embed, Screen, Style};
pub use voice::{DiceEmojis, Locale};

use crate::room::RoomView;

impl Locale<'_> {
    pub fn card(&self, card: &RoomView) -> Screen {
        match card {
            RoomView::Lobby(lobby) => self.lobby(lobby),
            RoomView::Table(table) => self.table(table),
            RoomView::Begun { players, rules, seal } => self.begun(players, rules, seal),
            RoomView::Closed(why) => self.closed(*why),
            RoomView::Reveal(reveal) => self.reveal(reveal),
            RoomView::Halted => self.line("halted"),
            RoomView::TimeUp { seats, tied } => self.time_up(seats, *tied),
            RoomView::Departure(player, exit) => Screen::line(self.departure(&self.name(player), *exit)),
            RoomView::Overview(tables) => self.overview(tables),
            RoomView::Greeting { players, showdown, through } => self.greeting(players, *showdown, *through),
            RoomView::Farewell { table, home } => self.farewell(table, *home),
            RoomView::Result(outcome) => self.result(outcome),
        }
    }
}
