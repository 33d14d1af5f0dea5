//! `miau replay`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use jiff::civil::Date;
use miau_content::replay::{self, ResultCode};
use miau_engine::{Command, Game, Level, Problem};
use miau_language::tr;

use super::output::say;
use super::{Context, Failure, Options, Outcome};
use crate::app::play::Watch;
use crate::{calendar, files, narration, store};

#[derive(Args)]
pub struct Replay {
    /// A replay file, or a result's line or code
    #[arg(required = true, value_name = "FILE")]
    source: Vec<String>,
    /// Open no window: play the inputs on a fresh engine, and compare the turns with those recorded
    #[arg(long)]
    verify: bool,
    /// The level to play it on, if that is no longer where it was
    #[arg(long, value_name = "LEVEL")]
    level: Option<PathBuf>,
}

/// A level, inputs for it, and what came of checking them.
type Checked = (Arc<Level>, Vec<Command>, Result<Game, String>);

impl Replay {
    pub fn run(self, options: &Options) -> Outcome {
        // A result's line that was pasted without quotes comes as several arguments.
        let given = self.source.join(" ");
        let is_code = !Path::new(&given).exists() && ResultCode::find(&given).is_some();
        let (name, text) =
            if is_code { (String::new(), given) } else { (given.clone(), files::read_text(given.as_ref())?) };
        let fault = |message: String| Problem::error(message).in_file(&name);
        let mut context = Context::new(options)?;
        let (level, inputs, verdict) = match ResultCode::find(&text).filter(|_| !text.trim_start().starts_with('{')) {
            Some(code) => self.check_code(&context, code.map_err(fault)?, &text)?,
            None => self.check_file(&mut context, &name, &text)?,
        };
        let catalog = &context.library.catalog;
        let settings = narration::settings(&catalog.changed_settings(&level.settings), catalog);
        let played = settings.map_or(level.id.clone(), |settings| format!("{} ({settings})", level.id));
        match verdict {
            Ok(game) if self.verify && game.state().won() => {
                say(tr!("verify-won", level = played, score = narration::score(&game)))
            }
            Ok(game) if self.verify => {
                say(tr!("verify-not-won", level = played, standing = narration::standing(&game)))
            }
            Err(cause) if self.verify => Err(Failure::failed(vec![fault(tr!("verify-failed", cause))])),
            verdict => context.open_window(|_, _, out| {
                if let Err(cause) = verdict {
                    out.notify(tr!("verify-doubt", cause));
                }
                vec![Box::new(Watch::new(level, inputs))]
            }),
        }
    }

    fn check_file(&self, context: &mut Context, name: &str, text: &str) -> Outcome<Checked> {
        let in_file =
            |problems: Vec<Problem>| problems.into_iter().map(|problem| problem.in_file(name)).collect::<Vec<_>>();
        let recorded = replay::Replay::from_json(text).map_err(in_file)?;
        context.library = context.library.with_settings(&recorded.settings);
        let place = self.level.clone().or_else(|| find_level_file(context, &recorded, name.as_ref()));
        let level = context.level(&place.unwrap_or_else(|| recorded.level.clone().into()))?;
        let verdict = recorded.verify(&level);
        Ok((level, recorded.inputs, verdict))
    }

    /// The words before the code are a claim too: its score and its date have to be what the code shows.
    fn check_code(&self, context: &Context, code: ResultCode, line: &str) -> Outcome<Checked> {
        let level = context.level(self.level.as_deref().unwrap_or(code.level.as_ref()))?;
        let date = line.split([' ', ':']).find_map(|word| word.parse::<Date>().ok());
        let verdict = code.verify(&level).and_then(|game| match (date, narration::shared_score(&game)) {
            (Some(date), _) if calendar::recipe_for(date).id() != code.level => Err(tr!("verify-other-date", date)),
            (_, score) if line.contains(" move") && !line.contains(&format!(" {score} ")) => {
                Err(tr!("verify-other-score", score))
            }
            _ => Ok(game),
        });
        Ok((level, code.inputs.into_iter().map(Command::from).collect(), verdict))
    }
}

/// The file of a loose level's replay. It is looked for where it was when the replay was made on this machine, beside
/// the replay, and under its name as that stands. A file that still plays as it did wins over one that has changed.
fn find_level_file(context: &Context, recorded: &replay::Replay, replay_file: &Path) -> Option<PathBuf> {
    let named = recorded.file.as_ref()?;
    let beside = named.rsplit(['/', '\\']).next().map(|name| files::folder_of(replay_file).join(name));
    let places = [store::level_file_of(&context.data, recorded), beside, Some(named.into())];
    let existing: Vec<PathBuf> = places.into_iter().flatten().filter(|path| path.is_file()).collect();
    let is_unchanged = |path: &&PathBuf| {
        let level = context.find(path).ok().and_then(|found| context.library.load(&found.source, None).ok());
        level.is_some_and(|level| level.fingerprint() == recorded.hash)
    };
    Some(existing.iter().find(is_unchanged).or(existing.first()).cloned().unwrap_or_else(|| named.into()))
}
