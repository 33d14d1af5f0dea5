//! The leaderboard's command line.

use std::error::Error;
use std::net::IpAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Parser, Subcommand};
use miau_leaderboard::store::{self, Store};
use tokio::net::TcpListener;

/// A leaderboard for MIAU's Daily Challenge, on which every score is a verified replay
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The address and port to serve on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The database, which is made if it is not there
    #[arg(long, value_name = "FILE", default_value = "scores.sqlite", global = true)]
    db: PathBuf,
    /// Believe the X-Forwarded-For of a proxy at this address. One on this machine is always believed
    #[arg(long, value_name = "IP")]
    proxy: Vec<IpAddr>,
    #[command(subcommand)]
    command: Option<Command>,
}

/// These work while the server is running.
#[derive(Subcommand)]
enum Command {
    /// Remove a name with all its scores, so that anyone can take it again
    Remove {
        name: String,
        /// Let nobody take it, until it is removed without this
        #[arg(long)]
        ban: bool,
    },
    /// Write a copy of the database to a new file
    Backup { file: PathBuf },
}

fn run(Arguments { listen, db, proxy, command }: Arguments) -> Result<(), Box<dyn Error>> {
    let in_db = |error| format!("{}: {error}", db.display());
    match command {
        Some(Command::Remove { name, ban }) => match store::remove_name(&db, &name, ban).map_err(in_db)? {
            Some(scores) => println!("Removed {name:?}. Scores that went with it: {scores}."),
            None if ban => println!("Nobody has the name {name:?}, and now nobody can."),
            None => return Err(format!("nobody has the name {name:?}").into()),
        },
        Some(Command::Backup { file }) => {
            store::back_up(&db, &file)
                .map_err(|error| format!("{} was not copied to {}: {error}", db.display(), file.display()))?;
            println!("Wrote {}.", file.display());
        }
        None => tokio::runtime::Runtime::new()?.block_on(async {
            let listener =
                TcpListener::bind(&listen).await.map_err(|error| format!("cannot listen on {listen}: {error}"))?;
            let store = Store::open(&db).map_err(in_db)?;
            println!("Listening on http://{}", listener.local_addr()?);
            miau_leaderboard::serve(listener, store, Arc::new(miau_leaderboard::today), proxy).await;
            Ok::<(), Box<dyn Error>>(())
        })?,
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Arguments::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
