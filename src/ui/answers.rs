//! The private lines that answer a tap or a command.

use super::controls::game_button;
use super::i18n::say;
use super::layout::{join, mention};
use super::{Button, Control, Locale, Press, Screen, Style, lobby, rules};
use crate::game::{BadValue, Domain, IllegalMove, Move};
use crate::room::{ChannelId, Done, NoThreads, PersonId, Prefs, Refusal, Room};

/// Why nothing happened, where the cause lies outside the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    UnknownButton,
    UnknownCommand,
    ServersOnly,
    ManageServer,
    /// The message keys of the permissions that the bot lacks.
    Permissions(Vec<&'static str>),
    BadValue(BadValue),
    BadFace,
    BadComputers,
    NoSuchGame,
    NoSuchPage {
        pages: u32,
    },
    StillSeated(ChannelId),
    Storage,
    Busy,
    TooSoon,
    TooManyGames,
    Fault,
}

/// Why the bot cannot show a game in its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NotInThread,
    Permissions,
    AutoMod,
    Locked,
    Other,
}

pub fn obstacle(locale: Locale, obstacle: Obstacle, channel: ChannelId, bot: PersonId) -> Screen {
    let channel = format!("<#{channel}>");
    Screen::line(match obstacle {
        Obstacle::NotInThread => say!(locale, "obstacle-not-in-thread", bot = mention(bot)),
        Obstacle::Permissions => say!(locale, "obstacle-permissions", channel = channel),
        Obstacle::AutoMod => say!(locale, "obstacle-automod", channel = channel),
        Obstacle::Locked => say!(locale, "obstacle-locked", channel = channel),
        Obstacle::Other => say!(locale, "obstacle-other", channel = channel),
    })
    .mentioning((obstacle == Obstacle::NotInThread).then_some(bot))
}

pub fn without_file(locale: Locale, screen: &Screen) -> Screen {
    let content = format!("{}\n{}", screen.content, locale.text("answer-no-file")).trim().to_owned();
    Screen { content, file: None, ..screen.clone() }
}

pub fn done(locale: Locale, done: Done, room: &Room) -> Screen {
    let exact = room.rules().unwrap_or_default().exact_call;
    Screen::line(match done {
        Done::Opened => locale.text("done-opened"),
        Done::Joined => locale.text("done-joined"),
        Done::Left => locale.text("done-left"),
        Done::Begun => locale.text("done-begun"),
        Done::Cancelled => locale.text("done-cancelled"),
        Done::RulesChanged => rules::summary(locale, &room.rules().unwrap_or_default()),
        Done::Queued => locale.text("done-queued"),
        Done::Kicked => locale.text("done-kicked"),
        Done::Voted => locale.text("done-voted"),
        Done::Stopped => locale.text("done-stopped"),
        Done::Paused => locale.text("done-paused"),
        Done::Resumed => locale.text("done-resumed"),
        Done::Moved(Move::Bid(bid)) => say!(locale, "done-bid", bid = locale.bid(bid)),
        Done::Moved(Move::Call(call)) => say!(locale, "done-call", call = locale.call_name(call, exact)),
    })
}

/// `link` leads to the room's live message.
pub fn refusal(locale: Locale, refusal: Refusal, room: &Room, link: &str) -> Screen {
    let key = match refusal {
        Refusal::NoGame => "refused-no-game",
        Refusal::GameOver => "refused-game-over",
        Refusal::AlreadyOpen => return Screen::line(say!(locale, "refused-already-open", link = link)),
        Refusal::AlreadySeated => "refused-already-seated",
        Refusal::NotSeated => "refused-not-seated",
        Refusal::Full { most } => return Screen::line(say!(locale, "refused-full", most = most)),
        Refusal::HostOnly => "refused-host-only",
        Refusal::TooFew => "refused-too-few",
        Refusal::NotBegun => "refused-not-begun",
        Refusal::AlreadyBegun => "refused-already-begun",
        Refusal::ConfirmLeave => {
            let leave = |game| game_button(locale, game, Press::ReallyLeave, "button-leave", Style::Danger);
            return locale.line("confirm-leave").row(room.game().map(leave));
        }
        Refusal::Stale => "refused-stale",
        Refusal::OtherTable => "refused-other-table",
        Refusal::TooManyForTeams => "refused-too-many-for-teams",
        Refusal::NoThreads { why, teams_fit } => {
            let teams = room.game().filter(|_| teams_fit).map(|game| lobby::teams_button(locale, game));
            return Screen::line(no_threads(locale, why, teams_fit)).row(teams);
        }
        Refusal::NoSeatForComputer => "refused-no-seat-for-computer",
        Refusal::NoSuchPlayer => "refused-no-such-player",
        Refusal::NotIdle => "refused-not-idle",
        Refusal::PauseSpent => "refused-pause-spent",
        Refusal::IllegalMove(why) => return Screen::line(illegal_move(locale, why)),
    };
    locale.line(key)
}

