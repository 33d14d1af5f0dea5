//! Nothing that was saved is lost: not to damage, a newer version, a second copy, a full disk or a kill.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use jiff::civil::date;
use miau::platform::{DataFolder, Storage};
use miau::store::{DailyResult, LevelProgress, ProgressWriter, Run, Saved};

use crate::commands::{PUSH_LEVEL, TRIPWIRE};
use crate::sandbox::{PROGRAM, Ran, Sandbox};

pub fn open<T: miau::store::Document>(sandbox: &Sandbox) -> Saved<T> {
    Saved::open(Arc::new(DataFolder::new(Some(sandbox.path("data")))))
}

pub fn progress(sandbox: &Sandbox) -> ProgressWriter {
    ProgressWriter::open(Arc::new(DataFolder::new(Some(sandbox.path("data")))))
}

/// The file of the only level that has been saved.
fn level_file(sandbox: &Sandbox) -> String {
    let first = miau::files::entries_of(&sandbox.path("data/progress/levels")).remove(0);
    format!("data/progress/levels/{}", first.file_name().unwrap().display())
}

fn run(moves: &str, milliseconds: u64) -> Run {
    Run { moves: moves.into(), milliseconds, hash: "same".into() }
}

fn win(progress: &ProgressWriter, key: &str) -> bool {
    progress.update_level(key, |level| level.note_win(&run("rr", 1)))
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_used() {
    let sandbox = Sandbox::new();
    win(&progress(&sandbox), "a");
    let file = level_file(&sandbox);
    let whole = sandbox.read(&file);
    assert!(whole.contains("\"format\":2"));
    for (copy, damage) in (1..).zip([&whole[..whole.len() / 2], "", "[1]", "{ \"best\": 7 }"]) {
        let progress = progress(sandbox.write(&file, damage));
        assert!(progress.is_solved("a") && progress.take_notices()[0].contains("was damaged"));
        assert!(win(&progress, "a"));
        assert_eq!(sandbox.read(&format!("{file}.damaged-{copy}")), damage);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let (sandbox, newer) = (Sandbox::new(), r#"{ "format": 3, "best": "something else" }"#);
    win(&progress(&sandbox), "a");
    let progress = progress(sandbox.write(&level_file(&sandbox), newer));
    assert!(!win(&progress, "a") && progress.is_solved("a"));
    assert!(progress.take_notices()[0].contains("newer version"));
    assert_eq!(sandbox.read(&level_file(&sandbox)), newer);
}

#[test]
fn two_copies_at_once_keep_each_others_changes_to_one_file() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let sandbox = &sandbox;
            scope.spawn(move || {
                let progress = progress(sandbox);
                for word in 0..20 {
                    progress.update_overview(move |overview| _ = overview.seen_words.insert(format!("{copy}-{word}")));
                }
            });
        }
    });
    assert_eq!(progress(&sandbox).overview().seen_words.len(), 40);
}

#[test]
fn keys_that_a_file_system_would_confuse_have_files_of_their_own() {
    let (sandbox, long) = (Sandbox::new(), "x".repeat(300));
    let keys = ["a", "A", "file/a", "file:a", "../a", "猫", "犬", &format!("{long}1"), &format!("{long}2")];
    for (key, milliseconds) in keys.iter().zip(1..) {
        assert!(progress(&sandbox).update_level(key, move |level| level.note_win(&run("r", milliseconds))));
    }
    assert!(keys.iter().zip(1..).all(|(key, time)| progress(&sandbox).level(key).best_milliseconds == Some(time)));
}

/// A `progress.json` of format 1 that is over the limit on text files.
fn years_of_play() -> String {
    let best = serde_json::json!({ "best": run(&"r".repeat(8000), 5), "best_milliseconds": 5 });
    let levels: serde_json::Map<_, _> = (0..2200).map(|seed| (format!("g1-h5d2-{seed}"), best.clone())).collect();
    let daily = serde_json::json!({ "2027-01-01": { "moves": 9, "par": 9, "line": "a line" } });
    let text = serde_json::json!({ "format": 1, "levels": levels, "daily": daily }).to_string();
    assert!(text.len() > miau_engine::limits::FILE_BYTES);
    text
}

