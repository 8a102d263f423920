//! The format of a saved room.
//!
//! A new field needs a serde default. Any other change needs a new `FORMAT`, and an upgrade from the old.

use serde::{Deserialize, Serialize};

use super::courier::Courier;
use super::dealer::Dealer;
use super::litter::Litter;
use crate::room::{Millis, Room};

const FORMAT: u32 = 1;

/// What Discord has been sent of a room.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Shown {
    pub courier: Courier,
    pub dealer: Dealer,
    pub litter: Litter,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Saved<R = Room, S = Shown> {
    format: u32,
    pub at: Millis,
    pub room: R,
    pub shown: S,
}

/// Nothing is saved of a room that has nothing left to do.
pub(super) fn write(room: &Room, shown: &Shown, at: Millis) -> Option<String> {
    let saved = Saved { format: FORMAT, at, room, shown };
    (!room.is_spent() || !shown.litter.is_empty()).then(|| {
        // Room for a table of six, so that the text is not copied as it grows.
        let mut state = Vec::with_capacity(8192);
        serde_json::to_writer(&mut state, &saved).expect("a room is plain data");
        String::from_utf8(state).expect("JSON is UTF-8")
    })
}

pub(super) fn read(state: &[u8]) -> Option<Saved> {
    serde_json::from_slice(state).ok().filter(|saved: &Saved| saved.format == FORMAT && saved.room.is_valid())
}
