//! The real game in a real window, on an X server of its own, worked with real keys and clicks.
//!
//! With `MIAU_PROBE` set, the game prints the texts on its screen and where they are. Tests wait on those.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox};

const PATIENCE: Duration = Duration::from_secs(30);
const TOOLS: [&str; 4] = ["Xvfb", "xdotool", "import", "setxkbmap"];

/// Windows are drawn by the CPU here, so they take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Whether these programs are installed. If not, it says that the test is skipped, and in CI it fails.
pub fn has_tools(tools: &[&str]) -> bool {
    let is_installed =
        |tool: &str| std::env::split_paths(&std::env::var_os("PATH").unwrap()).any(|folder| folder.join(tool).exists());
    let Some(missing) = tools.iter().find(|tool| !is_installed(tool)) else { return true };
    assert!(std::env::var_os("CI").is_none(), "CI must run the real-window tests, but {missing} is missing");
    // Written past the test harness, which would swallow it.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let notice = format!("SKIPPED {test}: the real-window tests need {missing}\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}

/// Tells a program of the sound server that a test may start in its sandbox, in place of the user's.
pub fn use_own_sound_server(command: &mut Command, sandbox: &Sandbox) {
    command.env("PULSE_SERVER", sandbox.path("pulse-socket")).env("PULSE_COOKIE", sandbox.path("pulse-cookie"));
}

/// That of the session bus that a test may start in its sandbox, in place of the user's.
pub fn bus_address(sandbox: &Sandbox) -> String {
    format!("unix:path={}", sandbox.path("session-bus").display())
}

/// Ends the process when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Window {
    game: Running,
    screen: Arc<Mutex<Value>>,
    display: String,
    _compositor: Option<Running>,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

impl Window {
    /// Starts `miau` with these arguments, and waits for its first frame.
    ///
    /// Returns `None`, having said so, where the tools are missing. In CI that is a failure.
    pub fn open(sandbox: &Sandbox, arguments: &[&str]) -> Option<Window> {
        Window::open_on(false, sandbox, arguments)
    }

    /// The same inside Weston, which is itself a window on the X server. The game is told only of Weston.
    pub fn open_on_wayland(sandbox: &Sandbox, arguments: &[&str]) -> Option<Window> {
        Window::open_on(true, sandbox, arguments)
    }

    fn open_on(is_wayland: bool, sandbox: &Sandbox, arguments: &[&str]) -> Option<Window> {
        if !has_tools(&TOOLS) || is_wayland && !has_tools(&["weston"]) {
            return None;
        }
        if !sandbox.path("data/settings.json").exists() {
            // On a busy machine a key can seem held.
            sandbox.write("data/settings.json", r#"{ "format": 1, "repeat_rate": 0 }"#);
        }
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1100x720x24"]);
        let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let compositor = is_wayland.then(|| start_weston(sandbox, &display));
        let socket = sandbox.path("wayland").display().to_string();
        let (game, screen) =
            start(sandbox, arguments, if is_wayland { ("WAYLAND_DISPLAY", &socket) } else { ("DISPLAY", &display) });
        let window = Window { game, screen, display, _compositor: compositor, _server: server, _turn: turn };
        window.settle();
        // Weston passes on no input until it shows the game, which is some time after the first frame.
        let count_colors = ["-silent", "-window", "root", "-format", "%k", "info:"];
        window.wait_until("Weston to show it", |window| {
            !is_wayland || window.tool("import", &count_colors).out.trim().parse::<u32>().unwrap() > 100
        });
        Some(window)
    }

    /// Kills the game without warning, and starts it again.
    pub fn kill_and_reopen(&mut self, sandbox: &Sandbox, arguments: &[&str]) {
        self.game.0.kill().and_then(|()| self.game.0.wait()).unwrap();
        (self.game, self.screen) = start(sandbox, arguments, ("DISPLAY", &self.display));
        self.settle();
    }

    fn settle(&self) {
        self.wait_until("the first frame", |window| !window.texts().is_empty());
        // With no window manager, keys go to the window under the pointer.
        self.xdotool(&["mousemove", "550", "2"]);
    }

    #[allow(dead_code, reason = "only the benchmark asks")]
    pub fn process_id(&self) -> u32 {
        self.game.0.id()
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// Runs a program on this window's display.
    pub fn tool(&self, program: &str, arguments: &[&str]) -> Ran {
        Ran::of(Command::new(program).args(arguments).env("DISPLAY", &self.display)).expect(0, &[])
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        self.tool("xdotool", arguments);
    }

    /// Presses keys by their X11 names, parted by spaces, such as `ctrl+z Return`, with no pause between them.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&[&["key", "--delay", "0"], &keys.split(' ').collect::<Vec<_>>()[..]].concat());
    }

    /// Plays a move string on the arrow keys.
    pub fn play(&self, moves: &str) {
        let names = [('u', "Up"), ('r', "Right"), ('d', "Down"), ('l', "Left"), ('w', "space"), ('z', "z"), ('x', "r")];
        let key = |letter| names.iter().find(|name| name.0 == letter).unwrap().1;
        self.keys(&moves.chars().map(key).collect::<Vec<_>>().join(" "));
    }

    /// What the game last reported.
    pub fn screen(&self) -> Value {
        self.screen.lock().unwrap().clone()
    }

    /// From the bottom layer to the top.
    pub fn texts(&self) -> Vec<String> {
        self.screen()["texts"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|text| text["text"].as_str().unwrap().into())
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&Window) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}; the screen has {:#?}", self.texts());
            std::thread::sleep(Duration::from_millis(4));
        }
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.wait_until(&format!("{text:?}"), |window| window.shows(text));
    }

    #[track_caller]
    pub fn wait_for_no(&self, text: &str) {
        self.wait_until(&format!("{text:?} to go"), |window| !window.shows(text));
    }

    /// The middle of the topmost text that is `text`, or else holds it, once that has stopped moving.
    #[track_caller]
    pub fn find(&self, text: &str) -> (i64, i64) {
        let place = || {
            let screen = self.screen();
            let topmost = |fits: &dyn Fn(&str) -> bool| {
                screen["texts"].as_array()?.iter().rfind(|shown| fits(shown["text"].as_str().unwrap()))
            };
            let found = topmost(&|shown| shown == text).or_else(|| topmost(&|shown| shown.contains(text)))?;
            Some((found["x"].as_i64()?, found["y"].as_i64()?))
        };
        loop {
            self.wait_for(text);
            let first = place();
            std::thread::sleep(Duration::from_millis(80));
            if let Some(place) = place().filter(|&place| Some(place) == first) {
                return place;
            }
        }
    }

    pub fn point_at(&self, (x, y): (i64, i64)) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    pub fn click_at(&self, place: (i64, i64)) {
        self.point_at(place);
        self.xdotool(&["click", "1"]);
    }

    #[track_caller]
    pub fn click(&self, text: &str) {
        self.click_at(self.find(text));
    }

    pub fn drag(&self, from: (i64, i64), to: (i64, i64)) {
        let [x, y, to_x, to_y] = [from.0, from.1, to.0, to.1].map(|number| number.to_string());
        self.xdotool(&["mousemove", &x, &y, "mousedown", "1", "mousemove", &to_x, &to_y, "mouseup", "1"]);
    }

    /// The middle of a cell of the board.
    pub fn cell(&self, x: u8, y: u8) -> (i64, i64) {
        let board = &self.screen()["board"];
        let along = |axis: &str, cell: u8| {
            (board[axis].as_f64().unwrap() + (f64::from(cell) + 0.5) * board["cell"].as_f64().unwrap()) as i64
        };
        (along("x", x), along("y", y))
    }

    /// The average red, green and blue in the middle of a cell, from a screenshot.
    pub fn color_of_cell(&self, x: u8, y: u8) -> [u8; 3] {
        let (x, y) = self.cell(x, y);
        let crop = format!("20x20+{}+{}", x - 10, y - 10);
        let format = "%[fx:int(255*mean.r)] %[fx:int(255*mean.g)] %[fx:int(255*mean.b)]";
        let said = self.tool("import", &["-silent", "-window", "root", "-crop", &crop, "-format", format, "info:"]).out;
        said.split(' ').map(|channel| channel.trim().parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
    }
}

/// Returns once it listens, on the socket `wayland` in the sandbox.
fn start_weston(sandbox: &Sandbox, display: &str) -> Running {
    let options = "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --width=1100 --height=720";
    let mut weston = Command::new("weston");
    weston.args(options.split(' ')).arg("--socket=wayland").stdout(Stdio::null()).stderr(Stdio::null());
    let mut weston = Running(weston.env("DISPLAY", display).env("XDG_RUNTIME_DIR", sandbox.path("")).spawn().unwrap());
    while !sandbox.path("wayland").exists() {
        assert!(weston.0.try_wait().unwrap().is_none(), "Weston did not start");
        std::thread::sleep(Duration::from_millis(10));
    }
    weston
}

fn start(sandbox: &Sandbox, arguments: &[&str], (variable, display): (&str, &str)) -> (Running, Arc<Mutex<Value>>) {
    let mut command = sandbox.command(arguments);
    use_own_sound_server(&mut command, sandbox);
    command.env("DBUS_SESSION_BUS_ADDRESS", bus_address(sandbox));
    let errors = std::fs::File::create(sandbox.path("stderr.txt")).unwrap();
    let mut game = Running(
        command.env(variable, display).env("MIAU_PROBE", "1").stdout(Stdio::piped()).stderr(errors).spawn().unwrap(),
    );
    let (reports, screen) = (BufReader::new(game.0.stdout.take().unwrap()), Arc::new(Mutex::new(Value::Null)));
    let latest = screen.clone();
    std::thread::spawn(move || {
        for report in reports.lines().map_while(Result::ok).filter_map(|line| serde_json::from_str(&line).ok()) {
            *latest.lock().unwrap() = report;
        }
    });
    (game, screen)
}
