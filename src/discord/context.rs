//! A command or a tap as Discord sends it, to an `InteractionContext`.

use serenity::all::{ChannelType, InteractionType, MessageFlags, Permissions};

use super::interaction::{Channel, Interaction};
use crate::app::transport::Token;
use crate::app::{App, ChannelKind, InteractionContext, Origin, now};
use crate::room::{ChannelId, GuildId, MessageId, Permission, Person, PersonId, Scope, as_seen};
use crate::ui::{Button, Press};

/// Discord's number for the bot's own DM, as the place of an interaction.
const BOT_DM: u8 = 1;

/// Those that the invite link asks for.
pub const BOT_PERMISSIONS: [(Permission, Permissions); 6] = [
    (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
    (Permission::SendMessages, Permissions::SEND_MESSAGES),
    (Permission::SendMessagesInThreads, Permissions::SEND_MESSAGES_IN_THREADS),
    (Permission::EmbedLinks, Permissions::EMBED_LINKS),
    (Permission::AttachFiles, Permissions::ATTACH_FILES),
    (Permission::CreatePublicThreads, Permissions::CREATE_PUBLIC_THREADS),
];

/// On failure, gives the field that is missing.
pub fn of(app: &App, interaction: &Interaction) -> Result<InteractionContext, &'static str> {
    let Interaction { member, channel, guild_id, data, .. } = interaction;
    let (member, channel) = (member.as_ref(), channel.as_ref());
    let user = member.and_then(|member| member.user.as_ref()).or(interaction.user.as_ref()).ok_or("user")?;
    let channel_id = interaction.channel_id.or(channel.map(|channel| channel.id)).ok_or("channel_id")?;
    let channel_id = ChannelId(channel_id.get());
    // The app may be on one member's account alone, and not in the server.
    let owners = interaction.authorizing_integration_owners.as_ref();
    let guild =
        guild_id.filter(|_| owners.is_none_or(|owners| owners.server.is_some() || owners.user.is_none()));
    let scope = guild.map_or(Scope::Private(channel_id), |guild| Scope::Server(GuildId(guild.get())));
    // Outside servers there are no moderators, so the house rules are everyone's.
    let outside = if guild_id.is_none() { Permissions::MANAGE_GUILD } else { Permissions::empty() };
    let permissions = member.and_then(|member| member.permissions).map_or(outside, |held| held.0);
    let is_bots_dm = guild_id.is_none() && interaction.context.as_ref().is_some_and(|place| place == BOT_DM);
    let locale = interaction.locale.as_deref().unwrap_or_default();
    let names = [member.and_then(|member| member.nick.as_deref()), user.global_name.as_deref()];
    Ok(InteractionContext {
        id: interaction.id.get(),
        token: Token::new(&interaction.token, locale, now()),
        origin: origin(interaction).ok_or("message")?,
        is_move: matches!(
            data.custom_id.as_deref().and_then(Button::read),
            Some(Button::Game(_, Press::Play(..)))
        ),
        scope,
        channel: channel_id,
        channel_kind: if is_bots_dm {
            ChannelKind::BotDm
        } else {
            channel.map_or(ChannelKind::Text, channel_kind)
        },
        public_locale: (app.language_of(scope))
            .unwrap_or_else(|| interaction.guild_locale.as_deref().unwrap_or(locale).into()),
        person: Person { locale: locale.into(), ..person(user.id.get(), names, &user.username) },
        manages_messages: allows(permissions, Permissions::MANAGE_MESSAGES),
        manages_server: allows(permissions, Permissions::MANAGE_GUILD),
        manages_roles: allows(permissions, Permissions::MANAGE_ROLES),
        // Where Discord does not say, the first post will.
        bot_lacks: interaction.app_permissions.map(|held| lacking(held.0)).unwrap_or_default(),
    })
}

fn origin(interaction: &Interaction) -> Option<Origin> {
    if interaction.kind != InteractionType::Component {
        return Some(Origin::Command);
    }
    let message = interaction.message.as_ref()?;
    let is_private = message.flags.is_some_and(|flags| flags & MessageFlags::EPHEMERAL.bits() != 0);
    Some(if is_private { Origin::PrivateMessage } else { Origin::PublicMessage(MessageId(message.id.get())) })
}

/// By the first of their names that shows anything.
pub fn person(id: u64, names: [Option<&str>; 2], username: &str) -> Person {
    let name = names.into_iter().flatten().find(|name| !as_seen(name).is_empty()).unwrap_or(username);
    Person { username: username.into(), ..Person::new(PersonId(id), name) }
}

fn channel_kind(channel: &Channel) -> ChannelKind {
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
