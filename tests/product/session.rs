//! The play session, with no screen: restarts, resumes, and two copies of the game on one level.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use miau::calendar;
use miau::platform::Storage;
use miau::session::{Generated, Origin, Session, ShownHint, Start};
use miau::store::ProgressWriter;
use miau_content::library::Library;
use miau_engine::generate::generate;
use miau_engine::job::Queue;
use miau_engine::{Level, parse_moves, spell_moves};

use crate::sandbox::{Ran, Sandbox};

#[derive(Default)]
struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn describe(&self, name: &str) -> String {
        name.into()
    }
}

/// One player's saves for one level. Each visit reads them afresh, as a new run of the game does.
struct Player {
    level: Arc<Level>,
    origin: Origin,
    storage: Arc<Memory>,
    jobs: Arc<Queue>,
}

impl Player {
    fn new(level: Arc<Level>, origin: Origin) -> Player {
        Player { level, origin, storage: Default::default(), jobs: Default::default() }
    }

    fn of(library: &Library, name: &str) -> Player {
        let (world, source) = library.find(name).unwrap();
        Player::new(library.load(source, Some(world)).unwrap(), Origin::listed(world, source))
    }

    fn named(name: &str) -> Player {
        Player::of(&miau_content::built_in::library(), name)
    }

    fn generated(generated: Generated) -> Player {
        let level = Level::compile(generate(generated.recipe), "", None, &miau_content::built_in::library().catalog);
        Player::new(level.unwrap().into(), Origin::Generated(generated))
    }

    fn progress(&self) -> ProgressWriter {
        ProgressWriter::open(self.storage.clone())
    }

    /// Resumes, plays the moves and saves.
    fn visit(&self, moves: &str) -> Session {
        let (level, origin) = (self.level.clone(), self.origin.clone());
        let mut session = Session::start(level, origin, Start::Resume, self.progress(), self.jobs.clone());
        play(&mut session, moves);
        session
    }
}

fn play(session: &mut Session, moves: &str) {
    parse_moves(moves).unwrap().into_iter().for_each(|command| _ = session.apply(command));
    session.save();
}

fn moves_of(session: &Session) -> String {
    spell_moves(session.game().inputs())
}

#[test]
fn a_restart_can_be_undone_even_after_another_restart_and_after_leaving() {
    let player = Player::named("first-steps");
    let mut session = player.visit("rrr");
    session.pass_time(9.0);
    play(&mut session, "xxrz");
    let mut session = player.visit("");
    assert!(session.can_undo() && session.undo_restart());
    assert_eq!((moves_of(&session).as_str(), session.milliseconds()), ("rrr", 9000));
    play(&mut session, "zzz");
    assert!(!session.can_undo() && !session.undo_restart());
    play(&mut session, "rrrrrurx");
    assert!(!session.undo_restart(), "a run that was won is kept as a record instead");
}

#[test]
fn in_a_move_string_an_undo_does_not_take_a_restart_back() {
    assert_eq!(moves_of(&Player::named("first-steps").visit("rrxz")), "");
    let sandbox = Sandbox::new();
    let keys = std::fs::File::open(sandbox.write("keys", "rrxz\nundo\n").path("keys")).unwrap();
    Ran::of(sandbox.command(&["play", "first-steps", "--text"]).stdin(keys))
        .expect(0, &["There is nothing to undo.\nThe restart is undone, and you are back after 2 moves."]);
}

#[test]
fn a_copy_that_only_waits_saves_its_time_but_does_not_take_the_place_back() {
    let player = Player::named("first-steps");
    let mut idle = player.visit("r");
    idle.pass_time(4.0);
    idle.save();
    assert_eq!(player.visit("r").milliseconds(), 4000);
    idle.pass_time(4.0);
    idle.save();
    assert_eq!(moves_of(&player.visit("")), "rr");
}

#[test]
fn a_daily_challenge_that_is_finished_after_midnight_counts_for_its_day() {
    let yesterday = calendar::today().yesterday().unwrap();
    let mut player = Player::generated(Generated::daily(yesterday));
    assert_eq!(Generated::of(calendar::recipe_for(yesterday), &player.progress()).daily, None, "it was not begun");
    let solution = spell_moves(&player.level.solution().unwrap());
    player.visit(&solution[..1]);
    player.origin = Origin::Generated(Generated::unfinished(&player.progress()).remove(0));
    assert!(player.visit(&solution[1..]).result_line().unwrap().contains(&format!("daily {yesterday}")));
    assert_eq!(player.progress().streak(calendar::today()), 1);
}

#[test]
fn a_long_search_for_a_hint_says_how_far_it_has_got_and_ends_with_a_move() {
    let player = Player::named("trojan-egg");
    let mut session = player.visit("urrdl");
    (0..2).for_each(|_| session.ask_for_hint());
    let mut counts = [0; 2];
    for count in &mut counts {
        let mut steps = 0..4;
        player.jobs.work_while(|| steps.next().is_some());
        let Some(ShownHint::Searching { positions }) = session.hint() else { panic!("the search is over") };
        *count = positions;
    }
    assert!(0 < counts[0] && counts[0] < counts[1]);
    play(&mut session, "z");
    assert!(session.hint().is_none() && !player.jobs.work_while(|| true));
}
