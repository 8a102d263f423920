//! A game's last message.

use super::controls::game_button;
use super::i18n::say;
use super::layout::{EMBED_TEXT, colour, join, people, place};
use super::{Button, Control, Locale, Press, Screen, Style};
use crate::room::{Achievement, End, Moment, Outcome, RatingChange, Risk, Standing};

pub(super) fn screen(locale: Locale, outcome: &Outcome) -> Screen {
    let mut lines = standing_lines(locale, outcome);
    if !locale.is_bare() {
        let seed = say!(locale, "result-seed", seed = hex::encode(outcome.rng.seed.0));
        let queue =
            (!outcome.queue.is_empty()).then(|| say!(locale, "result-queue", n = outcome.queue.len()));
        let closing: Vec<_> = [String::new()].into_iter().chain(queue).chain([seed]).collect();
        // The largest games leave room for little else.
        let fits = |lines: &[String], more: &[String]| {
            [lines, more, &closing].concat().join("\n").chars().count() < EMBED_TEXT - 1
        };
        let (achievements, count) = achievement_lines(locale, outcome);
        let summary = vec![say!(locale, "result-achievements", n = count)];
        lines.extend(if fits(&lines, &achievements) { achievements } else { summary });
        lines.extend(
            Some(moment_lines(locale, outcome)).filter(|moments| fits(&lines, moments)).into_iter().flatten(),
        );
        lines.extend(closing);
    } else {
        lines.extend(moment_lines(locale, outcome));
    }
    let minutes = outcome.ended.since(outcome.begun).as_millis().div_ceil(60_000) as u64;
    let length = say!(locale, "result-footer", rounds = outcome.rounds, minutes = minutes);
    let number = outcome.number.map(|number| say!(locale, "game-title", number = number));
    let unrated = match outcome.end {
        End::Won if locale.is_bare() || outcome.is_rated() => None,
        End::Won if outcome.is_casual() => Some(locale.text("result-casual")),
        End::Won => Some(locale.text("result-no-call")),
        _ => None,
    };
    let (colour, title) = match outcome.end {
        End::Won => (colour::GOLD, "result-title"),
        End::Stopped => (colour::QUIET, "result-stopped"),
        End::Abandoned => (colour::QUIET, "result-abandoned"),
    };
    let mut screen = Screen::panel(
        colour,
        locale.text(title),
        lines,
        join([number, Some(length), unrated].into_iter().flatten(), " · "),
    )
    .row([
        game_button(locale, outcome.game, Press::Rematch, "button-rematch", Style::Success),
        Control::new(Button::Replay(outcome.game, 1), locale.text("button-replay"), Style::Plain),
        game_button(locale, outcome.game, Press::Verify, "button-verify", Style::Plain),
    ]);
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

fn moment_lines(locale: Locale, outcome: &Outcome) -> Vec<String> {
    let name = |team| locale.names(&outcome.finishers(team));
    let odds = |risk: Risk| locale.percent(f64::from(risk.per_mille) / 1000.0);
    let lines = outcome.moments.iter().map(|&moment| match moment {
        Moment::Bluff { team, risk } => {
            say!(locale, "moment-bluff", name = name(team), bid = locale.bid(risk.bid), odds = odds(risk))
        }
        Moment::Call { team, risk, call } => {
            let call = locale.call_name(call, outcome.rules.exact_call);
            say!(
                locale,
                "moment-call",
                name = name(team),
                call = call,
                bid = locale.bid(risk.bid),
                odds = odds(risk)
            )
        }
        Moment::Comeback { team, dice, against } => {
            say!(locale, "moment-comeback", name = name(team), dice = dice, against = against)
        }
    });
    spaced(lines.collect())
}

/// A line for each new achievement, and how many were won in all.
fn achievement_lines(locale: Locale, outcome: &Outcome) -> (Vec<String>, usize) {
    let line = |achievement: Achievement| {
        let earners: Vec<_> = outcome
            .standings
            .iter()
            .filter(|standing| standing.achievements.contains(&achievement))
            .map(|standing| locale.name(&standing.player))
            .collect();
        let (title, how) = (
            locale.text(&format!("achievement-{achievement}")),
            locale.text(&format!("achievement-{achievement}-is")),
        );
        (!earners.is_empty())
            .then(|| say!(locale, "result-achievement", title = title, how = how, names = earners.join(", ")))
    };
    let lines = Achievement::ALL.iter().copied().filter_map(line);
    (spaced(lines.collect()), outcome.standings.iter().map(|standing| standing.achievements.len()).sum())
}

fn spaced(lines: Vec<String>) -> Vec<String> {
    lines.first().map(|_| String::new()).into_iter().chain(lines).collect()
}
