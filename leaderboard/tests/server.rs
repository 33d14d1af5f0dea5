mod support;

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex};

use jiff::civil::{Date, date};
use miau_content::leaderboard::{Bar, binned, clean_address};
use miau_leaderboard::store::Store;
use serde_json::{Value, json};
use support::{Answer, Challenge, Client, PROGRAM, Server, kill_amid_posts};

/// Waiting at the start changes nothing in its challenge.
const DAY: Date = date(2026, 12, 25);
const MARKUP: &str = "<script>alert('\"&')</script>";
static CHALLENGE: LazyLock<Challenge> = LazyLock::new(|| Challenge::of(DAY));

/// A board in this process, whose day the test chooses.
struct Board {
    address: String,
    today: Arc<Mutex<Date>>,
    _runtime: tokio::runtime::Runtime,
    _folder: tempfile::TempDir,
}

impl Board {
    fn new() -> Board {
        Board::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: tempfile::TempDir) -> Board {
        let (runtime, today) = (tokio::runtime::Runtime::new().unwrap(), Arc::new(Mutex::new(DAY)));
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let (address, calendar) = (listener.local_addr().unwrap().to_string(), today.clone());
        let store = Store::open(&folder.path().join("scores.sqlite")).unwrap();
        runtime.spawn(miau_leaderboard::serve(
            listener,
            store,
            Arc::new(move || *calendar.lock().unwrap()),
            Vec::new(),
        ));
        Board { address, today, _runtime: runtime, _folder: folder }
    }

    fn client(&self) -> Client {
        Client::to(&self.address).unwrap()
    }

    fn ask(&self, route: &str, headers: &str, body: &str) -> Answer {
        self.client().ask(route, headers, body).unwrap()
    }

    fn post(&self, name: &str, code: &str, token: &Value) -> Answer {
        self.ask("POST /v1/scores", "", &json!({ "name": name, "code": code, "token": token }).to_string())
    }

    fn day(&self) -> Value {
        self.ask(&format!("GET /v1/daily/{DAY}"), "", "").json()
    }

    fn go_to(&self, day: Date) {
        *self.today.lock().unwrap() = day;
    }
}

#[track_caller]
fn assert_refused(answer: Answer, status: u16, error: &str, cause: &str) {
    assert_eq!((answer.status, answer.json()["error"].as_str()), (status, Some(error)), "{answer:?}");
    assert!(answer.body.contains(cause), "{answer:?}");
}

fn bearer(token: &Value) -> String {
    format!("Authorization: Bearer {}\r\n", token.as_str().unwrap())
}

#[test]
fn wins_are_ranked_and_paged_and_their_moves_show_only_once_the_day_is_closed() {
    let (board, par) = (Board::new(), CHALLENGE.par());
    for (name, waits, rank) in [("Ann", 2, 1), ("Bo", 0, 1), ("Cy", 2, 2), ("Di", 300, 4), ("Ed", 2, 2)] {
        let answer = board.post(name, &format!("MIAU daily: 1 move {}.", CHALLENGE.win(waits)), &Value::Null);
        assert_eq!(
            (answer.status, &answer.json()["rank"], &answer.json()["moves"]),
            (201, &json!(rank), &json!(par + waits))
        );
    }
    let expected = [(1, "Bo", 0), (2, "Ann", 2), (2, "Cy", 2), (2, "Ed", 2), (5, "Di", 300)];
    let expected = expected.map(|(rank, name, waits)| json!({ "rank": rank, "name": name, "moves": par + waits }));
    for limit in 1..=6 {
        assert_eq!(board.client().all_scores(DAY, limit), expected);
    }
    let bars = [(0, 1), (2, 3), (300, 1)].map(|(waits, players)| json!({ "moves": par + waits, "players": players }));
    assert_eq!(board.day()["histogram"], json!(bars));

    let page = || board.ask(&format!("GET /daily/{DAY}"), "", "").body;
    for day in [date(2026, 12, 24), date(2026, 12, 26)] {
        board.go_to(day);
        assert!(board.day()["scores"] == json!(expected) && !page().contains("<code>"));
    }
    board.go_to(date(2026, 12, 27));
    let inputs = board.day()["scores"][1]["inputs"].as_str().unwrap().to_owned();
    assert!(inputs.starts_with("ww") && inputs.len() == par + 2 && page().contains(&inputs));
}

