//! `miau play --text`: lines in, lines out, so that a screen reader can follow.

use std::io::{BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::time::Instant;

use miau_engine::inference::Knowledge;
use miau_engine::solver::{Goal, HintSearch, NEVER};
use miau_engine::{Command, Dir, Game, Input, Level, parse_moves, spell_moves};

use super::output::{note, say};
use super::{Context, Found, Outcome};
use crate::library::loose_progress_key;
use crate::narration;
use crate::store::{Progress, Run, Saved};

const HELP: &str =
    "Type moves and press Enter: u, r, d, l, w to wait, z to undo, x to restart; several in a row work too.
Or type: look (what is where), board, rules, words (what each does), notes, hint, help, quit.";
const LONGEST_LINE: u64 = 1 << 20;

struct Terminal {
    game: Game,
    knowledge: Knowledge,
    hint_was_told: bool,
}

pub(super) fn play(context: &Context, found: &Found, level: Arc<Level>) -> Outcome {
    let key = found
        .world
        .as_ref()
        .map_or_else(|| loose_progress_key(&found.source), |world| world.progress_key(&found.source));
    let mut progress: Saved<Progress> = Saved::open(Arc::new(context.data.clone()));
    let knowledge = progress.levels.get(&key).map(|level| level.knowledge.clone()).unwrap_or_default();
    let (mut terminal, began) =
        (Terminal { game: Game::new(level.clone()), knowledge, hint_was_told: false }, Instant::now());
    let outcome = terminal.converse();

    let Terminal { game, knowledge, .. } = terminal;
    let win = game.state().won().then(|| Run {
        moves: spell_moves(game.inputs()),
        milliseconds: began.elapsed().as_millis() as u64,
        hash: level.fingerprint(),
    });
    if win.is_some() || knowledge != Knowledge::default() {
        progress.update(move |progress| {
            let level = progress.levels.entry(key.clone()).or_default();
            level.note_knowledge(&knowledge);
            win.iter().for_each(|run| level.note_win(run));
        });
    }
    progress.take_notice().into_iter().for_each(note);
    outcome
}

impl Terminal {
    fn converse(&mut self) -> Outcome {
        let game = &self.game;
        say(format_args!(
            "{}\n\n{}\n{}\n{}\n\n{HELP}",
            game.level().name,
            narration::board(game),
            narration::rules(game),
            narration::whereabouts(game)
        ))?;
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
                request => self.answer(request)?,
            }
        }
        Ok(())
    }

    fn answer(&mut self, request: &str) -> Outcome {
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
