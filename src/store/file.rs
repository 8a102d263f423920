//! The database as a file: its lock, its version and its backups.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_scalar};

use super::{Error, LOCK_WAIT, MIGRATIONS, Result};

/// A small cache will do, because the system caches the file too.
pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_WAIT)
        .disable_statement_logging()
        .pragma("cache_size", "-500")
}

/// Only the owner may read it, because it holds hidden dice.
fn private_file() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Creates the file if need be, and takes the lock. The system frees that however the process ends.
pub(super) fn claim(path: &Path) -> Result<File> {
    if !path.exists() {
        path.parent().map(fs::create_dir_all).transpose()?;
        private_file().create(true).open(path)?;
    }
    let lock = private_file().create(true).open(beside(&path.canonicalize()?, ".lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Opens a database without changing it, if it is one that this version understands.
pub(super) async fn inspect(path: &Path) -> Result<SqliteConnection> {
    let mut db = options(path).read_only(true).connect().await?;
    let tables: Vec<String> =
        query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&mut db).await?;
    if tables.iter().any(|table| table == "_sqlx_migrations") {
        let latest: Option<i64> =
            query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut db).await?;
        if latest > MIGRATIONS.last().map(|&(version, ..)| version) {
            return Err(Error::Newer);
        }
    } else if !tables.is_empty() {
        return Err(Error::Foreign);
    }
    Ok(db)
}

/// Says how things stand with a database, without changing it, or why the bot could not use it.
pub async fn check(path: &Path) -> Result<&'static str> {
    if !path.exists() {
        let folder = std::path::absolute(path)?
            .ancestors()
            .find(|folder| folder.exists())
            .map(Path::to_owned)
            .unwrap_or_default();
        let probe = folder.join(format!(".liarsdice-check-{}", std::process::id()));
        File::create_new(&probe).and_then(|_| fs::remove_file(&probe))?;
        return Ok("will be created at the first start");
    }
    private_file().open(path)?;
    let verdict: String = query_scalar("PRAGMA quick_check(1)").fetch_one(&mut inspect(path).await?).await?;
    if verdict == "ok" { Ok("is sound") } else { Err(Error::Damaged) }
}

/// Makes a consistent copy, whether or not a bot is using the database.
pub async fn backup(path: &Path, copy: &Path) -> Result<()> {
    if !path.exists() {
        return Err(Error::Missing);
    }
    if copy.exists() {
        return Err(Error::WouldOverwrite(copy.into()));
    }
    let mut db = inspect(path).await?;
    // Under another name until it is whole, so that a failed backup cannot pass for a good one.
    let partial = beside(copy, ".partial");
    let unwritable = |error| Error::Unwritable(copy.into(), error);
    let file = private_file().create(true).truncate(true).open(&partial).map_err(unwritable)?;
    let copied = query("VACUUM INTO ?").bind(partial.to_string_lossy().as_ref()).execute(&mut db).await;
    if copied.is_err() {
        _ = fs::remove_file(&partial);
    }
    copied?;
    file.sync_all().and_then(|()| fs::rename(&partial, copy)).map_err(unwritable)?;
    Ok(db.close().await?)
}
