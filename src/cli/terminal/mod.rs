//! `miau play --text`: lines in, lines out, so that a screen reader can follow.

mod guesses;

use std::io::{BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::time::Instant;

use miau_content::library::loose_progress_key;
use miau_content::replay::Replay;
use miau_engine::generate::Recipe;
use miau_engine::inference::Knowledge;
use miau_engine::solver::{Goal, HintSearch, NEVER};
use miau_engine::{Command, Dir, Game, Input, Level, parse_moves};

use super::output::{note, say};
use super::{Context, Found, Outcome};
use crate::store::{DailyResult, Progress, Run, Saved, keep_replay};
use crate::{calendar, files, narration};

const HELP: &str =
    "Type moves and press Enter: u, r, d, l, w to wait, z to undo, x to restart; several in a row work too.
Or type: look (what is where), board, rules, words (what each does), notes, hint, help, quit.";
const LONGEST_LINE: u64 = 1 << 20;

struct Terminal<'a> {
    context: &'a Context,
    found: &'a Found,
    progress: Saved<Progress>,
    key: String,
    daily: Option<jiff::civil::Date>,
    game: Game,
    knowledge: Knowledge,
    /// The time spent on the game before this visit.
    milliseconds: u64,
    began: Instant,
    hint_was_told: bool,
    /// A person is typing. Piped moves always start from the beginning, and leave the saved place alone.
    keeps_place: bool,
}

pub(super) fn play(context: &Context, found: &Found, level: Arc<Level>) -> Outcome {
    let key = match (&found.world, &found.path) {
        (Some(world), _) => world.progress_key(&found.source),
        (None, Some(_)) => loose_progress_key(&found.source.id),
        (None, None) => level.id.clone(),
    };
    let (progress, keeps_place) =
        (Saved::<Progress>::open(Arc::new(context.data.clone())), std::io::stdin().is_terminal());
    let before = progress.levels.get(&key).cloned().unwrap_or_default();
    let (game, milliseconds) = if keeps_place { before.resume(&level) } else { (Game::new(level), 0) };
    let (knowledge, began) = (before.knowledge, Instant::now());
    let daily = calendar::day_of(&key);
    Terminal {
        context,
        found,
        progress,
        key,
        daily,
        game,
        knowledge,
        milliseconds,
        began,
        hint_was_told: false,
        keeps_place,
    }
    .converse()
}

impl Terminal<'_> {
    fn introduce(&self) -> Outcome {
        let (game, level) = (&self.game, self.game.level());
        let (board, rules) = (narration::board(game), narration::rules(game));
        say(format_args!("{}\n\n{board}\n{rules}\n{}\n\n{HELP}", level.name, narration::whereabouts(game)))?;
        if !level.file.hidden.is_empty() {
            say("This level has hidden rules. To test an idea, type: guess, guesses, confirm 1, drop 1.")?;
        }
        narration::clock(game).into_iter().try_for_each(say)?;
        if level.file.auto_wait_ms.is_some() {
            say("In a window, this level goes on by itself. Here time passes only when you move or wait.")?;
        }
        match game.inputs().len() {
            0 => Ok(()),
            moves => say(format_args!("You left off after {}; x starts again.", narration::count(moves, "move"))),
        }
    }

    /// Called after each line, so that Ctrl+C loses nothing.
    fn save(&mut self) {
        let run = Run::of(&self.game, self.milliseconds + self.began.elapsed().as_millis() as u64);
        let before = self.progress.levels.get(&self.key).cloned().unwrap_or_default();
        let (key, knowledge, is_won) = (self.key.clone(), self.knowledge.clone(), self.game.state().won());
        if is_won && before.is_beaten_by(&run) {
            let mut replay = Replay::record(self.game.level(), self.game.inputs());
            replay.file = self.found.path.as_deref().map(|path| files::absolute(path).display().to_string());
            keep_replay(&self.context.data, &key, &replay);
        }
        let has_moved = self.keeps_place && run.moves != before.unfinished.unwrap_or_default().moves;
        if is_won || has_moved || knowledge != before.knowledge {
            self.progress.update(move |progress| {
                let level = progress.levels.entry(key.clone()).or_default();
                level.note_knowledge(&knowledge);
                if is_won {
                    level.note_win(&run);
                } else if has_moved {
                    level.unfinished = (!run.moves.is_empty()).then(|| run.clone());
                }
            });
        }
        self.progress.take_notice().into_iter().for_each(note);
    }

    fn converse(&mut self) -> Outcome {
        self.progress.take_notice().into_iter().for_each(note);
        self.introduce()?;
        let (stdin, mut line) = (std::io::stdin(), Vec::new());
        while !self.game.state().won() {
            if stdin.is_terminal() {
                let _ = write!(std::io::stdout(), "> ").and_then(|()| std::io::stdout().flush());
            }
            line.clear();
            if stdin.lock().take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0) == 0 {
                break;
            }
            match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "quit" | "q" | "exit" => break,
                request => {
                    let answered = self.answer(request);
                    self.save();
                    answered?;
                }
            }
        }
        if self.game.state().won() && Recipe::from_id(&self.key).is_some() {
            return self.share();
        }
        Ok(())
    }

    /// Gives the result of a generated level, and counts it if that is today's challenge.
    fn share(&mut self) -> Outcome {
        let line = narration::result_line(&self.game, self.daily);
        if let Some(date) = self.daily {
            let result = DailyResult::of(&self.game, line.clone());
            self.progress.update(move |progress| progress.note_daily(date, &result));
            say(format_args!("Streak: {}.", narration::count(self.progress.streak(date), "day")))?;
        }
        say(line)
    }

    fn answer(&mut self, request: &str) -> Outcome {
        if let Some(answer) = guesses::answer(request, &self.game, &mut self.knowledge.witness) {
            return say(answer);
        }
        let (game, level) = (&self.game, self.game.level().clone());
        let spelled_out =
            Dir::ALL.map(Input::Move).into_iter().chain([Input::Wait]).find(|input| input.to_string() == request);
        let commands = match request {
            "look" => return say(narration::survey(game)),
            "board" | "b" => return say(narration::board(game)),
            "rules" => return say(narration::rules(game)),
            "words" => return say(narration::word_help(game)),
            "notes" => {
                return say(
                    narration::observations(&level, &self.knowledge).unwrap_or("You have observed nothing yet.".into())
                );
            }
            "hint" | "h" => return say(self.hint()),
            "help" | "?" => return say(HELP),
            "undo" => Ok(vec![Command::Undo]),
            "restart" | "reset" => Ok(vec![Command::Reset]),
            _ => spelled_out.map_or_else(|| parse_moves(request), |input| Ok(vec![input.into()])),
        };
        let Ok(commands) = commands else { return say(format_args!("That is no move or command. {HELP}")) };
        for command in commands {
            let record = self.game.apply(command);
            let news = self.knowledge.learn(&self.game, &record);
            say(narration::turn(&self.game, &record, &news))?;
            if record.won {
                break;
            }
        }
        Ok(())
    }

    fn hint(&mut self) -> String {
        let level = self.game.level();
        if let Some(text) = level.file.hint.as_ref().filter(|_| !std::mem::replace(&mut self.hint_was_told, true)) {
            return format!("{text} Ask again for the next move.");
        }
        let secrets: Vec<usize> = self.knowledge.undiscovered(level).collect();
        let mut search = HintSearch::new(&self.game, Goal::any().avoiding(secrets.iter().copied()));
        let hint = std::iter::repeat_with(|| search.advance(NEVER)).flatten().next();
        hint.map(|hint| narration::advice(&hint, !secrets.is_empty())).unwrap_or_default()
    }
}