#[test]
fn a_large_old_save_opens_whole_even_if_it_was_once_set_aside_as_damaged() {
    for name in ["data/progress.json", "data/progress.json.damaged-1"] {
        let sandbox = Sandbox::new();
        sandbox.write("data/progress.json", r#"{ "levels": { "since": { "best": { "moves": "r" } } } }"#);
        let progress = progress(sandbox.write(name, years_of_play()));
        assert!((0..2200).all(|seed| progress.level(&format!("g1-h5d2-{seed}")).best_moves() == Some(8000)));
        assert_eq!((progress.streak(date(2027, 1, 1)), progress.take_notices()), (1, vec![]));
        assert_eq!(progress.is_solved("since"), name.contains("damaged"));
    }
}

#[test]
fn a_save_moves_few_bytes_however_much_was_played_before() {
    let sandbox = Sandbox::new();
    let disk = TestDisk::of(sandbox.write("data/progress.json", years_of_play()));
    let progress = ProgressWriter::open(disk.clone());
    let mut costs = (100..160).map(|seed| {
        let (before, id) = (disk.bytes_moved.load(Relaxed), format!("g1-w1d1-{seed}"));
        win(&progress, &id);
        progress.update_overview(move |overview| overview.note_generated(&id, true));
        disk.bytes_moved.load(Relaxed) - before
    });
    assert!(costs.all(|bytes| (1..3000).contains(&bytes)));
}

struct TestDisk {
    folder: DataFolder,
    is_full: AtomicBool,
    bytes_moved: AtomicUsize,
}

impl TestDisk {
    fn of(sandbox: &Sandbox) -> Arc<TestDisk> {
        let folder = DataFolder::new(Some(sandbox.path("data")));
        Arc::new(TestDisk { folder, is_full: false.into(), bytes_moved: 0.into() })
    }
}

impl Storage for TestDisk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let bytes = self.folder.read(name)?;
        self.bytes_moved.fetch_add(bytes.as_ref().map_or(0, Vec::len), Relaxed);
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.folder.list(folder)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.bytes_moved.fetch_add(bytes.len(), Relaxed);
        if self.is_full.load(Relaxed) { Err("no space left on device".into()) } else { self.folder.write(name, bytes) }
    }

    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

#[test]
fn what_a_full_disk_refused_is_written_once_there_is_room() {
    let sandbox = Sandbox::new();
    let disk = TestDisk::of(&sandbox);
    disk.is_full.store(true, Relaxed);
    let writer = ProgressWriter::open(disk.clone());
    assert!(!win(&writer, "a") && writer.take_notices()[0].contains("no space left"));
    assert!(!win(&writer, "b") && writer.take_notices().is_empty(), "the player is told once");
    writer.reload();
    disk.is_full.store(false, Relaxed);
    assert!(win(&writer, "c"));
    assert!(["a", "b", "c"].iter().all(|key| progress(&sandbox).is_solved(key)));
}

#[test]
fn the_temporary_file_of_a_killed_write_is_cleared_and_that_of_a_live_one_is_not() {
    let sandbox = Sandbox::new();
    let names = ["out/.miau-killed.tmp", "out/.miau-live.tmp", "out/.other.tmp"];
    names.iter().for_each(|name| _ = sandbox.write(name, "half"));
    let live = std::fs::File::open(sandbox.path(names[1])).unwrap();
    live.lock().unwrap();
    sandbox.miau(&["run", "first-steps", "--record", "out/a.json"]).expect(0, &[]);
    assert_eq!(names.map(|name| sandbox.path(name).exists()), [false, true, true]);
}

#[test]
fn a_replay_names_its_level_file_without_the_path_and_still_finds_it() {
    let sandbox = Sandbox::new();
    sandbox.write("home/ada/a.toml", PUSH_LEVEL).write("keys", "rrrr");
    sandbox.miau(&["run", "home/ada/a.toml", "--moves", "rrrr", "--record", "out/run.json"]).expect(0, &[]);
    let keys = std::fs::File::open(sandbox.path("keys")).unwrap();
    Ran::of(sandbox.command(&["play", "home/ada/a.toml", "--text"]).stdin(keys)).expect(0, &["Won"]);
    for replay in ["out/run.json", "data/replays/file%2Fa.json"] {
        assert!(sandbox.read(replay).contains(r#""file": "a.toml""#));
        sandbox.miau(&["replay", replay, "--verify"]).expect(0, &["Verified"]);
    }
    // The level has since been changed, but a copy of it as it was lies beside the replay.
    sandbox.write("home/ada/a.toml", TRIPWIRE).write("out/a.toml", PUSH_LEVEL);
    sandbox.miau(&["replay", "out/run.json", "--verify"]).expect(0, &["Verified"]);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_litter() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PUSH_LEVEL).write("out/a.png", "old");
    let mut limited = Command::new("sh");
    crate::sandbox::in_english(&mut limited).args([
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
        let progress = ProgressWriter::open(Arc::new(DataFolder::new(Some(folder.clone()))));
        std::io::stderr().write_all(b"saving\n").unwrap();
        for round in 0..10_000 {
            miau::files::write(&folder.join("level.toml"), level(round)).unwrap();
            win(&progress, &format!("level-{}", round % 50));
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

        let progress = progress(&sandbox);
        let solved_now = (0..50).filter(|level| progress.is_solved(&format!("level-{level}"))).count();
        assert!(progress.take_notices().is_empty() && solved_now >= solved);
        solved = solved_now;
        let is_temporary = |entry: &std::fs::DirEntry| entry.path().extension().is_some_and(|it| it == "tmp");
        assert!(std::fs::read_dir(sandbox.path("data")).unwrap().flatten().filter(is_temporary).count() <= 1);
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
    let sandbox = Sandbox::new();
    for day in [date(2027, 12, 28), date(2027, 12, 30), date(2027, 12, 31), date(2028, 1, 1)] {
        progress(&sandbox).note_daily(day, DailyResult::default());
    }
    let progress = progress(&sandbox);
    let latest: Vec<String> = progress.latest_dailies(2).into_iter().map(|(date, _)| date).collect();
    assert_eq!(latest, ["2028-01-01", "2027-12-31"]);
    assert_eq!([1, 2, 3].map(|day| progress.streak(date(2028, 1, day))), [3, 3, 0]);
}
