//! A player's stats.

use super::i18n::say;
use super::images::stats_card;
use super::layout::{colour, escape, join};
use super::screen::Attachment;
use super::{Locale, Screen};
use crate::records::Stats;
use crate::room::Achievement;

pub(super) fn rating_line(locale: Locale, stats: &Stats) -> String {
    match stats.ratings.last() {
        None => locale.text("stats-unrated"),
        Some(&rating) if stats.provisional => {
            say!(locale, "stats-provisional", rating = rating)
        }
        Some(&rating) => say!(
            locale,
            "stats-rating",
            rating = rating,
            peak = *stats.ratings.iter().max().unwrap_or(&rating)
        ),
    }
}

/// The facts of the card, in words. `name` is how to write a name there.
fn fact_lines(locale: Locale, stats: &Stats, name: impl Fn(&str) -> String) -> Vec<String> {
    let tally = stats.tally;
    let of = |key: &str, part, whole| {
        say!(locale, key, share = locale.share(part, whole), part = part, whole = whole)
    };
    let facts = [
        Some(rating_line(locale, stats)),
        Some(of("stats-wins", stats.rated.wins, stats.rated.games)),
        (stats.casual.games > 0).then(|| of("stats-casual", stats.casual.wins, stats.casual.games)),
        Some(format!(
            "{} {}",
            of("stats-bluffs", tally.bluffs, tally.bids),
            say!(locale, "stats-stood", n = tally.bluffs_stood)
        )),
        Some(of("stats-calls", tally.calls_won, tally.calls)),
        Some(of("stats-exacts", tally.exacts_won, tally.exacts)),
        Some(say!(locale, "stats-streak", now = stats.streak, best = stats.best_streak)),
        stats
            .nemesis
            .as_ref()
            .map(|nemesis| say!(locale, "stats-nemesis", name = name(&nemesis.name), n = nemesis.times)),
    ];
    facts.into_iter().flatten().collect()
}

/// With a `picture` this takes some milliseconds, so keep it off the async threads.
pub fn screen(locale: Locale, stats: &Stats, picture: bool) -> Screen {
    if stats.rated.games + stats.casual.games == 0 {
        return Screen::line(say!(locale, "stats-none", name = escape(&stats.name)));
    }
    let mut lines = fact_lines(locale, stats, escape);
    let achievements = join(
        stats.achievements.iter().map(|achievement| locale.text(&format!("achievement-{achievement}"))),
        ", ",
    );
    lines.push(
        say!(
            locale,
            "stats-achievements",
            n = stats.achievements.len(),
            all = Achievement::WORDS.len(),
            achievements = achievements
        )
        .trim_end()
        .to_owned(),
    );
    let alt = format!("{}. {}", stats.name, fact_lines(locale, stats, str::to_owned).join(". "));
    let file = picture.then(|| stats_card::draw(locale, stats)).flatten().map(|bytes| Attachment {
        name: "stats.png".into(),
        alt,
        bytes,
    });
    Screen { file, ..Screen::panel(colour::GOLD, escape(&stats.name), lines, String::new()) }
}