#[test]
fn only_a_win_of_today_or_yesterday_is_taken() {
    let (board, win) = (Board::new(), CHALLENGE.win(0));
    let post = |code: &str| board.post("Ann", code, &Value::Null);
    let [_, level, moves, check] = win.split(':').collect::<Vec<_>>()[..] else { panic!("{win}") };
    assert_refused(post(&CHALLENGE.code_of(0, CHALLENGE.par() - 1)), 422, "no_win", "do not win");
    assert_refused(post(&format!("miau1:{level}:{moves}:000000")), 422, "no_win", "altered");
    assert_refused(post(&format!("miau1:{level}:{}:{check}", "y".repeat(1001))), 422, "too_much_work", "2000 moves");
    // The same seed at another difficulty, a built-in level, and a file.
    for level in ["g1-h3d1-20261225", "first-steps", "Cargo.toml"] {
        assert_refused(post(&format!("miau1:{level}:{moves}:{check}")), 422, "wrong_day", "not a Daily Challenge");
    }
    assert_refused(post("46 moves"), 400, "malformed", "miau1:");
    let board = Board::new();
    for (today, status) in [(24, 422), (27, 422), (26, 201)] {
        board.go_to(date(2026, 12, today));
        assert_eq!(board.post("Ann", &win, &Value::Null).status, status);
    }
}

#[test]
fn a_token_keeps_a_name_and_improves_and_deletes_its_scores() {
    let (board, par) = (Board::new(), CHALLENGE.par());
    let token = board.post("Zoë Ann", &CHALLENGE.win(5), &Value::Null).json()["token"].clone();
    for (name, other) in
        [("zoe\u{308}  ANN ", Value::Null), ("Ｚoë\u{200D}Ann", json!("x".repeat(40))), ("Zoë Ann", json!("short"))]
    {
        assert_refused(board.post(name, &CHALLENGE.win(0), &other), 409, "name_taken", "taken");
    }
    assert_refused(board.post("Bo", &CHALLENGE.win(0), &token), 403, "other_name", "another name");
    let body = json!({ "name": "zoë ann", "code": CHALLENGE.win(1) }).to_string();
    let better = board.ask("POST /v1/scores", &bearer(&token), &body).json();
    assert_eq!(
        (&better["name"], &better["moves"], &better["token"]),
        (&json!("Zoë Ann"), &json!(par + 1), &Value::Null)
    );
    assert_eq!(board.post("Zoë Ann", &CHALLENGE.win(9), &token).json()["moves"], par + 1);
    assert_eq!(board.day()["histogram"], json!([{ "moves": par + 1, "players": 1 }]));

    let one_day = format!("DELETE /v1/scores/{DAY}");
    assert_refused(board.ask(&one_day, "", ""), 401, "no_token", "Bearer");
    assert_refused(board.ask(&one_day, &bearer(&json!("x".repeat(40))), ""), 401, "no_token", "Bearer");
    assert_eq!((board.ask(&one_day, &bearer(&token), "").status, &board.day()["histogram"]), (204, &json!([])));
    assert_eq!(board.post("Zoë Ann", &CHALLENGE.win(0), &Value::Null).status, 409);
    assert_eq!(board.post("Zoë Ann", &CHALLENGE.win(0), &token).status, 201);
    assert_eq!((board.ask("DELETE /v1/scores", &bearer(&token), "").status, &board.day()["players"]), (204, &json!(0)));

    // A client that brings its own token can post again when the first answer was lost.
    let own = json!("own".repeat(11));
    assert_eq!([0, 0].map(|waits| board.post("Zoë Ann", &CHALLENGE.win(waits), &own).status), [201, 201]);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let (board, win) = (Board::new(), CHALLENGE.win(0));
    for body in ["", "{", "[]", "null", r#"{"name": "Ann"}"#, r#"{"name": 1, "code": ""}"#, &"[".repeat(8000)] {
        assert_refused(board.ask("POST /v1/scores", "", body), 400, "malformed", "expected JSON");
    }
    for name in ["", "  ", "a\nb", "a\u{1B}[2J", "a\u{202E}b", "\u{200D}", "\u{3164}", &"x".repeat(41)] {
        assert_refused(board.post(name, &win, &Value::Null), 422, "bad_name", "name");
    }
    let declared = "POST /v1/scores HTTP/1.1\r\nhost: board\r\ncontent-length: 1000000000\r\n\r\n";
    let chunked = format!(
        "POST /v1/scores HTTP/1.1\r\nhost: board\r\ntransfer-encoding: chunked\r\n\r\n2400\r\n{}",
        " ".repeat(0x2400)
    );
    for request in [declared, &chunked] {
        assert_refused(board.client().raw(request.as_bytes()).unwrap(), 413, "too_large", "8192");
    }
    for path in ["2026-13-01", "20261225", "%ff", "2026-12-25?limit=0", "2026-12-25?limit=x", "2026-12-25?after=1"] {
        assert_refused(board.ask(&format!("GET /v1/daily/{path}"), "", ""), 400, "malformed", "");
    }
    assert_refused(board.ask("GET /../Cargo.toml", "", ""), 404, "not_found", "openapi");
    assert_refused(board.ask("PUT /v1/scores", "", ""), 405, "wrong_method", "method");
    let with_mark = format!("\u{FEFF}{}\r\n", json!({ "name": "Ann", "code": win }));
    assert_eq!(board.ask("POST /v1/scores", "", &with_mark).status, 201);
}

