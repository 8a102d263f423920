//! A message, before any front end has drawn it.

use super::Button;
use crate::room::PersonId;

// No `Debug`: a screen may hold a hand.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Screen {
    pub content: String,
    pub embed: Option<Embed>,
    pub rows: Vec<Vec<Control>>,
    /// Everyone whom `content` mentions.
    pub mentions: Vec<PersonId>,
    /// Those of them whom a new message notifies.
    pub pings: Vec<PersonId>,
    /// With an embed, it is that embed's picture.
    pub file: Option<Attachment>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    pub alt: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Embed {
    pub title: String,
    pub lines: Vec<String>,
    pub footer: String,
    pub colour: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Control {
    Button { button: Button, label: String, style: Style, enabled: bool },
    Menu { button: Button, placeholder: String, choices: Vec<Choice> },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Success,
    Danger,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub note: String,
    pub chosen: bool,
}

impl Screen {
    pub fn line(content: String) -> Self {
        Self { content, ..Self::default() }
    }

    pub(super) fn panel(colour: u32, title: String, lines: Vec<String>, footer: String) -> Self {
        Self { embed: Some(Embed { title, lines, footer, colour }), ..Self::default() }
    }

    pub(super) fn mentioning(self, people: impl IntoIterator<Item = PersonId>) -> Self {
        Self { mentions: people.into_iter().collect(), ..self }
    }

    /// Adds a row, unless it is empty: Discord refuses those.
    pub(super) fn row(mut self, controls: impl IntoIterator<Item = Control>) -> Self {
        self.rows.extend(Some(Vec::from_iter(controls)).filter(|row| !row.is_empty()));
        self
    }
}

impl Control {
    pub(super) fn new(button: Button, label: String, style: Style) -> Self {
        Self::Button { button, label, style, enabled: true }
    }
}
