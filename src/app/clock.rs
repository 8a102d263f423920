//! The wall clock, watched for jumps: a frozen process, a machine that slept, or a clock that was set.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use crate::room::{Millis, SECOND};

/// The clock is read at least this often, so a much longer gap between two readings is a jump.
pub const TICK: Duration = Duration::from_secs(1);
const LONGEST_GAP: Millis = 5 * SECOND;

pub fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis)
}

pub struct Clock {
    source: fn() -> Millis,
    latest: Mutex<Reading>,
}

/// The time, and the sums of all jumps so far.
#[derive(Clone, Copy)]
pub struct Reading {
    pub now: Millis,
    pub skipped: Millis,
    pub rewound: Millis,
}

impl Reading {
    pub fn jumped_since(self, earlier: Self) -> bool {
        (self.skipped, self.rewound) != (earlier.skipped, earlier.rewound)
    }
}

impl Clock {
    pub fn new(source: fn() -> Millis) -> Self {
        Self { source, latest: Mutex::new(Reading { now: source(), skipped: 0, rewound: 0 }) }
    }

    pub fn read(&self) -> Reading {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let now = (self.source)();
        if now > latest.now + LONGEST_GAP {
            latest.skipped += now - latest.now;
        } else if now + SECOND < latest.now {
            latest.rewound += latest.now - now;
        }
        latest.now = now;
        *latest
    }
}
