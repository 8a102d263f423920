//! Runs the rooms: a task for each, with the clock, the commits and the delivery of messages.

mod courier;
mod dealer;
mod errand;
mod keeper;
mod litter;
mod saved;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::SystemTime;

use tokio::sync::{mpsc, oneshot};

pub use errand::{Errand, Failure, Outlet, Token};
pub use keeper::Receipt;
use keeper::{Keeper, Mail};
use saved::Shown;

use crate::room::{ChannelId, Done, GuildId, MessageId, Millis, Pace, PersonId, Refusal, Request, Room};
use crate::store::{self, Store};
use crate::view::{Glyphs, Screen, Trouble};

pub fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis)
}

/// A person's tap or command, brought to the room of its channel.
pub struct Visit {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The server's language.
    pub locale: String,
    pub who: PersonId,
    pub token: Arc<Token>,
    /// The public message whose button was tapped.
    pub tapped: Option<MessageId>,
    pub wish: Wish,
}

pub enum Wish {
    Act(Request),
    Look,
    Repost,
}

pub struct Reply {
    /// As it stands after the visit.
    pub room: Arc<Room>,
    pub done: Result<Option<Done>, Refusal>,
    /// To the live message in the visitor's channel.
    pub link: String,
    /// Yields the tapped message's new state, if the tap's own callback is to carry it.
    pub redraw: Option<oneshot::Receiver<Redraw>>,
}

pub struct Redraw {
    pub screen: Screen,
    pub receipt: Receipt,
}

pub struct Service {
    pub store: Arc<Store>,
    /// Set once the bot's emojis are there.
    pub glyphs: OnceLock<Glyphs>,
    outlet: Arc<dyn Outlet>,
    pace: Pace,
    rooms: Mutex<Rooms>,
}

type Rooms = HashMap<ChannelId, mpsc::UnboundedSender<Mail>>;

impl Service {
    /// Resumes every saved room.
    pub async fn start(store: Arc<Store>, outlet: Arc<dyn Outlet>, pace: Pace) -> store::Result<Arc<Self>> {
        let service =
            Arc::new(Self { store, glyphs: OnceLock::new(), outlet, pace, rooms: Mutex::default() });
        for (channel, state) in service.store.rooms().await? {
            let Some((room, mut shown)) = saved::read(&state) else {
                tracing::error!(%channel, "a saved room is unreadable");
                continue;
            };
            shown.courier.doubt_everything(&room);
            service.rooms().insert(channel, service.keep(room, shown));
        }
        Ok(service)
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(self: &Arc<Self>, room: Room, shown: Shown) -> mpsc::UnboundedSender<Mail> {
        let (inbox, mail) = mpsc::unbounded_channel();
        tokio::spawn(Keeper::new(self.clone(), inbox.clone(), room, shown).run(mail));
        inbox
    }

    /// Forgets a spent room. Visits are posted under the same lock, so none can slip in between.
    fn release(&self, channel: ChannelId, no_mail: impl FnOnce() -> bool) -> bool {
        let mut rooms = self.rooms();
        no_mail() && rooms.remove(&channel).is_some()
    }

    pub async fn visit(self: &Arc<Self>, visit: Visit) -> Result<Reply, Trouble> {
        let (reply, replied) = oneshot::channel();
        {
            let mut rooms = self.rooms();
            let open =
                || self.keep(Room::new(visit.guild, visit.channel, visit.locale.clone()), Shown::default());
            let inbox = rooms.entry(visit.channel).or_insert_with(open);
            inbox.send(Mail::Visit(Box::new(visit), reply)).map_err(|_| Trouble::Busy)?;
        }
        replied.await.unwrap_or(Err(Trouble::Fault))
    }
}
