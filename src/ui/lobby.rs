//! The lobby, and what it turns into.

use super::controls::game_button;
use super::i18n::say;
use super::layout::{colour, deadline, join, mention};
use super::{Control, Locale, Press, Screen, Style, rules};
use crate::game::{MAX_SEATS, Rules};
use crate::room::{Closing, GameId, LobbyView, MAX_IN_TEAMS, NoThreads, Permission, Player};

pub(super) fn screen(locale: Locale, lobby: &LobbyView) -> Screen {
    let seated = lobby.players.iter().map(|player| match player.is(lobby.host) {
        true => say!(locale, "lobby-host", name = locale.name(player)),
        false => match player.level() {
            Some(level) => format!("{} ({})", locale.name(player), locale.text(&format!("level-{level}"))),
            None => locale.name(player),
        },
    });
    let mut lines = vec![
        say!(locale, "lobby-seated", n = lobby.players.len(), names = join(seated, ", ")),
        String::new(),
        rules::summary(locale, &lobby.rules),
        say!(locale, "lobby-length", time = likely_length(locale, lobby), closes = deadline(lobby.closes_at)),
    ];
    let teams_fit = lobby.players.len() <= MAX_IN_TEAMS;
    if lobby.threads_failed {
        lines.push(locale.text("lobby-threads-failed"));
    } else if let Some(why) = lobby.no_threads {
        lines.push(format!("⚠️ {}", no_threads(locale, why, teams_fit)));
    } else if lobby.players.len() > MAX_SEATS {
        lines.push(say!(locale, "lobby-big", tables = lobby.threads));
    }
    lines.push(say!(locale, "lobby-seal", seal = lobby.seal.as_str()));
    let teams = ((lobby.threads_failed || lobby.no_threads.is_some()) && teams_fit)
        .then(|| teams_button(locale, lobby.game));
    let control = |press, key, style| game_button(locale, lobby.game, press, key, style);
    let add = (lobby.players.len() < MAX_SEATS)
        .then(|| control(Press::AddComputer, "button-add-computer", Style::Plain));
    let remove = lobby
        .players
        .iter()
        .find_map(Player::level)
        .map(|_| control(Press::RemoveComputer, "button-remove-computer", Style::Plain));
    let mut screen =
        Screen::panel(colour::FELT, locale.text("lobby-title"), lines, locale.text("lobby-footer"))
            .row(
                [
                    control(Press::Join, "button-join", Style::Success),
                    control(Press::Leave, "button-leave", Style::Plain),
                ]
                .into_iter()
                .chain(add),
            )
            .row([
                control(Press::Begin, "button-begin", Style::Primary),
                control(Press::HouseRules, "button-house", Style::Plain),
                control(Press::Cancel, "button-cancel", Style::Danger),
            ])
            .row(remove.into_iter().chain(teams));
    if !lobby.called_back.is_empty() {
        let who = join(lobby.called_back.iter().map(|&who| mention(who)), " ");
        screen.content = say!(locale, "lobby-rematch", who = who);
        screen.mentions = lobby.called_back.clone();
        screen.pings = lobby.called_back.clone();
    }
    screen
}

fn likely_length(locale: Locale, lobby: &LobbyView) -> String {
    match likely_minutes(lobby) {
        minutes @ ..120 => say!(locale, "minutes", n = minutes),
        minutes => say!(locale, "hours", n = minutes.div_ceil(60)),
    }
}

pub(super) fn teams_button(locale: Locale, game: GameId) -> Control {
    game_button(locale, game, Press::BeginAsTeams, "button-teams", Style::Primary)
}

pub(super) fn begun(locale: Locale, players: &[Player], rules: &Rules, seal: &str) -> Screen {
    let mut lines =
        vec![join(players.iter().map(|player| locale.name(player)), ", "), rules::summary(locale, rules)];
    lines.extend((!locale.is_bare()).then(|| say!(locale, "lobby-seal", seal = seal)));
    Screen::panel(colour::QUIET, locale.text("begun-title"), lines, String::new())
}

pub(super) fn closed(locale: Locale, why: Closing) -> Screen {
    locale.line(match why {
        Closing::Cancelled => "closed-cancelled",
        Closing::Empty => "closed-empty",
        Closing::Idle => "closed-idle",
    })
}

/// A guess: nearly every die costs a round, and a round is a lap of turns and a reveal.
fn likely_minutes(lobby: &LobbyView) -> usize {
    let (players, rules) = (lobby.players.len(), lobby.rules);
    let (seats, showdown) = match lobby.threads {
        0 if players > MAX_SEATS => (players.div_ceil(2), 0),
        0 => (players.max(2), 0),
        tables => (players.div_ceil(tables), 5),
    };
    let rounds = seats * usize::from(rules.dice) - 1;
    let turn = (rules.turn_seconds as usize / 12).max(10);
    let minutes = (rounds * (seats / 2 + 3) * turn).div_ceil(60);
    showdown + if rules.match_minutes > 0 { minutes.min(rules.match_minutes.into()) } else { minutes }
}

pub(super) fn no_threads(locale: Locale, NoThreads { create, send }: NoThreads, teams_fit: bool) -> String {
    let missing = [
        create.then_some(Permission::CreatePublicThreads),
        send.then_some(Permission::SendMessagesInThreads),
    ];
    let cause = match &missing.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => locale.text("no-threads-here"),
        missing => say!(locale, "no-threads-permission", missing = locale.permissions(missing)),
    };
    format!("{cause} {}", locale.text(if teams_fit { "no-threads-teams" } else { "no-threads-too-many" }))
}
