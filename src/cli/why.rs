//! The part of `miau run` that explains the last move.

use clap::Args;
use miau_engine::data::{did_you_mean, quoted};
use miau_engine::{Game, Level, Pos};
use miau_language::tr;
use serde::Serialize;

use super::output::say;
use super::{Failure, Outcome};
use crate::narration::why::{Finding, NO_TURN, NamedRule, Reader, Story};

#[derive(Args)]
pub struct WhyOptions {
    /// Go through the last move step by step: which rule matched which cells, and what it changed
    #[arg(long)]
    pub why: bool,
    /// With --why, say for each pattern rule whether it matched at this cell, or which part did not; 0,0 is top left
    #[arg(long, value_name = "X,Y", requires = "why", value_parser = read_cell, allow_hyphen_values = true)]
    cell: Option<(i32, i32)>,
    /// With --cell, ask only about a word's rules (hop), or one pass (hop:blocked:1)
    #[arg(long, value_name = "NAME", requires = "cell")]
    rule: Option<String>,
}

fn read_cell(text: &str) -> Result<(i32, i32), &'static str> {
    let numbers = text.trim_matches(['(', ')']).split_once(',');
    let cell = numbers.and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    cell.ok_or("write the column and the row, counted from 0, such as 2,0")
}

#[derive(Serialize)]
pub struct Why {
    #[serde(flatten)]
    story: Story,
    answers: Vec<Finding>,
}

impl WhyOptions {
    /// `None` if there is no turn to explain.
    pub fn explain(&self, game: &Game) -> Outcome<Option<Why>> {
        let (level, mut answers) = (game.level(), Vec::new());
        if let Some((x, y)) = self.cell {
            let (size, rules) = (level.size(), self.rules(level)?);
            let last = Pos::new((size.width - 1) as u8, (size.height - 1) as u8);
            let off_board = || Failure::unusable(tr!("cli-cell-off-board", x, y, last));
            let cell = size.cell(x, y).ok_or_else(off_board)?;
            answers.extend(rules.iter().filter_map(|rule| Finding::new(game, rule, cell)));
        }
        Ok(game.why(None).map(|explanation| Why { story: Story::new(game, &explanation, &Reader::Author), answers }))
    }

    fn rules(&self, level: &Level) -> Outcome<Vec<NamedRule>> {
        let all = Reader::Author.rules(level);
        if all.is_empty() {
            return Err(Failure::unusable(tr!("cli-cell-no-patterns")));
        }
        let Some(wanted) = &self.rule else { return Ok(all) };
        let is_wanted =
            |it: &&NamedRule| names_of(&it.rule.pass).any(|name| name.to_lowercase() == wanted.to_lowercase());
        let chosen = Vec::from_iter(all.iter().filter(is_wanted).cloned());
        if !chosen.is_empty() {
            return Ok(chosen);
        }
        let (name, guess) = (quoted(wanted), did_you_mean(wanted, all.iter().flat_map(|it| names_of(&it.rule.pass))));
        let passes = all.iter().filter(|it| it.rule.number == 1).map(|it| quoted(&it.rule.pass));
        Err(Failure::unusable(match guess.is_empty() {
            true => tr!("cli-rule-unknown", name, names = miau_language::list(passes)),
            false => tr!("cli-rule-misspelt", name, guess),
        }))
    }
}

/// `hop`, `hop:blocked` and `hop:blocked:1`.
fn names_of(pass: &str) -> impl Iterator<Item = &str> {
    pass.match_indices(':').map(|(end, _)| &pass[..end]).chain([pass])
}

pub fn print(why: Option<Why>) -> Outcome {
    let Some(Why { story, answers }) = why else { return say(format_args!("\n{NO_TURN}")) };
    say(format_args!("\n{story}"))?;
    answers.iter().try_for_each(|finding| say(format_args!("\n{finding}")))
}
