//! Counts gateway logins, because Discord resets a token after 1,000 in a day and serenity retries for ever.
//!
//! serenity tells handlers nothing of a refused login. But each try starts a shard runner, which logs one
//! line at the info level, so those lines are counted, unread. A test fails if that ever changes.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tracing::{Event, Level, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use crate::room::{MINUTE, Millis};
use crate::service::now;

const REFUSED_IN_A_ROW: usize = 3;
const AN_HOUR_FOR_EACH_SHARD: usize = 30;

struct Logins {
    tried_at: Vec<Millis>,
    since_success: usize,
}

fn logins() -> MutexGuard<'static, Logins> {
    static LOGINS: Mutex<Logins> = Mutex::new(Logins { tried_at: Vec::new(), since_success: 0 });
    LOGINS.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Counter;

impl<S: Subscriber> Layer<S> for Counter {
    fn on_event(&self, _: &Event<'_>, _: Context<'_, S>) {
        let mut logins = logins();
        logins.tried_at.push(now());
        logins.since_success += 1;
    }
}

pub fn counter<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let starts_a_runner = filter_fn(|line| {
        line.is_event()
            && *line.level() == Level::INFO
            && line.target() == "serenity::gateway::bridge::shard_runner"
    });
    Counter.with_filter(starts_a_runner.with_max_level_hint(Level::INFO))
}

pub(super) fn succeeded() {
    logins().since_success = 0;
}

pub(super) fn are_too_many(shards: usize) -> bool {
    let mut logins = logins();
    logins.tried_at.retain(|&at| at + 60 * MINUTE > now());
    logins.since_success > REFUSED_IN_A_ROW || logins.tried_at.len() > AN_HOUR_FOR_EACH_SHARD * shards
}
