//! One visit to a level: the game, what the player knows, the time, and saving all that.

use std::collections::VecDeque;
use std::sync::Arc;

use egui::Context;
use miau_content::replay::Replay;
use miau_engine::inference::{Knowledge, News};
use miau_engine::{Command, Game, Input, Level, Outcome, TurnRecord, Word};

use super::Origin;
use super::table::Table;
use crate::app::Env;
use crate::draw::Audience;
use crate::narration::{self, count};
use crate::sound::Cue;
use crate::store::{DailyResult, LevelProgress, Run, keep_replay};

/// A place in a level is saved once the player has been still this long.
const SAVE_DELAY: f64 = 0.6;
/// Entries in the log of a life.
const LOG_LENGTH: usize = 40;
const STOPPED: &str = "The level changed. Your moves stopped";

pub(super) struct Session {
    pub table: Table,
    pub origin: Origin,
    pub knowledge: Knowledge,
    /// Time spent since the first move.
    pub seconds: f64,
    pub won_at: f64,
    /// What the player had achieved before this win.
    pub before: LevelProgress,
    /// Words that the player meets here for the first time.
    pub new_words: Vec<Word>,
    /// The tells of this life, or for an author the firings, each with its turn.
    pub log: VecDeque<(u32, String)>,
    /// Moves that a reload could not replay. They are tried again on the next, unless the player moves first.
    unfitted: Vec<Input>,
    last_tick: Option<f64>,
    last_command: f64,
    is_unsaved: bool,
}

impl Session {
    pub fn new(level: Arc<Level>, origin: Origin, env: &mut Env) -> Session {
        let before = origin.key().and_then(|key| env.progress.levels.get(key)).cloned().unwrap_or_default();
        let (game, milliseconds) = before.resume(&level);
        let mut new_words = narration::words_in_view(&game);
        new_words.retain(|&word| {
            !origin.is_test()
                && level.lexicon.help(word).is_some()
                && !env.progress.seen_words.contains(level.lexicon.spell(word))
        });
        env.narration.push(format!(
            "{}. {} {}",
            level.name,
            narration::rules(&game).replace("\n ", ""),
            narration::whereabouts(&game)
        ));
        Session {
            table: Table::new(game, if origin.is_test() { Audience::Author } else { Audience::Player }, env.now),
            knowledge: before.knowledge.clone(),
            seconds: milliseconds as f64 / 1000.0,
            won_at: 0.0,
            log: VecDeque::new(),
            unfitted: Vec::new(),
            last_tick: None,
            last_command: env.now,
            is_unsaved: false,
            origin,
            before,
            new_words,
        }
    }

    pub fn game(&self) -> &Game {
        &self.table.game
    }

    pub fn level(&self) -> &Arc<Level> {
        self.table.level()
    }

    pub fn is_won(&self) -> bool {
        self.game().state().won()
    }

    pub fn has_secrets(&self) -> bool {
        !self.level().file.hidden.is_empty()
    }

    /// The hidden rules that must not be given away: those that a player has not discovered.
    pub fn secrets(&self) -> impl Iterator<Item = usize> {
        self.knowledge.undiscovered(self.level()).filter(|_| !self.origin.is_test())
    }

    pub fn milliseconds(&self) -> u64 {
        (self.seconds * 1000.0) as u64
    }

    pub fn mark_unsaved(&mut self) {
        self.is_unsaved = true;
    }

    /// Lets time pass, and saves when that is due. True if the level enters a wait by itself now.
    pub fn tick(&mut self, ctx: &Context, env: &mut Env, is_paused: bool) -> bool {
        let is_running = !is_paused && !self.is_won();
        let passed = env.now - self.last_tick.replace(env.now).unwrap_or(f64::NEG_INFINITY);
        // After a longer gap, the screen was not up or the machine was asleep.
        if !is_running || passed > 5.0 {
            self.last_command = if self.is_unsaved { self.last_command } else { env.now };
        } else if !self.game().inputs().is_empty() {
            self.seconds += passed;
        }
        let is_due = |delay: f64| {
            let left = self.last_command + delay - env.now;
            ctx.request_repaint_after_secs(left.max(0.0) as f32);
            left <= 0.0
        };
        let patience = self.level().file.auto_wait_ms.filter(|_| is_running && !self.game().state().control_lost());
        let waits = patience.is_some_and(|milliseconds| is_due(f64::from(milliseconds) / 1000.0));
        if self.is_unsaved && (is_paused || is_due(SAVE_DELAY)) {
            self.save(env);
        }
        waits
    }

    pub fn apply(&mut self, command: Command, env: &mut Env) -> (TurnRecord, Vec<News>) {
        let record = self.table.apply(command, env);
        let news = self.knowledge.learn(&self.table.game, &record);
        env.narration.push(narration::turn(self.game(), &record, &news));
        env.cues.extend(news.iter().find(|news| matches!(news, News::Discovered(_))).map(|_| Cue::Discovery));
        if let (Command::Step(_), Outcome::TooComplex(limit)) = (command, self.game().last_outcome()) {
            env.notify(format!("That move is too complex: {limit}."));
        }
        self.last_command = env.now;
        if record.accepted {
            self.unfitted.clear();
            self.is_unsaved = true;
            self.seconds = if command == Command::Reset { 0.0 } else { self.seconds };
            self.write_log(&record);
            if record.won {
                self.won_at = env.now;
                self.save_win(env);
            }
        }
        (record, news)
    }

