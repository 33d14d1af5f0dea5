//! The game's side of a leaderboard, with a fake one that answers as the test says, and with the real one.

use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use egui::{Event, Key};
use miau::app::Go;
use miau::app::play::Play;
use miau::calendar;
use miau::leaderboard::Leaderboard;
use miau::platform::DataFolder;
use miau::platform::network::{Network, Pending, Reply, Request};
use miau::session::{Generated, Origin};
use miau::store::{Accounts, Consent, Saved};
use miau_engine::Level;
use miau_engine::generate::Generator;
use miau_engine::job::{Job, NEVER};
use miau_language::tr;
use serde_json::{Value, json};

use crate::sandbox::{PROGRAM, Sandbox, in_repository};
use crate::stepped::Stepped;
use crate::window::{Running, Window, has_tools};

const ADDRESS: &str = "https://scores.example.org";
const MARKUP: &str = "<b>{ $rank }</b>";

/// One fixed level as today's challenge. If the day ends during a test, that is still open.
static DAILY: LazyLock<(Generated, Arc<Level>)> = LazyLock::new(|| {
    let daily = Generated { daily: Some(calendar::today()), ..Generated::daily(jiff::civil::date(2026, 12, 25)) };
    let level =
        Level::compile(Generator::new(daily.recipe).run(NEVER), "", None, &miau_content::built_in::library().catalog);
    (daily, level.unwrap().into())
});

fn solution() -> &'static str {
    DAILY.1.file.solution.as_ref().unwrap()
}

pub fn win_the_daily(game: &mut Stepped) {
    let play = Play::new(DAILY.1.clone(), Origin::Generated(DAILY.0.clone()), &game.app.env, &mut game.app.out);
    game.app.go(Go::Push(Box::new(play)));
    let keys = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::Space];
    game.press(&Vec::from_iter(solution().chars().map(|letter| keys["urdlw".find(letter).unwrap()])), 0);
    game.wait_for(&tr!("result-at-par"));
}

/// It holds the one request that is under way until the test answers it.
#[derive(Clone, Default)]
pub struct FakeBoard {
    asked: Rc<RefCell<Option<Request>>>,
    reply: Rc<Cell<Option<Reply>>>,
}

impl Network for FakeBoard {
    fn send(&self, request: Request) -> Pending {
        assert!(self.asked.replace(Some(request)).is_none());
        let reply = self.reply.clone();
        Box::new(move || reply.take())
    }

    fn random_bytes(&self) -> Option<[u8; 24]> {
        Some([7; 24])
    }
}

impl FakeBoard {
    pub fn lend_to(&self, game: &mut Stepped, sandbox: &Sandbox) {
        let board = &mut game.app.env.leaderboard;
        *board = Leaderboard::new(Arc::new(DataFolder::new(Some(sandbox.path("data")))), Box::new(self.clone()));
        board.usual_address = Some(ADDRESS.into());
    }

    #[track_caller]
    fn answer(&self, game: &mut Stepped, status: u16, body: Value) -> Request {
        game.wait_until("a request", |_| self.asked.borrow().is_some());
        self.reply.set(Some(Reply { status, body: body.to_string().into() }));
        let request = self.asked.take().unwrap();
        game.send(Vec::new(), 4);
        request
    }

    fn stays_unasked(&self, game: &mut Stepped, frames: usize) -> bool {
        game.send(Vec::new(), frames);
        self.asked.borrow().is_none()
    }

    /// Returns what was posted.
    pub fn take_the_post(&self, game: &mut Stepped) -> Value {
        let moves = solution().len();
        let histogram = json!([{ "moves": moves - 1, "players": 2 }, { "moves": moves, "players": 1 }, { "moves": 500, "players": 9 }]);
        let receipt =
            json!({ "date": "", "name": "", "moves": moves, "rank": 3, "players": 12, "histogram": histogram });
        let post = self.answer(game, 201, receipt);
        assert_eq!((post.method, post.url), ("POST", format!("{ADDRESS}/v1/scores")));
        let scores = json!([{ "rank": 1, "name": MARKUP, "moves": 1 }, { "rank": 1, "name": "a\nb", "moves": 1 }]);
        self.answer(
            game,
            200,
            json!({ "date": "", "closed": false, "players": 12, "scores": scores, "histogram": histogram }),
        );
        serde_json::from_str(&post.body).unwrap()
    }
}

fn join_as(game: &mut Stepped, name: &str) {
    game.tap(game.widgets.iter().find(|it| it.name == "Your name").unwrap().rect.center());
    // Its letters are also the keys that undo and restart.
    game.press(&[Key::Z, Key::R], 0);
    game.send(vec![Event::Text(name.into())], 1);
    game.press(&[Key::Enter], 3);
}

