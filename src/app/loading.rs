//! The screens that stand in for a level until it can be played.

use std::sync::Arc;

use egui::Context;
use miau_engine::generate::Generator;
use miau_engine::job::Task;
use miau_engine::{Level, LevelFile, Problem};
use miau_language::tr;

use super::play::{MapScreen, Play};
use super::{Env, Go, Output, Screen, widgets};
use crate::session::Origin;

/// The level that `origin` names, or a screen that gives way to it once it is made or mended.
pub fn open(origin: Origin, env: &Env, out: &mut Output) -> Box<dyn Screen> {
    if let Some(generated) = origin.generated() {
        return Box::new(Generating { task: Task::start(&*env.runner, Generator::new(generated.recipe)), origin });
    }
    match origin.load(&env.library).unwrap_or(Err(Vec::new())) {
        Ok(level) => screen_for(level, origin, env, out),
        Err(problems) => Box::new(LoadFailure { origin, problems, is_stale: false }),
    }
}

/// The same, on top of the maps that lead there, so that going back from it leads through them.
pub fn open_over_maps(origin: Origin, env: &Env, out: &mut Output) -> Vec<Box<dyn Screen>> {
    let (mut screens, mut trail, told) = (Vec::<Box<dyn Screen>>::new(), Vec::new(), out.narration.len());
    let maps = env.campaign().maps_before(&origin);
    let onwards = maps.iter().chain([&origin]).skip(1).filter_map(|next| next.place(&env.library));
    for (map, (_, next)) in maps.iter().zip(onwards) {
        let Some(Ok(level)) = map.load(&env.library) else { break };
        let Ok(screen) = MapScreen::new(level.clone(), map.clone(), trail.clone(), env, out) else { break };
        screens.push(Box::new(screen.leading_to(&next.id)));
        trail.push(level.id.clone());
    }
    out.narration.truncate(told);
    let top = origin.load(&env.library).and_then(Result::ok).filter(|_| !trail.is_empty());
    let top = top.and_then(|level| MapScreen::beyond(level, origin.clone(), trail, env, out).ok());
    screens.push(top.unwrap_or_else(|| open(origin, env, out)));
    screens
}

/// A map with no pack to lead into is played as any level is.
pub fn screen_for(level: Arc<Level>, origin: Origin, env: &Env, out: &mut Output) -> Box<dyn Screen> {
    let has_pack = origin.place(&env.library).is_some_and(|(world, _)| world.pack.is_some());
    if !level.file.is_map || !(has_pack || origin.is_test()) {
        return Box::new(Play::new(level, origin, env, out));
    }
    match MapScreen::new(level, origin.clone(), Vec::new(), env, out) {
        Ok(screen) => Box::new(screen),
        Err(problems) => Box::new(LoadFailure { origin, problems, is_stale: false }),
    }
}

struct Generating {
    origin: Origin,
    task: Task<LevelFile>,
}

impl Screen for Generating {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, &tr!("loading-generating"), |_| {});
        let Some(file) = self.task.poll() else { return back };
        match Level::compile(file, "", None, &env.library.catalog) {
            Ok(level) => Go::replace(Play::new(level.into(), self.origin.clone(), env, out)),
            Err(problems) => {
                problems.iter().take(1).for_each(|problem| out.notify(problem.to_string()));
                Some(Go::Back)
            }
        }
    }
}

struct LoadFailure {
    origin: Origin,
    problems: Vec<Problem>,
    is_stale: bool,
}

impl Screen for LoadFailure {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, &tr!("loading-failed"), |_| {});
        widgets::page(ctx, 720.0, |ui| {
            widgets::card(&env.theme).show(ui, |ui| widgets::problems(ui, &self.problems, 30));
            let remedy = tr!("loading-remedy");
            widgets::faint(ui, &env.theme, remedy);
        });
        back.or_else(|| self.is_stale.then(|| Go::Replace(open(self.origin.clone(), env, out))))
    }

    fn content_changed(&mut self, env: &Env, _: &mut Output) {
        self.origin.refresh(&env.level_files);
        self.is_stale = true;
    }
}
