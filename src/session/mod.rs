//! One visit to a level: its moves and undo, hints, what the player knows, the time, and saving all that.
//!
//! The window, the browser, the terminal and the editor's test run are views of a [`Session`]. It has no screen and no
//! clock of its own.

mod campaign;
mod guesses;
mod hints;
mod life_log;
mod map_visit;
mod origin;
mod saving;

use std::sync::Arc;

use miau_engine::catalog::SettingValues;
use miau_engine::inference::{Knowledge, News};
use miau_engine::job::Runner;
use miau_engine::solver::Goal;
use miau_engine::{BuiltIn, Catalog, Command, Ending, Game, Input, Level, TurnRecord};

use crate::narration::{self, why::Reader};
use crate::store::{LevelProgress, Product, ProgressWriter, Run};
pub use campaign::{Campaign, Onwards};
pub use guesses::GuessEdit;
use hints::Hints;
pub use hints::ShownHint;
use life_log::LifeLog;
pub use map_visit::MapVisit;
use miau_language::tr;
pub use origin::{Generated, LevelFiles, Origin};
pub use saving::Start;
use saving::{Place, SaveSlot};

/// How long a turn lasts while LEVEL IS AUTO.
const LEVEL_IS_AUTO_MS: u32 = 500;

/// What one command did, and what the player learned from it.
pub struct Turn {
    pub record: TurnRecord,
    pub news: Vec<News>,
}

/// What came of playing the moves so far on a new version of the level.
pub struct Reload {
    pub plays_differently: bool,
    /// Why the moves stopped short, such as `after 1 of 2: the next one, right, is refused`.
    pub stopped: Option<String>,
}

pub struct Session {
    origin: Origin,
    game: Game,
    changed_settings: SettingValues,
    knowledge: Knowledge,
    log: LifeLog,
    hints: Hints,
    runner: Arc<dyn Runner>,
    /// Time spent since the first move.
    seconds: f64,
    /// The run that the last restart gave up.
    before_restart: Option<Run>,
    /// Moves that a reload could not replay. They are tried again on the next, unless the player moves first.
    unplayed: Vec<Input>,
    /// `None` in a test run.
    slot: Option<SaveSlot>,
    has_unsaved_moves: bool,
    has_unsaved_time: bool,
    earlier_records: Arc<LevelProgress>,
    /// What its entrance on a map had become before this visit.
    earlier_products: Vec<Product>,
}

