//! Keeps one person's requests for records from holding up others, or filling a channel.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::app::Allowance;
use crate::room::{Millis, PersonId};
use crate::ui::Trouble;

#[derive(Default)]
pub struct Throttle(Mutex<People>);

#[derive(Default)]
struct People {
    reading: HashSet<PersonId>,
    public_answers: HashMap<PersonId, Allowance>,
}

/// Held while a person's request is being served.
pub struct Reading<'a>(&'a Throttle, PersonId);

impl Drop for Reading<'_> {
    fn drop(&mut self) {
        self.0.people().reading.remove(&self.1);
    }
}

impl Throttle {
    fn people(&self) -> MutexGuard<'_, People> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn one_at_a_time(&self, who: PersonId) -> Result<Reading<'_>, Trouble> {
        let is_first = self.people().reading.insert(who);
        if is_first { Ok(Reading(self, who)) } else { Err(Trouble::Busy) }
    }

    pub fn may_answer_in_public(&self, who: PersonId, now: Millis) -> bool {
        let answers = &mut self.people().public_answers;
        answers.retain(|_, allowance| allowance.full_at > now);
        answers.entry(who).or_default().take(now).is_ok()
    }
}
