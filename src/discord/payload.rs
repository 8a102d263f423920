//! A screen as Discord's JSON.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, ComponentType, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateEmbed,
    CreateEmbedFooter, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags,
};
use serenity::http::{LightMethod, Request, Route};

use super::rest::request;
use crate::ui::{Attachment, Control, Embed, Screen, Style};

/// Every part is always sent, because an edit keeps whatever it leaves out.
#[derive(Serialize)]
pub struct Payload {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<Row>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    flags: MessageFlags,
    pub attachments: Vec<CreateAttachment>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row {
    Buttons { r#type: ComponentType, components: Vec<Button> },
    Menu(CreateActionRow),
}

/// Says nothing that is a default, because every tap brings the whole message back to be parsed.
#[derive(Serialize)]
struct Button {
    r#type: ComponentType,
    style: ButtonStyle,
    custom_id: String,
    label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
}

#[derive(Serialize)]
struct Emoji {
    id: String,
    name: String,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Payload {
    /// Allows every mention, because a phone shows any other as an unknown user. An edit pings nobody.
    pub fn new(screen: Screen) -> Self {
        let with_picture =
            |embed: CreateEmbed| screen.file.iter().fold(embed, |embed, file| embed.attachment(&file.name));
        let attach = |Attachment { name, alt, bytes }| CreateAttachment::bytes(bytes, name).description(alt);
        Self {
            content: screen.content,
            embeds: screen.embed.into_iter().map(embed).map(with_picture).collect(),
            attachments: screen.file.into_iter().map(attach).collect(),
            components: screen.rows.into_iter().map(row).collect(),
            allowed_mentions: CreateAllowedMentions::new().users(screen.mentions.iter().map(|who| who.0)),
            flags: MessageFlags::empty(),
            nonce: None,
        }
    }

    pub fn private(screen: Screen) -> Self {
        Self::new(screen).flagged(MessageFlags::EPHEMERAL)
    }

    pub fn flagged(self, flags: MessageFlags) -> Self {
        Self { flags, ..self }
    }

    pub fn post(screen: Screen, nonce: String) -> Self {
        Self { nonce: Some(Nonce { nonce, enforce_nonce: true }), ..Self::public(screen) }
    }

    /// A new message, which pings only those whom the screen names for it.
    pub fn public(mut screen: Screen) -> Self {
        let mut flags = MessageFlags::empty();
        if screen.pings.is_empty() {
            flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, !screen.mentions.is_empty());
        } else {
            screen.mentions = std::mem::take(&mut screen.pings);
        }
        Self::new(screen).flagged(flags)
    }

    pub fn request<'a>(&self, method: LightMethod, route: Route<'a>) -> Request<'a> {
        request(method, route, self, &self.attachments)
    }
}

fn embed(Embed { title, lines, footer, colour }: Embed) -> CreateEmbed {
    let embed = CreateEmbed::new().title(title).description(lines.join("\n")).colour(colour);
    if footer.is_empty() { embed } else { embed.footer(CreateEmbedFooter::new(footer)) }
}

fn row(controls: Vec<Control>) -> Row {
    let mut buttons = Vec::with_capacity(controls.len());
    for control in controls {
        match control {
            Control::Button { button, label, emoji, style, enabled } => {
                let style = match style {
                    Style::Primary => ButtonStyle::Primary,
                    Style::Plain => ButtonStyle::Secondary,
                    Style::Success => ButtonStyle::Success,
                    Style::Danger => ButtonStyle::Danger,
                };
                let custom_id = button.to_string();
                buttons.push(Button {
                    r#type: ComponentType::Button,
                    style,
                    custom_id,
                    label,
                    emoji: emoji.map(|emoji| Emoji { id: emoji.id.to_string(), name: emoji.name }),
                    disabled: !enabled,
                });
            }
            Control::Menu { button, placeholder, choices } => {
                let options = choices.into_iter().map(|choice| {
                    let option = CreateSelectMenuOption::new(choice.label, choice.value)
                        .default_selection(choice.chosen);
                    if choice.note.is_empty() { option } else { option.description(choice.note) }
                });
                let kind = CreateSelectMenuKind::String { options: options.collect() };
                let menu = CreateSelectMenu::new(button.to_string(), kind).placeholder(placeholder);
                return Row::Menu(CreateActionRow::SelectMenu(menu));
            }
        }
    }
    Row::Buttons { r#type: ComponentType::ActionRow, components: buttons }
}
