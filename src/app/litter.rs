//! Messages that a newer post has replaced, and that are still to be deleted.

use serde::{Deserialize, Serialize};

use super::errand::{Errand, Failure, backoff};
use crate::room::{ChannelId, MINUTE, MessageId, Millis, SECOND};

const TRIES: u32 = 12;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Litter(Vec<Scrap>);

#[derive(Serialize, Deserialize)]
struct Scrap {
    channel: ChannelId,
    message: MessageId,
    #[serde(skip)]
    failures: u32,
    /// `Millis::MAX` while a request is in flight.
    #[serde(skip)]
    rest_until: Millis,
}

impl Litter {
    pub fn add(&mut self, channel: ChannelId, message: MessageId) {
        self.0.push(Scrap { channel, message, failures: 0, rest_until: 0 });
    }

    pub fn forget_waits(&mut self) {
        self.0
            .iter_mut()
            .filter(|scrap| scrap.rest_until != Millis::MAX)
            .for_each(|scrap| scrap.rest_until = 0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn retry_at(&self) -> Option<Millis> {
        self.0.iter().map(|scrap| scrap.rest_until).filter(|&until| until != Millis::MAX).min()
    }

    pub fn dispatch(&mut self, now: Millis) -> Vec<(MessageId, Errand)> {
        let due = self.0.iter_mut().filter(|scrap| scrap.rest_until <= now);
        due.map(|scrap| {
            scrap.rest_until = Millis::MAX;
            (scrap.message, Errand::Delete { channel: scrap.channel, message: scrap.message })
        })
        .collect()
    }

    pub fn land(&mut self, message: MessageId, result: Result<u64, Failure>, now: Millis) {
        self.0.retain_mut(|scrap| {
            if scrap.message != message {
                return true;
            }
            scrap.failures += 1;
            scrap.rest_until = match result {
                Err(Failure::Wait(wait)) => now + wait,
                Err(Failure::Unavailable | Failure::Silent) => {
                    now + backoff(scrap.failures, SECOND, 5 * MINUTE)
                }
                _ => return false,
            };
            scrap.failures < TRIES
        });
    }
}
