//! The leaderboard, and a player's stats.

use super::result::place;
use super::screen::{Attachment, colour};
use super::voice::{join, say};
use super::{Button, Control, Locale, Screen, Style};
use crate::records::rating::SETTLED_AFTER;
use crate::records::{Board, BoardPage, BoardRow, Measure, Stats, pages};
use crate::room::{Achievement, PersonId};

impl Locale<'_> {
    /// Buttons for the pages before and after, where there is more than one page.
    pub(super) fn pager(&self, page: u32, pages: u32, to: impl Fn(u32) -> Button) -> Vec<Control> {
        let button = |key, target| Control::Button {
            button: to(target),
            label: self.text(key),
            style: Style::Plain,
            enabled: (1..=pages).contains(&target),
        };
        if pages > 1 {
            vec![button("button-back", page - 1), button("button-next", page + 1)]
        } else {
            Vec::new()
        }
    }

    pub(super) fn share(&self, part: u32, whole: u32) -> String {
        if whole == 0 { "–".into() } else { self.percent(f64::from(part) / f64::from(whole)) }
    }

    pub fn leaderboard(&self, wanted: BoardPage, board: &Board, viewer: PersonId) -> Screen {
        if board.players == 0 {
            return self.line("board-empty");
        }
        let line = |row: &BoardRow| {
            let record = say!(self, "score", games = row.games, wins = row.wins);
            let (measure, aside) = match wanted.by {
                Measure::Rating => (row.rating.to_string(), record),
                Measure::Wins => (row.wins.to_string(), record),
                Measure::WinRate => (self.share(row.wins, row.games), record),
                Measure::Bluffs => (row.bluffs_stood.to_string(), record),
                Measure::Calls => (
                    self.share(row.calls_won, row.calls),
                    say!(self, "score-calls", made = row.calls, won = row.calls_won),
                ),
            };
            let (mark, own) =
                (if row.provisional { "?" } else { "" }, if row.person == viewer { " ◀" } else { "" });
            format!("{} {} · **{measure}**{mark} · {aside}{own}", place(row.line), self.escape(&row.name))
        };
        let (by, period, pages) = (
            self.text(&format!("by-{}-is", wanted.by)),
            self.text(&format!("period-{}-is", wanted.period)),
            pages(board.players),
        );
        let provisional = board
            .rows
            .iter()
            .any(|row| row.provisional)
            .then(|| say!(self, "board-provisional", n = SETTLED_AFTER));
        let footer = join(
            [say!(self, "page", page = wanted.page, pages = pages)].into_iter().chain(provisional),
            " · ",
        );
        Screen::panel(
            colour::GOLD,
            say!(self, "board-title", by = by, period = period),
            board.rows.iter().map(line).collect(),
            footer,
        )
        .row(self.pager(wanted.page, pages, |page| Button::Board(BoardPage { page, ..wanted })))
    }

    pub(super) fn rating_line(&self, stats: &Stats) -> String {
        match stats.ratings.last() {
            None => self.text("stats-unrated"),
            Some(&rating) if stats.ratings.len() < SETTLED_AFTER as usize => {
                say!(self, "stats-provisional", rating = rating)
            }
            Some(&rating) => say!(
                self,
                "stats-rating",
                rating = rating,
                peak = *stats.ratings.iter().max().unwrap_or(&rating)
            ),
        }
    }

    /// The facts of the card, in words. `name` is how to write a name there.
    fn facts(&self, stats: &Stats, name: impl Fn(&str) -> String) -> Vec<String> {
        let tally = stats.tally;
        let of = |key: &str, part, whole| {
            say!(self, key, share = self.share(part, whole), part = part, whole = whole)
        };
        let facts = [
            Some(self.rating_line(stats)),
            Some(of("stats-wins", stats.rated.wins, stats.rated.games)),
            (stats.practice.games > 0)
                .then(|| of("stats-practice", stats.practice.wins, stats.practice.games)),
            Some(format!(
                "{} {}",
                of("stats-bluffs", tally.bluffs, tally.bids),
                say!(self, "stats-stood", n = tally.bluffs_stood)
            )),
            Some(of("stats-calls", tally.calls_won, tally.calls)),
            Some(of("stats-exacts", tally.exacts_won, tally.exacts)),
            Some(say!(self, "stats-streak", now = stats.streak, best = stats.best_streak)),
            stats
                .nemesis
                .as_ref()
                .map(|(nemesis, times)| say!(self, "stats-nemesis", name = name(nemesis), n = *times)),
        ];
        facts.into_iter().flatten().collect()
    }

    /// With a `picture` this takes some milliseconds, so keep it off the async threads.
    pub fn stats(&self, stats: &Stats, picture: bool) -> Screen {
        if stats.rated.games + stats.practice.games == 0 {
            return Screen::line(say!(self, "stats-none", name = self.escape(&stats.name)));
        }
        let mut lines = self.facts(stats, |name| self.escape(name));
        let feats = join(stats.feats.iter().map(|feat| self.text(&format!("feat-{feat}"))), ", ");
        lines.push(
            say!(self, "stats-feats", n = stats.feats.len(), all = Achievement::WORDS.len(), feats = feats)
                .trim_end()
                .to_owned(),
        );
        let alt = format!("{}. {}", stats.name, self.facts(stats, str::to_owned).join(". "));
        let file = picture.then(|| self.stats_card(stats)).flatten().map(|bytes| Attachment {
            name: "stats.png".into(),
            alt,
            bytes,
        });
        Screen { file, ..Screen::panel(colour::GOLD, self.escape(&stats.name), lines, String::new()) }
    }
}
