//! Controls that several screens share.

use super::{Button, Control, Locale, Press, Style};
use crate::room::GameId;

pub(super) fn game_button(locale: Locale, game: GameId, press: Press, key: &str, style: Style) -> Control {
    Control::new(Button::Game(game, press), locale.text(key), style)
}

/// Buttons for the pages before and after, where there is more than one page.
pub(super) fn pager(locale: Locale, page: u32, pages: u32, to: impl Fn(u32) -> Button) -> Vec<Control> {
    let button = |key, target| Control::Button {
        button: to(target),
        label: locale.text(key),
        style: Style::Plain,
        enabled: (1..=pages).contains(&target),
    };
    if pages > 1 {
        vec![button("button-back", page - 1), button("button-next", page + 1)]
    } else {
        Vec::new()
    }
}
