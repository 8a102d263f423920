//! Runs the rooms: a task for each, with the clock, the commits and the delivery of messages.

mod allowance;
mod clock;
mod courier;
mod dealer;
mod desk;
mod errand;
mod keeper;
mod litter;
mod outage;
mod saved;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tokio::sync::oneshot;

pub use allowance::Allowance;
use clock::Clock;
pub use clock::now;
use desk::{Desk, Directory};

pub use errand::{Errand, Failure, Outlet, Queue, Token};
pub use keeper::Receipt;
use keeper::{Keeper, Mail};
use saved::{Saved, Shown};

use crate::room::{
    Action, ChannelId, Done, GuildId, MessageId, Millis, Pace, Person, PersonId, Prefs, Refusal, Request,
    Room,
};
use crate::store::{self, Store};
use crate::ui::{DiceEmojis, Screen, Trouble};

/// A person's tap or command, brought to the room of its channel.
pub struct Visit {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub in_private_thread: bool,
    /// The server's language.
    pub locale: String,
    pub who: Person,
    pub token: Arc<Token>,
    /// The public message whose button was tapped.
    pub tapped: Option<MessageId>,
    pub wish: Wish,
}

/// A new message in some channel, by anyone. Its text is never looked at.
pub struct Chat {
    pub channel: ChannelId,
    pub message: MessageId,
    pub mentions_bot: bool,
}

pub enum Wish {
    Act(Request),
    Look,
    Repost,
}

/// Something that happens to a room from outside its channel.
#[derive(Clone, Copy)]
pub enum News {
    Prefs(PersonId, Prefs),
    ChannelLost(ChannelId),
    ServerLost,
    ClockJumped,
    Forget(PersonId),
    /// Taps cannot arrive.
    Deaf {
        since: Millis,
    },
    /// They can again. After a new session, those since `silent_since` are lost.
    Hearing {
        silent_since: Option<Millis>,
    },
}

/// News that is on its way to some rooms.
pub struct Told(Vec<oneshot::Receiver<Result<(), Trouble>>>);

impl Told {
    pub async fn saved(self) -> Result<(), Trouble> {
        for replied in self.0 {
            replied.await.unwrap_or(Err(Trouble::Fault))?;
        }
        Ok(())
    }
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
    pub emojis: OnceLock<DiceEmojis>,
    outlet: Arc<dyn Outlet>,
    setup: Setup,
    clock: Clock,
    directory: Mutex<Directory>,
}

pub struct Setup {
    pub bot: PersonId,
    pub pace: Pace,
    pub most_rooms: usize,
    pub clock: fn() -> Millis,
}

impl Service {
    /// Resumes every saved room.
    pub async fn start(store: Arc<Store>, outlet: Arc<dyn Outlet>, setup: Setup) -> store::Result<Arc<Self>> {
        let clock = Clock::new(setup.clock);
        let service = Arc::new(Self {
            store,
            emojis: OnceLock::new(),
            outlet,
            setup,
            clock,
            directory: Mutex::default(),
        });
        tokio::spawn(service.clone().watch_clock());
        for (channel, state) in crate::store::rooms::all(&service.store).await? {
            let Some(Saved { room, mut shown, at, .. }) =
                saved::read(&state).filter(|saved| saved.room.channel == channel)
            else {
                service.set_aside(channel).await;
                continue;
            };
            shown.courier.doubt_everything(&room);
            let mut directory = service.directory();
            directory.set_threads(channel, &[], &room.threads());
            directory.desks.insert(channel, service.keep(room, shown, Some(at)));
        }
        Ok(service)
    }

    async fn watch_clock(self: Arc<Self>) {
        let mut last = self.clock.read();
        loop {
            tokio::time::sleep(clock::TICK).await;
            let reading = self.clock.read();
            if reading.jumped_since(std::mem::replace(&mut last, reading)) {
                tracing::warn!("the process was frozen, or the clock was set; every turn starts afresh");
                drop(self.announce(News::ClockJumped, |_| true));
            }
        }
    }

    pub fn chat(&self, chat: Chat) {
        let directory = self.directory();
        if let Some(desk) = directory.desks.get(&directory.home_of(chat.channel)) {
            _ = desk.inbox.send(Mail::Chat(chat));
        }
    }

    async fn set_aside(&self, channel: ChannelId) {
        let moved = crate::store::rooms::set_aside(&self.store, channel, now()).await.is_ok();
        tracing::error!(%channel, moved, "a room is unreadable or keeps failing; it goes to the table broken_rooms, and its channel is free");
    }

    fn directory(&self) -> MutexGuard<'_, Directory> {
        self.directory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep(self: &Arc<Self>, room: Room, shown: Shown, stopped_at: Option<Millis>) -> Arc<Desk> {
        let (desk, mail) = Desk::new(Arc::new(room));
        tokio::spawn(Keeper::new(self.clone(), desk.clone(), shown, stopped_at).run(mail));
        desk
    }

    /// Forgets a spent room. Mail is posted under the same lock, so none can slip in between.
    fn release(&self, channel: ChannelId, no_mail: impl FnOnce() -> bool) -> bool {
        let mut directory = self.directory();
        no_mail() && directory.desks.remove(&channel).is_some()
    }

    pub async fn visit(self: &Arc<Self>, visit: Visit) -> Result<Reply, Trouble> {
        let (reply, replied) = oneshot::channel();
        let desk;
        let _place = {
            let mut directory = self.directory();
            let home = directory.home_of(visit.channel);
            let opens = matches!(visit.wish, Wish::Act(Request { action: Action::Open(_), .. }));
            if opens && directory.desks.len() >= self.setup.most_rooms && !directory.desks.contains_key(&home)
            {
                return Err(Trouble::TooManyGames);
            }
            let open =
                || self.keep(Room::new(visit.guild, home, visit.locale.clone()), Shown::default(), None);
            desk = directory.desks.entry(home).or_insert_with(open).clone();
            let place = desk.waiting_room.try_acquire().map_err(|_| Trouble::Busy)?;
            desk.inbox.send(Mail::Visit(Box::new(visit), reply)).map_err(|_| Trouble::Busy)?;
            place
        };
        replied.await.unwrap_or(Err(Trouble::Fault))
    }

    pub fn rooms(&self) -> usize {
        self.directory().desks.len()
    }

    pub fn where_seated(&self, who: PersonId) -> Option<ChannelId> {
        self.directory()
            .desks
            .values()
            .map(|desk| desk.room())
            .find(|room| room.people().any(|person| person.id == who))
            .map(|room| room.channel)
    }

    /// Tells the rooms that it `concerns`.
    pub fn announce(&self, news: News, concerns: impl Fn(&Room) -> bool) -> Told {
        let tell = |desk: &Arc<Desk>| {
            let (reply, replied) = oneshot::channel();
            _ = desk.inbox.send(Mail::News(news, reply));
            replied
        };
        Told(self.directory().desks.values().filter(|desk| concerns(&desk.room())).map(tell).collect())
    }
}
