//! The card after a win.

use egui::{Context, Ui, vec2};
use miau_engine::generate::Recipe;
use miau_engine::{Command, parse_moves};

use super::session::Session;
use super::side::marked;
use super::{Origin, Play, Watch};
use crate::app::menus::Generating;
use crate::app::widgets::{self, TOUCH};
use crate::app::{Env, Go};
use crate::narration::{self, count};
use crate::store::Action;

/// In Endless mode, the next seed follows.
fn next_recipe(session: &Session) -> Option<Recipe> {
    let Origin::Generated { key, daily: None } = &session.origin else { return None };
    Recipe::from_id(key).map(|recipe| Recipe { seed: recipe.seed.wrapping_add(1), ..recipe })
}

fn has_next(session: &Session, env: &Env) -> bool {
    session.origin.next(env).is_some() || next_recipe(session).is_some()
}

/// What the card's main button does.
pub(super) fn onwards(session: &Session, env: &mut Env) -> Option<Go> {
    if let Origin::Test { result, .. } = &session.origin {
        result.replace(Some(session.game().inputs().to_vec()));
    }
    if let Some(recipe) = next_recipe(session) {
        return Go::replace(Generating::new(recipe));
    }
    Some(session.origin.next(env).map_or(Go::Back, |next| Go::Replace(Play::open(next, env))))
}

pub(super) fn show(ctx: &Context, env: &mut Env, session: &Session, clicked: &mut Vec<Action>) -> Option<Go> {
    // A click beside the card is most likely the end of a swipe, so only Escape leaves.
    let leaves = widgets::pressed(ctx, egui::Key::Escape);
    let (go, _) = widgets::dialog(ctx, "result", 400.0, |ui| {
        let (theme, moves) = (env.theme, session.game().inputs().len());
        let heading = match session.level().par() {
            Some(par) if moves < par => "★ Under par!",
            Some(par) if moves == par => "★ Solved at par!",
            _ => "Solved!",
        };
        ui.vertical_centered(|ui| {
            ui.label(widgets::strong(heading, 28.0).color(theme.accent));
            widgets::faint(ui, &theme, &session.level().name);
        });
        ui.add_space(4.0);
        figures(ui, env, session);
        discoveries(ui, env, session);
        ui.add_space(6.0);
        let label = match has_next(session, env) {
            _ if session.origin.is_test() => "Keep as the solution",
            true => "Next level",
            false => "Done",
        };
        let main = ui
            .vertical_centered(|ui| {
                widgets::primary(ui, &theme, label, vec2(ui.available_width() - 10.0, TOUCH + 6.0)).clicked()
            })
            .inner;
        ui.add_space(2.0);
        choices(ui, env, session, clicked).or_else(|| main.then(|| onwards(session, env)).flatten())
    });
    go.or(leaves.then_some(Go::Back))
}

fn figures(ui: &mut Ui, env: &Env, session: &Session) {
    let (state, before) = (session.game().state(), &session.before);
    let versus = |now: u64, best: Option<u64>, show: &dyn Fn(u64) -> String| match best {
        Some(best) if now < best => "new best".into(),
        Some(best) => format!("best {}", show(best)),
        None => String::new(),
    };
    let par = session.level().par().map(|par| format!("par {par}"));
    let best = versus(state.moves().into(), before.best_moves().map(|best| best as u64), &|best| best.to_string());
    let mut figures = vec![
        (
            "Moves",
            state.moves().to_string(),
            par.into_iter().chain((!best.is_empty()).then_some(best)).collect::<Vec<_>>().join(" · "),
        ),
        (
            "Time",
            widgets::clock_time(session.milliseconds()),
            versus(session.milliseconds(), before.best_milliseconds, &widgets::clock_time),
        ),
    ];
    figures.extend(
        (session.has_secrets() || state.deaths() > 0).then(|| ("Deaths", state.deaths().to_string(), String::new())),
    );
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value, note)) in columns.iter_mut().zip(figures) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::caption(ui, &env.theme, name);
                ui.label(widgets::strong(value, 26.0));
                ui.label(egui::RichText::new(note).small().color(env.theme.faint()));
            });
        }
    });
}

fn discoveries(ui: &mut Ui, env: &Env, session: &Session) {
    if !session.has_secrets() || session.origin.is_test() {
        return;
    }
    let found: Vec<_> =
        session.knowledge.observations(session.level()).into_iter().filter(|seen| seen.confirmed).collect();
    let tally = format!("Discovered {} of {}", found.len(), count(session.level().file.hidden.len(), "hidden rule"));
    ui.separator();
    ui.vertical_centered(|ui| widgets::caption(ui, &env.theme, &tally));
    found.iter().for_each(|seen| marked(ui, "✓", env.theme.accent, &seen.text));
}

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Watch,
    WatchBest,
    Leave,
    Copy,
    #[cfg(desktop)]
    Picture {
        is_animated: bool,
    },
}

fn choices(ui: &mut Ui, env: &mut Env, session: &Session, clicked: &mut Vec<Action>) -> Option<Go> {
    let moves: Vec<Command> = session.game().inputs().iter().map(|&input| input.into()).collect();
    let better = session.before.best.as_ref().filter(|best| best.moves.len() < moves.len());
    let mut offered = vec![("Play again", Choice::Again), ("Watch replay", Choice::Watch)];
    offered.extend(session.origin.is_test().then_some(("Just go back", Choice::Leave)));
    offered.extend(has_next(session, env).then_some(("Leave", Choice::Leave)));
    offered.extend(better.map(|_| ("Watch best", Choice::WatchBest)));
    offered.extend(matches!(session.origin, Origin::Generated { .. }).then_some(("Copy result", Choice::Copy)));
    #[cfg(desktop)]
    offered.extend([
        ("Save PNG", Choice::Picture { is_animated: false }),
        ("Save GIF", Choice::Picture { is_animated: true }),
    ]);

    let mut chosen = None;
    // One grid, so that the arrow keys find each button from the one above it.
    let across = if [2, 4].contains(&offered.len()) { 2 } else { 3 };
    for row in offered.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &(label, choice)) in columns.iter_mut().zip(row) {
                ui.spacing_mut().button_padding.x = 2.0;
                let button = ui.add_sized([ui.available_width(), TOUCH - 4.0], egui::Button::new(label));
                chosen = widgets::reveal(button).clicked().then_some(choice).or(chosen);
            }
        });
    }
    let level = session.level().clone();
    match chosen? {
        Choice::Again => clicked.push(Action::Restart),
        Choice::Watch => return Go::push(Watch::new(level, moves)),
        Choice::WatchBest => return Go::push(Watch::new(level, parse_moves(&better?.moves).ok()?)),
        Choice::Leave => return Some(Go::Back),
        Choice::Copy => {
            let daily = if let Origin::Generated { daily, .. } = session.origin { daily } else { None };
            env.copy_result(ui.ctx(), narration::result_line(session.game(), daily));
        }
        #[cfg(desktop)]
        Choice::Picture { is_animated } => env.save_picture(ui.ctx(), level, is_animated.then_some(moves)),
    }
    None
}
