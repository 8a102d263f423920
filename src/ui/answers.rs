//! The private lines that answer a tap or a command.

use super::voice::{join, say};
use super::{Locale, Press, Screen, Style};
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

impl Locale<'_> {
    pub fn obstacle(&self, obstacle: Obstacle, channel: ChannelId, bot: PersonId) -> Screen {
        let channel = format!("<#{channel}>");
        Screen::line(match obstacle {
            Obstacle::NotInThread => say!(self, "obstacle-not-in-thread", bot = self.mention(bot)),
            Obstacle::Permissions => say!(self, "obstacle-permissions", channel = channel),
            Obstacle::AutoMod => say!(self, "obstacle-automod", channel = channel),
            Obstacle::Locked => say!(self, "obstacle-locked", channel = channel),
            Obstacle::Other => say!(self, "obstacle-other", channel = channel),
        })
        .mentioning((obstacle == Obstacle::NotInThread).then_some(bot))
    }

    pub fn without_file(&self, screen: &Screen) -> Screen {
        let content = format!("{}\n{}", screen.content, self.text("answer-no-file")).trim().to_owned();
        Screen { content, file: None, ..screen.clone() }
    }

    pub fn done(&self, done: Done, room: &Room) -> Screen {
        let exact = room.rules().unwrap_or_default().exact_call;
        Screen::line(match done {
            Done::Opened => self.text("done-opened"),
            Done::Joined => self.text("done-joined"),
            Done::Left => self.text("done-left"),
            Done::Begun => self.text("done-begun"),
            Done::Cancelled => self.text("done-cancelled"),
            Done::RulesChanged => self.rules_line(&room.rules().unwrap_or_default()),
            Done::Queued => self.text("done-queued"),
            Done::Kicked => self.text("done-kicked"),
            Done::Voted => self.text("done-voted"),
            Done::Stopped => self.text("done-stopped"),
            Done::Paused => self.text("done-paused"),
            Done::Resumed => self.text("done-resumed"),
            Done::Moved(Move::Bid(bid)) => say!(self, "done-bid", bid = self.bid(bid)),
            Done::Moved(Move::Call(call)) => say!(self, "done-call", call = self.call_name(call, exact)),
        })
    }

    /// `link` leads to the room's live message.
    pub fn refusal(&self, refusal: Refusal, room: &Room, link: &str) -> Screen {
        let key = match refusal {
            Refusal::NoGame => "refused-no-game",
            Refusal::GameOver => "refused-game-over",
            Refusal::AlreadyOpen => return Screen::line(say!(self, "refused-already-open", link = link)),
            Refusal::AlreadySeated => "refused-already-seated",
            Refusal::NotSeated => "refused-not-seated",
            Refusal::Full { most } => return Screen::line(say!(self, "refused-full", most = most)),
            Refusal::HostOnly => "refused-host-only",
            Refusal::TooFew => "refused-too-few",
            Refusal::NotBegun => "refused-not-begun",
            Refusal::AlreadyBegun => "refused-already-begun",
            Refusal::ConfirmLeave => {
                let leave = |game| self.control(game, Press::ReallyLeave, "button-leave", Style::Danger);
                return self.line("confirm-leave").row(room.game().map(leave));
            }
            Refusal::Stale => "refused-stale",
            Refusal::OtherTable => "refused-other-table",
            Refusal::TooManyForTeams => "refused-too-many-for-teams",
            Refusal::NoThreads { why, teams_fit } => {
                let teams = room.game().filter(|_| teams_fit).map(|game| self.teams_button(game));
                return Screen::line(self.no_threads(why, teams_fit)).row(teams);
            }
            Refusal::NoSeatForComputer => "refused-no-seat-for-computer",
            Refusal::NoSuchPlayer => "refused-no-such-player",
            Refusal::NotIdle => "refused-not-idle",
            Refusal::PauseSpent => "refused-pause-spent",
            Refusal::IllegalMove(illegal_move) => return Screen::line(self.illegal_move(illegal_move)),
        };
        self.line(key)
    }

    pub(super) fn no_threads(&self, NoThreads { create, send }: NoThreads, teams_fit: bool) -> String {
        let missing =
            [create.then_some("permission-create-threads"), send.then_some("permission-send-in-threads")];
        let cause = match &missing.into_iter().flatten().collect::<Vec<_>>()[..] {
            [] => self.text("no-threads-here"),
            missing => say!(self, "no-threads-permission", missing = self.permissions(missing)),
        };
        format!("{cause} {}", self.text(if teams_fit { "no-threads-teams" } else { "no-threads-too-many" }))
    }

    pub fn terminal_prompt(&self, name: &str) -> String {
        say!(self, "terminal-turn", name = name)
    }

    pub fn prefs(&self, prefs: Prefs) -> Screen {
        let dice = self.text(&format!("dice-{}-is", prefs.dice));
        Screen::line(say!(self, if prefs.pings { "prefs-pings" } else { "prefs-no-pings" }, dice = dice))
    }

    fn illegal_move(&self, illegal_move: IllegalMove) -> String {
        match illegal_move {
            IllegalMove::BetweenRounds => self.text("foul-between-rounds"),
            IllegalMove::Out => self.text("foul-out"),
            IllegalMove::OutOfTurn => self.text("foul-out-of-turn"),
            IllegalMove::NotARaise { smallest, of_face } => {
                let of_face = of_face.map(|bid| say!(self, "foul-of-face", bid = self.bid(bid)));
                join(
                    [say!(self, "foul-not-a-raise", smallest = self.bid(smallest))]
                        .into_iter()
                        .chain(of_face),
                    " ",
                )
            }
            IllegalMove::TooMany { total, smallest } => {
                say!(self, "foul-too-many", total = total, smallest = self.bid(smallest))
            }
            IllegalMove::NoRaiseLeft => self.text("foul-no-raise-left"),
            IllegalMove::NothingToCall => self.text("foul-nothing-to-call"),
            IllegalMove::CalzaOnTurn => self.text("foul-calza-on-turn"),
            IllegalMove::OwnBid => self.text("foul-own-bid"),
            IllegalMove::NoExactCall => self.text("foul-no-exact-call"),
        }
    }

    pub fn trouble(&self, trouble: &Trouble) -> Screen {
        Screen::line(match trouble {
            Trouble::UnknownButton => self.text("trouble-unknown-button"),
            Trouble::UnknownCommand => self.text("trouble-unknown-command"),
            Trouble::ServersOnly => self.text("trouble-servers-only"),
            Trouble::ManageServer => self.text("trouble-manage-server"),
            Trouble::Permissions(missing) => {
                say!(self, "trouble-permissions", missing = self.permissions(missing))
            }
            Trouble::BadValue(bad) => self.bad_value(*bad),
            Trouble::BadFace => self.text("trouble-bad-face"),
            Trouble::BadComputers => self.text("trouble-bad-computers"),
            Trouble::NoSuchGame => self.text("trouble-no-such-game"),
            Trouble::NoSuchPage { pages } => say!(self, "trouble-no-such-page", n = *pages),
            Trouble::StillSeated(channel) => {
                say!(self, "trouble-still-seated", channel = format!("<#{channel}>"))
            }
            Trouble::Storage => self.text("trouble-storage"),
            Trouble::Busy => self.text("trouble-busy"),
            Trouble::TooSoon => self.text("trouble-too-soon"),
            Trouble::TooManyGames => self.text("trouble-too-many-games"),
            Trouble::Fault => self.text("trouble-fault"),
        })
    }

    fn permissions(&self, keys: &[&str]) -> String {
        join(keys.iter().map(|key| format!("**{}**", self.text(key))), ", ")
    }

    pub fn bad_value(&self, BadValue(rule): BadValue) -> String {
        match rule.domain() {
            Domain::Flag => say!(self, "bad-word", rule = rule.name(), words = "true, false"),
            Domain::Words(words) => say!(self, "bad-word", rule = rule.name(), words = words.join(", ")),
            Domain::Number(least, most) => {
                say!(self, "bad-number", rule = rule.name(), least = least, most = most)
            }
        }
    }
}
