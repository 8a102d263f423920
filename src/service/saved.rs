//! The format of a saved room.
//!
//! A new field needs a serde default. Any other change needs a new `FORMAT`, and an upgrade from the old.

use serde::{Deserialize, Serialize};

use super::courier::Courier;
use super::dealer::Dealer;
use super::litter::Litter;
use crate::room::Room;

const FORMAT: u32 = 1;

/// What Discord has been sent of a room.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Shown {
    pub courier: Courier,
    pub dealer: Dealer,
    pub litter: Litter,
}

#[derive(Serialize, Deserialize)]
struct Saved<R, S> {
    format: u32,
    room: R,
    shown: S,
}

/// Nothing is saved of a room that has nothing left to do.
pub(super) fn write(room: &Room, shown: &Shown) -> Option<String> {
    let saved = Saved { format: FORMAT, room, shown };
    (!room.is_spent() || !shown.litter.is_empty())
        .then(|| serde_json::to_string(&saved).expect("a room is plain data"))
}

pub(super) fn read(state: &[u8]) -> Option<(Room, Shown)> {
    let saved: Saved<Room, Shown> = serde_json::from_slice(state).ok()?;
    (saved.format == FORMAT).then_some((saved.room, saved.shown))
}