    fn write_log(&mut self, record: &TurnRecord) {
        let turn = self.game().state().moves();
        self.log.retain(|entry| entry.0 <= turn && !record.died);
        let in_this_life = record
            .reactions
            .iter()
            .filter(|firing| self.origin.is_test() || record.respawn_seq.is_none_or(|respawn| firing.seq >= respawn));
        for firing in in_this_life.filter(|firing| firing.hidden_rule.is_some()).take(LOG_LENGTH) {
            let line = match &firing.tell {
                tell if self.origin.is_test() => {
                    format!("{} fired{}", firing.rule, if tell.is_some() { "" } else { ", and changed nothing" })
                }
                Some(tell) => narration::pulse(tell),
                None => continue,
            };
            if self.log.back() != Some(&(turn, line.clone())) {
                self.log.push_back((turn, line));
            }
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
    }

    /// Plays the moves so far on a new version of the level. True if that version plays differently.
    pub fn change_level(&mut self, level: Arc<Level>, env: &mut Env) -> bool {
        let differs = level.fingerprint() != self.level().fingerprint();
        let inputs = [self.game().inputs(), &self.unfitted].concat();
        let mut game = Game::new(level.clone());
        let fitted = inputs.iter().take_while(|&&input| game.apply(input.into()).accepted).count();
        if differs {
            env.notices.retract(STOPPED);
        }
        if differs && fitted < inputs.len() {
            let cause = if game.state().won() {
                "the level is won by then".into()
            } else {
                format!("the next one, {}, is refused", inputs[fitted])
            };
            env.notify(format!("{STOPPED} after {fitted} of {}: {cause}.", inputs.len()));
        }
        let old_words = std::mem::take(&mut self.new_words);
        self.new_words =
            old_words.iter().filter_map(|&word| level.lexicon.word(self.level().lexicon.spell(word))).collect();
        self.unfitted = inputs[fitted..].to_vec();
        self.won_at = if differs { env.now } else { self.won_at };
        self.table.change_game(game, differs);
        differs
    }

    fn run(&self) -> Run {
        Run::of(self.game(), self.milliseconds())
    }

    /// Saves the player's place and knowledge, if they have changed.
    pub fn save(&mut self, env: &mut Env) {
        if std::mem::take(&mut self.is_unsaved) {
            let unfinished = (!self.is_won() && !self.game().inputs().is_empty()).then(|| self.run());
            self.store(env, move |level| level.unfinished.clone_from(&unfinished));
        }
    }

    fn store(&self, env: &mut Env, change: impl Fn(&mut LevelProgress) + Send + 'static) {
        let Some(key) = self.origin.key().map(String::from) else { return };
        let knowledge = self.knowledge.clone();
        let is_listed = matches!(self.origin, Origin::Listed { .. });
        let is_generated = matches!(self.origin, Origin::Generated { .. });
        // A word is explained until a level that has it is won.
        let learnt = self.new_words.iter().filter(|_| self.is_won());
        let words: Vec<String> = learnt.map(|&word| self.level().lexicon.spell(word).into()).collect();
        env.progress.update(move |progress| {
            let level = progress.levels.entry(key.clone()).or_default();
            level.note_knowledge(&knowledge);
            change(level);
            progress.seen_words.extend(words.iter().cloned());
            if is_listed {
                progress.note_listed(&key);
            } else if is_generated {
                progress.last_generated = Some(key.clone());
            }
        });
    }

    fn save_win(&mut self, env: &mut Env) {
        let Some(key) = self.origin.key().map(String::from) else { return };
        let run = self.run();
        let known =
            env.progress.levels.get(&key).filter(|known| known.best.as_ref().is_some_and(|best| best.hash == run.hash));
        self.before = known.cloned().unwrap_or_default();
        self.is_unsaved = false;
        let closed = crate::app::menus::closed_worlds(env);
        if self.before.is_beaten_by(&run) {
            keep_replay(&*env.shelf, &key, &self.replay(env));
        }
        self.store(env, move |level| level.note_win(&run));
        if let Origin::Generated { daily: Some(date), .. } = self.origin {
            let result = DailyResult::of(self.game(), narration::result_line(self.game(), Some(date)));
            env.progress.update(move |progress| progress.note_daily(date, &result));
        }
        let still_closed = crate::app::menus::closed_worlds(env);
        for opened in closed.iter().filter(|world| !still_closed.contains(world)) {
            env.notify(format!("A new world is open: {opened}."));
        }
    }

    #[cfg_attr(not(desktop), expect(unused_variables, unused_mut))]
    pub fn replay(&self, env: &Env) -> Replay {
        let mut replay = Replay::record(self.level(), self.game().inputs());
        #[cfg(desktop)]
        if let Some(path) = self.origin.loose_path(env) {
            replay.file = Some(crate::files::absolute(&path).display().to_string());
        }
        replay
    }

    /// `3 moves`, and the deaths if there are any.
    pub fn tally(&self) -> String {
        let state = self.game().state();
        let deaths = (state.deaths() > 0).then(|| format!(" · {}", count(state.deaths() as usize, "death")));
        count(state.moves() as usize, "move") + &deaths.unwrap_or_default()
    }
}