#[test]
fn nothing_is_sent_until_the_player_agrees() {
    let (sandbox, board) = (Sandbox::new(), FakeBoard::default());
    let mut game = Stepped::at_the_title(&sandbox);
    board.lend_to(&mut game, &sandbox);
    game.app.env.leaderboard.usual_address = None;
    win_the_daily(&mut game);
    assert!(board.stays_unasked(&mut game, 50) && !game.shows("Post"));
    game.app.env.leaderboard.usual_address = Some(ADDRESS.into());
    game.wait_for("Post your daily results to scores.example.org?");
    join_as(&mut game, " ");
    assert!(game.shows("a name has 1 to 40 characters"));
    game.click("No thanks");
    assert!(board.stays_unasked(&mut game, 50) && !game.shows("Post") && game.shows("Solved at par"));
}

#[test]
fn a_result_waits_for_a_board_that_is_down_even_over_a_restart() {
    let (sandbox, board) = (Sandbox::new(), FakeBoard::default());
    let mut game = Stepped::at_the_title(&sandbox);
    board.lend_to(&mut game, &sandbox);
    win_the_daily(&mut game);
    join_as(&mut game, "Ann");
    board.answer(&mut game, 409, json!({ "error": "name_taken", "message": "" }));
    assert!(game.shows("The name Ann is taken") && board.stays_unasked(&mut game, 150));
    join_as(&mut game, "a");
    let first = board.answer(&mut game, 0, Value::Null);
    assert!(game.shows("will be sent later") && board.stays_unasked(&mut game, 30));
    board.answer(&mut game, 200, json!("Log in to the hotel's network"));
    board.answer(&mut game, 429, json!({ "error": "too_often", "message": "" }));
    // The next try never ends, and the game goes on.
    game.wait_until("another try", |_| board.asked.borrow().is_some());
    game.click("Play again");
    assert!(game.shows("0 moves"));

    let (mut game, board) = (Stepped::at_the_title(&sandbox), FakeBoard::default());
    board.lend_to(&mut game, &sandbox);
    win_the_daily(&mut game);
    let post = board.take_the_post(&mut game);
    assert!(post["name"] == "Anna" && post == serde_json::from_str::<Value>(&first.body).unwrap());
    assert!(game.shows("Rank 3 of 12") && game.shows("★ 3") && board.stays_unasked(&mut game, 100));
    game.click("Done");
    game.click("Daily, Endless");
    assert!(DAILY.0.daily != Some(calendar::today()) || game.shows(&format!("1.  {MARKUP}")) && game.shows("1.  ?"));

    game.press(&[Key::Escape], 3);
    game.size.y = 1200.0;
    game.click("Settings");
    game.click("Delete my name and scores");
    assert!(board.stays_unasked(&mut game, 5));
    game.click("Really delete");
    let deletion = board.answer(&mut game, 204, Value::Null);
    assert!(deletion.method == "DELETE" && deletion.token.as_deref() == post["token"].as_str());
    assert!(game.shows("Nothing is posted.") && board.stays_unasked(&mut game, 100));
}

#[test]
fn a_result_that_the_board_refuses_is_not_sent_again() {
    let (sandbox, board) = (Sandbox::new(), FakeBoard::default());
    let mut game = Stepped::at_the_title(&sandbox);
    board.lend_to(&mut game, &sandbox);
    win_the_daily(&mut game);
    join_as(&mut game, "Ann");
    board.answer(&mut game, 422, json!({ "error": "wrong_day", "message": "today is Caturday" }));
    assert!(game.shows("did not take this result: today is Caturday"));
    assert_eq!(board.answer(&mut game, 0, Value::Null).method, "GET");
}

#[test]
fn accounts_of_format_1_open_whole() {
    let accounts: Saved<Accounts> = Saved::open(Arc::new(DataFolder::new(Some(in_repository("tests/fixtures/v2")))));
    let account = &accounts.boards[ADDRESS];
    assert_eq!(
        (account.consent, &*account.name, account.token.len(), account.posted["2026-12-25"]),
        (Consent::Given, "Zoë", 35, 46)
    );
}

#[test]
fn a_player_names_the_real_board_in_settings_and_is_ranked_there() {
    // `cargo test --workspace` builds it.
    let program = Path::new(PROGRAM).with_file_name("miau-leaderboard");
    if !has_tools(&[program.to_str().unwrap()]) {
        return;
    }
    let (sandbox, mut server, mut line) = (Sandbox::new(), Command::new(program), String::new());
    server.args(["--listen", "127.0.0.1:0"]).current_dir(sandbox.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Running(server.spawn().unwrap());
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut line).unwrap();

    let Some(window) = Window::open(&sandbox, &["play", "daily"]) else { return };
    window.wait_for("0 moves");
    window.keys("o");
    window.wait_for("KEYS");
    window.keys("Next Next");
    window.click("The leaderboard's address");
    window.xdotool(&["type", line.split_whitespace().last().unwrap()]);
    window.keys("Return");
    window.wait_for("You will be asked");
    window.keys("Escape");
    window.wait_for("0 moves");
    window.play(sandbox.miau(&["solve", "daily", "--json"]).json()["moves"].as_str().unwrap());
    window.click("Your name");
    window.xdotool(&["type", "Zara"]);
    window.keys("Return");
    window.wait_for("Rank 1 of 1");
    assert!(sandbox.read("data/leaderboards.json").contains("Zara"));
}