pub(super) fn no_threads(locale: Locale, NoThreads { create, send }: NoThreads, teams_fit: bool) -> String {
    let missing =
        [create.then_some("permission-create-threads"), send.then_some("permission-send-in-threads")];
    let cause = match &missing.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => locale.text("no-threads-here"),
        missing => say!(locale, "no-threads-permission", missing = permission_names(locale, missing)),
    };
    format!("{cause} {}", locale.text(if teams_fit { "no-threads-teams" } else { "no-threads-too-many" }))
}

/// Asks before something that cannot be undone. `what` is "forget" or "season".
pub fn confirm(locale: Locale, what: &str, button: Button) -> Screen {
    locale.line(&format!("confirm-{what}")).row([Control::new(
        button,
        locale.text(&format!("button-{what}")),
        Style::Danger,
    )])
}

pub fn prefs(locale: Locale, prefs: Prefs) -> Screen {
    let dice = locale.text(&format!("dice-{}-is", prefs.dice));
    Screen::line(say!(locale, if prefs.pings { "prefs-pings" } else { "prefs-no-pings" }, dice = dice))
}

fn illegal_move(locale: Locale, illegal_move: IllegalMove) -> String {
    match illegal_move {
        IllegalMove::BetweenRounds => locale.text("foul-between-rounds"),
        IllegalMove::Out => locale.text("foul-out"),
        IllegalMove::OutOfTurn => locale.text("foul-out-of-turn"),
        IllegalMove::NotARaise { smallest, of_face } => {
            let of_face = of_face.map(|bid| say!(locale, "foul-of-face", bid = locale.bid(bid)));
            join(
                [say!(locale, "foul-not-a-raise", smallest = locale.bid(smallest))]
                    .into_iter()
                    .chain(of_face),
                " ",
            )
        }
        IllegalMove::TooMany { total, smallest } => {
            say!(locale, "foul-too-many", total = total, smallest = locale.bid(smallest))
        }
        IllegalMove::NoRaiseLeft => locale.text("foul-no-raise-left"),
        IllegalMove::NothingToCall => locale.text("foul-nothing-to-call"),
        IllegalMove::CalzaOnTurn => locale.text("foul-calza-on-turn"),
        IllegalMove::OwnBid => locale.text("foul-own-bid"),
        IllegalMove::NoExactCall => locale.text("foul-no-exact-call"),
    }
}

pub fn trouble(locale: Locale, trouble: &Trouble) -> Screen {
    Screen::line(match trouble {
        Trouble::UnknownButton => locale.text("trouble-unknown-button"),
        Trouble::UnknownCommand => locale.text("trouble-unknown-command"),
        Trouble::ServersOnly => locale.text("trouble-servers-only"),
        Trouble::ManageServer => locale.text("trouble-manage-server"),
        Trouble::Permissions(missing) => {
            say!(locale, "trouble-permissions", missing = permission_names(locale, missing))
        }
        Trouble::BadValue(bad) => bad_value(locale, *bad),
        Trouble::BadFace => locale.text("trouble-bad-face"),
        Trouble::BadComputers => locale.text("trouble-bad-computers"),
        Trouble::NoSuchGame => locale.text("trouble-no-such-game"),
        Trouble::NoSuchPage { pages } => say!(locale, "trouble-no-such-page", n = *pages),
        Trouble::StillSeated(channel) => {
            say!(locale, "trouble-still-seated", channel = format!("<#{channel}>"))
        }
        Trouble::Storage => locale.text("trouble-storage"),
        Trouble::Busy => locale.text("trouble-busy"),
        Trouble::TooSoon => locale.text("trouble-too-soon"),
        Trouble::TooManyGames => locale.text("trouble-too-many-games"),
        Trouble::Fault => locale.text("trouble-fault"),
    })
}

fn permission_names(locale: Locale, keys: &[&str]) -> String {
    join(keys.iter().map(|key| format!("**{}**", locale.text(key))), ", ")
}

pub fn bad_value(locale: Locale, BadValue(rule): BadValue) -> String {
    match rule.domain() {
        Domain::Flag => say!(locale, "bad-word", rule = rule.name(), words = "true, false"),
        Domain::Words(words) => say!(locale, "bad-word", rule = rule.name(), words = words.join(", ")),
        Domain::Number(least, most) => {
            say!(locale, "bad-number", rule = rule.name(), least = least, most = most)
        }
    }
}
