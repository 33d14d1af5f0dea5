//! A page's requests, which the browser makes.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::bridge::{self, Channel, Part};
use crate::platform::network::{Network, Pending, Reply, Request};

pub struct Http;

impl Network for Http {
    fn send(&self, Request { method, url, token, body }: Request) -> Pending {
        static SENT: AtomicU32 = AtomicU32::new(0);
        let id = SENT.fetch_add(1, Relaxed);
        bridge::tell(Channel::Fetch, &serde_json::json!([id, method, url, token, body]).to_string());
        Box::new(move || bridge::reply(id).map(|(status, body)| Reply { status, body: body.into() }))
    }

    fn random_bytes(&self) -> Option<[u8; 24]> {
        bridge::part(Part::Random)?.try_into().ok()
    }
}
