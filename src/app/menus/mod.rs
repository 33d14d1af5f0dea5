//! The screens round the game.

mod daily;
mod glossary;
mod levels;
#[cfg(desktop)]
mod mods;
mod settings;
mod title;

pub(super) use daily::Generating;
pub use levels::LevelSelect;
#[cfg(desktop)]
pub(super) use mods::add as add_mods;
pub use settings::SettingsPage;
pub use title::Title;

use super::Env;
use miau_content::library::World;

pub(super) fn is_open(world: &World, env: &Env) -> bool {
    env.settings.all_worlds_open || env.progress.lock_on(world, &env.library).is_none()
}

/// The names of the worlds that cannot be entered yet.
pub(super) fn closed_worlds(env: &Env) -> Vec<String> {
    env.library.worlds.iter().filter(|world| !is_open(world, env)).map(|world| world.name.clone()).collect()
}
