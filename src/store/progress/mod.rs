//! What the player has done.
//!
//! Each level has a file of its own, so that a save costs the same however much was played before it. A file is read
//! when it is first asked for.

mod format_1;
mod records;
mod transfer;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Date;
use miau_content::library::World;
use miau_content::replay::Replay;

use super::document::{Contents, Saved};
use super::replays;
use crate::platform::Storage;
use format_1::OldProgress;
pub use records::{DailyResult, LevelProgress, Product, Run};
use records::{DailyYear, Overview};
pub use transfer::PROGRESS_FILE;

const FORMAT: u32 = 2;
const LEVELS: &str = "progress/levels";

/// The player's progress, to be read. Changes go through a [`ProgressWriter`].
pub struct Progress {
    storage: Arc<dyn Storage>,
    old: OldProgress,
    overview: RefCell<Saved<Overview>>,
    /// By [`World::progress_key`].
    levels: RefCell<BTreeMap<String, Saved<LevelProgress>>>,
    years: RefCell<BTreeMap<i16, Saved<DailyYear>>>,
    notices: RefCell<Notices>,
}

#[derive(Default)]
struct Notices {
    untold: Vec<String>,
    /// A full disk fails for every file, and is told for only the first.
    last_failure: Option<String>,
}

impl Notices {
    fn take_from<T: Contents>(&mut self, file: &mut Saved<T>) {
        let Some(notice) = file.take_notice() else { return };
        let failure = file.failure().map(String::from);
        if failure.is_none() || std::mem::replace(&mut self.last_failure, failure) != self.last_failure {
            self.untold.push(notice);
        }
    }
}

/// The file of a level. Its hash keeps apart keys that differ only in case, in signs or far from their start.
fn file_of(key: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    let (stem, hash): (String, _) =
        (key.chars().take(40).map(plain).collect(), key.bytes().fold(0xCBF2_9CE4_8422_2325, fnv_1a));
    format!("{LEVELS}/{stem}-{hash:016x}.json")
}

impl Progress {
    fn with_level<R>(&self, key: &str, work: impl FnOnce(&mut Saved<LevelProgress>) -> R) -> R {
        let mut levels = self.levels.borrow_mut();
        self.with_file(levels.entry(key.into()), || (file_of(key), self.old.level(key)), work)
    }

    fn with_year<R>(&self, year: i16, work: impl FnOnce(&mut Saved<DailyYear>) -> R) -> R {
        let mut years = self.years.borrow_mut();
        self.with_file(years.entry(year), || (format!("progress/daily-{year}.json"), self.old.year(year)), work)
    }

    /// `describe` gives the file's name, and what to start from if there is no such file.
    fn with_file<T: Contents, R>(
        &self,
        entry: Entry<impl Ord, Saved<T>>,
        describe: impl FnOnce() -> (String, T),
        work: impl FnOnce(&mut Saved<T>) -> R,
    ) -> R {
        let file = entry.or_insert_with(|| {
            let (name, initial) = describe();
            Saved::open_at(self.storage.clone(), name, FORMAT, initial)
        });
        let result = work(file);
        self.notices.borrow_mut().take_from(file);
        result
    }

    pub fn overview(&self) -> Arc<Overview> {
        self.overview.borrow().snapshot()
    }

    /// A level that was never played has the default.
    pub fn level(&self, key: &str) -> Arc<LevelProgress> {
        self.with_level(key, |file| file.snapshot())
    }

    pub fn is_unfinished(&self, key: &str) -> bool {
        self.level(key).unfinished.is_some()
    }

    pub fn is_solved(&self, key: &str) -> bool {
        self.level(key).is_solved()
    }

    pub fn solved_in(&self, world: &World) -> usize {
        world.levels.iter().filter(|level| self.is_solved(&world.progress_key(level))).count()
    }

    /// The best result of a day's challenge.
    pub fn daily(&self, date: Date) -> Option<DailyResult> {
        self.with_year(date.year(), |year| year.days.get(&date.to_string()).cloned())
    }

