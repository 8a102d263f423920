//! The lobby, and what it turns into.

use super::controls::game_button;
use super::i18n::say;
use super::layout::{colour, deadline, join, mention};
use super::screen::Choice;
use super::{Button, Control, Locale, Press, Screen, Style, rules};
use crate::game::{MAX_SEATS, Preset, Rules};
use crate::room::{Closing, GameId, LobbyView, MAX_IN_TEAMS, NoThreads, Permission, Player, estimate};

/// Past this, the lobby points to the preset Quick.
const LONG_GAME_MINUTES: u64 = 20;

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
        rules::summary(locale, &lobby.terms.rules, lobby.terms.preset, Some(lobby.casual)),
        say!(
            locale,
            "lobby-length",
            time = length(locale, lobby, &lobby.terms.rules),
            closes = deadline(lobby.closes_at)
        ),
    ];
    let quick = lobby.terms.with_preset(Preset::Quick).rules;
    if minutes(lobby, &lobby.terms.rules) > LONG_GAME_MINUTES
        && minutes(lobby, &quick) < minutes(lobby, &lobby.terms.rules)
    {
        lines.push(say!(locale, "lobby-try-quick", time = length(locale, lobby, &quick)));
    }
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
            .row(remove.into_iter().chain(teams))
            .row([preset_menu(locale, lobby)]);
    if !lobby.called_back.is_empty() {
        let who = join(lobby.called_back.iter().map(|&who| mention(who)), " ");
        screen.content = say!(locale, "lobby-rematch", who = who);
        screen.mentions = lobby.called_back.clone();
        screen.pings = lobby.called_back.clone();
    }
    screen
}

fn preset_menu(locale: Locale, lobby: &LobbyView) -> Control {
    let choice = |&preset: &Preset| {
        let time = length(locale, lobby, &lobby.terms.with_preset(preset).rules);
        Choice {
            value: preset.to_string(),
            label: format!("{} · {time}", locale.text(&format!("preset-{preset}"))),
            note: locale.text(&format!("preset-{preset}-is")),
            chosen: false,
        }
    };
    Control::Menu {
        button: Button::Game(lobby.game, Press::LobbyPreset),
        placeholder: locale.text("lobby-presets"),
        choices: Preset::ALL.iter().map(choice).collect(),
    }
}

fn minutes(lobby: &LobbyView, rules: &Rules) -> u64 {
    let computers = lobby.players.iter().filter_map(Player::level).count();
    // A host who is still alone is waiting for at least one friend.
    let people = lobby.players.len().max(2) - computers;
    (estimate::duration(rules, people, computers).as_secs_f64() / 60.0).round().max(1.0) as u64
}

fn length(locale: Locale, lobby: &LobbyView, rules: &Rules) -> String {
    match minutes(lobby, rules) {
        minutes @ ..120 => say!(locale, "minutes", n = minutes),
        minutes => say!(locale, "hours", n = minutes.div_ceil(60)),
    }
}

pub(super) fn teams_button(locale: Locale, game: GameId) -> Control {
    game_button(locale, game, Press::BeginAsTeams, "button-teams", Style::Primary)
}

pub(super) fn begun(locale: Locale, players: &[Player], summary: String, seal: &str) -> Screen {
    let mut lines = vec![join(players.iter().map(|player| locale.name(player)), ", "), summary];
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
