//! How a room's messages differ where the bot is not a member: a DM, a group chat, or a server that has not invited it.

use super::controls::game_button;
use super::i18n::say;
use super::{Button, Control, Locale, Press, Screen, Style, hand, reveal};
use crate::room::{GameId, Hand, RevealView, RoomView};

/// The bot can speak there only after a tap, so any message that may be a game's last has something to tap.
pub fn adapt(locale: Locale, mut screen: Screen, game: GameId, view: &RoomView) -> Screen {
    let is_for_servers =
        |control: &Control| matches!(control, Control::Button { button: Button::Notify(_), .. });
    screen.rows.iter_mut().for_each(|row| row.retain(|control| !is_for_servers(control)));
    screen.rows.retain(|row| !row.is_empty());
    let goes_on = screen.rows.is_empty() && !matches!(view, RoomView::Closed(_) | RoomView::CancelledBy(_));
    screen.row(goes_on.then(|| game_button(locale, game, Press::Continue, "button-continue", Style::Plain)))
}

/// Only for the bot's own DM, where the whole game is one message that nobody else can see.
pub struct Solo<'a> {
    pub hand: Option<Hand>,
    pub seal: Option<String>,
    /// The reveal that this screen takes the place of.
    pub last: Option<&'a RevealView>,
}

pub fn solo(locale: Locale, mut screen: Screen, Solo { hand, seal, last }: Solo) -> Screen {
    if let Some(hand) = hand {
        screen.content = format!("{}\n{}", hand::dice_lines(locale, &hand), screen.content);
    }
    if let Some(embed) = &mut screen.embed {
        let last = last.and_then(|last| {
            let count = reveal::count_line(locale, &last.reveal, last.reveal.bids.last()?.bid);
            let verdict = reveal::verdict_line(locale, last)?.replace('\n', " ");
            Some(say!(locale, "solo-last-round", count = count.replace("**", ""), verdict = verdict))
        });
        let seal = seal.map(|seal| locale.link_with("lobby-seal", "seal", &seal));
        embed.lines.extend(last.into_iter().chain(seal).map(|line| format!("-# {line}")));
    }
    screen
}
