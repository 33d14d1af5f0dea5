//! `miau levels`.

use clap::Args;
use miau_content::built_in;
use miau_language::{authored, tr};
use serde_json::json;

use super::Outcome;
use super::output::{say, say_json};

#[derive(Args)]
pub struct Levels {
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
}

impl Levels {
    pub fn run(self) -> Outcome {
        for world in built_in::worlds() {
            if !self.json {
                let name = authored(&world.name);
                say(if world.is_mapped() { name } else { tr!("cli-world-off-map", name) })?;
            }
            for level in &world.levels {
                let (id, name, kind) =
                    (&level.id, level.title(), if level.hidden_rules() > 0 { "hidden" } else { "words" });
                match self.json {
                    true => say_json(
                        &json!({ "id": id, "name": name, "world": world.name, "kind": kind, "on_map": world.is_on_map(level) }),
                    ),
                    false => say(format_args!("  {id:<26} {}", level.shown_title())),
                }?;
            }
        }
        Ok(())
    }
}
