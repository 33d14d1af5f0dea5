//! What a session writes into the player's progress.
//!
//! Another window or tab may be playing the same level. So each write changes only what this session has changed, and
//! the session then takes up what the other has learned.

use std::path::PathBuf;
use std::sync::Arc;

use miau_content::library::notebook_progress_key;
use miau_content::replay::Replay;
use miau_engine::catalog::SettingValues;
use miau_engine::digest::Digest;
use miau_engine::inference::Knowledge;
use miau_engine::{Game, Level};

use super::{Generated, GuessEdit, Origin};
use crate::narration;
use crate::store::{DailyResult, LevelProgress, Product, ProgressWriter, Run};

/// Where a session begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// Where the player left off. The place is saved as it changes.
    Resume,
    /// At the beginning, leaving the saved place alone. Wins and knowledge are still saved.
    Afresh,
}

/// Where the player stands in a level.
pub(super) struct Place {
    /// `None` at the start.
    pub run: Option<Run>,
    pub before_restart: Option<Run>,
}

/// One level's part of the progress.
pub(super) struct SaveSlot {
    progress: ProgressWriter,
    key: String,
    /// The key that the level has with the default settings, if it is played with others.
    usual_key: Option<String>,
    /// Where the knowledge is kept, if the level shares a notebook.
    notebook_key: Option<String>,
    generated: Option<Generated>,
    loose_file: Option<PathBuf>,
    keeps_place: bool,
}

impl SaveSlot {
    /// `None` if nothing about this level is saved. A level of a world becomes the one that was played last.
    ///
    /// Each set of `changed` settings makes another puzzle of the level, and so has records and a place of its own.
    pub fn open(
        origin: &Origin,
        level: &Level,
        changed: &SettingValues,
        start: Start,
        progress: ProgressWriter,
    ) -> Option<SaveSlot> {
        let (key, keeps_place) = (origin.key()?, start == Start::Resume);
        if keeps_place && matches!(origin, Origin::Listed { .. }) {
            let key = key.clone();
            progress.update_overview(move |overview| overview.note_listed(&key));
        }
        let (generated, loose_file) = (origin.generated().cloned(), origin.loose_path().map(PathBuf::from));
        let notebook_key = level.file.notebook.as_ref().map(|name| notebook_progress_key(&key, name));
        let values = changed.iter().map(|((id, name), value)| serde_json::json!([id, name, value])).collect();
        let (key, usual_key) = match changed.is_empty() {
            true => (key, None),
            false => (format!("{key}:{}", &Digest::default().with(&values).finish()[..8]), Some(key)),
        };
        Some(SaveSlot { progress, key, usual_key, notebook_key, generated, loose_file, keeps_place })
    }

    pub fn load(&self) -> Arc<LevelProgress> {
        self.progress.reload_level(&self.key)
    }

    fn knowledge_key(&self) -> &str {
        self.notebook_key.as_ref().unwrap_or(&self.key)
    }

    pub fn knowledge(&self) -> Knowledge {
        self.progress.reload_level(self.knowledge_key()).knowledge.clone()
    }

    /// Resuming drops the evidence that an older release saved wrongly, and rebuilds what it can. The same has to be done
    /// to the save, or the next one would merge the wrong evidence back in.
    pub fn correct_evidence(&self, level: Arc<Level>, resumed: Knowledge) {
        self.progress.update_level(self.knowledge_key(), move |saved| {
            saved.knowledge.resume(&level, &[], |_, _| {});
            saved.knowledge.absorb(&resumed);
        });
    }

    pub fn save_place(&self, place: Place, knowledge: &mut Knowledge) {
        if self.keeps_place {
            self.save(knowledge, move |level| {
                (level.unfinished, level.before_restart) = (place.run.clone(), place.before_restart.clone());
            });
        } else if *knowledge != self.progress.level(self.knowledge_key()).knowledge {
            self.save(knowledge, |_| {});
        }
    }

