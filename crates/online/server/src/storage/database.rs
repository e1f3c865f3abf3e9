//! The SQLite file.

use super::migrations;
use crate::uptime::Millis;
use rusqlite::Connection;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const DATABASE_FILE: &str = "rooms.sqlite3";
/// SQLite's own exclusive lock would shut out backups too.
const LOCK_FILE: &str = "rooms.lock";

/// Each commit is flushed, so a move also outlives a power cut. On macOS only `fullfsync` gets it
/// past the drive's own cache.
const DURABILITY: &str = "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";

/// Why the database could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    #[error("cannot use the data folder {}; choose another with --data", .0.display())]
    Folder(PathBuf, #[source] std::io::Error),
    #[error("another server is using the data folder {}; choose another with --data", .0.display())]
    InUse(PathBuf),
    #[error("{} was written by a newer Minestone; update, or choose another --data", .0.display())]
    TooNew(PathBuf),
    #[error("cannot open the database {}: {}", .0.display(), .1)]
    Database(PathBuf, String),
}

pub(super) enum Change {
    Put { id: String, state: String },
    Delete { id: String },
}

pub(super) struct Contents {
    pub(super) uptime: Millis,
    pub(super) rooms: Vec<(String, String)>,
}

pub(super) struct Database {
    connection: Connection,
    _lock: File,
}

impl Database {
    pub(super) fn open(folder: &Path) -> Result<(Self, Contents), StorageError> {
        let lock = lock(folder)?;
        let path = folder.join(DATABASE_FILE);
        #[cfg(unix)]
        make_private(folder).map_err(|error| StorageError::Folder(folder.to_owned(), error))?;
        let failed =
            |error: rusqlite::Error| StorageError::Database(path.clone(), error.to_string());
        let mut connection = Connection::open(&path).map_err(failed)?;
        connection.execute_batch(DURABILITY).map_err(failed)?;
        if !migrations::apply(&mut connection, migrations::STEPS).map_err(failed)? {
            return Err(StorageError::TooNew(path));
        }
        let contents = read(&connection).map_err(failed)?;
        Ok((Self { connection, _lock: lock }, contents))
    }

    /// All or nothing.
    pub(super) fn write<'a>(
        &mut self,
        changes: impl Iterator<Item = &'a Change>,
        uptime: Millis,
    ) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        for change in changes {
            match change {
                Change::Put { id, state } => transaction
                    .prepare_cached(
                        "INSERT INTO rooms (id, state) VALUES (?1, ?2)
                         ON CONFLICT (id) DO UPDATE SET state = ?2",
                    )?
                    .execute((id, state))?,
                Change::Delete { id } => {
                    transaction.prepare_cached("DELETE FROM rooms WHERE id = ?1")?.execute([id])?
                }
            };
        }
        transaction.prepare_cached("UPDATE uptime SET millis = ?1")?.execute([uptime as i64])?;
        transaction.commit()
    }
}

/// The folder may be one that others can read. SQLite gives its further files the database's mode.
#[cfg(unix)]
fn make_private(folder: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    const OWNER_ONLY: u32 = 0o600;
    File::options().append(true).create(true).mode(OWNER_ONLY).open(folder.join(DATABASE_FILE))?;
    for ending in ["", "-wal", "-shm"] {
        let file = folder.join(format!("{DATABASE_FILE}{ending}"));
        // Some file systems have no modes, and the games should run on those too.
        if file.exists()
            && fs::set_permissions(&file, PermissionsExt::from_mode(OWNER_ONLY)).is_err()
        {
            tracing::warn!(file = %file.display(), "cannot make this file private");
        }
    }
    Ok(())
}

fn lock(folder: &Path) -> Result<File, StorageError> {
    let failed = |error| StorageError::Folder(folder.to_owned(), error);
    let mut builder = fs::DirBuilder::new();
    // The database holds the tokens of seats.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(failed)?;
    let file = File::create(folder.join(LOCK_FILE)).map_err(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StorageError::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(failed(error)),
    }
}

fn read(connection: &Connection) -> rusqlite::Result<Contents> {
    let uptime: i64 = connection.query_row("SELECT millis FROM uptime", [], |row| row.get(0))?;
    let mut query = connection.prepare("SELECT id, state FROM rooms")?;
    let rooms = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(Contents { uptime: uptime.max(0) as Millis, rooms: rooms.collect::<Result<_, _>>()? })
}
