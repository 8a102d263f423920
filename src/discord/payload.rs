//! A screen as Discord's JSON.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
    CreateEmbedFooter, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};

use crate::view::{Attachment, Control, Embed, Screen, Style};

/// Every part is always sent, because an edit keeps whatever it leaves out.
#[derive(Serialize)]
pub struct Payload {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    flags: MessageFlags,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<CreateAttachment>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

impl Payload {
    pub fn new(screen: Screen) -> Self {
        let with_picture =
            |embed: CreateEmbed| screen.file.iter().fold(embed, |embed, file| embed.attachment(&file.name));
        let attach = |Attachment { name, alt, bytes }| CreateAttachment::bytes(bytes, name).description(alt);
        Self {
            content: screen.content,
            embeds: screen.embed.into_iter().map(embed).map(with_picture).collect(),
            attachments: screen.file.into_iter().map(attach).collect(),
            components: screen.rows.into_iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(screen.pings.iter().map(|who| who.0)),
            flags: MessageFlags::empty(),
            once: None,
        }
    }

    pub fn private(screen: Screen) -> Self {
        Self::new(screen).flagged(MessageFlags::EPHEMERAL)
    }

    pub fn flagged(self, flags: MessageFlags) -> Self {
        Self { flags, ..self }
    }

    pub fn once(self, nonce: String) -> Self {
        Self { once: Some(Once { nonce, enforce_nonce: true }), ..self }
    }
}

fn embed(Embed { title, lines, footer, colour }: Embed) -> CreateEmbed {
    let embed = CreateEmbed::new().title(title).description(lines.join("\n")).colour(colour);
    if footer.is_empty() { embed } else { embed.footer(CreateEmbedFooter::new(footer)) }
}

fn row(controls: Vec<Control>) -> CreateActionRow {
    let mut buttons = Vec::new();
    for control in controls {
        match control {
            Control::Button { button, label, style, enabled } => {
                let style = match style {
                    Style::Primary => ButtonStyle::Primary,
                    Style::Plain => ButtonStyle::Secondary,
                    Style::Success => ButtonStyle::Success,
                    Style::Danger => ButtonStyle::Danger,
                };
                buttons
                    .push(CreateButton::new(button.to_string()).label(label).style(style).disabled(!enabled));
            }
            Control::Menu { button, placeholder, choices } => {
                let options = choices.into_iter().map(|choice| {
                    let option = CreateSelectMenuOption::new(choice.label, choice.value)
                        .default_selection(choice.chosen);
                    if choice.note.is_empty() { option } else { option.description(choice.note) }
                });
                let kind = CreateSelectMenuKind::String { options: options.collect() };
                return CreateActionRow::SelectMenu(
                    CreateSelectMenu::new(button.to_string(), kind).placeholder(placeholder),
                );
            }
        }
    }
    CreateActionRow::Buttons(buttons)
}
