//! After a close frame with no code, or with 4003, 4010 or 4011, serenity's shard polls the ended stream without
//! yielding, until its next heartbeat. On the games' runtime, that would stop every table for up to 41 s.

use std::time::Duration;

use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;

const STUCK_AFTER_SECONDS: u32 = 5;

/// Runs `client` on a thread of its own, and ends every task that it has spawned when it returns.
/// Gives none if the thread panics or stops yielding.
pub async fn on_own_thread<T: Send + 'static>(
    client: impl Future<Output = T> + Send + 'static,
) -> std::io::Result<Option<T>> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let (handle, (sender, ended)) = (runtime.handle().clone(), oneshot::channel());
    std::thread::Builder::new()
        .name("shard".into())
        .spawn(move || _ = sender.send(runtime.block_on(client)))?;
    Ok(tokio::select! {
        ended = ended => ended.ok(),
        () = until_stuck(handle) => None,
    })
}

/// It counts its own ticks, so that a frozen process does not pass for a stuck thread.
async fn until_stuck(runtime: Handle) {
    let (mut probe, mut seconds) = (runtime.spawn(async {}), 0);
    while seconds < STUCK_AFTER_SECONDS {
        tokio::time::sleep(Duration::from_secs(1)).await;
        seconds += 1;
        if probe.is_finished() {
            (probe, seconds) = (runtime.spawn(async {}), 0);
        }
    }
}
