//! What follows when a request comes back: record it, try again, or give up.

use super::{Courier, Flight, Lane};
use crate::app::errand::{Failure, backoff};
use crate::room::{ChannelId, MINUTE, MessageId, MessageKey, Millis, SECOND};
use crate::ui::Obstacle;

/// Rather than wait longer than this to edit, post anew.
const LONGEST_EDIT_WAIT: Millis = 30 * SECOND;
/// With the waits between them, these tries span about an hour.
const TRIES_WHEN_BARRED: u32 = 9;

/// What the room must do about a request that has come back.
#[derive(Default)]
pub(in crate::app) struct Landing {
    pub posted: bool,
    pub delivered: Option<MessageKey>,
    pub litter: Option<MessageId>,
    /// The delivered notice could not be shown.
    pub refused: bool,
    pub newly_barred: bool,
    pub channel_lost: bool,
}

impl Courier {
    pub fn land(&mut self, channel: ChannelId, result: Result<u64, Failure>, now: Millis) -> Landing {
        let Some(flight) = self.lane(channel).flight.take() else { return Landing::default() };
        let landing = match result {
            Ok(id) => self.succeed(channel, flight, MessageId(id), now),
            Err(failure) => self.fail(channel, flight, failure, now),
        };
        self.messages.retain(|posted| {
            Some(posted.slot) != landing.delivered && !(landing.channel_lost && posted.channel == channel)
        });
        landing
    }

    fn succeed(&mut self, channel: ChannelId, flight: Flight, id: MessageId, now: Millis) -> Landing {
        let lane = self.lane(channel);
        if now >= lane.rest_until {
            (lane.failures, lane.barred, lane.obstacle) = (0, 0, None);
        }
        let posted = self.posted(flight.slot, channel);
        let mut landing = Landing { posted: flight.is_post, ..Landing::default() };
        posted.drawn = Some(flight.drawn);
        if flight.is_post {
            landing.litter = posted.id.replace(id).filter(|&old| old != id);
            (posted.posts, posted.hailed, posted.replace) =
                (posted.posts + 1, flight.hail.max(posted.hailed), flight.overtaken);
            // Discord may have answered the nonce with the earlier message, so draw it once more.
            // An edit also allows the mentions that a ping had to leave out.
            if std::mem::take(&mut posted.doubtful) || flight.omits_mentions {
                posted.drawn = None;
            }
        }
        landing.delivered = (flight.is_notice && posted.drawn.is_some()).then_some(flight.slot);
        landing
    }

    fn fail(&mut self, channel: ChannelId, flight: Flight, failure: Failure, now: Millis) -> Landing {
        let &mut Lane { without_emojis, without_names, .. } = self.lane(channel);
        let posted = self.posted(flight.slot, channel);
        let mut landing = Landing::default();
        let rest = match (failure, flight.is_post) {
            (Failure::Lapsed, false) | (Failure::Withdrawn, _) => 0,
            (Failure::MessageGone, false) => {
                (posted.id, posted.drawn) = (None, None);
                0
            }
            (Failure::Wait(wait), is_post) if is_post || wait <= LONGEST_EDIT_WAIT => wait,
            // A silent edit may land later and bury its successor, so that message is given up.
            (Failure::Archived | Failure::Wait(_) | Failure::Silent, false) => {
                posted.replace = true;
                0
            }
            (Failure::Unavailable | Failure::Silent | Failure::Lapsed, is_post) => {
                posted.doubtful |= is_post;
                let lane = self.lane(channel);
                lane.failures += 1;
                backoff(lane.failures, SECOND / 2, MINUTE)
            }
            (Failure::ChannelGone | Failure::Locked, _) => {
                landing.channel_lost = true;
                // In case the room cannot save that its game is over.
                5 * MINUTE
            }
            (Failure::Blocked, _) if !without_names => {
                self.lane(channel).without_names = true;
                0
            }
            (Failure::Refused | Failure::Blocked, _) if !without_emojis => {
                self.lane(channel).without_emojis = true;
                0
            }
            // It may be the old message that Discord objects to.
            (Failure::Refused, false) => {
                posted.replace = true;
                0
            }
            // A notice that can never be shown must not hold up the game behind it.
            (Failure::Refused | Failure::Blocked, _) if flight.is_notice => {
                (landing.delivered, landing.litter, landing.refused) = (Some(flight.slot), posted.id, true);
                0
            }
            _ => {
                let lane = self.lane(channel);
                lane.obstacle = Some(match failure {
                    Failure::NoAccess if lane.is_private_thread => Obstacle::NotInThread,
                    Failure::NoAccess | Failure::Forbidden => Obstacle::Permissions,
                    Failure::Blocked => Obstacle::AutoMod,
                    _ => Obstacle::Other,
                });
                lane.barred += 1;
                (landing.newly_barred, landing.channel_lost) =
                    (lane.barred == 1, lane.barred >= TRIES_WHEN_BARRED);
                backoff(lane.barred, 15 * SECOND, 32 * MINUTE)
            }
        };
        let lane = self.lane(channel);
        lane.rest_until = lane.rest_until.max(now + rest);
        landing
    }
}
