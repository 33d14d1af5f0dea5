//! Nothing that was saved is lost: not to damage, a newer version, a second copy, a full disk or a kill.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use jiff::civil::date;
use miau::store::{DailyResult, DataFolder, LevelProgress, Progress, Run, Saved, Shelf};
use miau_engine::inference::Knowledge;
use miau_engine::{Game, Level, parse_moves};

use crate::commands::{PUSH_LEVEL, TRIPWIRE};
use crate::sandbox::{PROGRAM, Ran, Sandbox};

pub fn open<T: miau::store::Document>(sandbox: &Sandbox) -> Saved<T> {
    Saved::open(Arc::new(DataFolder::new(Some(sandbox.path("data")))))
}

fn run(moves: &str, milliseconds: u64) -> Run {
    Run { moves: moves.into(), milliseconds, hash: "same".into() }
}

fn win(progress: &mut Saved<Progress>, level: &str) -> bool {
    let level = level.to_owned();
    progress.update(move |progress| progress.levels.entry(level.clone()).or_default().note_win(&run("rr", 1)))
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_used() {
    let sandbox = Sandbox::new();
    win(&mut open(&sandbox), "a");
    let whole = sandbox.read("data/progress.json");
    assert!(whole.contains("\"format\": 1"));
    for (copy, damage) in (1..).zip([&whole[..whole.len() / 2], "", "[1]", "{ \"levels\": 7 }"]) {
        let mut progress: Saved<Progress> = open(sandbox.write("data/progress.json", damage));
        assert!(progress.is_solved("a") && progress.take_notice().unwrap().contains("was damaged"));
        assert!(win(&mut progress, "b"));
        assert_eq!(sandbox.read(&format!("data/progress.json.damaged-{copy}")), damage);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let (sandbox, newer) = (Sandbox::new(), r#"{ "format": 2, "levels": "something else" }"#);
    let mut progress = open(sandbox.write("data/progress.json", newer));
    assert!(!win(&mut progress, "a") && progress.is_solved("a"));
    assert!(progress.take_notice().unwrap().contains("newer version"));
    assert_eq!(sandbox.read("data/progress.json"), newer);
}

#[test]
fn two_copies_at_once_keep_each_others_wins() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for (copy, mut progress) in [open(&sandbox), open(&sandbox)].into_iter().enumerate() {
            scope.spawn(move || (0..20).for_each(|level| assert!(win(&mut progress, &format!("{copy}-{level}")))));
        }
    });
    assert_eq!(open::<Progress>(&sandbox).levels.len(), 40);
}

#[test]
fn evidence_from_two_copies_adds_up_to_a_discovery() {
    let level = Arc::new(Level::from_toml(TRIPWIRE, &crate::content::library().catalog).unwrap());
    let mut saved = LevelProgress::default();
    for (moves, discoveries) in [("rr", 0), ("rr", 0), ("wrr", 1)] {
        let (mut game, mut knowledge) = (Game::new(level.clone()), Knowledge::default());
        for command in parse_moves(moves).unwrap() {
            let record = game.apply(command);
            knowledge.learn(&game, &record);
        }
        saved.note_knowledge(&knowledge);
        assert_eq!(saved.knowledge.discoveries(), discoveries);
    }
}

struct Fillable(DataFolder, AtomicBool);

impl Shelf for Fillable {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        if self.1.load(Relaxed) { Err("no space left on device".into()) } else { self.0.write(name, bytes) }
    }

    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

#[test]
fn what_a_full_disk_refused_is_written_once_there_is_room() {
    let sandbox = Sandbox::new();
    let disk = Arc::new(Fillable(DataFolder::new(Some(sandbox.path("data"))), AtomicBool::new(true)));
    let mut progress = Saved::open(disk.clone());
    assert!(!win(&mut progress, "a") && progress.take_notice().unwrap().contains("no space left"));
    assert!(!win(&mut progress, "b") && progress.take_notice().is_none(), "the player is told once");
    disk.1.store(false, Relaxed);
    progress.flush();
    assert_eq!(open::<Progress>(&sandbox).levels.len(), 2);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_litter() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PUSH_LEVEL).write("out/a.png", "old");
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" render a.toml --data-dir data --out out/a.png",
        PROGRAM,
    ]);
    Ran::of(limited.current_dir(sandbox.path("")))
        .expect(2, &["out/a.png: error: cannot write this file: file too large"]);
    assert_eq!(
        (sandbox.read("out/a.png").as_str(), std::fs::read_dir(sandbox.path("out")).unwrap().count()),
        ("old", 1)
    );
}

const VICTIM_VARIABLE: &str = "MIAU_TEST_SAVES_FOR_EVER_IN";

/// Starts itself again as a process that does nothing but save, and kills that.
#[test]
fn two_hundred_kills_during_saves_leave_every_file_whole() {
    let level = |round: usize| format!("# {round}\n{}{PUSH_LEVEL}", "# padding\n".repeat(5000));
    if let Some(folder) = std::env::var_os(VICTIM_VARIABLE).map(std::path::PathBuf::from) {
        let mut progress = Saved::open(Arc::new(DataFolder::new(Some(folder.clone()))));
        std::io::stderr().write_all(b"saving\n").unwrap();
        for round in 0..10_000 {
            miau::files::write(&folder.join("level.toml"), level(round)).unwrap();
            win(&mut progress, &format!("level-{}", round % 50));
        }
        return;
    }
    let (sandbox, mut solved) = (Sandbox::new(), 0);
    sandbox.write("data/level.toml", level(0));
    for kill in 0..200 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim
            .args(["--exact", "saves::two_hundred_kills_during_saves_leave_every_file_whole"])
            .env(VICTIM_VARIABLE, sandbox.path("data"));
        let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(victim.stderr.take().unwrap()).lines().next().unwrap().unwrap(), "saving");
        std::thread::sleep(std::time::Duration::from_micros(kill * 97));
        victim.kill().and_then(|()| victim.wait()).unwrap();

        let mut progress: Saved<Progress> = open(&sandbox);
        assert!(progress.take_notice().is_none() && progress.levels.len() >= solved);
        solved = progress.levels.len();
        let text = sandbox.read("data/level.toml");
        assert_eq!(text, level(text.lines().next().unwrap()[2..].parse().unwrap()));
    }
    assert!(solved > 0, "no save was ever under way");
}

#[test]
fn best_moves_and_best_time_are_kept_apart_and_end_with_the_level() {
    let mut level = LevelProgress::default();
    [run("rrrr", 900), run("rrr", 2000), run("rrrrr", 500)].iter().for_each(|run| level.note_win(run));
    assert_eq!((level.best_moves(), level.best_milliseconds), (Some(3), Some(500)));
    level.note_win(&Run { hash: "changed".into(), ..run("rrrrrr", 7000) });
    assert_eq!((level.best_moves(), level.best_milliseconds), (Some(6), Some(7000)));
}

#[test]
fn a_streak_counts_days_in_a_row_and_survives_until_today_is_over() {
    let daily =
        ["2027-12-28", "2027-12-30", "2027-12-31", "2028-01-01"].map(|day| (day.to_owned(), DailyResult::default()));
    let progress = Progress { daily: daily.into(), ..Progress::default() };
    assert_eq!([1, 2, 3].map(|day| progress.streak(date(2028, 1, day))), [3, 3, 0]);
}
