//! Saving rooms. Saves that wait together share one commit.

use std::sync::atomic::Ordering;

use sqlx::{Connection, SqliteConnection, query, query_as};
use tokio::sync::oneshot;

use super::{Error, Result, Store, games};
use crate::room::{ChannelId, Outcome, PlayedRound, Scope, Timestamp};

/// A room's new state and what it has added to the records: stored whole, or not at all.
pub struct Save {
    pub scope: Scope,
    pub channel: ChannelId,
    /// The channel that the room was saved under until now, if that was another.
    pub moved_from: Option<ChannelId>,
    /// With none, the room is deleted.
    pub state: Option<String>,
    pub rounds: Vec<PlayedRound>,
}

pub(super) type Waiting = (Save, oneshot::Sender<()>);

pub async fn save(store: &Store, save: Save) -> Result<()> {
    let (done, committed) = oneshot::channel();
    store.waiting.lock().expect("no panic under this lock").push((save, done));
    let mut writer = store.writer.lock().await;
    // Whoever gets the writer commits for all who wait, and this save may be done already.
    let batch = std::mem::take(&mut *store.waiting.lock().expect("no panic under this lock"));
    let mut result = Ok(());
    if !batch.is_empty() {
        result = commit(&mut writer, &batch).await;
        result = writer.note(result).await;
    }
    match result {
        Ok(()) => batch.into_iter().for_each(|(_, done)| _ = done.send(())),
        Err(error) if batch.len() == 1 || error.affects_every_write() => {
            tracing::error!(%error, rooms = batch.len(), "could not save; check the disk and the database file");
            drop(batch);
        }
        // One room's bad save must not take the others' with it.
        Err(_) => {
            for waiting in batch {
                if commit(&mut writer, std::slice::from_ref(&waiting)).await.is_ok() {
                    _ = waiting.1.send(());
                }
            }
        }
    }
    drop(writer);
    let saved = committed.await.map_err(|_| Error::NotCommitted);
    store.save_failed.store(saved.is_err(), Ordering::Relaxed);
    saved
}

/// Saves a room whose game has ended, with the game itself, which belongs to the channel `home`.
/// `state` gets the outcome as the records complete it.
pub async fn finish(
    store: &Store,
    save: Save,
    home: ChannelId,
    mut outcome: Outcome,
    state: impl FnOnce(Outcome) -> Option<String>,
) -> Result<()> {
    let saved = store.transaction(async |db| {
        games::finish(db, save.scope, home, &mut outcome).await?;
        write(db, &Save { state: state(outcome), ..save }).await
    });
    let saved = saved.await;
    store.result_failed.store(saved.is_err(), Ordering::Relaxed);
    saved
}

pub async fn set_aside(store: &Store, channel: ChannelId, now: Timestamp) -> Result<()> {
    let keep = query(
        "INSERT INTO broken_rooms (channel, guild, state, since) SELECT channel, guild, state, ? FROM rooms WHERE channel = ?",
    );
    store
        .execute_all(vec![
            keep.bind(now).bind(channel),
            query("DELETE FROM rooms WHERE channel = ?").bind(channel),
        ])
        .await
}

pub async fn all(store: &Store) -> Result<Vec<(ChannelId, Vec<u8>)>> {
    Ok(query_as("SELECT channel, CAST(state AS BLOB) FROM rooms").fetch_all(&store.readers).await?)
}

async fn commit(writer: &mut SqliteConnection, batch: &[Waiting]) -> Result<()> {
    match batch {
        // A lone bid is one statement, which is its own transaction.
        [(save, _)] if save.rounds.is_empty() && save.moved_from.is_none() => write(writer, save).await,
        _ => {
            let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
            for (save, _) in batch {
                write(&mut transaction, save).await?;
            }
            Ok(transaction.commit().await?)
        }
    }
}

async fn write(db: &mut SqliteConnection, save: &Save) -> Result<()> {
    for round in &save.rounds {
        games::add_round(db, save.scope, round).await?;
    }
    if let Some(channel) = save.moved_from {
        query("DELETE FROM rooms WHERE channel = ?").bind(channel).execute(&mut *db).await?;
    }
    let statement = match &save.state {
        None => query("DELETE FROM rooms WHERE channel = ?").bind(save.channel),
        Some(state) => query(
            "INSERT INTO rooms (channel, guild, state) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET guild = excluded.guild, state = excluded.state",
        )
        .bind(save.channel)
        .bind(save.scope)
        .bind(state),
    };
    statement.execute(db).await?;
    Ok(())
}
