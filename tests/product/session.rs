//! The play session, with no screen: restarts, resumes, and two copies of the game on one level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use miau::calendar;
use miau::platform::Storage;
use miau::session::{Generated, GuessEdit, Origin, Session, ShownHint, Start};
use miau::store::ProgressWriter;
use miau_content::library::{Library, World};
use miau_engine::catalog::NoFiles;
use miau_engine::generate::{Mulberry32, Recipe, generate};
use miau_engine::inference::{Claim, Hypothesis, Standing};
use miau_engine::job::Queue;
use miau_engine::{Command, Input, Level, LevelSource, parse_moves, spell_moves};
use strum::VariantArray;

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

    fn list(&self, folder: &str) -> Vec<String> {
        let files = self.0.lock().unwrap();
        files.keys().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/')).map(String::from).collect()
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
        let mut session =
            Session::start(level, &Default::default(), origin, Start::Resume, self.progress(), self.jobs.clone());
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

fn guess(subject: &str, claim: Claim, object: &str) -> Hypothesis {
    Hypothesis { subject: subject.into(), claim, object: object.into(), confirmed: false }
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
fn a_resumed_life_remembers_what_it_has_touched_and_seen() {
    let player = Player::named("pecking-order");
    let log = |session: &Session| Vec::from_iter(session.this_life().map(|(turn, line)| (turn, line.to_owned())));
    let before = log(&player.visit("rrrrd"));
    assert!(!before.is_empty());
    assert_eq!(log(&player.visit("")), before);
    let session = player.visit("ddr");
    for claim in [Claim::MakesSafe, Claim::MakesDangerous] {
        let trials = session.knowledge().witness.trials(&guess("blue", claim, "yellow"));
        assert!(trials.iter().all(|trial| !trial.seen.contains("without")), "{trials:?}");
    }
}

/// All that the notebook and the side panel can say. Of many like touches only some are kept, so each counts once.
fn account_of(session: &Session) -> BTreeSet<String> {
    let (knowledge, nouns) = (session.knowledge(), Vec::from_iter(session.knowledge().witness.touched()));
    let mut lines = BTreeSet::from_iter(session.this_life().map(|entry| format!("{entry:?}")));
    lines.insert(format!("{:?}", knowledge.observations(session.level())));
    for (subject, object) in nouns.iter().flat_map(|subject| nouns.iter().map(move |object| (subject, object))) {
        for hypothesis in Claim::VARIANTS.iter().map(|&claim| guess(subject, claim, object)) {
            let trials = knowledge.witness.trials(&hypothesis);
            lines.extend(trials.iter().map(|it| format!("{hypothesis}: {} {}", it.supports, it.seen)));
        }
    }
    lines
}

/// The engine's tests show that a walk in one sitting contradicts no true guess. So neither does one with breaks.
#[test]
fn leaving_and_resuming_between_any_moves_changes_no_evidence() {
    let library = miau_content::built_in::library();
    let built_in = library.levels().filter(|(_, level)| level.hidden_rules() > 0);
    let endless = |seed: u32| {
        let recipe = Recipe { seed, world: 1 + seed as u8 % 5, difficulty: 2, ..Recipe::default() };
        Player::generated(Generated { recipe, daily: None, seed_word: None })
    };
    let players = built_in.map(|(_, level)| Player::of(&library, &level.full_id())).chain((0..20).map(endless));
    let (mut random, mut lines_compared) = (Mulberry32::new(13), 0);
    for player in players {
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        // Parts of the solution lead to where things happen.
        let (solution, mut walk) = (player.level.solution().unwrap(), Vec::new());
        for _ in 0..3 {
            walk.extend(&solution[..below(solution.len())]);
            walk.extend((0..25).map(|_| if below(5) == 0 { Command::Undo } else { Input::ALL[below(5)].into() }));
            walk.push(Command::Reset);
        }
        let mut unbroken = Player::new(player.level.clone(), player.origin.clone()).visit("");
        let mut resumed = player.visit("");
        for (played, &command) in walk.iter().enumerate() {
            unbroken.apply(command);
            resumed.apply(command);
            if below(3) == 0 && !resumed.is_won() {
                resumed.save();
                resumed = player.visit("");
                let (told, expected) = (account_of(&resumed), account_of(&unbroken));
                let differences = Vec::from_iter(told.symmetric_difference(&expected));
                assert!(
                    differences.is_empty(),
                    "{} after {}: {differences:?}",
                    player.level.id,
                    spell_moves(&walk[..=played])
                );
                lines_compared += told.len();
            }
        }
    }
    assert!(lines_compared > 10_000, "{lines_compared}");
}

#[test]
fn two_copies_on_one_level_keep_each_others_guesses_and_evidence() {
    let player = Player::named("out-of-the-blue");
    let (mut one, mut other) = (player.visit(""), player.visit(""));
    let (safe, dangerous) = (guess("blue", Claim::IsSafe, ""), guess("red", Claim::IsDangerous, ""));
    one.edit_guesses(GuessEdit::Add(safe.clone()));
    play(&mut one, "rr");
    play(&mut other, "w");
    other.edit_guesses(GuessEdit::Add(dangerous.clone()));
    for session in [&other, &player.visit("")] {
        assert_eq!(session.knowledge().witness.hypotheses, [safe.clone(), dangerous.clone()]);
        assert_eq!(session.knowledge().witness.standing(&safe), Standing::Supported);
    }
    one.edit_guesses(GuessEdit::Drop(safe));
    play(&mut other, "w");
    assert_eq!(player.visit("").knowledge().witness.hypotheses, [dangerous], "a dropped guess stays dropped");
}

#[test]
fn evidence_from_two_copies_adds_up_to_a_discovery() {
    let player = Player::named("out-of-the-blue");
    let copies = [player.visit(""), player.visit(""), player.visit("")];
    for ((mut copy, moves), is_known) in copies.into_iter().zip(["rr", "rr", "wrr"]).zip([false, false, true]) {
        play(&mut copy, moves);
        let rule = &player.level.file.hidden[0].id;
        assert_eq!(player.progress().level("out-of-the-blue").knowledge.has_discovered(rule), is_known);
    }
}

#[test]
fn levels_that_share_a_notebook_share_evidence_discoveries_and_guesses() {
    let storage = Arc::new(Memory::default());
    let player = |id: &str, notebook: &str, noun: &str| {
        let text = format!(
            "id = '{id}'\nnotebook = '{notebook}'\ngiven = ['MIAU IS YOU']\nmap = 'miau {noun} .'
            hidden = [{{ id = '{noun}', trigger = 'player_touch', condition.object = '{noun}', effect = 'disappear', description = 'It goes.' }}]"
        );
        let mut library = miau_content::built_in::library();
        let source = LevelSource::from_toml(&format!("{id}.toml"), &text, &NoFiles).unwrap();
        library.worlds = vec![World::loose("Mine", vec![source])];
        Player { storage: storage.clone(), ..Player::of(&library, id) }
    };
    let mut first = player("first", "garden", "egg").visit("r");
    first.edit_guesses(GuessEdit::Add(guess("egg", Claim::IsDangerous, "")));
    assert!(!first.knowledge().has_discovered("egg"));
    let second = player("second", "garden", "egg").visit("r");
    assert!(second.knowledge().has_discovered("egg"), "the same move on another level is new evidence");
    assert_eq!(second.knowledge().witness.hypotheses.len(), 1);

    let third = player("third", "garden", "key");
    assert_eq!(third.visit("").knowledge().discoveries_elsewhere(&third.level), ["It goes."]);
    assert!(!player("fourth", "cellar", "egg").visit("r").knowledge().has_discovered("egg"));
}

#[test]
fn false_evidence_in_an_old_save_goes_and_does_not_come_back() {
    let lived = serde_json::json!([{ "history": 1, "life": 1, "turn": 3, "died": false }]);
    let forgot_blue = serde_json::json!([{ "history": 1, "life": 1, "turn": 8, "after": [] }]);
    for (name, sightings, true_guess) in [
        ("midas", lived, guess("yellow", Claim::IsDangerous, "")),
        ("pecking-order", forgot_blue, guess("blue", Claim::MakesSafe, "yellow")),
    ] {
        let knowledge = serde_json::json!({ "witness": { "sightings": { "yellow": sightings } } });
        let (player, old) =
            (Player::named(name), serde_json::json!({ "levels": { name: { "knowledge": knowledge } } }));
        player.storage.write("progress.json", old.to_string().as_bytes()).unwrap();
        for moves in ["", "w", ""] {
            assert_eq!(player.visit(moves).knowledge().witness.standing(&true_guess), Standing::Untested, "{name}");
        }
    }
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
    (0..3).for_each(|_| session.ask_for_hint());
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
