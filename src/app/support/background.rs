//! Work that would hold up the games' thread: reviews, puzzles and pictures.

use tokio::sync::Semaphore;

use crate::app::AppError;

/// One piece at a time, so that a core is always free for moves.
static WORKER: Semaphore = Semaphore::const_new(1);
static QUEUE: Semaphore = Semaphore::const_new(16);

pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, AppError> {
    let _place = QUEUE.try_acquire().map_err(|_| AppError::Busy)?;
    run_in_turn(work).await
}

/// For work that no flood may push out.
pub async fn run_in_turn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, AppError> {
    let _turn = WORKER.acquire().await;
    tokio::task::spawn_blocking(work).await.map_err(|_| AppError::Internal)
}
