//! Keeps requests under Discord's global limit, with tables ahead of DMs.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::app::transport::{SendError, Withdrawal};

/// How many requests may go at once after a pause.
const BURST: u32 = 3;
/// Under a load that never lets up, one caller of `idle` still goes on in this time.
const LONGEST_IDLE_WAIT: Duration = Duration::from_secs(1);

/// Not `governor`, which has no priorities and cannot be told to stop for a while.
pub struct Pacer {
    gap: Duration,
    /// When the next request may go. Waiters take the lock in the order that they came.
    next: Mutex<Instant>,
    /// Lets only one low-priority request at a time into that queue.
    low_priority: Mutex<()>,
    idlers: Mutex<()>,
    held_until: std::sync::Mutex<Instant>,
    /// Each waiting request holds a clone, which counts it even if it is dropped.
    waiter: Arc<()>,
}

impl Pacer {
    pub fn new(per_second: u32) -> Self {
        let now = Instant::now();
        Self {
            gap: Duration::from_secs(1) / per_second,
            next: Mutex::new(now),
            low_priority: Mutex::new(()),
            idlers: Mutex::new(()),
            held_until: now.into(),
            waiter: Arc::default(),
        }
    }

    pub fn waiting(&self) -> usize {
        Arc::strong_count(&self.waiter) - 1
    }

    pub async fn wait(&self) {
        let _waiter = self.waiter.clone();
        let mut next = self.next.lock().await;
        loop {
            let (now, due) =
                (Instant::now(), (*next).max(*self.held_until.lock().expect("no panic under this lock")));
            if due <= now {
                *next = due.max(now.checked_sub(self.gap * (BURST - 1)).unwrap_or(now)) + self.gap;
                return;
            }
            sleep_until(due).await;
        }
    }

    pub async fn wait_behind_others(&self) {
        let waiter = self.waiter.clone();
        let _one_at_a_time = self.low_priority.lock().await;
        drop(waiter);
        self.wait().await;
    }

    /// Waits until no request does. Callers go on one by one, at the pace of requests.
    pub async fn idle(&self) {
        let _one_at_a_time = self.idlers.lock().await;
        let give_up = Instant::now() + LONGEST_IDLE_WAIT;
        loop {
            sleep_until(Instant::now() + self.gap).await;
            if self.waiting() == 0 || Instant::now() > give_up {
                return;
            }
        }
    }

    pub fn is_held(&self) -> bool {
        *self.held_until.lock().expect("no panic under this lock") > Instant::now()
    }

    /// Stops everything for a while, because Discord has said so.
    pub fn hold(&self, wait: Duration) {
        let mut held_until = self.held_until.lock().expect("no panic under this lock");
        *held_until = (*held_until).max(Instant::now() + wait);
    }
}

/// Waits for a request's `turn`, unless it is outdated first.
pub async fn unless_withdrawn<T>(
    withdrawal: &mut Withdrawal,
    turn: impl Future<Output = T>,
) -> Result<T, SendError> {
    tokio::select! {
        biased;
        _ = withdrawal => {
            metrics::counter!("liarsdice_withdrawn_requests_total").increment(1);
            Err(SendError::Outdated)
        }
        turn = turn => Ok(turn),
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_fifty_requests_and_a_table_overtakes_the_dms() {
        let (pacer, start) = (Pacer::new(45), Instant::now());
        let dms = join_all((0..200).map(|_| async { (pacer.wait_behind_others().await, start.elapsed()).1 }));
        let table = async {
            (sleep_until(start + Duration::from_secs(1)).await, pacer.wait().await, start.elapsed()).2
        };
        let (mut dms, table) = tokio::join!(dms, table);
        dms.sort();
        assert!(dms.windows(49).all(|run| run[48] - run[0] > Duration::from_secs(1)));
        assert!(dms[199] < Duration::from_secs(5));
        assert!(table < Duration::from_millis(1050));
    }
}
