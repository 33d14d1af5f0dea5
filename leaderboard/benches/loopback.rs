//! The real program under load from this one, on loopback. The two share the machine.

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::civil::Date;
use support::{Challenge, Client, Server, kill_amid_posts};

const RUN: Duration = Duration::from_secs(5);

/// Has each connection ask again and again, and prints the rate, the waits and the statuses. `ask` gets a number of its own each time.
fn load(
    what: &str,
    server: &Server,
    connections: usize,
    ask: impl Fn(&mut Client, usize) -> std::io::Result<support::Answer> + Sync,
) {
    let began = Instant::now();
    let run = |first: usize| {
        let (mut client, mut answers) = (server.client(), Vec::new());
        for number in (first..).step_by(connections).take_while(|_| began.elapsed() < RUN) {
            let asked = Instant::now();
            let status = ask(&mut client, number).map_or(0, |answer| answer.status);
            answers.push((asked.elapsed(), status));
            // The server hangs up on a body that it will not read.
            if matches!(status, 0 | 413) {
                client = server.client();
            }
        }
        answers
    };
    let mut answers: Vec<_> = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..connections).map(|first| scope.spawn(move || run(first))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let (rate, mut statuses) = (answers.len() as f64 / began.elapsed().as_secs_f64(), BTreeMap::<u16, usize>::new());
    answers.sort();
    answers.iter().for_each(|answer| *statuses.entry(answer.1).or_default() += 1);
    let [median, most] = [50, 99].map(|percent| answers[answers.len() * percent / 100].0);
    println!("{what}: {rate:.0} a second, median {median:.1?}, 99% within {most:.1?}, statuses {statuses:?}");
}

/// All on one day, with 60 different scores.
fn fill(db: &Path, scores: u32, day: Date) {
    drop(Server::start(db));
    let sql = format!(
        "BEGIN; WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {scores})
        INSERT INTO players SELECT i, 'player' || i, 'Player ' || i, randomblob(32) FROM n;
        INSERT INTO scores SELECT id, id, '{day}', 40 + id * 7 % 60, hex(randomblob(25)), name FROM players; COMMIT"
    );
    rusqlite::Connection::open(db).unwrap().execute_batch(&sql).unwrap();
}

fn main() {
    let (folder, today) = (tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), miau_leaderboard::today());
    let challenge = Challenge::of(today);
    let (win, long_win) = (challenge.win(0), challenge.win(2000 - challenge.par()));
    println!("The challenge of {today} takes {} moves.", challenge.par());
    for scores in [1000, 1_000_000] {
        let db = folder.path().join(format!("{scores}.sqlite"));
        fill(&db, scores, today);
        let server = Server::start(&db);
        // The levels are made meanwhile.
        std::thread::sleep(RUN);
        let first_page = format!("GET /v1/daily/{today}");
        load(&format!("first pages of {scores} scores"), &server, 8, |client, _| client.ask(&first_page, "", ""));
        load("  any page", &server, 8, |client, number| {
            client.ask(&format!("{first_page}?after={}-{}", 40 + number % 55, number * 7919 % scores as usize), "", "")
        });
        load("  posts, each with a new name", &server, 64, |client, number| {
            client.post(&format!("new {number}"), &win)
        });
    }

    let server = Server::start(&folder.path().join("flooded.sqlite"));
    std::thread::sleep(RUN);
    std::thread::scope(|scope| {
        let oversized = b"POST /v1/scores HTTP/1.1\r\nhost: board\r\ncontent-length: 99999999\r\n\r\n";
        scope.spawn(|| load("flood: oversized", &server, 2, |client, _| client.raw(oversized)));
        scope.spawn(|| load("flood: malformed", &server, 8, |client, _| client.ask("POST /v1/scores", "", "{{{")));
        scope.spawn(|| load("flood: one name", &server, 8, |client, _| client.post("eager", &win)));
        scope.spawn(|| {
            load("flood: 2,000 moves", &server, 16, |client, number| client.post(&format!("long {number}"), &long_win))
        });
        load("honest posts meanwhile", &server, 4, |client, number| client.post(&format!("honest {number}"), &win));
    });
    drop(server);

    let (acknowledged, lost) = kill_amid_posts(&folder.path().join("killed.sqlite"), 100);
    println!("100 kills: {lost} of {acknowledged} acknowledged scores were lost");
}
