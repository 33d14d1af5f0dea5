//! What the tests and the benchmark share: a bare HTTP client, result codes, and the real program.
#![allow(dead_code, reason = "each uses its own part")]

use std::io::{BufRead, BufReader, Error, Read, Result, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::civil::Date;
use miau_content::replay::ResultCode;
use miau_content::{built_in, daily};
use miau_engine::generate::Generator;
use miau_engine::job::{Job, NEVER};
use miau_engine::{Catalog, Game, Input, Level, parse_moves};
use serde_json::{Value, json};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_miau-leaderboard");

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("no JSON: {self:?}"))
    }
}

/// One connection, which is kept open.
pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn to(address: &str) -> Result<Client> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        Ok(Client(BufReader::new(stream)))
    }

    pub fn raw(&mut self, request: &[u8]) -> Result<Answer> {
        self.0.get_mut().write_all(request)?;
        let mut head = String::new();
        while self.0.read_line(&mut head)? > 2 {}
        let status = head.get(9..12).and_then(|digits| digits.parse().ok()).ok_or(Error::other("closed"))?;
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = vec![0; length.unwrap_or(0)];
        self.0.read_exact(&mut body)?;
        Ok(Answer { status, head, body: String::from_utf8(body).unwrap() })
    }

    /// `route` is a method and a path. Each header ends in a line break.
    pub fn ask(&mut self, route: &str, headers: &str, body: &str) -> Result<Answer> {
        self.raw(
            format!("{route} HTTP/1.1\r\nhost: board\r\ncontent-length: {}\r\n{headers}\r\n{body}", body.len())
                .as_bytes(),
        )
    }

    pub fn post(&mut self, name: &str, code: &str) -> Result<Answer> {
        self.ask("POST /v1/scores", "", &json!({ "name": name, "code": code }).to_string())
    }

    /// The scores of every page.
    pub fn all_scores(&mut self, date: Date, limit: u32) -> Vec<Value> {
        let (mut all, mut after) = (Vec::new(), String::new());
        loop {
            let page = self.ask(&format!("GET /v1/daily/{date}?limit={limit}{after}"), "", "").unwrap().json();
            all.extend_from_slice(page["scores"].as_array().unwrap());
            let Some(next) = page["next"].as_str() else { return all };
            after = format!("&after={next}");
        }
    }
}

pub struct Challenge(pub Arc<Level>);

impl Challenge {
    pub fn of(date: Date) -> Challenge {
        let (file, catalog) =
            (Generator::new(daily::recipe_for(date)).run(NEVER), Catalog::build(vec![built_in::core()]).0);
        Challenge(Level::compile(file, "", None, &catalog).unwrap().into())
    }

    pub fn par(&self) -> usize {
        self.0.par().unwrap()
    }

    /// The code of some waits and then so many moves of the solution.
    pub fn code_of(&self, waits: usize, moves: usize) -> String {
        let mut game = Game::new(self.0.clone());
        game.play_all(&vec![Input::Wait; waits]);
        game.play_all(&parse_moves(self.0.file.solution.as_ref().unwrap()).unwrap()[..moves]);
        ResultCode::of(&game).to_string()
    }

    pub fn win(&self, waits: usize) -> String {
        self.code_of(waits, self.par())
    }
}

/// The real program on a port of its own choice. It is killed when this is dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    /// Nobody reads its log until it is asked for.
    pub fn start(db: &Path) -> Server {
        let mut command = Command::new(PROGRAM);
        command.args(["--listen", "127.0.0.1:0", "--db"]).arg(db).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Server { process, address: line.trim().rsplit_once("http://").expect("it listens").1.into() }
    }

    pub fn client(&self) -> Client {
        Client::to(&self.address).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Kills the server again and again amid posts. Returns how many were acknowledged, and how many of those are then missing.
pub fn kill_amid_posts(db: &Path, kills: usize) -> (usize, usize) {
    let (today, mut acknowledged) = (miau_leaderboard::today(), Vec::new());
    let code = Challenge::of(today).win(0);
    for round in 0..kills {
        let (server, answered) = (Server::start(db), AtomicUsize::new(0));
        let clients = Vec::from_iter((0..8).map(|_| server.client()));
        std::thread::scope(|scope| {
            let (code, answered) = (&code, &answered);
            let post = |(number, mut client): (usize, Client)| {
                let names = (0..100_000).map(move |post| format!("{round}-{number}-{post}"));
                let is_taken = move |name: &String| client.post(name, code).is_ok_and(|answer| answer.status == 201);
                scope.spawn(move || {
                    Vec::from_iter(names.take_while(is_taken).inspect(|_| _ = answered.fetch_add(1, Relaxed)))
                })
            };
            let posters = Vec::from_iter(clients.into_iter().enumerate().map(post));
            while answered.load(Relaxed) < 20 + round * 37 % 200 && !posters.iter().all(|it| it.is_finished()) {
                std::thread::sleep(Duration::from_micros(300));
            }
            drop(server);
            acknowledged.extend(posters.into_iter().flat_map(|poster| poster.join().unwrap()));
        });
    }
    let server = Server::start(db);
    let stored = server.client().all_scores(today, 200);
    let stored = std::collections::HashSet::<_>::from_iter(stored.iter().map(|score| score["name"].as_str().unwrap()));
    (acknowledged.len(), acknowledged.iter().filter(|name| !stored.contains(name.as_str())).count())
}
