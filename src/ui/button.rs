//! What a button means, written into its id so that it outlives a restart.
//!
//! Ids that were ever posted must keep their meaning: add forms, and never change one.

use std::fmt;
use std::str::FromStr;

use crate::game::{Bid, Call, Face, Move, Rule};
use crate::records::BoardPage;
use crate::room::{GameId, TableId, Turn};

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameId, Press),
    Board(BoardPage),
    /// A page of past games.
    History(u32),
    /// The menu on that page. Its value is a game's id.
    PickGame,
    Replay(GameId, u32),
    Forget,
    Season,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Join,
    Leave,
    ReallyLeave,
    Begin,
    Cancel,
    ReallyCancel,
    Rematch,
    Dice,
    BeginAsTeams,
    AddComputer,
    RemoveComputer,
    Verify,
    Stop,
    ReallyStop,
    /// The menu on the lobby itself.
    LobbyPreset,
    /// Opens the private menus of house rules.
    HouseRules,
    PickPreset,
    PickRule,
    PickValue(Rule),
    Play(Turn, Move),
    ReallyExact(Turn),
    /// Opens the private picker.
    Picker(Turn),
    /// Turns the picker to a face.
    Face(Turn, Face),
    /// One page of the picker's quantities. The menu's value is the quantity.
    Quantity(Turn, Face, u8),
}

const PLAIN: &[(Press, &str)] = &[
    (Press::Join, "join"),
    (Press::Leave, "leave"),
    (Press::ReallyLeave, "really-leave"),
    (Press::Begin, "begin"),
    (Press::Cancel, "cancel"),
    (Press::Rematch, "rematch"),
    (Press::Dice, "dice"),
    (Press::BeginAsTeams, "teams"),
    (Press::Stop, "stop"),
    (Press::ReallyStop, "really-stop"),
    (Press::ReallyCancel, "really-cancel"),
    (Press::LobbyPreset, "preset"),
    (Press::Verify, "verify"),
    (Press::AddComputer, "add-computer"),
    (Press::RemoveComputer, "remove-computer"),
    (Press::HouseRules, "house"),
    (Press::PickPreset, "house-preset"),
    (Press::PickRule, "house-rule"),
];

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game, press) => write!(f, "{VERSION}:game:{game}:{press}"),
            Self::Board(BoardPage { by, period, page }) => write!(f, "{VERSION}:board:{by}:{period}:{page}"),
            Self::History(page) => write!(f, "{VERSION}:history:{page}"),
            Self::PickGame => write!(f, "{VERSION}:pick-game"),
            Self::Replay(game, page) => write!(f, "{VERSION}:replay:{game}:{page}"),
            Self::Forget => write!(f, "{VERSION}:forget"),
            Self::Season => write!(f, "{VERSION}:season"),
        }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut in_turn =
            |turn: Turn, rest: fmt::Arguments| write!(f, "at:{}:{}:{rest}", turn.table, turn.number);
        match *self {
            Self::Play(turn, Move::Bid(bid)) => {
                in_turn(turn, format_args!("bid:{}:{}", bid.quantity, bid.face.pips()))
            }
            Self::Play(turn, Move::Call(Call::Liar)) => in_turn(turn, format_args!("liar")),
            Self::Play(turn, Move::Call(Call::Exact)) => in_turn(turn, format_args!("exact")),
            Self::ReallyExact(turn) => in_turn(turn, format_args!("really-exact")),
            Self::Picker(turn) => in_turn(turn, format_args!("picker")),
            Self::Face(turn, face) => in_turn(turn, format_args!("face:{}", face.pips())),
            Self::Quantity(turn, face, page) => {
                in_turn(turn, format_args!("quantity:{}:{page}", face.pips()))
            }
            Self::PickValue(rule) => write!(f, "house:{}", rule.name()),
            plain => f.write_str(PLAIN.iter().find(|(press, _)| *press == plain).ok_or(fmt::Error)?.1),
        }
    }
}

fn read<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn face(word: &str) -> Option<Face> {
    read::<u8>(word)?.try_into().ok()
}

impl Button {
    pub fn read(id: &str) -> Option<Self> {
        Some(match id.split(':').collect::<Vec<_>>()[..] {
            [VERSION, "game", game, ref press @ ..] => Self::Game(GameId(read(game)?), Press::read(press)?),
            [VERSION, "board", by, period, page] => {
                Self::Board(BoardPage { by: read(by)?, period: read(period)?, page: read(page)? })
            }
            [VERSION, "history", page] => Self::History(read(page)?),
            [VERSION, "pick-game"] => Self::PickGame,
            [VERSION, "replay", game, page] => Self::Replay(GameId(read(game)?), read(page)?),
            [VERSION, "forget"] => Self::Forget,
            [VERSION, "season"] => Self::Season,
            _ => return None,
        })
    }
}

impl Press {
    fn read(words: &[&str]) -> Option<Self> {
        Some(match *words {
            ["at", table, number, ref rest @ ..] => {
                let turn = Turn { table: TableId(read(table)?), number: read(number)? };
                match *rest {
                    ["bid", quantity, pips] => {
                        Self::Play(turn, Move::Bid(Bid { quantity: read(quantity)?, face: face(pips)? }))
                    }
                    ["liar"] => Self::Play(turn, Move::Call(Call::Liar)),
                    ["exact"] => Self::Play(turn, Move::Call(Call::Exact)),
                    ["really-exact"] => Self::ReallyExact(turn),
                    ["picker"] => Self::Picker(turn),
                    ["face", pips] => Self::Face(turn, face(pips)?),
                    ["quantity", pips, page] => Self::Quantity(turn, face(pips)?, read(page)?),
                    _ => return None,
                }
            }
            ["house", rule] => Self::PickValue(Rule::named(rule)?),
            [word] => PLAIN.iter().find(|(_, plain)| *plain == word)?.0,
            _ => return None,
        })
    }
}
