//! What a moderator has asked the bot to do at set times, and when each is next due.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::daily::Day;
use crate::game::words;
use crate::room::{ChannelId, GuildId, Timestamp};

/// After midnight, so that those who are in the middle of a puzzle then can finish it.
const DIGEST_TIME: Duration = Duration::from_mins(15);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub due: Timestamp,
    /// The server's language when the job was set.
    pub locale: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Digest,
}

words!(JobKind { Digest = "digest" });

impl Task {
    pub fn kind(&self) -> JobKind {
        match self {
            Self::Digest => JobKind::Digest,
        }
    }

    pub fn due_after(&self, now: Timestamp) -> Timestamp {
        match self {
            Self::Digest => Day(Day::of(now).0 + 1).start() + DIGEST_TIME,
        }
    }
}
