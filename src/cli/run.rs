//! `miau run`.

use std::path::PathBuf;

use clap::Args;
use miau_engine::inference::Knowledge;
use miau_engine::{Game, parse_moves};
use serde_json::json;

use super::output::{say, say_json};
use super::{Context, Failure, Options, Outcome};
use crate::narration;

#[derive(Args)]
pub struct Run {
    level: PathBuf,
    /// u, r, d, l, w (wait), z (undo) and x (reset)
    #[arg(long, default_value = "", value_name = "STRING")]
    moves: String,
    /// Print every turn's record and the whole state, hidden rules included
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn run(self, options: &Options) -> Outcome {
        let commands = parse_moves(&self.moves).map_err(|message| Failure::unusable(format!("--moves: {message}")))?;
        let level = Context::new(options)?.level(&self.level)?;
        let (mut game, mut knowledge, mut turns) = (Game::new(level.clone()), Knowledge::default(), Vec::new());
        for command in commands {
            let record = game.apply(command);
            knowledge.learn(&game, &record);
            turns.extend(self.json.then_some(record));
        }
        if self.json {
            return say_json(
                &json!({ "turns": turns, "state": game.state().view(&level), "observations": knowledge.observations(&level) }),
            );
        }
        say(format_args!("{}\n\n{}", level.name, narration::board(&game)))?;
        say(narration::rules(&game))?;
        narration::observations(&level, &knowledge).into_iter().try_for_each(say)?;
        say(format_args!("\n{}", narration::standing(&game)))
    }
}
