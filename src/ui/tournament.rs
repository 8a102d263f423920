//! The messages around split tables.

use super::screen::colour;
use super::voice::{join, people, say};
use super::{Locale, Screen};
use crate::room::{ChannelId, Player, TableSummary};

impl Locale<'_> {
    pub fn thread_name(&self, table: usize) -> String {
        say!(self, "thread-name", n = table + 1)
    }

    pub(super) fn overview(&self, tables: &[TableSummary]) -> Screen {
        let lines =
            tables.iter().map(|table| format!("<#{}> {}", table.channel, self.summary(table))).collect();
        Screen::panel(colour::FELT, self.text("overview-title"), lines, self.text("overview-footer"))
    }

    fn summary(&self, table: &TableSummary) -> String {
        let seat = |(player, dice): &(Player, u8)| {
            if table.over { self.name(player) } else { format!("{} ({dice})", self.name(player)) }
        };
        let names = join(table.seats.iter().map(seat), ", ");
        if table.over { say!(self, "overview-through", n = table.seats.len(), names = names) } else { names }
    }

    /// A mention is also what adds someone to a thread.
    pub(super) fn greeting(&self, players: &[Player], showdown: bool, through: u8) -> Screen {
        let who = join(people(players).into_iter().map(|who| self.mention(who)), " ");
        let content =
            say!(self, if showdown { "greeting-showdown" } else { "greeting-table" }, who = who, n = through);
        Screen { mentions: people(players), pings: people(players), ..Screen::line(content) }
    }

    pub(super) fn farewell(&self, table: &TableSummary, home: ChannelId) -> Screen {
        Screen::line(format!(
            "{}\n{}",
            self.summary(table),
            say!(self, "farewell", channel = format!("<#{home}>"))
        ))
    }
}
