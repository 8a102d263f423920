//! One interaction: who made it, where, and with what rights.

use std::sync::Arc;

use serenity::all::{
    ChannelType, CommandInteraction, ComponentInteraction, InteractionId, MessageFlags, PartialChannel,
    Permissions, User,
};
use tokio::sync::SetOnce;

use super::Bot;
use crate::app::{Token, now};
use crate::room::{ChannelId, GuildId, MessageId, NoThreads, Person, PersonId, as_seen};
use crate::ui::{Button, Locale, Press, Trouble};

pub struct Caller<'a> {
    pub bot: &'a Bot,
    pub id: InteractionId,
    pub token: Arc<Token>,
    /// 0 outside the servers that the bot is in.
    pub guild: GuildId,
    pub channel: ChannelId,
    /// For a thread, its channel.
    pub parent: Option<ChannelId>,
    can_have_threads: bool,
    pub in_private_thread: bool,
    /// A tap on a bid or a call, which is the path to keep short.
    pub is_move: bool,
    pub guild_locale: &'a str,
    pub person: Person,
    pub permissions: Permissions,
    bot_permissions: Permissions,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Command,
    PublicMessage(MessageId),
    PrivateMessage,
}

/// serenity gives commands and taps the same fields, but no common type.
macro_rules! caller {
    ($bot:expr, $made:expr, $member:expr, $source:expr) => {{
        let member = $member;
        let owners = &$made.authorizing_integration_owners.0;
        let installed = owners.is_empty()
            || owners
                .iter()
                .any(|owner| matches!(owner, serenity::all::AuthorizingIntegrationOwner::GuildInstall(_)));
        Caller {
            bot: $bot,
            id: $made.id,
            token: Arc::new(Token {
                secret: $made.token.clone(),
                locale: $made.locale.clone(),
                received: now(),
                answered: SetOnce::new(),
            }),
            guild: GuildId($made.guild_id.filter(|_| installed).map_or(0, |guild| guild.get())),
            channel: ChannelId($made.channel_id.get()),
            parent: parent($made.channel.as_ref()),
            can_have_threads: $made.channel.as_ref().is_none_or(|channel| channel.kind == ChannelType::Text),
            in_private_thread: $made
                .channel
                .as_ref()
                .is_some_and(|channel| channel.kind == ChannelType::PrivateThread),
            is_move: false,
            guild_locale: $made.guild_locale.as_deref().unwrap_or_default(),
            person: Person {
                locale: $made.locale.clone(),
                ..person(&$made.user, member.and_then(|member| member.nick.as_deref()))
            },
            permissions: member.and_then(|member| member.permissions).unwrap_or_default(),
            // Where Discord does not say, the first post will.
            bot_permissions: $made.app_permissions.unwrap_or(Permissions::all()),
            source: $source,
        }
    }};
}

fn parent(channel: Option<&PartialChannel>) -> Option<ChannelId> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    let thread =
        channel.filter(|channel| matches!(channel.kind, NewsThread | PublicThread | PrivateThread))?;
    thread.parent_id.map(|parent| ChannelId(parent.get()))
}

/// By the first of their names that shows anything.
pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let name =
        [nickname, user.global_name.as_deref()].into_iter().flatten().find(|name| !as_seen(name).is_empty());
    Person { username: user.name.clone(), ..Person::new(PersonId(user.id.get()), name.unwrap_or(&user.name)) }
}

impl<'a> Caller<'a> {
    pub fn of_command(bot: &'a Bot, command: &'a CommandInteraction) -> Self {
        caller!(bot, command, command.member.as_deref(), Source::Command)
    }

    pub fn of_tap(bot: &'a Bot, tap: &'a ComponentInteraction) -> Self {
        let source = match tap.message.flags {
            Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Source::PrivateMessage,
            _ => Source::PublicMessage(MessageId(tap.message.id.get())),
        };
        let is_move = matches!(Button::read(&tap.data.custom_id), Some(Button::Game(_, Press::Play(..))));
        Self { is_move, ..caller!(bot, tap, tap.member.as_ref(), source) }
    }

    /// For what only the caller sees.
    pub fn voice(&self) -> Locale<'a> {
        Locale::new(&self.person.locale, self.bot.service.emojis.get())
    }

    pub fn public_voice(&self) -> Locale<'a> {
        Locale::new(self.guild_locale, self.bot.service.emojis.get())
    }

    pub fn may(&self, permission: Permissions) -> bool {
        self.permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    pub fn bot_lacks(&self, permission: Permissions) -> bool {
        !self.bot_permissions.intersects(permission | Permissions::ADMINISTRATOR)
    }

    pub fn no_threads(&self) -> Option<NoThreads> {
        let lacks = |permission| self.can_have_threads && self.bot_lacks(permission);
        let (create, send) =
            (lacks(Permissions::CREATE_PUBLIC_THREADS), lacks(Permissions::SEND_MESSAGES_IN_THREADS));
        (create || send || !self.can_have_threads).then_some(NoThreads { create, send })
    }

    pub fn check_bot_can_post(&self) -> Result<(), Trouble> {
        let send = match self.parent {
            Some(_) => (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
            None => (Permissions::SEND_MESSAGES, "permission-send"),
        };
        let needed = [
            (Permissions::VIEW_CHANNEL, "permission-view"),
            send,
            (Permissions::EMBED_LINKS, "permission-embed"),
        ];
        let missing: Vec<_> = needed
            .into_iter()
            .filter(|&(permission, _)| self.bot_lacks(permission))
            .map(|(_, key)| key)
            .collect();
        if missing.is_empty() { Ok(()) } else { Err(Trouble::Permissions(missing)) }
    }
}
