//! Asking a server, without waiting for it.

pub struct Request {
    pub method: &'static str,
    pub url: String,
    /// Sent as a bearer's.
    pub token: Option<String>,
    /// JSON, or nothing.
    pub body: String,
}

pub struct Reply {
    /// 0 if no answer came in time.
    pub status: u16,
    pub body: Vec<u8>,
}

/// Gives the reply once, when it is there.
pub type Pending = Box<dyn FnMut() -> Option<Reply>>;

pub trait Network {
    /// It follows no redirect, and gives up after 15 seconds or a megabyte.
    fn send(&self, request: Request) -> Pending;

    /// For a secret. `None` if the system has no randomness to give.
    fn random_bytes(&self) -> Option<[u8; 24]>;
}
