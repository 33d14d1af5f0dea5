//! Makes each day's level, and plays result codes on it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use jiff::civil::Date;
use miau_content::leaderboard::open_days;
use miau_content::replay::ResultCode;
use miau_content::{built_in, daily};
use miau_engine::generate::Generator;
use miau_engine::job::{Job, NEVER};
use miau_engine::{Catalog, Command, Level, State, spell_moves};
use tokio::sync::{OnceCell, Semaphore};
use tokio::task::spawn_blocking;

use crate::refusal::Refused;

const MOST_MOVES: usize = 2000;
/// The engine's steps of work, for all the turns of one code.
const MOST_EFFORT: u64 = 20_000_000;
/// A longer code is played on a thread apart, one at a time, so that a flood of them holds up no ordinary one.
const ORDINARY_MOVES: usize = 200;
const MOST_LONG_ONES_WAITING: usize = 8;

/// A win that has been played.
pub struct Win {
    pub date: Date,
    pub moves: u32,
    /// As letters.
    pub inputs: String,
}

pub struct Referee {
    levels: Mutex<BTreeMap<Date, Arc<OnceCell<Arc<Level>>>>>,
    waiting_room: Semaphore,
    long_lane: Arc<Semaphore>,
}

impl Default for Referee {
    fn default() -> Referee {
        Referee {
            levels: Mutex::default(),
            waiting_room: Semaphore::new(MOST_LONG_ONES_WAITING),
            long_lane: Semaphore::new(1).into(),
        }
    }
}

/// It can take seconds.
fn make_level(date: Date) -> Arc<Level> {
    let (file, catalog) =
        (Generator::new(daily::recipe_for(date)).run(NEVER), Catalog::build(vec![built_in::core()]).0);
    Level::compile(file, "", None, &catalog).expect("every generated level loads").into()
}

impl Referee {
    async fn level(&self, date: Date) -> Arc<Level> {
        let cell = self.levels.lock().unwrap_or_else(PoisonError::into_inner).entry(date).or_default().clone();
        cell.get_or_init(|| async { spawn_blocking(move || make_level(date)).await.expect("it does not panic") })
            .await
            .clone()
    }

    /// Has the levels of the open days and of tomorrow ready, so that no post waits for one, and drops older ones.
    pub async fn prepare(&self, today: Date) {
        let days = [&open_days(today)[..], &[today.tomorrow().unwrap_or(today)]].concat();
        self.levels.lock().unwrap_or_else(PoisonError::into_inner).retain(|date, _| days.contains(date));
        for date in days {
            self.level(date).await;
        }
    }

    /// The level's name in the code is only ever compared with those of the open days.
    pub async fn verify(&self, text: &str, today: Date) -> Result<Win, Refused> {
        let code =
            ResultCode::find(text).unwrap_or_else(|| Err("expected a result code, which begins with miau1:".into()));
        let code = code.map_err(Refused::Malformed)?;
        let date =
            daily::date_of(&code.level).ok_or_else(|| Refused::WrongDay("this is not a Daily Challenge".into()))?;
        if !open_days(today).contains(&date) {
            let message = format!(
                "this is the challenge of {date}; only today's and yesterday's are taken, and today is {today}"
            );
            return Err(Refused::WrongDay(message));
        }
        if code.inputs.len() > MOST_MOVES {
            return Err(Refused::TooMuchWork(format!("a score may have at most {MOST_MOVES} moves")));
        }
        let level = self.level(date).await;
        if code.inputs.len() <= ORDINARY_MOVES {
            return replay(&code, &level, date);
        }
        let _place = self.waiting_room.try_acquire().map_err(|_| Refused::TooOften(Duration::ZERO))?;
        let turn = self.long_lane.clone().acquire_owned().await;
        spawn_blocking(move || (replay(&code, &level, date), turn).0).await.map_err(|_| Refused::Failed)?
    }
}

/// The moves are first played without their records, which is many times cheaper, and shows what they cost.
fn replay(code: &ResultCode, level: &Arc<Level>, date: Date) -> Result<Win, Refused> {
    let (mut state, mut effort) = (State::new(level), 0);
    for &input in &code.inputs {
        state.step(level, input);
        effort += state.last_effort();
        if effort > MOST_EFFORT {
            return Err(Refused::TooMuchWork("these moves take more work to play than a score may".into()));
        }
    }
    if !state.won() {
        return Err(Refused::NoWin(format!("these moves do not win the challenge of {date}")));
    }
    let game = code.verify(level).map_err(Refused::NoWin)?;
    let commands = Vec::from_iter(game.inputs().iter().map(|&input| Command::from(input)));
    Ok(Win { date, moves: game.state().moves(), inputs: spell_moves(&commands) })
}
