//! All SQL. SQLite runs in WAL mode with one writer, and every commit reaches the disk.

mod games;
mod house_rules;
mod people;
mod rooms;
mod standings;

use std::path::Path;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlSafeStr, SqliteConnection, SqlitePool};
use tokio::sync::Mutex;

pub use rooms::Save;

/// Never edit a released migration: add another.
const MIGRATIONS: &[(i64, &str, &str)] = &[(1, "games", include_str!("../../migrations/0001_games.sql"))];

/// Short, so that a locked database is reported within Discord's three seconds.
const LOCK_WAIT: Duration = Duration::from_millis(800);

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] MigrateError),
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// The cause stays out of the message, because it may quote a cup.
    #[error("a stored record is unreadable")]
    Unreadable,
    #[error("the commit failed")]
    NotCommitted,
}

impl From<serde_json::Error> for Error {
    fn from(_: serde_json::Error) -> Self {
        Self::Unreadable
    }
}

pub struct Store {
    writer: Mutex<SqliteConnection>,
    waiting: std::sync::Mutex<Vec<rooms::Waiting>>,
    readers: SqlitePool,
}

impl Store {
    /// Creates the database if need be, and migrates it.
    pub async fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let options =
            SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_WAIT).disable_statement_logging();
        let writing = options.clone().create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let mut writer = writing.synchronous(SqliteSynchronous::Full).connect().await?;
        migrator().run(&mut writer).await?;
        let readers = SqlitePoolOptions::new().max_connections(2).test_before_acquire(false);
        let readers =
            readers.acquire_timeout(Duration::from_secs(5)).connect_lazy_with(options.read_only(true));
        Ok(Self { writer: Mutex::new(writer), waiting: Default::default(), readers })
    }
}

fn migrator() -> Migrator {
    let migration = |&(version, name, sql): &(i64, &'static str, &'static str)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(MIGRATIONS.iter().map(migration).collect())
}

/// SQLite's integers are signed. The cast keeps every bit, and `as u64` undoes it.
fn int(id: u64) -> i64 {
    id as i64
}
