//! A desktop's requests, each on a thread of its own.

use std::time::Duration;

use crate::platform::network::{Network, Pending, Reply, Request};

const PATIENCE: Duration = Duration::from_secs(15);
const LARGEST_REPLY: u64 = 1 << 20;

pub struct Http;

fn exchange(Request { method, url, token, body }: Request) -> Result<Reply, ureq::Error> {
    // It fails only if it has been done before.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, which a score can do without")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let settings =
        ureq::Agent::config_builder().timeout_global(Some(PATIENCE)).max_redirects(0).http_status_as_error(false);
    let request = ureq::http::Request::builder().method(method).uri(url).header("content-type", "application/json");
    let request =
        token.iter().fold(request, |request, token| request.header("authorization", format!("Bearer {token}")));
    let mut reply = settings.build().new_agent().run(request.body(body)?)?;
    Ok(Reply {
        status: reply.status().as_u16(),
        body: reply.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec()?,
    })
}

impl Network for Http {
    fn send(&self, request: Request) -> Pending {
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(exchange(request).unwrap_or(Reply { status: 0, body: Vec::new() })));
        Box::new(move || receiver.try_recv().ok())
    }

    fn random_bytes(&self) -> Option<[u8; 24]> {
        let mut bytes = [0; 24];
        getrandom::fill(&mut bytes).ok().map(|()| bytes)
    }
}
