//! The live table.

use super::controls::game_button;
use super::i18n::say;
use super::layout::{colour, deadline, exact_deadline, join, marks, people};
use super::{Button, Control, Locale, Press, Screen, Style};
use crate::game::{Call, ExactCall, Move, PublicView, RoundKind, Seat};
use crate::room::{Clock, Player, TableView};

pub(super) fn screen(locale: Locale, table: &TableView) -> Screen {
    let view = &table.view;
    let mut lines: Vec<_> = view.living().map(|seat| seat_line(locale, table, seat)).collect();
    let out: Vec<_> = view.seats().filter(|&seat| view.dice[seat] == 0).collect();
    if !out.is_empty() && view.kind != RoundKind::SuddenDeath {
        let names = join(out.iter().map(|&seat| locale.names(&table.seats[seat])), ", ");
        lines.push(say!(locale, "table-out", names = names));
    }
    lines.extend(table_notes(locale, table));
    let key = if table.showdown { "table-title-showdown" } else { "table-title" };
    let title = say!(locale, key, round = view.round, dice = view.total());
    let mut screen = Screen::panel(colour::FELT, title, lines, table_footer(locale, view));
    screen.content = match &table.seats[view.turn][..] {
        [computer @ Player::Computer { .. }] => say!(locale, "turn-computer", name = locale.name(computer)),
        _ if locale.is_bare() => turn_line(locale, table),
        _ => format!("{} {}", turn_line(locale, table), clock_line(locale, table.clock)),
    };
    screen.mentions = people(&table.seats[view.turn]);
    let on_turn = table.seats[view.turn].iter().filter_map(Player::person);
    screen.pings = on_turn.filter(|person| person.prefs.pings).map(|person| person.id).collect();
    let stop = table.vote.map(|_| game_button(locale, table.game, Press::Stop, "button-stop", Style::Danger));
    table_controls(locale, screen, table).row(stop)
}

fn clock_line(locale: Locale, clock: Clock) -> String {
    match clock {
        Clock::Running { turn_ends, .. } => {
            say!(locale, "clock-running", time = exact_deadline(turn_ends))
        }
        Clock::Paused { until } => say!(locale, "clock-paused", time = deadline(until)),
    }
}

fn table_notes(locale: Locale, table: &TableView) -> impl Iterator<Item = String> {
    let kind = match table.view.kind {
        RoundKind::Ordinary => None,
        RoundKind::Palifico => Some(locale.text("table-palifico")),
        RoundKind::SuddenDeath => Some(locale.text("table-sudden-death")),
    };
    let limit = match table.clock {
        Clock::Running { match_ends: Some(end), .. } if table.view.kind != RoundKind::SuddenDeath => {
            Some(say!(locale, "table-match-ends", time = deadline(end)))
        }
        _ => None,
    };
    let vote = table
        .vote
        .map(|vote| say!(locale, "table-vote", n = vote.missing, time = exact_deadline(vote.until)));
    [kind, limit, vote].into_iter().flatten()
}

/// The standing bid on one line, for a front end that cannot redraw the table.
pub fn last_bid(locale: Locale, table: &TableView) -> Option<String> {
    let placed = table.view.bids.last()?;
    Some(format!(
        "{} {}",
        locale.names(&table.seats[placed.seat]),
        say!(locale, "seat-bid", bid = locale.bid(placed.bid))
    ))
}

fn turn_line(locale: Locale, table: &TableView) -> String {
    let who = locale.address(&table.seats[table.view.turn]);
    match table.view.standing() {
        None => say!(locale, "turn-open", who = who),
        Some(bid) => say!(locale, "turn-answer", who = who, bid = locale.bid(bid)),
    }
}

fn seat_line(locale: Locale, table: &TableView, seat: Seat) -> String {
    let view = &table.view;
    let (names, dice) =
        (locale.names(&table.seats[seat]), marks(view.dice_or_lives(seat), view.rules.has_lives()));
    let mut line =
        if seat == view.turn { format!("▶ **{names}** {dice}") } else { format!("▹ {names} {dice}") };
    if let Some(placed) = view.bids.iter().rfind(|placed| placed.seat == seat) {
        let key = if view.bids.last() == Some(placed) { "seat-standing" } else { "seat-bid" };
        line = format!(
            "{line} · {}",
            say!(locale, key, bid = locale.bid(placed.bid)) + &auto_mark(locale, placed.auto)
        );
        if let Some(emoji) = locale.emoji(placed.bid.face, view.bids.last() == Some(placed)) {
            line = format!("{line} {emoji}");
        }
    }
    line
}

pub(super) fn auto_mark(locale: Locale, auto: bool) -> String {
    if auto { format!(" {}", locale.text("auto-mark")) } else { String::new() }
}

fn table_footer(locale: Locale, view: &PublicView) -> String {
    let wild = view.ladder().wild;
    let expected = locale.decimal(f64::from(view.total()) / if wild { 3.0 } else { 6.0 });
    let graveyard = view.dice.len() * usize::from(view.rules.dice) - usize::from(view.total());
    let odds = say!(locale, if wild { "table-wild" } else { "table-not-wild" }, expected = expected);
    let held = if view.rules.has_lives() {
        say!(locale, "table-lives")
    } else {
        say!(locale, "table-graveyard", n = graveyard)
    };
    format!("{odds} · {held}")
}

fn table_controls(locale: Locale, mut screen: Screen, table: &TableView) -> Screen {
    let (view, game) = (&table.view, table.game);
    let play = |chosen| Button::Game(game, Press::Play(table.turn, chosen));
    let bids = view.suggested_bids();
    // Three labels fit across a phone.
    for row in bids.chunks(3) {
        screen = screen
            .row(row.iter().map(|&bid| Control::new(play(Move::Bid(bid)), locale.bid(bid), Style::Primary)));
    }
    let picker = game_button(locale, game, Press::Picker(table.turn), "button-other-bid", Style::Plain);
    let dice = game_button(locale, game, Press::Dice, "button-dice", Style::Plain);
    let call = |call, style| Control::Button {
        button: play(Move::Call(call)),
        label: locale.call_name(call, view.rules.exact_call),
        style,
        enabled: view.callable(call),
    };
    let exact = (view.exact_call() != ExactCall::Off).then(|| call(Call::Exact, Style::Success));
    screen
        .row((!bids.is_empty()).then_some(picker).into_iter().chain([dice]))
        .row([call(Call::Liar, Style::Danger)].into_iter().chain(exact))
}
