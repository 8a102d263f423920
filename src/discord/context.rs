//! A command or a tap as serenity has it, to an `InteractionContext`.

use serenity::all::{
    AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction, MessageFlags,
    PartialChannel, Permissions, User,
};

use crate::app::transport::Token;
use crate::app::{App, ChannelKind, InteractionContext, Origin, now};
use crate::room::{ChannelId, GuildId, MessageId, Permission, Person, PersonId, Scope, as_seen};
use crate::ui::{Button, Press};

/// Those that the invite link asks for.
pub const BOT_PERMISSIONS: [(Permission, Permissions); 6] = [
    (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
    (Permission::SendMessages, Permissions::SEND_MESSAGES),
    (Permission::SendMessagesInThreads, Permissions::SEND_MESSAGES_IN_THREADS),
    (Permission::EmbedLinks, Permissions::EMBED_LINKS),
    (Permission::AttachFiles, Permissions::ATTACH_FILES),
    (Permission::CreatePublicThreads, Permissions::CREATE_PUBLIC_THREADS),
];

/// serenity gives commands and taps the same fields, but no common type.
macro_rules! context {
    ($app:expr, $interaction:expr, $origin:expr) => {{
        let (interaction, member) = ($interaction, $interaction.member.as_ref());
        let channel = ChannelId(interaction.channel_id.get());
        let guild =
            interaction.guild_id.filter(|_| is_installed(&interaction.authorizing_integration_owners.0));
        // Outside servers there are no moderators, so the house rules are everyone's.
        let outside =
            if interaction.guild_id.is_none() { Permissions::MANAGE_GUILD } else { Permissions::empty() };
        let permissions = member.and_then(|member| member.permissions).unwrap_or(outside);
        let is_bots_dm = interaction.context == Some(serenity::all::InteractionContext::BotDm)
            && interaction.guild_id.is_none();
        let nickname = member.and_then(|member| member.nick.as_deref());
        let scope = guild.map_or(Scope::Private(channel), |guild| Scope::Server(GuildId(guild.get())));
        InteractionContext {
            id: interaction.id.get(),
            token: Token::new(&interaction.token, &interaction.locale, now()),
            origin: $origin,
            is_move: false,
            scope,
            channel,
            channel_kind: match is_bots_dm {
                true => ChannelKind::BotDm,
                false => interaction.channel.as_ref().map_or(ChannelKind::Text, channel_kind),
            },
            public_locale: ($app.language_of(scope).or(interaction.guild_locale.clone()))
                .unwrap_or_else(|| interaction.locale.clone()),
            person: Person { locale: interaction.locale.clone(), ..person(&interaction.user, nickname) },
            manages_messages: allows(permissions, Permissions::MANAGE_MESSAGES),
            manages_server: allows(permissions, Permissions::MANAGE_GUILD),
            manages_roles: allows(permissions, Permissions::MANAGE_ROLES),
            // Where Discord does not say, the first post will.
            bot_lacks: interaction.app_permissions.map(lacking).unwrap_or_default(),
        }
    }};
}

pub fn of_command(app: &App, command: &CommandInteraction) -> InteractionContext {
    context!(app, command, Origin::Command)
}

pub fn of_tap(app: &App, tap: &ComponentInteraction) -> InteractionContext {
    let origin = match tap.message.flags {
        Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Origin::PrivateMessage,
        _ => Origin::PublicMessage(MessageId(tap.message.id.get())),
    };
    let is_move = matches!(Button::read(&tap.data.custom_id), Some(Button::Game(_, Press::Play(..))));
    InteractionContext { is_move, ..context!(app, tap, origin) }
}

/// By the first of their names that shows anything.
pub fn person(user: &User, nickname: Option<&str>) -> Person {
    let mut names = [nickname, user.global_name.as_deref()].into_iter().flatten();
    let name = names.find(|name| !as_seen(name).is_empty()).unwrap_or(&user.name);
    Person { username: user.name.clone(), ..Person::new(PersonId(user.id.get()), name) }
}

/// Whether the bot is in the server, and not merely on one member's account.
fn is_installed(owners: &[AuthorizingIntegrationOwner]) -> bool {
    owners.is_empty()
        || owners.iter().any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
}

fn channel_kind(channel: &PartialChannel) -> ChannelKind {
    let parent = channel.parent_id.map(|parent| ChannelId(parent.get()));
    match channel.kind {
        ChannelType::Text => ChannelKind::Text,
        ChannelType::PublicThread | ChannelType::NewsThread => ChannelKind::Thread { parent, private: false },
        ChannelType::PrivateThread => ChannelKind::Thread { parent, private: true },
        _ => ChannelKind::Other,
    }
}

fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.intersects(wanted | Permissions::ADMINISTRATOR)
}

fn lacking(held: Permissions) -> Vec<Permission> {
    let wanted = BOT_PERMISSIONS.into_iter().chain([(Permission::ManageRoles, Permissions::MANAGE_ROLES)]);
    let missing = wanted.filter(|&(_, flag)| !allows(held, flag));
    missing.map(|(permission, _)| permission).collect()
}
