//! The command line. Results go to standard output; progress and errors go to standard error.

mod check;
mod context;
mod export;
mod game;
mod generate;
mod host;
mod import;
mod levels;
mod link;
mod mod_test;
mod mod_texts;
mod mod_tools;
mod options;
mod output;
mod paths;
mod progress;
mod render;
mod replay;
mod run;
mod settings;
mod solve;
mod speech;
mod terminal;
mod why;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use miau_engine::Catalog;

use crate::mods::worker;
use miau_language::tr;
use speech::Speech;

pub use context::{Context, Found};
pub use options::Options;
pub use output::{Failure, Outcome, say};

/// A puzzle game whose rules are words that you push about. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "miau", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

const AFTER_HELP: &str = "LEVEL is a level file, a built-in level's name such as first-steps, MOD:LEVEL, or a link.
Exit status: 0 fine, 1 a level or mod failed its check or was not solved, 2 bad usage or unreadable input.";

#[derive(Subcommand)]
enum Command {
    /// Play a level
    Play(game::Play),
    /// List the built-in levels, in the order of the map
    Levels(levels::Levels),
    /// Open the editor, on a level or a pack
    Edit(game::Edit),
    /// Watch a replay, or check one
    Replay(replay::Replay),
    /// Play moves on a level, and print the board, the rules and the outcome
    Run(run::Run),
    /// Search for a solution to each level
    Solve(solve::Solve),
    /// Validate and prove levels and mods; with no path, all that is built in
    Check(check::Check),
    /// Make a mod of a Baba Is You level pack, or level files of a Keke AI Competition set
    Import(import::Import),
    /// Print a new level, proved fair, that a seed decides
    Generate(generate::Generate),
    /// Print the level of a day's Daily Challenge
    Daily(generate::Daily),
    /// Draw a PNG of a board, or a GIF of moves
    Render(render::Render),
    /// Write one file, or a site, that plays levels, a pack or the built-in game in a browser
    Export(export::Export),
    /// Build the web player now; an export does so when it finds none
    BuildPlayer(export::BuildPlayer),
    /// Print an address that holds a level or a small pack
    Link(link::MakeLink),
    /// Carry your progress to another machine or browser
    #[command(subcommand)]
    Progress(progress::ProgressCommand),
    /// Make, list, enable, forget, test, translate, pack and install mods
    #[command(subcommand)]
    Mod(mod_tools::ModCommand),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    #[command(name = worker::WORKER_COMMAND, hide = true)]
    Worker { path: PathBuf },
}

impl Command {
    fn why_no_settings(&self) -> Option<String> {
        match self {
            Command::Play(_) | Command::Run(_) | Command::Solve(_) | Command::Check(_) | Command::Render(_) => None,
            Command::Edit(_) => Some(tr!("set-refused-by-edit")),
            Command::Replay(_) => Some(tr!("set-refused-by-replay")),
            Command::Export(_) => Some(tr!("set-refused-by-export")),
            _ => Some(tr!("set-refused-by-others")),
        }
    }

    /// Such a command settles its language once it has loaded them. A worker is given one that is built in.
    fn loads_mods(&self) -> bool {
        use Command::*;
        match self {
            Play(_) | Edit(_) | Replay(_) | Run(_) | Solve(_) | Check(_) | Render(_) | Export(_) | Link(_) => true,
            Mod(command) => command.loads_mods(),
            Worker { .. } => true,
            _ => false,
        }
    }
}

pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.options.lang.take_if(|tag| tag.is_empty());
    cli.options.is_for_programs = asks_for_json(&matches);
    run(cli).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn asks_for_json(matches: &ArgMatches) -> bool {
    matches!(matches.try_get_one("json"), Ok(Some(&true))) || matches.subcommand().is_some_and(|it| asks_for_json(it.1))
}

fn run(Cli { mut options, command }: Cli) -> Outcome {
    let speech = Speech::new(&options);
    speech.apply(&Catalog::default());
    if let Some(reason) = command.as_ref().and_then(Command::why_no_settings).filter(|_| !options.set.is_empty()) {
        return Err(Failure::unusable(tr!("set-refused", reason)));
    }
    options.mods = paths::with_ids_resolved(&options.mods, &options)?;
    if speech.needs_mods() && command.as_ref().is_some_and(|command| !command.loads_mods()) {
        Context::bare(&options)?.load_enabled_mods()?;
    }
    match command {
        None => game::open_menu(&options),
        Some(Command::Play(command)) => command.run(&options),
        Some(Command::Levels(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(&options),
        Some(Command::Replay(command)) => command.run(&options),
        Some(Command::Run(command)) => command.run(&options),
        Some(Command::Solve(command)) => command.run(&options),
        Some(Command::Check(command)) => command.run(&options),
        Some(Command::Import(command)) => command.run(&options),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Daily(command)) => command.run(),
        Some(Command::Render(command)) => command.run(&options),
        Some(Command::Export(command)) => command.run(&options),
        Some(Command::BuildPlayer(command)) => command.run(&options),
        Some(Command::Link(command)) => command.run(&options),
        Some(Command::Progress(command)) => command.run(&options),
        Some(Command::Mod(command)) => command.run(&options),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Worker { path }) => worker::serve(path).map_err(|error| Failure::unusable(error.to_string())),
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    // The generator would offer the hidden worker too.
    let whole = Cli::command();
    let visible = whole.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut offered =
        Options::augment_args(clap::Command::new("miau")).version(env!("CARGO_PKG_VERSION")).subcommands(visible);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut offered, "miau", &mut script);
    say(String::from_utf8_lossy(&script).trim_end())
}
