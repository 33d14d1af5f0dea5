//! Accepts connections, and sees that none is held for long or by one client alone.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderMap, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower_service::Service;

use crate::api::{self, Board};

const MOST_OF_AN_ADDRESS: usize = 100;
const LARGEST_HEAD: usize = 16 << 10;
/// For a request's head to arrive, which also ends an idle connection, and for the last answer to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
const LIFETIME: Duration = Duration::from_secs(120);
/// After the system has run out of files.
const PAUSE: Duration = Duration::from_millis(50);

pub async fn accept(listener: TcpListener, board: Arc<Board>) {
    let (router, mut open) = (api::router(board.clone()), HashMap::<u64, Arc<()>>::new());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            sleep(PAUSE).await;
            continue;
        };
        // Each connection of an address holds a clone, so the clones count them.
        let ticket = board.limits.client(peer.ip(), &HeaderMap::new()).0.map(|client| {
            open.retain(|_, tickets| Arc::strong_count(tickets) > 1);
            open.entry(client).or_default().clone()
        });
        if ticket.as_ref().is_none_or(|ticket| Arc::strong_count(ticket) <= MOST_OF_AN_ADDRESS + 1) {
            tokio::spawn(converse(stream, peer.ip(), router.clone(), board.clone(), ticket));
        }
    }
}

async fn converse(
    stream: TcpStream,
    peer: std::net::IpAddr,
    router: Router,
    board: Arc<Board>,
    _ticket: Option<Arc<()>>,
) {
    let _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        let client = board.limits.client(peer, request.headers());
        request.extensions_mut().insert(client);
        router.clone().call(request)
    });
    let mut settings = http1::Builder::new();
    settings.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEAD);
    let mut connection = pin!(settings.serve_connection(TokioIo::new(stream), service));
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(PATIENCE, connection).await;
    }
}