#[test]
fn a_flood_is_refused_while_others_are_served() {
    let (board, win) = (Board::new(), CHALLENGE.win(0));
    let token = board.post("Ann", &win, &Value::Null).json()["token"].clone();
    let mut flooder = board.client();
    let refused = (0..1000).map(|_| flooder.post("Ann", &win).unwrap()).find(|answer| answer.status == 429).unwrap();
    assert!(refused.head.contains("retry-after: "));
    assert_eq!(board.post("Ann", &win, &token).status, 201);

    // These addresses are only said to be the client's, as a proxy on this machine would.
    let from = |address: String| format!("X-Forwarded-For: {address}\r\n");
    let mut ask = |turn: usize| {
        flooder.ask("POST /v1/scores", &from(format!("192.0.2.{}, 2001:db8::{turn:x}", turn % 200)), "{").unwrap()
    };
    assert!((0..2000).any(|turn| ask(turn).status == 429));
    let body = json!({ "name": "Bo", "code": win }).to_string();
    assert_eq!(board.ask("POST /v1/scores", &from("2001:db8:1::1".into()), &body).status, 201);
}

#[test]
fn the_page_keeps_names_as_text_and_any_site_may_ask() {
    let board = Board::new();
    let answer = board.post(MARKUP, &CHALLENGE.win(0), &Value::Null);
    assert!(answer.json()["name"] == MARKUP && answer.head.contains("access-control-allow-origin: *"));
    let page = board.ask("GET /", "", "");
    assert!(
        page.body.contains("&lt;script&gt;alert(")
            && !page.body.contains("<script")
            && page.head.contains("default-src 'none'")
    );
    let asked = "origin: https://cats.example\r\naccess-control-request-method: DELETE\r\n";
    assert!(board.ask("OPTIONS /v1/scores", asked, "").head.contains("authorization"));
}

#[test]
fn the_description_has_every_field_and_status_of_the_answers() {
    let board = Board::new();
    let api = board.ask("GET /openapi.json", "", "").json();
    let body = json!({ "name": "Ann", "code": CHALLENGE.win(0) }).to_string();
    let mut routes = 0;
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, described) in methods.as_object().unwrap() {
            let answer =
                board.ask(&format!("{} {}", method.to_uppercase(), path.replace("{date}", "2026-12-25")), "", &body);
            let follow =
                |it: &'_ Value| it["$ref"].as_str().map_or(it.clone(), |to| api.pointer(&to[1..]).unwrap().clone());
            let schema = follow(
                &follow(&described["responses"][answer.status.to_string()])["content"]["application/json"]["schema"],
            );
            let fields = |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
            assert_eq!(fields(&answer.json()), fields(&schema["properties"]), "{method} {path}");
            routes += 1;
        }
    }
    assert_eq!(routes, 5);
}

