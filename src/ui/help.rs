//! The commands, and what is stored.

use super::i18n::say;
use super::layout::colour;
use super::{Locale, Screen};

/// `contact` is the host's own text, and may hold links.
pub fn screen(locale: Locale, contact: &str) -> Screen {
    let contact = if contact.is_empty() { locale.text("help-no-contact") } else { contact.to_owned() };
    Screen::panel(
        colour::FELT,
        locale.text("help-title"),
        vec![say!(locale, "help-body", contact = contact)],
        String::new(),
    )
}
