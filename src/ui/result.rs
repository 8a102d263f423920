//! A game's last message.

use super::controls::{game_button, notify_button};
use super::i18n::say;
use super::layout::{colour, join, people, place, some_of};
use super::{Button, Control, Locale, Press, Screen, Style, highlights, spectator};
use crate::room::{End, Outcome, RatingChange, Standing, Wins};

/// Of an evening's score.
const LEADERS: usize = 4;

pub(super) fn screen(locale: Locale, outcome: &Outcome) -> Screen {
    let mut lines = standing_lines(locale, outcome);
    lines.extend(score_line(locale, &outcome.score));
    let (best, has_more) = highlights::best(locale, outcome);
    lines.extend(best.first().map(|_| String::new()).into_iter().chain(best));
    lines.extend(spectator::result_line(locale, outcome));
    lines.extend((!outcome.queue.is_empty()).then(|| say!(locale, "result-queue", n = outcome.queue.len())));
    lines.extend((!locale.is_bare()).then(|| small_print(locale, outcome)));
    let (colour, title) = match outcome.end {
        End::Won => (colour::GOLD, "result-title"),
        End::Stopped => (colour::QUIET, "result-stopped"),
        End::Abandoned => (colour::QUIET, "result-abandoned"),
    };
    let number = outcome.number.map(|number| say!(locale, "game-title", number = number));
    let title = join(number.into_iter().chain([locale.text(title)]), " · ");
    let button = |press, key, style| game_button(locale, outcome.game, press, key, style);
    let more = has_more.then(|| button(Press::Highlights, "button-highlights", Style::Plain));
    let was_played = outcome.rounds > 0 && outcome.standings.iter().any(|standing| standing.tally.bids > 0);
    let review = was_played.then(|| button(Press::Review, "button-review", Style::Primary));
    let replay = was_played
        .then(|| Control::new(Button::Replay(outcome.game, 1), locale.text("button-replay"), Style::Plain));
    let mut screen = Screen::panel(colour, title, lines, String::new())
        .row([button(Press::Rematch, "button-rematch", Style::Success)].into_iter().chain(review).chain(more))
        .row(
            replay
                .into_iter()
                .chain([button(Press::Verify, "button-verify", Style::Plain), notify_button(locale, true)]),
        );
    if outcome.end == End::Won {
        let first = outcome.standings.iter().filter(|standing| standing.place == 1);
        let winners: Vec<_> = first.map(|standing| standing.player.clone()).collect();
        screen.content =
            say!(locale, "result-winner", who = locale.address(&winners), holders = winners.len());
        screen.mentions = people(&winners);
        screen.pings = people(&winners);
    }
    screen
}

fn small_print(locale: Locale, outcome: &Outcome) -> String {
    let minutes = outcome.ended.since(outcome.begun).as_millis().div_ceil(60_000) as u64;
    let unrated = match outcome.end {
        End::Won if outcome.is_casual() => Some(locale.text("result-casual")),
        End::Won if !outcome.is_rated() => Some(locale.text("result-no-call")),
        _ => None,
    };
    let length = say!(locale, "result-footer", rounds = outcome.rounds, minutes = minutes);
    let seed = locale.link_with("result-seed", "seed", &hex::encode(outcome.rng.seed.0));
    format!("-# {}", join([Some(length), unrated, Some(seed)].into_iter().flatten(), " · "))
}

pub(super) fn score_line(locale: Locale, score: &[Wins]) -> Option<String> {
    let wins = score.iter().map(|wins| format!("{} {}", locale.name(&wins.player), wins.games));
    (!score.is_empty())
        .then(|| say!(locale, "evening-score", score = some_of(wins.collect(), LEADERS, " · ")))
}

pub(super) fn standing_lines(locale: Locale, outcome: &Outcome) -> Vec<String> {
    let line = |standing: &Standing| {
        let rating = standing
            .rating
            .map(|RatingChange { before, after }| format!(" · {after} ({:+})", after - before))
            .unwrap_or_default();
        format!("{} {}{rating}", place(standing.place.into()), locale.name(&standing.player))
    };
    if outcome.end == End::Won {
        outcome
            .standings
            .iter()
            .map(line)
            .chain(outcome.voided.then(|| locale.text("result-voided")))
            .collect()
    } else {
        let why = (outcome.end == End::Abandoned).then(|| locale.text("result-abandoned-why"));
        let names = join(outcome.stopped_by.iter().map(|player| locale.name(player)), ", ");
        let by = (!names.is_empty()).then(|| say!(locale, "result-stopped-by", names = names));
        why.into_iter().chain(by).chain([locale.text("result-no-winner")]).collect()
    }
}
