//! A season's end, its last board, and its champion's role.

use super::controls::{pager, turn_off_button};
use super::i18n::say;
use super::images::podium;
use super::layout::{MENU_OPTIONS, colour, escape, join};
use super::screen::Choice;
use super::{Attachment, Button, Control, Locale, Screen, Style, leaderboard};
use crate::records::daily::Day;
use crate::records::{Board, Measure, Season, pages};
use crate::room::{Permission, PersonId, RoleId, RoleProblem};

/// A past season has an empty name for someone who has been forgotten.
pub(super) fn kept_name(locale: Locale, name: &str) -> String {
    if name.is_empty() { locale.text("forgotten") } else { name.to_owned() }
}

fn title(locale: Locale, season: &Season) -> String {
    say!(locale, "season-title", number = season.number, name = kept_name(locale, &season.champion))
}

pub(super) fn menu(locale: Locale, past: &[Season]) -> Option<Control> {
    let choice = |season: &Season| Choice {
        value: season.number.to_string(),
        label: title(locale, season),
        note: say!(locale, "season-ended", date = Day::of(season.ended).to_string()),
        chosen: false,
    };
    let choices = past.iter().take(MENU_OPTIONS).map(choice).collect();
    (!past.is_empty()).then(|| Control::Menu {
        button: Button::PickSeason,
        placeholder: locale.text("season-menu"),
        choices,
    })
}

pub fn board(
    locale: Locale,
    season: &Season,
    page: u32,
    board: &Board,
    viewer: PersonId,
    past: &[Season],
) -> Screen {
    let title = say!(
        locale,
        "season-title",
        number = season.number,
        name = escape(&kept_name(locale, &season.champion))
    );
    leaderboard::panel(locale, title, Measure::Rating, page, board, viewer)
        .row(pager(locale, page, pages(board.players), |page| Button::PastSeason {
            number: season.number,
            page,
        }))
        .row(menu(locale, past))
}

/// It takes some milliseconds, so keep it off the async threads.
pub fn podium(locale: Locale, season: &Season, board: &Board) -> Screen {
    let best = &board.rows[..board.rows.len().min(3)];
    let heading = say!(locale, "season-over", number = season.number);
    let places =
        best.iter().map(|row| format!("{}. {}, {}", row.line, kept_name(locale, &row.name), row.rating));
    let alt = format!("{heading}: {}", join(places, "; "));
    let lines = best.iter().map(|row| leaderboard::line(locale, Measure::Rating, row)).collect();
    let whole = Control::new(
        Button::PastSeason { number: season.number, page: 1 },
        locale.text("button-final-board"),
        Style::Plain,
    );
    Screen {
        content: say!(locale, "season-champion", name = escape(&kept_name(locale, &season.champion))),
        file: podium::draw(&heading, best).map(|bytes| Attachment { name: "podium.png".into(), alt, bytes }),
        ..Screen::panel(colour::GOLD, heading, lines, locale.text("done-season"))
    }
    .row([whole])
}

pub fn role_problem(locale: Locale, problem: RoleProblem) -> String {
    match problem {
        RoleProblem::Forbidden => {
            say!(locale, "role-forbidden", missing = locale.permissions(&[Permission::ManageRoles]))
        }
        _ => locale.text(&format!("role-{problem}")),
    }
}

pub fn champion_role(locale: Locale, role: Option<RoleId>, problem: Option<RoleProblem>) -> Screen {
    let Some(role) = role else { return locale.line("champion-off") };
    let set = say!(locale, "champion-set", role = format!("<@&{role}>"));
    let warning = problem.map(|problem| format!("⚠️ {}", role_problem(locale, problem)));
    Screen::line(join([set].into_iter().chain(warning), "\n"))
        .row([turn_off_button(locale, Button::EndChampionRole)])
}

/// For the moderator who ended it.
pub fn ended(locale: Locale, was_posted: bool, problem: Option<RoleProblem>) -> Screen {
    let unposted = (!was_posted).then(|| locale.text("season-unposted"));
    let warnings = unposted
        .into_iter()
        .chain(problem.map(|problem| role_problem(locale, problem)))
        .map(|warning| format!("⚠️ {warning}"));
    Screen::line(join([locale.text("done-season")].into_iter().chain(warnings), "\n"))
}
