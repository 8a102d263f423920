//! A limit on how often people can make the bot post: a few at once, and then one every few seconds.

use std::time::Duration;

use crate::room::Timestamp;

const BURST: u32 = 5;
const REFILL: Duration = Duration::from_secs(5);

/// Not `governor`, which reads a clock of its own: this takes the time as an argument.
#[derive(Clone, Copy, Default)]
pub struct RateLimit {
    full_at: Timestamp,
}

impl RateLimit {
    /// An error is the time of the next chance.
    pub fn take(&mut self, now: Timestamp) -> Result<(), Timestamp> {
        let ready_at = self.full_at - REFILL * (BURST - 1);
        if now < ready_at {
            return Err(ready_at);
        }
        self.full_at = self.full_at.max(now) + REFILL;
        Ok(())
    }

    /// When the whole burst is available again.
    pub fn full_at(self) -> Timestamp {
        self.full_at
    }
}
