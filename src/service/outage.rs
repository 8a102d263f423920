//! Tracks for how long each of a room's channels has been out of its players' sight or reach.

use crate::room::{ChannelId, Millis, SECOND};

/// A shorter delay is ordinary, and not worth redrawing a deadline for.
const NOTICEABLE: Millis = 3 * SECOND;

#[derive(Default)]
pub(super) struct Outage {
    /// Since when the gateway has been down, or the process.
    pub deaf_since: Option<Millis>,
    /// Since when the database has refused this room's moves.
    pub unwritable_since: Option<Millis>,
    hidden_since: Vec<(ChannelId, Millis)>,
}

impl Outage {
    /// Notes whether a channel is hidden now. If it has just come back from a long absence, says how long.
    pub fn observe(&mut self, channel: ChannelId, hidden: bool, now: Millis) -> Option<Millis> {
        match (self.hidden_since.iter().position(|&(known, _)| known == channel), hidden) {
            (None, true) => self.hidden_since.push((channel, now)),
            (Some(at), false) => {
                return Some(now.saturating_sub(self.hidden_since.swap_remove(at).1))
                    .filter(|&lost| lost > NOTICEABLE);
            }
            _ => {}
        }
        None
    }

    /// The gateway is back. Says how long it was away, unless that was only a blink.
    pub fn hear_again(&mut self, now: Millis, always: bool) -> Option<Millis> {
        let lost = now.saturating_sub(self.deaf_since.take()?);
        (always || lost > NOTICEABLE).then(|| self.made_up(lost))
    }

    /// The database is back. Says how long it was away.
    pub fn write_again(&mut self, now: Millis) -> Option<Millis> {
        let lost = now.saturating_sub(self.unwritable_since.take()?);
        Some(self.made_up(lost))
    }

    /// Time that is given back for one cause must not be given again for another.
    fn made_up(&mut self, lost: Millis) -> Millis {
        self.hidden_since.clear();
        lost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_lost_to_two_causes_is_made_up_once() {
        let mut outage = Outage { deaf_since: Some(0), ..Outage::default() };
        assert_eq!(outage.observe(ChannelId(1), true, 0), None);
        assert_eq!(outage.hear_again(600 * SECOND, false), Some(600 * SECOND));
        assert_eq!(outage.observe(ChannelId(1), true, 600 * SECOND), None);
        assert_eq!(outage.observe(ChannelId(1), false, 605 * SECOND), Some(5 * SECOND));
    }
}
