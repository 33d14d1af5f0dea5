//! The database. One thread writes, many at a time to a commit, and a write is answered only once it is on the disk.

mod file;
mod reads;
mod token;
mod writes;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub use file::back_up;
use jiff::civil::Date;
use miau_content::leaderboard::{Bar, Standings};
pub use reads::Cursor;
use rusqlite::{Connection, TransactionBehavior};
pub use token::Token;
use tokio::sync::{mpsc, oneshot};
pub use writes::{Entry, Recorded, remove_name};

pub type StoreError = Box<dyn std::error::Error + Send + Sync>;

const MOST_TO_A_COMMIT: usize = 512;

/// Makes a change, and gives what is to be called once that is committed.
type Write = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Box<dyn FnOnce()>> + Send>;
type Waiting = (Write, oneshot::Sender<String>);

pub struct Store {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    writes: mpsc::Sender<Waiting>,
}

impl Store {
    /// Makes the file if it is not there.
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        let (mut connection, (writes, mut waiting)) =
            (file::open_or_create(path)?, mpsc::channel::<Waiting>(MOST_TO_A_COMMIT));
        std::thread::spawn(move || {
            let mut batch = Vec::new();
            while waiting.blocking_recv_many(&mut batch, MOST_TO_A_COMMIT) > 0 {
                let (writes, failures): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                if let Err(error) = commit(&mut connection, writes) {
                    failures.into_iter().for_each(|failure| _ = failure.send(error.to_string()));
                }
            }
        });
        Ok(Store { path: path.into(), idle_readers: Mutex::default(), writes })
    }

    async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let ((success, result), (failure, cause)) = (oneshot::channel(), oneshot::channel());
        let write: Write =
            Box::new(|connection| change(connection).map(|value| Box::new(|| _ = success.send(value)) as _));
        self.writes.send((write, failure)).await.map_err(|_| "its writer has stopped")?;
        match result.await {
            Ok(value) => Ok(value),
            Err(_) => Err(cause.await?.into()),
        }
    }

    /// Every read is a short walk in an index, so it is done on the caller's thread.
    fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let idle = || self.idle_readers.lock().unwrap_or_else(PoisonError::into_inner);
        let known = idle().pop();
        let connection = known.map_or_else(|| file::open(&self.path), Ok)?;
        let value = query(&connection)?;
        idle().push(connection);
        Ok(value)
    }

    pub async fn record(&self, entry: Entry) -> Result<Recorded, StoreError> {
        self.write(move |connection| writes::record(connection, &entry)).await
    }

    /// Deletes one day's score, or else all of them and the name. False if the token is nobody's.
    pub async fn delete(&self, token: Token, date: Option<Date>) -> Result<bool, StoreError> {
        self.write(move |connection| writes::delete(connection, &token, date)).await
    }

    pub fn histogram(&self, date: Date) -> Result<Vec<Bar>, StoreError> {
        self.read(|connection| reads::histogram(connection, &date.to_string()))
    }

    pub fn standings(&self, date: Date, after: Cursor, limit: u32, is_closed: bool) -> Result<Standings, StoreError> {
        self.read(|connection| reads::standings(connection, date.to_string(), after, limit, is_closed))
    }

    pub fn check(&self) -> Result<(), StoreError> {
        if self.writes.is_closed() { Err("its writer has stopped".into()) } else { self.histogram(Date::MIN).map(drop) }
    }
}

fn commit(connection: &mut Connection, writes: Vec<Write>) -> rusqlite::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let answers = writes.into_iter().map(|write| write(&transaction)).collect::<Result<Vec<_>, _>>()?;
    transaction.commit()?;
    answers.into_iter().for_each(|answer| answer());
    Ok(())
}
