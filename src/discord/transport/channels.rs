//! The transport for a channel that the bot is in, where it may post and edit at will.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{ChannelType, MessageFlags};
use serenity::http::{LightMethod, Request, Route};

use super::dms::Dms;
use super::pacer::unless_withdrawn;
use super::payload::Payload;
use super::rest::{Created, DEADLINE, Rest, get, request};
use crate::app::transport::{Abilities, OutboundRequest, SendError, SendResult, Sent, Token, Transport};
use crate::room::{ChannelId, MessageId};
use crate::store::Store;

pub struct ChannelTransport {
    rest: Arc<Rest>,
    dms: Dms,
}

#[derive(serde::Deserialize)]
struct Role {
    id: serenity::all::RoleId,
    managed: bool,
    /// Text, so that a permission which Discord has yet to invent counts too.
    permissions: String,
}

#[derive(serde::Deserialize)]
struct FollowUp {
    id: serenity::all::MessageId,
    flags: Option<u64>,
}

impl FollowUp {
    fn id(&self) -> MessageId {
        MessageId(self.id.get())
    }
}

impl Transport for ChannelTransport {
    fn abilities(&self) -> Abilities {
        Abilities::ALL
    }

    fn send(&self, request: OutboundRequest) -> BoxFuture<'_, SendResult> {
        Box::pin(self.send_request(request))
    }

    fn idle(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.rest.pacer.idle())
    }
}

impl ChannelTransport {
    pub fn new(rest: Arc<Rest>, store: Arc<Store>, requests_per_second: u32) -> Self {
        let dms = Dms::new(rest.clone(), store, requests_per_second);
        Self { rest, dms }
    }

    async fn send_request(&self, outbound: OutboundRequest) -> SendResult {
        let rest = &self.rest;
        match outbound {
            OutboundRequest::Post { channel, nonce, screen, mut withdrawal } => {
                unless_withdrawn(&mut withdrawal, rest.pacer.wait()).await?;
                let route = Route::ChannelMessages { channel_id: channel.0.into() };
                let post = Payload::post(screen, nonce).request(LightMethod::Post, route);
                Ok(Sent::Message(MessageId(rest.send::<Created>(post).await?.id.get())))
            }
            OutboundRequest::Edit { channel, message, screen, mut withdrawal } => {
                unless_withdrawn(&mut withdrawal, rest.pacer.wait()).await?;
                let edit = Payload::new(screen).request(LightMethod::Patch, route_of(channel, message));
                rest.send::<IgnoredAny>(edit).await?;
                Ok(Sent::Nothing)
            }
            OutboundRequest::Delete { channel, message } => {
                rest.send_paced::<IgnoredAny>(Request::new(route_of(channel, message), LightMethod::Delete))
                    .await?;
                Ok(Sent::Nothing)
            }
            OutboundRequest::CreateThread { channel, under, name } => {
                let channel_id = channel.0.into();
                let route = match under {
                    Some(message) => {
                        Route::ChannelMessageThreads { channel_id, message_id: message.0.into() }
                    }
                    None => Route::ChannelThreads { channel_id },
                };
                let mut thread = json!({ "name": name, "auto_archive_duration": 1440 });
                if under.is_none() {
                    thread["type"] = json!(ChannelType::PublicThread);
                }
                let thread: Created =
                    rest.send_paced(request(LightMethod::Post, route, &thread, &[])).await?;
                Ok(Sent::Thread(ChannelId(thread.id.get())))
            }
            OutboundRequest::Dm { to, nonce, screen, silent, withdrawal } => {
                let mut flags = MessageFlags::SUPPRESS_EMBEDS;
                flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, silent);
                self.dms
                    .send(to, None, Payload::post(screen, nonce).flagged(flags), withdrawal)
                    .await
                    .map(Sent::Message)
            }
            OutboundRequest::EditDm { to, message, screen, withdrawal } => self
                .dms
                .send(
                    to,
                    Some(message),
                    Payload::new(screen).flagged(MessageFlags::SUPPRESS_EMBEDS),
                    withdrawal,
                )
                .await
                .map(|_| Sent::Nothing),
            OutboundRequest::FindMember { guild, who } => {
                let route = Route::GuildMember { guild_id: guild.0.into(), user_id: who.0.into() };
                rest.send_paced::<IgnoredAny>(get(route)).await?;
                Ok(Sent::Nothing)
            }
            OutboundRequest::DescribeRole { guild, role } => {
                let roles: Vec<Role> = rest
                    .send_paced(Request::new(
                        Route::GuildRoles { guild_id: guild.0.into() },
                        LightMethod::Get,
                    ))
                    .await?;
                let describe = |found: Role| Sent::Role {
                    is_managed: found.managed,
                    has_permissions: found.permissions != "0",
                };
                Ok(roles.into_iter().find(|found| found.id.get() == role.0).map_or(Sent::Nothing, describe))
            }
            OutboundRequest::SetRole { guild, role, who, held } => {
                let route = Route::GuildMemberRole {
                    guild_id: guild.0.into(),
                    user_id: who.0.into(),
                    role_id: role.0.into(),
                };
                rest.send_paced::<IgnoredAny>(Request::new(
                    route,
                    if held { LightMethod::Put } else { LightMethod::Delete },
                ))
                .await?;
                Ok(Sent::Nothing)
            }
            OutboundRequest::FollowUp { token, screen } => {
                Ok(Sent::Message(self.follow_up(&token, Payload::private(screen)).await?.id()))
            }
            OutboundRequest::PublicFollowUp { token, screen } => {
                let made = self.follow_up(&token, Payload::public(screen)).await?;
                let is_private = made.flags.unwrap_or(0) & MessageFlags::EPHEMERAL.bits() != 0;
                Ok(if is_private { Sent::PrivateMessage(made.id()) } else { Sent::Message(made.id()) })
            }
            OutboundRequest::EditFollowUp { token, message, screen } => {
                self.change_follow_up(
                    Payload::new(screen).request(LightMethod::Patch, self.route_by_token(&token, message)),
                )
                .await
            }
            OutboundRequest::DeleteFollowUp { token, message } => {
                self.change_follow_up(Request::new(self.route_by_token(&token, message), LightMethod::Delete))
                    .await
            }
        }
    }

    async fn follow_up(&self, token: &Token, payload: Payload) -> Result<FollowUp, SendError> {
        if !*token.answered.wait().await {
            return Err(SendError::Expired);
        }
        let route =
            Route::WebhookFollowupMessages { application_id: self.rest.application(), token: &token.secret };
        Ok(self.rest.reply(payload.request(LightMethod::Post, route), DEADLINE).await?)
    }

    async fn change_follow_up(&self, request: Request<'_>) -> SendResult {
        self.rest.reply::<IgnoredAny>(request, DEADLINE).await?;
        Ok(Sent::Nothing)
    }

    fn route_by_token<'a>(&self, token: &'a Token, message: Option<MessageId>) -> Route<'a> {
        let (application_id, token) = (self.rest.application(), token.secret.as_str());
        match message {
            Some(message) => {
                Route::WebhookFollowupMessage { application_id, token, message_id: message.0.into() }
            }
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        }
    }
}

fn route_of(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() }
}