    /// The results of the last `most` challenges that were solved, each with its date, the latest first.
    pub fn latest_dailies(&self, most: usize) -> Vec<(String, DailyResult)> {
        let latest_in = |&year: &i16| {
            let year = self.with_year(year, |year| year.snapshot());
            Vec::from_iter(year.days.iter().rev().take(most).map(|(date, result)| (date.clone(), result.clone())))
        };
        self.overview().daily_years.iter().rev().flat_map(latest_in).take(most).collect()
    }

    /// Days in a row with a solved challenge, up to today or, while that is still open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_solved = |day: &Date| self.daily(*day).is_some();
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}

/// The right to change the player's progress. Its clones all share one [`Progress`].
///
/// As with [`Saved::update`], a change is a function, and is applied to what its file holds at that moment.
#[derive(Clone)]
pub struct ProgressWriter(Rc<Progress>);

impl std::ops::Deref for ProgressWriter {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        &self.0
    }
}

impl ProgressWriter {
    /// Never fails: what cannot be read counts as not played, and [`ProgressWriter::take_notices`] says why.
    pub fn open(storage: Arc<dyn Storage>) -> ProgressWriter {
        let (old, notice) = OldProgress::open(&storage);
        let mut overview = Saved::open_at(storage.clone(), "progress/overview.json".into(), FORMAT, old.overview());
        let mut notices = Notices { untold: Vec::from_iter(notice), last_failure: None };
        notices.take_from(&mut overview);
        let (levels, years) = Default::default();
        ProgressWriter(Rc::new(Progress {
            storage,
            old,
            overview: overview.into(),
            levels,
            years,
            notices: notices.into(),
        }))
    }

    /// What the player should be told, once.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.borrow_mut().untold)
    }

    /// True if the file was written.
    pub fn update_level(&self, key: &str, change: impl Fn(&mut LevelProgress) + Send + 'static) -> bool {
        let is_written = self.with_level(key, |file| file.update(change));
        if is_written && self.notices.borrow_mut().last_failure.take().is_some() {
            self.flush();
        }
        is_written
    }

    /// Most saves leave the overview as it is, and then it is not written.
    pub fn update_overview(&self, change: impl Fn(&mut Overview) + Send + 'static) {
        let mut file = self.overview.borrow_mut();
        file.reload();
        let mut changed = Overview::clone(&file);
        change(&mut changed);
        if changed != **file {
            file.update(change);
        }
        self.notices.borrow_mut().take_from(&mut file);
    }

    /// Keeps a day's result, unless there is a better one.
    pub fn note_daily(&self, date: Date, result: DailyResult) {
        self.update_overview(move |overview| _ = overview.daily_years.insert(date.year()));
        self.with_year(date.year(), |year| year.update(move |year| year.note(date, &result)));
    }

    /// Keeps the replay of a level's best run. `file` is where a loose level is.
    pub fn keep_replay(&self, key: &str, mut replay: Replay, file: Option<&std::path::Path>) {
        if let Some(file) = file {
            replays::link_level_file(&*self.storage, &mut replay, file);
        }
        replays::keep(&*self.storage, key, &replay);
    }

    /// Takes up what another copy of the game has saved about one level.
    pub fn reload_level(&self, key: &str) -> Arc<LevelProgress> {
        self.with_level(key, |file| {
            file.reload();
            file.snapshot()
        })
    }

    /// Takes up all that another copy of the game has saved.
    pub fn reload(&self) {
        self.overview.borrow_mut().reload();
        self.levels.borrow_mut().retain(|_, file| !file.is_written() || file.failure().is_some());
        self.years.borrow_mut().retain(|_, file| !file.is_written() || file.failure().is_some());
    }

    /// Tries once more to save what a full or locked disk refused.
    pub fn flush(&self) {
        self.overview.borrow_mut().flush();
        self.levels.borrow_mut().values_mut().for_each(|file| _ = file.flush());
        self.years.borrow_mut().values_mut().for_each(|file| _ = file.flush());
    }
}