    /// Saves the time of a run, unless another copy of the game has played on from there.
    pub fn save_time(&self, run: Run) {
        if self.keeps_place {
            self.progress.update_level(&self.key, move |level| {
                if let Some(saved) = level.unfinished.as_mut().filter(|saved| saved.moves == run.moves) {
                    saved.milliseconds = saved.milliseconds.max(run.milliseconds);
                }
            });
        }
    }

    /// A map knows the level by the key that it has with the default settings.
    fn key_on_maps(&self) -> &str {
        self.usual_key.as_ref().unwrap_or(&self.key)
    }

    pub fn products(&self) -> Vec<Product> {
        self.progress.level(self.key_on_maps()).became.clone()
    }

    pub fn save_for_maps(&self, bonuses: u32, became: Vec<Product>) {
        let saved = self.progress.level(self.key_on_maps());
        if bonuses > saved.bonuses || became != saved.became {
            self.progress.update_level(self.key_on_maps(), move |level| {
                (level.bonuses, level.became) = (level.bonuses.max(bonuses), became.clone());
            });
        }
    }

    pub fn save_guess(&self, edit: GuessEdit, knowledge: &mut Knowledge) {
        self.progress.update_level(self.knowledge_key(), move |level| edit.apply(&mut level.knowledge.witness));
        self.save(knowledge, |_| {});
    }

    pub fn save_words(&self, words: &[String]) {
        let words = words.to_vec();
        self.progress.update_overview(move |overview| overview.seen_words.extend(words.iter().cloned()));
    }

    /// Returns the records that stood before, as far as they were made on this version of the level.
    pub fn save_win(&self, won: &Game, milliseconds: u64, knowledge: &mut Knowledge) -> Arc<LevelProgress> {
        let run = Run::of(won, milliseconds);
        let before = Some(self.load()).filter(|level| level.best.as_ref().is_some_and(|best| best.hash == run.hash));
        let before = before.unwrap_or_default();
        if before.is_beaten_by(&run) {
            self.progress.keep_replay(&self.key, Replay::record(won.level(), won.inputs()), self.loose_file.as_deref());
        }
        self.save(knowledge, move |level| level.note_win(&run));
        if let Some(key) = &self.usual_key {
            self.progress.update_level(key, |level| level.won_with_other_settings = true);
        }
        self.progress.update_overview(|overview| overview.has_won = true);
        if let Some(date) = self.generated.as_ref().and_then(|generated| generated.daily) {
            self.progress.note_daily(date, DailyResult::of(won, narration::result_line(won, Some(date))));
        }
        before
    }

    /// Saves the player's evidence along with `change`. `knowledge` gains what another copy of the game has saved.
    fn save(&self, knowledge: &mut Knowledge, change: impl Fn(&mut LevelProgress) + Send + 'static) {
        let (mut ours, generated) = (Some(knowledge.clone()), self.generated.clone());
        // This leaves the saved guesses alone. Each edit of those is saved by itself, so a dropped one stays dropped.
        if let Some(key) = &self.notebook_key
            && let Some(ours) = ours.take().filter(|ours| *ours != self.progress.level(key).knowledge)
        {
            self.progress.update_level(key, move |notebook| notebook.knowledge.absorb(&ours));
        }
        self.progress.update_level(&self.key, move |level| {
            ours.iter().for_each(|ours| level.knowledge.absorb(ours));
            if let Some(generated) = &generated {
                level.daily = generated.daily.map(|date| date.to_string()).or(level.daily.take());
                level.seed_word = generated.seed_word.clone().or(level.seed_word.take());
            }
            change(level);
        });
        let saved = self.progress.level(self.knowledge_key());
        knowledge.absorb(&saved.knowledge);
        knowledge.witness.hypotheses.clone_from(&saved.knowledge.witness.hypotheses);
        if self.generated.is_some() && self.keeps_place {
            let (id, is_unfinished) = (self.key.clone(), self.progress.is_unfinished(&self.key));
            self.progress.update_overview(move |overview| overview.note_generated(&id, is_unfinished));
        }
    }
}
