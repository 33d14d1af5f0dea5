//! `miau replay`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use jiff::civil::Date;
use miau_content::replay::{self, ResultCode};
use miau_engine::{Command, Game, Level, Problem};

use super::output::say;
use super::{Context, Failure, Options, Outcome};
use crate::app::play::Watch;
use crate::{calendar, files, narration};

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
        let context = Context::new(options)?;
        let (level, inputs, verdict) = match ResultCode::find(&text).filter(|_| !text.trim_start().starts_with('{')) {
            Some(code) => self.check_code(&context, code.map_err(fault)?, &text)?,
            None => self.check_file(&context, &name, &text)?,
        };
        match verdict {
            Ok(game) if self.verify && game.state().won() => {
                say(format_args!("Verified: {} is won in {}.", level.id, narration::score(&game)))
            }
            Ok(game) if self.verify => say(format_args!("Verified: {}. {}", level.id, narration::standing(&game))),
            Err(cause) if self.verify => Err(Failure::failed(vec![fault(format!("not verified: {cause}"))])),
            verdict => context.open_window(|env| {
                verdict
                    .err()
                    .into_iter()
                    .for_each(|cause| env.notify(format!("This may not play as it did: {cause}.")));
                vec![Box::new(Watch::new(level, inputs))]
            }),
        }
    }

    fn check_file(&self, context: &Context, name: &str, text: &str) -> Outcome<Checked> {
        let in_file =
            |problems: Vec<Problem>| problems.into_iter().map(|problem| problem.in_file(name)).collect::<Vec<_>>();
        let recorded = replay::Replay::from_json(text).map_err(in_file)?;
        // A replay that was sent along with its level finds it in its own folder.
        let file_name =
            |file: &String| file.rsplit(['/', '\\']).next().map(|file| files::folder_of(name.as_ref()).join(file));
        let places = recorded.file.iter().flat_map(|file| [Some(PathBuf::from(file)), file_name(file)]).flatten();
        let place = places.clone().find(|path| path.is_file()).or(places.clone().next());
        let level = context.level(&self.level.clone().or(place).unwrap_or_else(|| recorded.level.clone().into()))?;
        let verdict = recorded.verify(&level);
        Ok((level, recorded.inputs, verdict))
    }

    /// The words before the code are a claim too: its score and its date have to be what the code shows.
    fn check_code(&self, context: &Context, code: ResultCode, line: &str) -> Outcome<Checked> {
        let level = context.level(self.level.as_deref().unwrap_or(code.level.as_ref()))?;
        let date = line.split([' ', ':']).find_map(|word| word.parse::<Date>().ok());
        let verdict = code.verify(&level).and_then(|game| match (date, narration::score(&game)) {
            (Some(date), _) if calendar::recipe_for(date).id() != code.level => {
                Err(format!("this is not the level of {date}"))
            }
            (_, score) if line.contains(" move") && !line.contains(&format!(" {score} ")) => {
                Err(format!("the line claims another score than its code's {score}"))
            }
            _ => Ok(game),
        });
        Ok((level, code.inputs.into_iter().map(Command::from).collect(), verdict))
    }
}
