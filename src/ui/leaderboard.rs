//! The leaderboard.

use super::controls::pager;
use super::i18n::say;
use super::layout::{colour, escape, join, place};
use super::{Button, Locale, Screen};
use crate::records::rating::{SETTLED_GAMES, SETTLED_RIVALS};
use crate::records::{Board, BoardPage, BoardRow, Measure, pages};
use crate::room::PersonId;

pub fn screen(locale: Locale, wanted: BoardPage, board: &Board, viewer: PersonId) -> Screen {
    if board.players == 0 {
        return locale.line(if wanted.by == Measure::Daily { "board-empty-daily" } else { "board-empty" });
    }
    let line = |row: &BoardRow| {
        let record = say!(locale, "score", games = row.games, wins = row.wins);
        let (measure, aside) = match wanted.by {
            Measure::Rating => (row.rating.to_string(), record),
            Measure::Wins => (row.wins.to_string(), record),
            Measure::WinRate => (locale.share(row.wins, row.games), record),
            Measure::Daily => (row.points.to_string(), say!(locale, "score-days", n = row.games)),
            Measure::Bluffs => (row.bluffs_stood.to_string(), record),
            Measure::Calls => (
                locale.share(row.calls_won, row.calls),
                say!(locale, "score-calls", made = row.calls, won = row.calls_won),
            ),
        };
        let mark = if row.provisional { format!(" {}", locale.text("board-new")) } else { String::new() };
        let own = if row.person == viewer { " ◀" } else { "" };
        format!("{} {} · **{measure}**{mark} · {aside}{own}", place(row.line), escape(&row.name))
    };
    let (by, period, pages) = (
        locale.text(&format!("by-{}-is", wanted.by)),
        locale.text(&format!("period-{}-is", wanted.period)),
        pages(board.players),
    );
    let provisional = board
        .rows
        .iter()
        .any(|row| row.provisional)
        .then(|| say!(locale, "board-provisional", n = SETTLED_GAMES, rivals = SETTLED_RIVALS));
    let footer = join(
        (pages > 1)
            .then(|| say!(locale, "page", page = wanted.page, pages = pages))
            .into_iter()
            .chain(provisional),
        " · ",
    );
    Screen::panel(
        colour::GOLD,
        say!(locale, "board-title", by = by, period = period),
        board.rows.iter().map(line).collect(),
        footer,
    )
    .row(pager(locale, wanted.page, pages, |page| Button::Board(BoardPage { page, ..wanted })))
}
