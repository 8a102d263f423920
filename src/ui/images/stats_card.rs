//! A player's stats as a picture.

use resvg::usvg::{Font, FontData, FontKey, FontResolver, Resolvers};
use skrifa::MetadataProvider;

use super::paint;
use crate::records::rating::shown;
use crate::records::{Nemesis, Stats};
use crate::ui::Locale;
use crate::ui::i18n::say;
use crate::ui::layout::join;
use crate::ui::stats::{rating_line, streak_line};

const INK: &str = "#F2F5F3";
const FAINT: &str = "#A9BDB3";
const GOLD: &str = "#FFD23F";

/// DejaVu Sans, which is built in, so that the card looks the same on any machine.
struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 500)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key.0 == 1 { dejavu::sans::bold() } else { dejavu::sans::regular() }, 0))
    }
}

/// A name as the font can draw it: without stray emojis, and not at all if letters would be missing.
fn drawable(name: &str) -> Option<String> {
    let emojis = skrifa::FontRef::new(dejavu::sans::bold()).ok()?.charmap();
    let (drawn, missing): (String, String) =
        name.chars().take(32).partition(|&letter| !letter.is_control() && emojis.map(letter).is_some());
    (!missing.chars().any(char::is_alphanumeric) && !drawn.trim().is_empty()).then_some(drawn)
}

/// Shrinks to stay within about `room` pixels.
fn text((x, y): (u32, u32), size: f32, room: f32, fill: &str, words: &str) -> String {
    let (bold, wide) = (
        size >= 30.0,
        words.chars().filter(|letter| letter.is_uppercase() || "mw@".contains(*letter)).count() as f32,
    );
    let size = size.min(room / (words.chars().count() as f32 * if bold { 0.7 } else { 0.58 } + 0.42 * wide));
    let (weight, words) =
        (if bold { 700 } else { 400 }, words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"));
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{fill}">{words}</text>"#)
}

fn chart(ratings: &[i32]) -> String {
    const POINTS: usize = 160;
    let start = shown(25.0);
    let ratings = [&[start], ratings].concat();
    let (low, high) = ratings
        .iter()
        .fold((start - 10, start + 10), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let y = |rating: i32| 270.0 - 150.0 * (rating - low) as f32 / (high - low) as f32;
    let steps = (ratings.len() - 1).clamp(1, POINTS);
    let point = |step: usize| {
        (100.0 + 660.0 * step as f32 / steps as f32, y(ratings[step * (ratings.len() - 1) / steps]))
    };
    let (line, (end_x, end_y)) =
        (join((0..=steps).map(point).map(|(x, y)| format!("{x},{y}")), " "), point(steps));
    let (base, labels) = (
        y(start),
        [low, high]
            .map(|rating| text((32, y(rating) as u32 + 7), 20.0, 60.0, FAINT, &rating.to_string()))
            .concat(),
    );
    format!(
        r#"{labels}<polygon points="100,280 {line} 760,280" fill="{GOLD}" fill-opacity="0.12"/>
        <path d="M100 {base}H760" stroke="{FAINT}" stroke-dasharray="4 8"/>
        <polyline points="{line}" fill="none" stroke="{GOLD}" stroke-width="3" stroke-linejoin="round"/>
        <circle cx="{end_x}" cy="{end_y}" r="7" fill="{GOLD}"/>"#
    )
}

pub fn draw(locale: Locale, stats: &Stats) -> Option<Vec<u8>> {
    let (tally, score) = (stats.tally, if stats.rated.games > 0 { stats.rated } else { stats.casual });
    let tiles = [
        (if stats.rated.games > 0 { "card-wins" } else { "card-casual" }, score.wins, score.games),
        ("card-bluffs", tally.bluffs, tally.bids),
        ("card-calls", tally.calls_won, tally.calls),
        ("card-exacts", tally.exacts_won, tally.exacts),
    ];
    let tiles = (0..).zip(tiles.into_iter().filter(|&(.., whole)| whole > 0)).map(|(index, (key, part, whole))| {
            let (x, filled) = (32 + 188 * index, 168.0 * part as f32 / whole.max(1) as f32);
            let bar = format!(r#"<path d="M{x} 386h168" stroke="{FAINT}" stroke-opacity="0.3" stroke-width="8"/><path d="M{x} 386h{filled}" stroke="{GOLD}" stroke-width="8"/>"#);
            [text((x, 328), 21.0, 172.0, FAINT, &locale.text(key)), text((x, 370), 38.0, 172.0, INK, &locale.share(part, whole)), bar].concat()
        });
    let nemesis = stats.nemesis.as_ref().and_then(|Nemesis { name, times }| {
        Some(say!(locale, "stats-nemesis", name = drawable(name)?, n = *times))
    });
    let parts = [
        text((32, 56), 38.0, 736.0, INK, &drawable(&stats.name).unwrap_or_else(|| locale.text("help-title"))),
        text((32, 94), 26.0, 736.0, GOLD, &rating_line(locale, stats)),
        chart(&stats.ratings),
        tiles.collect(),
        text((32, 432), 22.0, 736.0, INK, &streak_line(locale, stats).unwrap_or_default()),
        text((32, 464), 22.0, 736.0, INK, &nemesis.unwrap_or_default()),
    ];
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="800" height="490"><rect width="800" height="490" rx="20" fill="#12302A"/>{}</svg>"##,
        parts.concat()
    );
    paint(&svg, &Resolvers { font: &Fonts, ..Resolvers::default() })
}