impl Session {
    /// `catalog` is the one that the level was loaded against.
    pub fn start(
        level: Arc<Level>,
        catalog: &Catalog,
        origin: Origin,
        start: Start,
        progress: ProgressWriter,
        runner: Arc<dyn Runner>,
    ) -> Session {
        let changed_settings = catalog.changed_settings(&level.settings);
        let slot = SaveSlot::open(&origin, &level, &changed_settings, start, progress);
        let saved = slot.as_ref().map(SaveSlot::load).unwrap_or_default();
        let known = slot.as_ref().map(SaveSlot::knowledge).unwrap_or_default();
        let mut session = Session {
            game: Game::new(level),
            knowledge: known.clone(),
            log: LifeLog::default(),
            hints: Hints::default(),
            seconds: 0.0,
            before_restart: saved.before_restart.clone().filter(|_| start == Start::Resume),
            unplayed: Vec::new(),
            has_unsaved_moves: false,
            has_unsaved_time: false,
            earlier_records: saved.clone(),
            earlier_products: slot.as_ref().map(SaveSlot::products).unwrap_or_default(),
            changed_settings,
            origin,
            runner,
            slot,
        };
        session.go_to(saved.unfinished.as_ref().filter(|_| start == Start::Resume));
        if let Some(slot) = session.slot.as_ref().filter(|_| session.knowledge != known) {
            slot.correct_evidence(session.level().clone(), session.knowledge.clone());
        }
        session
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn level(&self) -> &Arc<Level> {
        self.game.level()
    }

    /// Those that the level reads, and that are not at their default. With others it takes another session.
    pub fn changed_settings(&self) -> &SettingValues {
        &self.changed_settings
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn is_won(&self) -> bool {
        self.game.state().won()
    }

    /// Whether a second set of keys moves what is YOU2.
    pub fn has_second_player(&self) -> bool {
        self.level().lexicon.numbered(BuiltIn::You2).is_some()
    }

    /// After how many milliseconds without a move the level enters a wait by itself, if it does so now.
    pub fn auto_wait_ms(&self) -> Option<u32> {
        let auto = self.level().lexicon.built_in_properties(|word| word == BuiltIn::Auto);
        let is_auto = self.game.state().level_itself().0.meets(auto);
        self.level().file.auto_wait_ms.or(is_auto.then_some(LEVEL_IS_AUTO_MS))
    }

    pub fn milliseconds(&self) -> u64 {
        (self.seconds * 1000.0).round() as u64
    }

    /// What the player had achieved here before the latest win, or before this visit.
    pub fn earlier_records(&self) -> &LevelProgress {
        &self.earlier_records
    }

    /// The pulses of this life, or for an author the firings. Each has the number of its move; the latest is first.
    pub fn this_life(&self) -> impl Iterator<Item = (usize, &str)> {
        self.log.this_life()
    }

    pub fn has_hidden_rules(&self) -> bool {
        !self.level().file.hidden.is_empty()
    }

    /// The hidden rules that must not be given away: those that a player has not discovered.
    pub fn secrets(&self) -> impl Iterator<Item = usize> {
        self.knowledge.undiscovered(self.level()).filter(|_| !self.origin.is_for_author())
    }

    /// Who is playing, for an explanation of the last turn.
    pub fn reader(&self) -> Reader {
        if self.origin.is_for_author() { Reader::Author } else { Reader::Player { secrets: self.secrets().collect() } }
    }

    /// Carries out a command as a move string means it. A win is saved at once.
    pub fn apply(&mut self, command: Command) -> Turn {
        if command == Command::Reset {
            self.before_restart = self.unfinished_run().or(self.before_restart.take());
            self.seconds = 0.0;
        }
        let record = self.game.apply(command);
        let news = self.knowledge.learn(&self.game, &record);
        if record.accepted {
            self.unplayed.clear();
            self.hints.follow(command);
            self.log.write(&self.game, &record, self.origin.is_for_author());
            self.has_unsaved_moves = true;
            if record.won {
                self.save_win();
            }
        }
        Turn { record, news }
    }

    /// There is a move or a restart to take back.
    pub fn can_undo(&self) -> bool {
        self.game.undoable() > 0 || self.can_undo_restart()
    }

    fn can_undo_restart(&self) -> bool {
        self.game.inputs().is_empty() && self.before_restart.as_ref().is_some_and(|run| run.is_on(self.level()))
    }

    /// At the level's start, brings back the run that the last restart gave up. True if it did.
    ///
    /// A view tries this first when the player asks to undo. It is no [`Command`], so `xz` in a move string still ends
    /// at the start.
    pub fn undo_restart(&mut self) -> bool {
        let can_undo = self.can_undo_restart();
        if let Some(run) = self.before_restart.take_if(|_| can_undo) {
            self.go_to(Some(&run));
            (self.hints, self.has_unsaved_moves) = (Hints::default(), true);
        }
        can_undo
    }

    /// Counts time towards the run. Before the first move and after the win, none counts.
    pub fn pass_time(&mut self, seconds: f64) {
        if !self.game.inputs().is_empty() && !self.is_won() {
            self.seconds += seconds;
            self.has_unsaved_time = true;
        }
    }

    /// First the level's own hint, then the solver's advice. [`Session::hint`] has the answer.
    pub fn ask_for_hint(&mut self) {
        self.hints.ask(&self.game, Goal::any().avoiding(self.secrets()), &*self.runner);
    }

    pub fn hide_hint(&mut self) {
        self.hints.hide();
    }

    /// The hint that is to be shown now, if any.
    pub fn hint(&mut self) -> Option<ShownHint> {
        let keeps_secrets = self.secrets().next().is_some();
        self.hints.shown(&self.game, keeps_secrets)
    }

    /// The move that the hint on show advises.
    pub fn advised_input(&self) -> Option<Input> {
        self.hints.advised_input()
    }

    /// Changes the player's guesses, and saves that at once.
    pub fn edit_guesses(&mut self, edit: GuessEdit) {
        edit.apply(&mut self.knowledge.witness);
        if let Some(slot) = &self.slot {
            slot.save_guess(edit, &mut self.knowledge);
        }
    }

    /// Stops explaining these words in other levels.
    pub fn note_words_learnt(&self, words: &[String]) {
        self.slot.iter().for_each(|slot| slot.save_words(words));
    }

    /// The won game as one line to share, if its level can be made from its id.
    pub fn result_line(&self) -> Option<String> {
        let generated = self.origin.generated().filter(|_| self.is_won())?;
        Some(narration::result_line(&self.game, generated.daily))
    }

    /// Takes up a newer reading of the level's file.
    pub fn refresh_origin(&mut self, files: &LevelFiles) {
        self.origin.refresh(files);
    }

    /// Plays the moves so far on a new version of the level.
    pub fn change_level(&mut self, level: Arc<Level>) -> Reload {
        let plays_differently = level.fingerprint() != self.level().fingerprint();
        let inputs = [self.game.inputs(), &self.unplayed].concat();
        let mut trial = Game::new(level.clone());
        let played = inputs.iter().take_while(|&&input| trial.apply(input.into()).accepted).count();
        self.replay(&level, &inputs[..played]);
        self.unplayed = inputs[played..].to_vec();
        if plays_differently {
            self.hints = Hints::default();
        }
        let stopped = self.unplayed.first().filter(|_| plays_differently).map(|next| {
            let (all, next) = (inputs.len(), narration::input(*next));
            match self.is_won() {
                true => tr!("replaying-stopped-won", played, all),
                false => tr!("replaying-stopped-refused", played, all, next),
            }
        });
        Reload { plays_differently, stopped }
    }

    /// Plays the moves of an earlier visit, as far as they go.
    pub fn go_on_from(&mut self, inputs: Vec<Input>) {
        self.unplayed = inputs;
        self.change_level(self.level().clone());
    }

    pub fn has_unsaved_moves(&self) -> bool {
        self.has_unsaved_moves
    }

    /// Saves the place, the time and the knowledge, as far as they have changed.
    pub fn save(&mut self) {
        let has_moved = std::mem::take(&mut self.has_unsaved_moves);
        let has_waited = std::mem::take(&mut self.has_unsaved_time);
        let Some(slot) = self.slot.as_ref().filter(|_| has_moved || has_waited) else { return };
        let run = self.unfinished_run();
        if has_moved {
            self.save_for_maps();
            // A level that has turned into something is entered afresh the next time.
            let run = run.filter(|_| self.game.state().ending() != Some(Ending::Transformed));
            slot.save_place(Place { run, before_restart: self.before_restart.clone() }, &mut self.knowledge);
        } else if let Some(run) = run {
            slot.save_time(run);
        }
    }

    /// A transformation that is undone leaves the entrance as it was. A bonus stays.
    fn save_for_maps(&self) {
        let products = Some(Product::all_of(&self.game)).filter(|products| !products.is_empty());
        let products = products.unwrap_or_else(|| self.earlier_products.clone());
        self.slot.iter().for_each(|slot| slot.save_for_maps(self.game.state().bonus(), products.clone()));
    }

    fn save_win(&mut self) {
        self.save_for_maps();
        (self.has_unsaved_moves, self.has_unsaved_time, self.before_restart) = (false, false, None);
        let milliseconds = self.milliseconds();
        if let Some(slot) = &self.slot {
            self.earlier_records = slot.save_win(&self.game, milliseconds, &mut self.knowledge);
        }
    }

    fn unfinished_run(&self) -> Option<Run> {
        (!self.is_won() && !self.game.inputs().is_empty()).then(|| Run::of(&self.game, self.milliseconds()))
    }

    /// Goes to the end of a saved run. With none, or one from another version of the level, that is the start.
    fn go_to(&mut self, run: Option<&Run>) {
        let run = run.filter(|run| run.is_on(self.level()));
        self.seconds = run.map_or(0.0, |run| run.milliseconds as f64 / 1000.0);
        self.replay(&self.level().clone(), &run.map_or(Vec::new(), Run::inputs));
    }

    /// Begins `level` and plays moves that the player has made before. They bring back the life as it was, with what it
    /// has touched and seen, and count as no further evidence.
    fn replay(&mut self, level: &Arc<Level>, inputs: &[Input]) {
        let (mut log, is_for_author) = (LifeLog::default(), self.origin.is_for_author());
        self.game = self.knowledge.resume(level, inputs, |game, record| log.write(game, record, is_for_author));
        self.log = log;
    }
}
