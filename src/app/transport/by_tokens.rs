//! The transport for a place that the bot is not in. It has only the tokens of recent interactions.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::future::BoxFuture;

use super::transport::{Abilities, OutboundRequest, SendError, SendResult, Sent, Token, Transport};
use crate::room::{MessageId, Timestamp};
use crate::ui::Screen;

/// Discord's limit, for each token.
const FOLLOW_UPS: u32 = 5;
/// The rest are kept for tables. "My dice" can stand in for a private one.
const PRIVATE_FOLLOW_UPS: u32 = 3;
const MOST_TOKENS: usize = 64;

/// One room's. It turns each request for the channel into one on a token.
pub struct TokenTransport {
    discord: Arc<dyn Transport>,
    clock: fn() -> Timestamp,
    /// Oldest first.
    tokens: Mutex<Vec<Kept>>,
}

#[derive(Clone)]
struct Kept {
    token: Arc<Token>,
    /// Its public follow-ups.
    posted: Vec<MessageId>,
    /// Discord makes its follow-ups private.
    is_muted: bool,
}

impl Kept {
    fn can_post(&self) -> bool {
        !self.is_muted && self.token.follow_ups.load(Ordering::Relaxed) < FOLLOW_UPS
    }

    fn can_edit(&self, message: MessageId) -> bool {
        self.token.original.get() == Some(&message) || self.posted.contains(&message)
    }

    fn is_answered(&self) -> bool {
        self.token.answered.get() == Some(&true)
    }
}

fn take_follow_up(token: &Token, most: u32) -> bool {
    token
        .follow_ups
        .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |used| (used < most).then_some(used + 1))
        .is_ok()
}

impl Transport for TokenTransport {
    fn abilities(&self) -> Abilities {
        Abilities { posts: false, direct_messages: false, threads: false }
    }

    fn send(&self, request: OutboundRequest) -> BoxFuture<'_, SendResult> {
        Box::pin(async {
            match request {
                OutboundRequest::Post { screen, .. } => self.post(screen).await,
                OutboundRequest::Edit { message, screen, .. } => {
                    let edit = |token, message| OutboundRequest::EditFollowUp {
                        token,
                        message,
                        screen: screen.clone(),
                    };
                    self.change(message, edit).await
                }
                OutboundRequest::Delete { message, .. } => {
                    self.change(message, |token, message| OutboundRequest::DeleteFollowUp { token, message })
                        .await
                }
                OutboundRequest::FollowUp { ref token, .. } => {
                    // The answer may itself be a follow-up, and has to be counted first.
                    let has_one_left =
                        *token.answered.wait().await && take_follow_up(token, PRIVATE_FOLLOW_UPS);
                    if has_one_left { self.discord.send(request).await } else { Err(SendError::Expired) }
                }
                OutboundRequest::DeleteFollowUp { .. } => self.discord.send(request).await,
                _ => Err(SendError::Forbidden),
            }
        })
    }

    fn idle(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {})
    }
}

impl TokenTransport {
    pub fn new(discord: Arc<dyn Transport>, clock: fn() -> Timestamp) -> Self {
        Self { discord, clock, tokens: Mutex::default() }
    }

    pub fn add(&self, token: Arc<Token>) {
        let mut tokens = self.tokens();
        if tokens.len() == MOST_TOKENS {
            tokens.remove(0);
        }
        tokens.push(Kept { token, posted: Vec::new(), is_muted: false });
    }

    /// Those that have not expired.
    fn tokens(&self) -> MutexGuard<'_, Vec<Kept>> {
        let (mut tokens, now) = (self.tokens.lock().unwrap_or_else(PoisonError::into_inner), (self.clock)());
        tokens.retain(|kept| kept.token.is_live(now));
        tokens
    }

    /// The newest token that `serves`. One whose interaction is still being answered is waited for, if no other will do.
    async fn find(&self, serves: impl Fn(&Kept) -> bool) -> Option<Kept> {
        loop {
            let tokens = self.tokens().clone();
            if let Some(kept) = tokens.iter().rfind(|kept| kept.is_answered() && serves(kept)) {
                return Some(kept.clone());
            }
            tokens.iter().find(|kept| !kept.token.answered.initialized())?.token.answered.wait().await;
        }
    }

    fn update(&self, token: &Arc<Token>, change: impl FnMut(&mut Kept)) {
        self.tokens().iter_mut().filter(|kept| Arc::ptr_eq(&kept.token, token)).for_each(change);
    }

    /// Discord punishes a second try with a dead token. Tokens expire in order, so the older ones go too.
    fn drop_up_to(&self, dead: &Token) {
        self.tokens().retain(|kept| kept.token.received > dead.received);
    }

    async fn post(&self, screen: Screen) -> SendResult {
        while let Some(Kept { token, .. }) = self.find(Kept::can_post).await {
            if !take_follow_up(&token, FOLLOW_UPS) {
                continue;
            }
            match self
                .discord
                .send(OutboundRequest::PublicFollowUp { token: token.clone(), screen: screen.clone() })
                .await
            {
                Ok(Sent::Message(message)) => {
                    self.update(&token, |kept| kept.posted.push(message));
                    return Ok(Sent::Message(message));
                }
                Ok(Sent::PrivateMessage(message)) => {
                    self.update(&token, |kept| kept.is_muted = true);
                    _ = self
                        .discord
                        .send(OutboundRequest::DeleteFollowUp { token, message: Some(message) })
                        .await;
                    return Err(SendError::MadePrivate);
                }
                Err(SendError::Expired) => self.drop_up_to(&token),
                Err(SendError::Unavailable | SendError::Timeout) => return Err(SendError::Unconfirmed),
                other => return other,
            }
        }
        Err(SendError::NoToken)
    }

    async fn change(
        &self,
        message: MessageId,
        request: impl Fn(Arc<Token>, Option<MessageId>) -> OutboundRequest,
    ) -> SendResult {
        while let Some(Kept { token, posted, .. }) = self.find(|kept| kept.can_edit(message)).await {
            match self
                .discord
                .send(request(token.clone(), posted.contains(&message).then_some(message)))
                .await
            {
                Err(SendError::Expired) => self.drop_up_to(&token),
                other => return other,
            }
        }
        // Somebody is there, at a command or another message, so this one is worth posting anew.
        let can_repost = self.tokens().last().is_some_and(|newest| newest.is_answered() && newest.can_post());
        Err(if can_repost { SendError::Archived } else { SendError::NoToken })
    }
}
