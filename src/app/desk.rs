//! The directory of rooms: which keeper serves which channel.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Semaphore, mpsc};

use super::keeper::Mail;
use crate::room::{ChannelId, Room};

/// Far more than 32 people can tap while one move is saved.
const MOST_VISITS_WAITING: usize = 256;

/// The outside of a room's keeper.
pub(super) struct Desk {
    pub inbox: mpsc::UnboundedSender<Mail>,
    pub waiting_room: Semaphore,
    /// As last committed.
    room: Mutex<Arc<Room>>,
}

impl Desk {
    pub fn new(room: Arc<Room>) -> (Arc<Self>, mpsc::UnboundedReceiver<Mail>) {
        let (inbox, mail) = mpsc::unbounded_channel();
        (
            Arc::new(Self {
                inbox,
                waiting_room: Semaphore::new(MOST_VISITS_WAITING),
                room: Mutex::new(room),
            }),
            mail,
        )
    }

    pub fn room(&self) -> Arc<Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn set_room(&self, room: Arc<Room>) {
        *self.room.lock().unwrap_or_else(PoisonError::into_inner) = room;
    }
}

#[derive(Default)]
pub(super) struct Directory {
    pub desks: HashMap<ChannelId, Arc<Desk>>,
    /// The channel of the room that each thread of a tournament belongs to.
    threads: HashMap<ChannelId, ChannelId>,
}

impl Directory {
    pub fn home_of(&self, channel: ChannelId) -> ChannelId {
        self.threads.get(&channel).copied().unwrap_or(channel)
    }

    pub fn set_threads(&mut self, home: ChannelId, old: &[ChannelId], new: &[ChannelId]) {
        old.iter().for_each(|thread| _ = self.threads.remove(thread));
        self.threads.extend(new.iter().map(|&thread| (thread, home)));
    }
}
