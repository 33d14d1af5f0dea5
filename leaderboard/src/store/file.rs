//! Opening, making and copying the database's file.

use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::StoreError;

/// "MIAU", which tells our files from other programs'.
const APPLICATION_ID: i32 = 0x4D49_4155;
const FORMAT: i32 = 1;

/// A commit waits for the disk, and what is deleted is overwritten.
const SETTINGS: &str =
    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA mmap_size = 1073741824";

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    // An absolute path is never taken for `:memory:` or a URI.
    let connection = Connection::open_with_flags(
        std::path::absolute(path)?,
        flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.execute_batch(SETTINGS)?;
    // Otherwise a query is parsed and planned again whenever it is given values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

fn check_format(connection: &Connection) -> Result<(), StoreError> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (number("application_id")?, number("user_version")?) {
        (APPLICATION_ID, FORMAT) => Ok(()),
        (APPLICATION_ID, newer) => {
            Err(format!("it has format {newer}, and this program knows only {FORMAT}; use a newer one").into())
        }
        _ => Err("this is not a leaderboard's database, so it is left alone".into()),
    }
}

pub(super) fn open(path: &Path) -> Result<Connection, StoreError> {
    let connection = connect(path, OpenFlags::empty())?;
    check_format(&connection).map(|()| connection)
}

pub(super) fn open_or_create(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if !transaction.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
    }
    check_format(&transaction)?;
    transaction.commit()?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    Ok(connection)
}

/// The copy is of one moment, and appears whole or not at all. A file that is there already is left alone.
pub fn back_up(path: &Path, copy: &Path) -> Result<(), StoreError> {
    let copy = std::path::absolute(copy)?;
    let unfinished = tempfile::NamedTempFile::new_in(copy.parent().ok_or("expected a file's name")?)?;
    open(path)?.execute("VACUUM INTO ?", [unfinished.path().to_str().ok_or("the path is not UTF-8")?])?;
    unfinished.as_file().sync_all()?;
    unfinished.persist_noclobber(&copy).map_err(|failure| failure.error)?;
    Ok(())
}
