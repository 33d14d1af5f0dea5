//! How often a client may ask. Addresses are counted under a keyed hash, in memory, and are forgotten within minutes.

use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::refusal::Refused;

/// Each is how many may come at once, and the time that earns one more. A whole school may share an address.
const POSTS_OF_A_NAME: (u32, Duration) = (10, Duration::from_secs(3));
const WRITES_OF_AN_ADDRESS: (u32, Duration) = (200, Duration::from_millis(500));
const READS_OF_AN_ADDRESS: (u32, Duration) = (500, Duration::from_millis(10));

/// A hashed address. `None` is this machine itself, which has no limit as an address.
#[derive(Clone, Copy, Hash)]
pub struct Client(pub Option<u64>);

pub struct Limits {
    proxies: Vec<IpAddr>,
    secret: RandomState,
    names: DefaultKeyedRateLimiter<u64>,
    writes: DefaultKeyedRateLimiter<u64>,
    reads: DefaultKeyedRateLimiter<u64>,
}

fn limiter((burst, period): (u32, Duration)) -> DefaultKeyedRateLimiter<u64> {
    let quota = Quota::with_period(period).zip(NonZeroU32::new(burst)).map(|(quota, burst)| quota.allow_burst(burst));
    RateLimiter::keyed(quota.expect("no limit is 0"))
}

fn admit(limiter: &DefaultKeyedRateLimiter<u64>, key: Option<u64>) -> Result<(), Refused> {
    let refused = key.and_then(|key| limiter.check_key(&key).err());
    refused.map_or(Ok(()), |until| Err(Refused::TooOften(until.wait_time_from(limiter.clock().now()))))
}

impl Limits {
    pub fn new(proxies: Vec<IpAddr>) -> Limits {
        let [names, writes, reads] = [POSTS_OF_A_NAME, WRITES_OF_AN_ADDRESS, READS_OF_AN_ADDRESS].map(limiter);
        Limits { proxies, secret: RandomState::new(), names, writes, reads }
    }

    /// Only the last address of `X-Forwarded-For` is the proxy's own word.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let peer = peer.to_canonical();
        let forwarded = || {
            headers
                .get_all("x-forwarded-for")
                .iter()
                .next_back()?
                .to_str()
                .ok()?
                .rsplit(',')
                .next()?
                .trim()
                .parse()
                .ok()
        };
        let address: Option<IpAddr> =
            if peer.is_loopback() || self.proxies.contains(&peer) { forwarded() } else { Some(peer) };
        Client(address.map(|address| match address.to_canonical() {
            // One household has all the addresses that begin alike.
            IpAddr::V6(address) => self.secret.hash_one(&address.octets()[..8]),
            address => self.secret.hash_one(address),
        }))
    }

    pub fn admit_request(&self, client: Client, is_read: bool) -> Result<(), Refused> {
        admit(if is_read { &self.reads } else { &self.writes }, client.0)
    }

    /// The address and the token count too, so that nobody can use up the posts of someone else's name.
    pub fn admit_name(&self, client: Client, name_and_token: impl Hash) -> Result<(), Refused> {
        admit(&self.names, Some(self.secret.hash_one((client, name_and_token))))
    }

    pub fn forget_the_quiet(&self) {
        for limiter in [&self.names, &self.writes, &self.reads] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
