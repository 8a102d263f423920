//! Tracks for how long each of a room's channels has been out of its players' sight or reach.

use crate::room::{ChannelId, Millis, SECOND};

/// A shorter delay is ordinary, and not worth redrawing a deadline for.
const NOTICEABLE: Millis = 3 * SECOND;

#[derive(Default)]
pub(super) struct Outage {
    /// Since when the room has stood still, because the gateway or the process was down.
    pub held_since: Option<Millis>,
    /// The gateway is still down.
    pub disconnected: bool,
    /// Taps may have been lost, so the clocks start afresh however short the hold was.
    pub taps_lost: bool,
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

    pub fn hold(&mut self, since: Millis) {
        self.held_since = Some(self.held_since.map_or(since, |known| known.min(since)));
    }

    pub fn needs_fresh_clocks(&self, now: Millis) -> bool {
        self.held_since.is_some_and(|since| self.taps_lost || now > since + NOTICEABLE)
    }

    /// Ends the hold. Says how long it was, unless that was only a blink.
    pub fn release(&mut self, now: Millis) -> Option<Millis> {
        let lost =
            self.held_since.filter(|_| self.needs_fresh_clocks(now)).map(|since| now.saturating_sub(since));
        (self.held_since, self.disconnected, self.taps_lost) = (None, false, false);
        lost.map(|lost| self.made_up(lost))
    }

    /// The database is back. Says how long it was away.
    pub fn write_again(&mut self, now: Millis) -> Option<Millis> {
        let lost = now.saturating_sub(self.unwritable_since.take()?);
        Some(self.made_up(lost))
    }

    /// The wall clock has been set back.
    pub fn rewind(&mut self, by: Millis) {
        for since in [&mut self.held_since, &mut self.unwritable_since].into_iter().flatten() {
            *since = since.saturating_sub(by);
        }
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
        let mut outage = Outage { held_since: Some(0), ..Outage::default() };
        assert_eq!(outage.observe(ChannelId(1), true, 0), None);
        assert_eq!(outage.release(600 * SECOND), Some(600 * SECOND));
        assert_eq!(outage.observe(ChannelId(1), true, 600 * SECOND), None);
        assert_eq!(outage.observe(ChannelId(1), false, 605 * SECOND), Some(5 * SECOND));
    }
}
