//! A leaderboard for the Daily Challenge. It takes a score only after it has played the moves itself.

mod api;
mod connections;
mod limits;
mod log;
mod page;
mod referee;
mod refusal;
pub mod store;

use std::net::IpAddr;
use std::sync::Arc;

use jiff::civil::Date;
use tokio::net::TcpListener;

use crate::store::Store;

/// Says which day it is.
pub type Calendar = Arc<dyn Fn() -> Date + Send + Sync>;

/// The game's day changes at midnight, UTC.
pub fn today() -> Date {
    jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).date()
}

/// Serves until it is dropped. `proxies` are those, besides this machine, whose `X-Forwarded-For` is believed.
pub async fn serve(listener: TcpListener, store: Store, today: Calendar, proxies: Vec<IpAddr>) {
    let board = Arc::new(api::Board {
        store,
        referee: referee::Referee::default(),
        limits: limits::Limits::new(proxies),
        log: log::Log::start(),
        today,
    });
    tokio::join!(connections::accept(listener, board.clone()), board.keep_house());
}
