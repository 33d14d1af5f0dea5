//! Changes to the scores. The caller has begun a transaction.

use std::path::Path;

use jiff::civil::Date;
use miau_content::leaderboard::name_key;
use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior};

use super::{StoreError, Token, file};

pub struct Entry {
    pub name: String,
    pub token: Token,
    pub date: Date,
    pub moves: u32,
    pub inputs: String,
}

pub enum Recorded {
    /// With the name as it was first spelled.
    Kept {
        name: String,
        best: u32,
        is_new_name: bool,
    },
    NameTaken,
    TokenOfAnother,
}

/// The id, the key and the name of the player who has this token.
fn owner(connection: &Connection, token: &Token) -> Result<Option<(i64, String, String)>> {
    let mut query = connection.prepare_cached("SELECT id, key, name FROM players WHERE token = ?")?;
    query.query_row([token.digest()], |row| row.try_into()).optional()
}

fn delete_score(connection: &Connection, player: i64, day: &str) -> Result<usize> {
    connection.prepare_cached("DELETE FROM scores WHERE player = ? AND day = ?")?.execute((player, day))
}

pub(super) fn record(connection: &Connection, entry: &Entry) -> Result<Recorded> {
    let (key, day) = (name_key(&entry.name), entry.date.to_string());
    let (player, name, is_new_name) = match owner(connection, &entry.token)? {
        Some((player, own_key, name)) if own_key == key => (player, name, false),
        Some(_) => return Ok(Recorded::TokenOfAnother),
        None => {
            let mut add =
                connection.prepare_cached("INSERT OR IGNORE INTO players (key, name, token) VALUES (?, ?, ?)")?;
            if add.execute((&key, &entry.name, entry.token.digest()))? == 0 {
                return Ok(Recorded::NameTaken);
            }
            (connection.last_insert_rowid(), entry.name.clone(), true)
        }
    };
    let mut query = connection.prepare_cached("SELECT moves FROM scores WHERE player = ? AND day = ?")?;
    let earlier: Option<u32> = query.query_row((player, &day), |row| row.get(0)).optional()?;
    if let Some(best) = earlier.filter(|&best| best <= entry.moves) {
        return Ok(Recorded::Kept { name, best, is_new_name });
    }
    delete_score(connection, player, &day)?;
    let mut add =
        connection.prepare_cached("INSERT INTO scores (player, day, moves, inputs, name) VALUES (?, ?, ?, ?, ?)")?;
    add.execute((player, &day, entry.moves, &entry.inputs, &name))?;
    Ok(Recorded::Kept { name, best: entry.moves, is_new_name })
}

pub(super) fn delete(connection: &Connection, token: &Token, date: Option<Date>) -> Result<bool> {
    let Some((player, ..)) = owner(connection, token)? else { return Ok(false) };
    match date {
        Some(date) => delete_score(connection, player, &date.to_string())?,
        None => connection.execute("DELETE FROM players WHERE id = ?", [player])?,
    };
    Ok(true)
}

/// Returns how many scores went with the name, if someone had it or it was barred.
pub fn remove_name(path: &Path, name: &str, bans: bool) -> Result<Option<u32>, StoreError> {
    let (mut connection, key) = (file::open(path)?, name_key(name));
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let count = "SELECT (SELECT count(*) FROM scores WHERE player = players.id) FROM players WHERE key = ?";
    let scores = transaction.query_row(count, [&key], |row| row.get(0)).optional()?;
    transaction.execute("DELETE FROM players WHERE key = ?", [&key])?;
    if bans {
        transaction.execute("INSERT INTO players (key, name) VALUES (?, ?)", (&key, name))?;
    }
    transaction.commit()?;
    Ok(scores)
}