#[test]
fn a_database_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy("tests/fixtures/format-1.sqlite", folder.path().join("scores.sqlite")).unwrap();
    let board = Board::in_folder(folder);
    assert_eq!(board.day()["scores"], json!([{ "rank": 1, "name": "Zoë", "moves": 46 }]));
    assert_eq!(board.post("Zoë", &CHALLENGE.win(0), &json!("fixture".repeat(5))).status, 201);
    assert_eq!(board.post("Barred", &CHALLENGE.win(0), &Value::Null).status, 409);
}

#[test]
fn the_operator_removes_a_name_and_backs_up_while_it_runs() {
    let (folder, today) = (tempfile::tempdir().unwrap(), miau_leaderboard::today());
    let (mut server, win) = (Server::start(&folder.path().join("scores.sqlite")), Challenge::of(today).win(0));
    let operate = |arguments: &[&str], cause: &str| {
        let ran = Command::new(PROGRAM).args(arguments).current_dir(&folder).output().unwrap();
        assert!(
            ran.status.success() == cause.is_empty() && String::from_utf8_lossy(&ran.stderr).contains(cause),
            "{ran:?}"
        );
    };
    let token = server.client().post(MARKUP, &win).unwrap().json()["token"].as_str().unwrap().to_owned();
    let logged = BufReader::new(server.process.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(logged.contains(&format!("{MARKUP:?} won")) && !logged.contains("127.0.0.1"), "{logged}");
    operate(&["backup", "copy.sqlite"], "");
    operate(&["backup", "copy.sqlite"], "exists");
    operate(&["remove", "Nobody"], "nobody has");
    operate(&["remove", MARKUP, "--ban"], "");
    assert!(
        server.client().all_scores(today, 9).is_empty() && server.client().post(MARKUP, &win).unwrap().status == 409
    );
    operate(&["remove", MARKUP], "");
    assert_eq!(server.client().post(MARKUP, &win).unwrap().status, 201);

    let copy = String::from_utf8_lossy(&std::fs::read(folder.path().join("copy.sqlite")).unwrap()).into_owned();
    assert!(!copy.contains(&token) && !copy.contains("127.0.0.1"));
    assert_eq!(Server::start(&folder.path().join("copy.sqlite")).client().all_scores(today, 9)[0]["name"], MARKUP);

    std::fs::write(folder.path().join("notes.txt"), "These are no scores.").unwrap();
    rusqlite::Connection::open(folder.path().join("other.sqlite"))
        .unwrap()
        .execute("CREATE TABLE cats (name)", [])
        .unwrap();
    operate(&["--listen", "127.0.0.1:0", "--db", "notes.txt"], "notes.txt: file is not a database");
    operate(&["--listen", "127.0.0.1:0", "--db", "other.sqlite"], "left alone");
    operate(&["--listen", &server.address], "cannot listen");
    operate(&["remove", "Ann", "--db", "missing.sqlite"], "missing.sqlite");
}

#[test]
fn no_acknowledged_score_is_lost_to_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let (acknowledged, lost) = kill_amid_posts(&folder.path().join("scores.sqlite"), 4);
    assert!(acknowledged >= 80 && lost == 0, "{lost} of {acknowledged}");
}

#[test]
fn bins_hold_every_player_and_addresses_are_tidied() {
    let bars = |all: &[(u32, u64)]| Vec::from_iter(all.iter().map(|&(moves, players)| Bar { moves, players }));
    assert_eq!(binned(&bars(&[(7, 1), (9, 2)]), 8), [(7, 7, 1), (8, 8, 0), (9, 9, 2)]);
    assert_eq!(binned(&bars(&[(20, 1), (25, 2), (900, 4)]), 3), [(20, 26, 3), (27, 33, 0), (34, 900, 4)]);
    assert_eq!(
        binned(&bars(&[(u32::MAX - 1, u64::MAX), (0, 1), (u32::MAX, 1)]), 1),
        [(u32::MAX - 1, u32::MAX, u64::MAX)]
    );
    assert_eq!(clean_address(" HTTPS://cats.example/board/ ").unwrap(), "https://cats.example/board");
    for address in ["cats.example", "file:///a", "http://", "http://a b", "http://me@cats.example", "http://a?b"] {
        assert!(clean_address(address).is_err(), "{address}");
    }
}
