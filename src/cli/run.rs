//! `miau run`.

use std::path::PathBuf;

use clap::Args;
use miau_content::replay::Replay;
use miau_engine::inference::Knowledge;
use miau_engine::{Game, parse_moves};
use miau_language::{authored, tr};
use serde_json::json;

use super::output::{say, say_json};
use super::why::{self, WhyOptions};
use super::{Context, Failure, Options, Outcome};
use crate::{files, narration, store};

#[derive(Args)]
pub struct Run {
    level: PathBuf,
    /// u, r, d, l, w (wait), z (undo) and x (reset)
    #[arg(long, default_value = "", value_name = "STRING")]
    moves: String,
    /// Print every turn's record and the whole state, hidden rules included
    #[arg(long)]
    json: bool,
    /// Also write the moves as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    why: WhyOptions,
}

impl Run {
    pub fn run(self, options: &Options) -> Outcome {
        let commands = parse_moves(&self.moves).map_err(|message| Failure::unusable(format!("--moves: {message}")))?;
        let context = Context::new(options)?;
        let found = context.find(&self.level)?;
        let level = context.load(&found)?;
        if let Some(path) = &self.record {
            let mut replay = Replay::record(&level, &commands);
            found.path.iter().for_each(|level_file| store::link_level_file(&context.data, &mut replay, level_file));
            files::write(path, replay.to_json())?;
        }
        let (mut game, mut knowledge, mut turns) = (Game::new(level.clone()), Knowledge::default(), Vec::new());
        let mut too_complex = None;
        for (number, command) in (1..).zip(commands) {
            let record = game.apply(command);
            if let Some(cause) = game.why_too_complex() {
                too_complex.get_or_insert_with(|| tr!("cli-move-too-complex", number, cause));
            }
            knowledge.learn(&game, &record);
            turns.extend(self.json.then_some(record));
        }
        let why = self.why.why.then(|| self.why.explain(&game)).transpose()?;
        if self.json {
            let (state, observations) = (game.state().view(&level), knowledge.observations(&level));
            let mut all = json!({ "turns": turns, "state": state, "observations": observations });
            why.into_iter().for_each(|why| all["why"] = json!(why));
            return say_json(&all);
        }
        say(format_args!("{}\n\n{}", authored(&level.name), narration::board(&game)))?;
        say(narration::rules(&game))?;
        narration::observations(&level, &knowledge).into_iter().try_for_each(say)?;
        say(format_args!("\n{}", narration::standing(&game)))?;
        too_complex.into_iter().try_for_each(say)?;
        why.into_iter().try_for_each(why::print)
    }
}
