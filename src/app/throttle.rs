//! Keeps one person's requests for records from holding up others, or filling a channel.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::AppError;
use super::rate_limit::RateLimit;
use crate::room::{PersonId, Timestamp};

#[derive(Default)]
pub struct Throttle(Mutex<People>);

#[derive(Default)]
struct People {
    reading: HashSet<PersonId>,
    posts: HashMap<PersonId, RateLimit>,
}

/// Held while a person's request is being served.
pub struct Guard<'a>(&'a Throttle, PersonId);

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.0.people().reading.remove(&self.1);
    }
}

impl Throttle {
    fn people(&self) -> MutexGuard<'_, People> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn one_at_a_time(&self, who: PersonId) -> Result<Guard<'_>, AppError> {
        let is_first = self.people().reading.insert(who);
        if is_first { Ok(Guard(self, who)) } else { Err(AppError::Busy) }
    }

    pub fn may_post(&self, who: PersonId, now: Timestamp) -> bool {
        let answers = &mut self.people().posts;
        answers.retain(|_, limit| limit.full_at() > now);
        answers.entry(who).or_default().take(now).is_ok()
    }
}
