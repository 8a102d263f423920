//! The use cases, the actor that owns each room, and the delivery of its messages. Nothing here names serenity.
//!
//! A use case is a function in one of the public modules.

mod background;
pub mod challenge;
mod clock;
mod context;
pub mod daily;
mod delivery;
mod error;
pub mod help;
mod members;
mod missed_posts;
pub mod nights;
pub mod play;
mod rate_limit;
pub mod records;
pub mod regulars;
pub mod review;
pub mod rooms;
pub mod scheduler;
pub mod seasons;
pub mod servers;
pub mod settings;
mod throttle;
mod token_transport;
pub mod transport;

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{Notify, oneshot};

pub use clock::now;
pub use context::{Answer, Answered, ChannelKind, InteractionContext, Origin};
pub use error::AppError;
use rooms::{RoomSettings, Rooms};
use throttle::Throttle;
use transport::{OutboundRequest, SendError, SendResult, Transport};

use crate::config::Config;
use crate::game::Rules;
use crate::room::{ChannelId, GuildId, PersonId, Scope};
use crate::store::{self, Store};
use crate::ui::{Locale, Screen};

/// What every use case is given.
pub struct App {
    store: Arc<Store>,
    rooms: Rooms,
    /// The house rules of the configuration.
    rules: Rules,
    contact: String,
    throttle: Throttle,
    transport: Arc<dyn Transport>,
    /// That of `/liarsdice`, which makes its subcommands clickable.
    command_id: OnceLock<u64>,
    /// Those that moderators have chosen. In memory, so that a bid needs no query.
    languages: Mutex<HashMap<GuildId, String>>,
    /// So that a day has one, however many ask for it at once.
    making_puzzle: tokio::sync::Mutex<()>,
    /// Wakes the scheduler.
    jobs_changed: Notify,
}

impl App {
    pub async fn start(
        config: &Config,
        store: Arc<Store>,
        transport: Arc<dyn Transport>,
        bot: PersonId,
    ) -> store::Result<Self> {
        let settings =
            RoomSettings { bot, pace: config.pace(), most_rooms: config.max_rooms as usize, clock: now };
        Ok(Self {
            rooms: Rooms::start(store.clone(), transport.clone(), settings).await?,
            languages: Mutex::new(store::servers::languages(&store).await?),
            transport,
            command_id: OnceLock::new(),
            store,
            rules: config.rules,
            contact: config.contact.clone(),
            throttle: Throttle::default(),
            making_puzzle: Default::default(),
            jobs_changed: Notify::new(),
        })
    }

    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    pub fn set_command_id(&self, id: u64) {
        _ = self.command_id.set(id);
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    fn languages(&self) -> MutexGuard<'_, HashMap<GuildId, String>> {
        self.languages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The language that a moderator has chosen for public messages.
    pub fn language_of(&self, scope: Scope) -> Option<String> {
        self.languages().get(&scope.server()?).cloned()
    }

    /// For what only this person sees.
    pub fn locale(&self, ctx: &InteractionContext) -> Locale<'_> {
        Locale::new(&ctx.person.locale, self.rooms.emojis().get())
    }

    fn public_locale(&self, ctx: &InteractionContext) -> Locale<'_> {
        Locale::new(&ctx.public_locale, self.rooms.emojis().get())
    }

    /// Posts a message that belongs to no room. It tries a few times, and the `nonce` keeps that from making copies.
    async fn post(&self, channel: ChannelId, nonce: String, mut screen: Screen) -> SendResult {
        let mut waits = [1, 5, 30].into_iter().map(Duration::from_secs);
        loop {
            let (_keep, withdrawal) = oneshot::channel();
            let post =
                OutboundRequest::Post { channel, nonce: nonce.clone(), screen: screen.clone(), withdrawal };
            match (self.transport.send(post).await, waits.next()) {
                (Err(error), Some(wait)) if error.is_temporary() => tokio::time::sleep(wait).await,
                // The bot may lack Attach Files.
                (Err(SendError::Forbidden), _) if screen.file.is_some() => screen.file = None,
                (sent, _) => return sent,
            }
        }
    }

    /// Runs a use case, and has an answer whatever becomes of it.
    pub async fn answer(&self, ctx: &InteractionContext, use_case: impl Future<Output = Answered>) -> Answer {
        missed_posts::tell_moderator(self, ctx);
        let answered = async {
            // A move's own room notes the name, and passes it to the records with the result.
            if !ctx.is_move {
                _ = store::names::rename(&self.store, ctx.scope, &ctx.person).await;
                if let Scope::Private(_) = ctx.scope {
                    _ = store::erasure::note_use(&self.store, ctx.scope, ctx.dm_owner(), now()).await;
                }
            }
            AssertUnwindSafe(use_case).catch_unwind().await.unwrap_or(Err(AppError::Internal))
        };
        match answered.await {
            Ok(Answer::Public(screen))
                if !ctx.manages_server && !self.throttle.may_post(ctx.person.id, now()) =>
            {
                Answer::Private(screen)
            }
            Ok(answer) => answer,
            Err(error) => Answer::Private(error.screen(self.locale(ctx))),
        }
    }
}
