//! `miau play --text`: lines in, lines out, so that a screen reader can follow.

mod guesses;

use std::io::{BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use miau_engine::job::Queue;
use miau_engine::{Catalog, Command, Input, Level, parse_moves};
use miau_language::{Text, authored, text, tr};

use super::Outcome;
use super::output::{note, say};
use crate::narration::why::{NO_TURN, Story};
use crate::session::{Origin, Session, ShownHint, Start};
use crate::store::ProgressWriter;
use crate::{calendar, narration};

const HELP: Text = text!("terminal-help");
const LONGEST_LINE: u64 = 1 << 20;
/// How often a long search for a hint says that it is still at work.
const SEARCH_REPORTS: Duration = Duration::from_secs(3);

struct Terminal {
    session: Session,
    progress: ProgressWriter,
    jobs: Arc<Queue>,
}

pub(super) fn play(level: Arc<Level>, catalog: &Catalog, origin: Origin, progress: ProgressWriter) -> Outcome {
    // Piped moves were written for the level's beginning.
    let start = if std::io::stdin().is_terminal() { Start::Resume } else { Start::Afresh };
    let jobs = Arc::new(Queue::default());
    let session = Session::start(level, catalog, origin, start, progress.clone(), jobs.clone());
    if let Some(settings) = narration::settings(session.changed_settings(), catalog) {
        say(tr!("terminal-settings", settings))?;
    }
    Terminal { session, progress, jobs }.converse()
}

impl Terminal {
    fn introduce(&self) -> Outcome {
        let (game, level) = (self.session.game(), self.session.level());
        let (board, rules) = (narration::board(game), narration::rules(game));
        say(format_args!("{}\n\n{board}\n{rules}\n{}\n\n{HELP}", authored(&level.name), narration::whereabouts(game)))?;
        level.file.story.iter().try_for_each(|story| say(authored(story)))?;
        if !level.file.hidden.is_empty() {
            say(tr!("terminal-hidden-rules"))?;
        }
        narration::clock(game).into_iter().chain(narration::counters(game, |_| true)).try_for_each(say)?;
        if self.session.has_second_player() {
            say(tr!("terminal-second-player"))?;
        }
        if self.session.auto_wait_ms().is_some() {
            say(tr!("terminal-no-clock"))?;
        }
        match game.inputs().len() {
            0 => Ok(()),
            count => say(tr!("terminal-left-off", count)),
        }
    }

    fn converse(&mut self) -> Outcome {
        self.progress.take_notices().into_iter().for_each(note);
        self.introduce()?;
        let (mut last_line_at, mut has_quit) = (Instant::now(), false);
        while !has_quit && !self.session.is_won() {
            let request = read_request();
            self.session.pass_time(std::mem::replace(&mut last_line_at, Instant::now()).elapsed().as_secs_f64());
            has_quit = request.is_none();
            let answered = request.map_or(Ok(()), |request| self.answer(&request));
            // After each line, so that Ctrl+C loses no move.
            self.session.save();
            self.progress.take_notices().into_iter().for_each(note);
            answered?;
        }
        let Some(line) = self.session.result_line() else { return Ok(()) };
        if self.session.origin().generated().is_some_and(|generated| generated.daily.is_some()) {
            say(tr!("terminal-streak", count = self.progress.streak(calendar::today())))?;
        }
        say(line)
    }

    fn answer(&mut self, request: &str) -> Outcome {
        if let Some(answer) = guesses::answer(request, &mut self.session) {
            return say(answer);
        }
        if matches!(request, "z" | "undo") && self.session.undo_restart() {
            return say(narration::restart_undone(self.session.game()));
        }
        let game = self.session.game();
        let spelled_out = Input::WITH_SECOND.into_iter().find(|input| input.to_string() == request);
        let commands = match request {
            "look" => return say(narration::survey(game)),
            "board" | "b" => return say(narration::board(game)),
            "rules" => return say(narration::rules(game)),
            "words" => return say(narration::word_help(game)),
            "notes" => {
                let observations = narration::observations(game.level(), self.session.knowledge());
                return say(observations.unwrap_or_else(|| tr!("terminal-no-observations")));
            }
            "hint" | "h" => return say(self.hint()),
            "why" => {
                let story = game.why(None).map(|turn| Story::new(game, &turn, &self.session.reader()));
                return say(story.map_or(NO_TURN.into(), |story| story.to_string()));
            }
            "help" | "?" => return say(HELP),
            "undo" => Ok(vec![Command::Undo]),
            "restart" | "reset" => Ok(vec![Command::Reset]),
            _ => spelled_out.map_or_else(|| parse_moves(request), |input| Ok(vec![input.into()])),
        };
        let Ok(commands) = commands else { return say(tr!("terminal-not-understood", help = HELP)) };
        for command in commands {
            let turn = self.session.apply(command);
            say(narration::turn(self.session.game(), &turn.record, &turn.news))?;
            if turn.record.won {
                break;
            }
        }
        Ok(())
    }

    fn hint(&mut self) -> String {
        self.session.ask_for_hint();
        loop {
            let began = Instant::now();
            self.jobs.work_while(|| began.elapsed() < SEARCH_REPORTS);
            match self.session.hint() {
                Some(ShownHint::Searching { positions }) => note(narration::search_progress(positions)),
                Some(ShownHint::Authors { text, is_last }) => {
                    return tr!("terminal-hint", hint = text, is_last);
                }
                Some(ShownHint::Advice(text)) => return text,
                None => return String::new(),
            }
        }
    }
}

/// The next line, trimmed and in lower case; `None` if the player quits or the input ends.
fn read_request() -> Option<String> {
    let (stdin, mut line) = (std::io::stdin(), Vec::new());
    if stdin.is_terminal() {
        let _ = write!(std::io::stdout(), "> ").and_then(|()| std::io::stdout().flush());
    }
    stdin.lock().take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&length| length > 0)?;
    let request = String::from_utf8_lossy(&line).trim().to_lowercase();
    (!matches!(request.as_str(), "quit" | "q" | "exit")).then_some(request)
}
