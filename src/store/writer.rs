//! The one connection that writes, and what its failures say of the database's health.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{AssertSqlSafe, Connection, Sqlite, SqliteConnection, query, query_scalar};

use super::{Result, Store};

/// Short, so that a locked database is reported within Discord's three seconds.
pub(super) const LOCK_WAIT: Duration = Duration::from_millis(800);
/// A write that changes nothing, and still has to reach the disk.
pub(super) const PROBE: &str = "PRAGMA user_version = 0";

pub(super) struct Writer {
    connection: SqliteConnection,
    waits_for_locks: bool,
}

impl Writer {
    pub fn new(connection: SqliteConnection) -> Self {
        Self { connection, waits_for_locks: true }
    }

    /// Once one write has waited for a lock in vain, those behind it fail at once, until one succeeds.
    pub async fn note<T>(&mut self, result: Result<T>) -> Result<T> {
        self.wait_for_locks(!result.as_ref().is_err_and(|error| error.is_locked())).await;
        result
    }

    async fn wait_for_locks(&mut self, wait: bool) {
        if std::mem::replace(&mut self.waits_for_locks, wait) != wait {
            let pragma = format!("PRAGMA busy_timeout = {}", if wait { LOCK_WAIT.as_millis() } else { 0 });
            _ = query(AssertSqlSafe(pragma)).execute(&mut self.connection).await;
        }
    }
}

impl Deref for Writer {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.connection
    }
}

impl DerefMut for Writer {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.connection
    }
}

impl Store {
    pub(super) async fn transaction<T>(
        &self,
        work: impl AsyncFnOnce(&mut SqliteConnection) -> Result<T>,
    ) -> Result<T> {
        let mut writer = self.writer.lock().await;
        let result = async {
            let mut db = writer.begin_with("BEGIN IMMEDIATE").await?;
            let value = work(&mut db).await?;
            db.commit().await?;
            Ok(value)
        };
        let result = result.await;
        writer.note(result).await
    }

    /// Runs one statement, and gives the number of rows that it changed.
    pub(super) async fn execute(&self, statement: Query<'_, Sqlite, SqliteArguments>) -> Result<u64> {
        let mut writer = self.writer.lock().await;
        let result = statement.execute(&mut **writer).await;
        writer.note(result.map(|done| done.rows_affected()).map_err(Into::into)).await
    }

    /// Runs these statements in one transaction.
    pub(super) async fn execute_all(
        &self,
        statements: Vec<Query<'_, Sqlite, SqliteArguments>>,
    ) -> Result<()> {
        let run = async |db: &mut SqliteConnection| {
            for statement in statements {
                statement.execute(&mut *db).await?;
            }
            Ok(())
        };
        self.transaction(run).await
    }

    /// Why moves or results cannot be saved, if that is so. It makes a write to find out.
    pub async fn problem(&self) -> Option<&'static str> {
        if self.save_failed.load(Ordering::Relaxed) {
            return Some("the last save to the database failed");
        }
        if self.result_failed.load(Ordering::Relaxed) {
            return Some("the last result could not be saved to the database");
        }
        self.probe().await.err().map(|_| "the database cannot be written")
    }

    pub async fn probe(&self) -> Result<()> {
        self.transaction(async |db| Ok(query(PROBE).execute(db).await.map(drop)?)).await
    }

    /// Folds the log into the main file, and empties it. Says whether it could: any older read prevents it.
    pub async fn checkpoint(&self) -> Result<bool> {
        let mut writer = self.writer.lock().await;
        let waited = writer.waits_for_locks;
        // Moves must not wait for a reader.
        writer.wait_for_locks(false).await;
        let blocked =
            query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut **writer).await;
        writer.wait_for_locks(waited).await;
        Ok(!blocked?)
    }

    /// Erased rows stay in the files until a checkpoint. Says whether that came within a second.
    /// If it did not, it is tried for as long as the bot runs.
    pub async fn scrub(self: &Arc<Self>) -> bool {
        let store = self.clone();
        let scrubbed = tokio::spawn(async move {
            while !store.checkpoint().await.unwrap_or(false) {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        });
        tokio::time::timeout(Duration::from_secs(1), scrubbed).await.is_ok()
    }
}
