//! `miau render`.

use std::path::PathBuf;

use clap::Args;
use miau_engine::{Game, Problem, parse_moves};
use miau_language::tr;

use super::{Context, Failure, Options, Outcome};
use crate::draw::{Style, picture};
use crate::files::{self, has_extension};

#[derive(Args)]
pub struct Render {
    level: PathBuf,
    /// A PNG shows the board after these. A GIF plays them, or else the level's solution
    #[arg(long, value_name = "STRING")]
    moves: Option<String>,
    /// A name that ends in .png or .gif
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The side of a cell
    #[arg(long, value_name = "PIXELS", default_value_t = 64, value_parser = clap::value_parser!(u16).range(8..=256))]
    cell: u16,
}

impl Render {
    pub fn run(self, options: &Options) -> Outcome {
        let fault = |message: &str| Problem::error(message).in_file(self.out.display().to_string());
        let is_gif = has_extension(&self.out, "gif");
        if !is_gif && !has_extension(&self.out, "png") {
            return Err(fault(&tr!("cli-render-bad-name")).into());
        }
        let moves = self.moves.as_deref().map(parse_moves).transpose();
        let moves = moves.map_err(|message| Failure::unusable(format!("--moves: {message}")))?;
        let level = Context::new(options)?.level(&self.level)?;
        let bytes = if is_gif {
            picture::gif(&level, &moves.or_else(|| level.solution()).unwrap_or_default(), self.cell, Style::default())
        } else {
            let mut game = Game::new(level);
            game.play_all(&moves.unwrap_or_default());
            picture::png(&game, self.cell, Style::default())
        };
        Ok(files::write(&self.out, bytes.map_err(|message| fault(&message))?)?)
    }
}
