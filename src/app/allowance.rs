//! A limit on how often people can make the bot post: a few at once, and then one every few seconds.

use crate::room::{Millis, SECOND};

const BURST: Millis = 5;
const REFILL: Millis = 5 * SECOND;

/// Not `governor`, which reads a clock of its own: this takes the time as an argument.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When the whole burst is available again.
    pub full_at: Millis,
}

impl Allowance {
    /// An error is the time of the next chance.
    pub fn take(&mut self, now: Millis) -> Result<(), Millis> {
        let ready_at = self.full_at.saturating_sub((BURST - 1) * REFILL);
        if now < ready_at {
            return Err(ready_at);
        }
        self.full_at = self.full_at.max(now) + REFILL;
        Ok(())
    }
}
