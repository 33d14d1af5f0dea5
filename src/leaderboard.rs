//! The game's side of a leaderboard. It makes one request at a time, never waits for it, and makes none until the player agrees.
//!
//! There is no queue. What is still to be sent is any daily result that is better than the one that the board has taken.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::civil::Date;
use miau_content::leaderboard::{NAME_TAKEN, Post, Receipt, Refusal, Standings, clean_address, open_days};
use miau_language::tr;

use crate::platform::Storage;
use crate::platform::network::{Network, Pending, Reply, Request};
use crate::store::{Account, Accounts, Consent, Progress, Saved};

/// In seconds. The wait after a failure doubles, from the first to the second.
const PAUSES: (f64, f64) = (5.0, 300.0);
const POLL_SECONDS: f64 = 0.1;
/// Standings that are on show are read again after this long.
const FRESH_SECONDS: f64 = 60.0;
const LEADERS: u32 = 10;
const LONGEST_MESSAGE: usize = 200;

/// What a screen asks for.
pub enum Wish {
    /// With a name that is clean.
    Join(String),
    Decline,
    AskAgain,
    /// Have the board delete the name and its scores.
    Leave,
    /// Ask for this in each frame that shows them.
    Standings(Date),
}

/// How a day's result stands with the board.
pub enum Status<'a> {
    /// There is no board, or the player wants none, or the day is closed.
    Off,
    /// With why the last name would not do.
    Ask(Option<&'a str>),
    Sending,
    Unreachable,
    Refused(&'a str),
    /// With the moves that the board has of the player, if any.
    Known(&'a Standings, Option<u32>),
}

#[derive(Clone, Copy)]
enum Errand {
    Post(Date, u32),
    Read(Date),
    Delete,
}

/// What is known of the present board, and is forgotten when another is named.
#[derive(Default)]
struct Contact {
    pending: Option<(Errand, Pending)>,
    /// After a failure: when to try again, and how long that wait is.
    retry: Option<(f64, f64)>,
    /// Each with the time at which it was read.
    standings: BTreeMap<Date, (Standings, f64)>,
    /// The moves of a result that the board will not take, and its reason.
    refused: BTreeMap<Date, (u32, String)>,
    name_fault: Option<String>,
}

pub struct Leaderboard {
    /// That of a site, for a player who has named none.
    pub usual_address: Option<String>,
    address: Option<String>,
    accounts: Saved<Accounts>,
    network: Box<dyn Network>,
    contact: Contact,
    notices: Vec<String>,
}

impl Leaderboard {
    pub fn new(storage: Arc<dyn Storage>, network: Box<dyn Network>) -> Leaderboard {
        let (accounts, contact) = (Saved::open(storage), Contact::default());
        Leaderboard { usual_address: None, address: None, accounts, network, contact, notices: Vec::new() }
    }

    pub fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    pub fn account(&self) -> Option<&Account> {
        self.accounts.boards.get(self.address.as_ref()?)
    }

    pub fn consent(&self) -> Consent {
        self.account().map_or(Consent::NotAsked, |account| account.consent)
    }

    fn posted(&self, date: Date) -> Option<u32> {
        self.account()?.posted.get(&date.to_string()).copied()
    }

    fn change(&mut self, change: impl Fn(&mut Account) + Send + 'static) {
        let Some(address) = self.address.clone() else { return };
        self.accounts.update(move |accounts| change(accounts.boards.entry(address.clone()).or_default()));
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.drain(..).chain(self.accounts.take_notice()).collect()
    }

    pub fn status(&self, date: Date, today: Date, progress: &Progress) -> Status<'_> {
        let Contact { refused, standings, retry, name_fault, .. } = &self.contact;
        match self.consent() {
            _ if self.address.is_none() || !open_days(today).contains(&date) => Status::Off,
            Consent::NotAsked if progress.daily(date).is_some() => Status::Ask(name_fault.as_deref()),
            Consent::Given => match (refused.get(&date), standings.get(&date)) {
                (Some((_, reason)), _) => Status::Refused(reason),
                (_, Some((known, _))) if self.unsent(date, progress).is_none() => {
                    // The operator may have removed the name.
                    let is_listed = |moves: &u32| known.histogram.iter().any(|bar| bar.moves == *moves);
                    Status::Known(known, self.posted(date).filter(is_listed))
                }
                _ if retry.is_some() => Status::Unreachable,
                _ => Status::Sending,
            },
            _ => Status::Off,
        }
    }

    /// The moves and the line of a result that the board has not yet answered.
    fn unsent(&self, date: Date, progress: &Progress) -> Option<(u32, String)> {
        let result = progress.daily(date)?;
        let mut answered = self.posted(date).into_iter().chain(self.contact.refused.get(&date).map(|it| it.0));
        answered.all(|moves| result.moves < moves as usize).then_some((result.moves as u32, result.line))
    }

    /// Call it after each frame. `setting` is the address in Settings. Returns the time at which it wants to be called again.
    pub fn tick(
        &mut self,
        setting: Option<&str>,
        wishes: Vec<Wish>,
        progress: &Progress,
        (today, now): (Date, f64),
    ) -> Option<f64> {
        let address = setting
            .or(self.usual_address.as_deref())
            .and_then(|typed| clean_address(Some(typed).filter(|it| !it.is_empty())?).ok());
        if address != self.address {
            (self.address, self.contact) = (address, Contact::default());
            return Some(now);
        }
        let shown = wishes.into_iter().filter_map(|wish| self.grant(wish)).last();
        if let Some((errand, pending)) = &mut self.contact.pending {
            let (errand, Some(reply)) = (*errand, pending()) else { return Some(now + POLL_SECONDS) };
            self.contact.pending = None;
            let pause = self.contact.retry.map_or(PAUSES.0, |(_, last)| (2.0 * last).min(PAUSES.1));
            self.contact.retry = self.take_reply(errand, &reply, today, now).is_none().then_some((now + pause, pause));
            return Some(now);
        }
        self.next_errand(shown, progress, today, now)?;
        if let Some((time, _)) = self.contact.retry.filter(|retry| now < retry.0) {
            return Some(time);
        }
        // Another window may have posted this, or have left the board.
        self.accounts.reload();
        let Some((errand, request)) = self.next_errand(shown, progress, today, now) else { return Some(now) };
        self.contact.pending = Some((errand, self.network.send(request)));
        Some(now + POLL_SECONDS)
    }

    /// Returns the day whose standings are wanted.
    fn grant(&mut self, wish: Wish) -> Option<Date> {
        let consent = match wish {
            Wish::Standings(date) => return Some(date),
            Wish::Join(name) => {
                let token = BASE64_URL_SAFE_NO_PAD.encode(self.network.random_bytes()?);
                // Another window may have joined meanwhile, and its token must not be lost.
                self.change(move |account| {
                    if matches!(account.consent, Consent::NotAsked | Consent::Declined) {
                        *account = Account {
                            consent: Consent::Given,
                            name: name.clone(),
                            token: token.clone(),
                            posted: BTreeMap::new(),
                        };
                    }
                });
                self.contact = Contact::default();
                return None;
            }
            Wish::Decline => (Consent::NotAsked, Consent::Declined),
            Wish::AskAgain => (Consent::Declined, Consent::NotAsked),
            Wish::Leave => (Consent::Given, Consent::Withdrawn),
        };
        self.change(move |account| {
            account.consent = if account.consent == consent.0 { consent.1 } else { account.consent }
        });
        self.contact.retry = None;
        None
    }

    fn next_errand(
        &self,
        shown: Option<Date>,
        progress: &Progress,
        today: Date,
        now: f64,
    ) -> Option<(Errand, Request)> {
        let (address, account) = (self.address.as_ref()?, self.account()?);
        let request = |method, path: &str| Request {
            method,
            url: format!("{address}/v1/{path}"),
            token: None,
            body: String::new(),
        };
        let post = |date| {
            let (moves, code) = self.unsent(date, progress)?;
            let post = Post { name: account.name.clone(), code, token: Some(account.token.clone()) };
            Some((
                Errand::Post(date, moves),
                Request { body: serde_json::to_string(&post).ok()?, ..request("POST", "scores") },
            ))
        };
        let is_stale =
            |date: &Date| self.contact.standings.get(date).is_none_or(|(_, read)| now - read > FRESH_SECONDS);
        let read = || {
            shown
                .filter(is_stale)
                .map(|date| (Errand::Read(date), request("GET", &format!("daily/{date}?limit={LEADERS}"))))
        };
        match account.consent {
            Consent::Given => open_days(today).into_iter().find_map(post).or_else(read),
            Consent::Withdrawn => {
                Some((Errand::Delete, Request { token: Some(account.token.clone()), ..request("DELETE", "scores") }))
            }
            Consent::NotAsked | Consent::Declined => None,
        }
    }

    /// `None` if it is to be tried again. So is any answer that is not a board's, such as a hotel's page for logging in.
    fn take_reply(&mut self, errand: Errand, reply: &Reply, today: Date, now: f64) -> Option<()> {
        let refusal = || serde_json::from_slice::<Refusal>(&reply.body).ok();
        match (errand, reply.status) {
            (Errand::Read(date), 200) => {
                _ = self.contact.standings.insert(date, (serde_json::from_slice(&reply.body).ok()?, now))
            }
            (Errand::Post(date, moves), 201) => {
                let moves = serde_json::from_slice::<Receipt>(&reply.body).ok()?.moves.min(moves);
                let open = open_days(today).map(|day| day.to_string());
                self.change(move |account| {
                    account.posted.insert(date.to_string(), moves);
                    account.posted.retain(|day, _| open.contains(day));
                });
                self.contact.standings.remove(&date);
                self.contact.refused.remove(&date);
            }
            (Errand::Post(..), 409) if refusal()?.error == NAME_TAKEN => {
                let fault = tr!("leaderboard-name-taken", name = self.account()?.name);
                self.change(|account| account.consent = Consent::NotAsked);
                self.notices.push(self.contact.name_fault.insert(fault).clone());
            }
            (Errand::Post(date, moves), 400 | 403 | 413 | 422) => {
                _ = self
                    .contact
                    .refused
                    .insert(date, (moves, refusal()?.message.chars().take(LONGEST_MESSAGE).collect()))
            }
            (Errand::Delete, 204 | 401) if reply.status == 204 || refusal().is_some() => {
                self.change(|account| *account = Account { consent: Consent::Declined, ..Account::default() });
                self.notices.push(tr!("leaderboard-left"));
                self.contact = Contact::default();
            }
            _ => return None,
        }
        Some(())
    }
}
