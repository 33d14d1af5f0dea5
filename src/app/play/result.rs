//! The card after a win.

use egui::{Context, Ui, vec2};
use miau_language::{authored, tr};

use super::side::marked;
use crate::app::Env;
use crate::app::widgets::{self, BUTTON};
use crate::narration;
use crate::session::{Onwards, Session};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// The main button: the next level if there is one, or in a test run, keeping the moves as the solution.
    Onwards,
    KeepAsTest,
    Again,
    Undo,
    Watch,
    WatchBest,
    Leave,
    Copy,
    SavePng,
    SaveGif,
}

/// `standing` lays out the leaderboard's part.
pub(super) fn show(
    ctx: &Context,
    env: &Env,
    session: &Session,
    onwards: &Onwards,
    standing: impl FnOnce(&mut Ui),
) -> Option<Choice> {
    // A click beside the card is most likely the end of a swipe, so only Escape leaves.
    let leaves = widgets::pressed(ctx, egui::Key::Escape);
    let is_short = widgets::is_short(ctx);
    let (choice, _) = widgets::dialog(ctx, "result", if is_short { 700.0 } else { 400.0 }, |ui| match is_short {
        true => ui.columns(2, |columns| {
            summary(&mut columns[0], env, session);
            standing(&mut columns[1]);
            columns[1].add_space(4.0);
            choices(&mut columns[1], env, session, onwards)
        }),
        false => {
            summary(ui, env, session);
            standing(ui);
            ui.add_space(6.0);
            choices(ui, env, session, onwards)
        }
    });
    choice.or(leaves.then_some(Choice::Leave))
}

fn summary(ui: &mut Ui, env: &Env, session: &Session) {
    let (theme, moves) = (env.theme, session.game().inputs().len());
    let heading = match (narration::ending(session.game()), session.level().par()) {
        (Some(ending), _) => ending.title,
        (_, Some(par)) if moves < par => tr!("result-under-par"),
        (_, Some(par)) if moves == par => tr!("result-at-par"),
        _ => tr!("result-solved"),
    };
    ui.vertical_centered(|ui| {
        widgets::title(
            ui,
            widgets::strong(heading, if widgets::is_small(ui.ctx()) { 23.0 } else { 28.0 }).color(theme.accent),
        );
        widgets::faint(ui, &theme, authored(&session.level().name));
        if let Some(settings) = narration::settings(session.changed_settings(), &env.library.catalog) {
            widgets::faint(ui, &theme, settings);
        }
    });
    ui.add_space(4.0);
    figures(ui, env, session);
    discoveries(ui, env, session);
}

fn choices(ui: &mut Ui, env: &Env, session: &Session, onwards: &Onwards) -> Option<Choice> {
    let label = match onwards {
        _ if session.origin().is_test() => tr!("result-keep-solution"),
        Onwards::Level(_) => tr!("result-next"),
        Onwards::Map => tr!("result-go-on"),
        Onwards::Ending(_) => tr!("result-to-ending"),
        Onwards::Done => tr!("done"),
    };
    let size = vec2(ui.available_width() - 10.0, BUTTON + 6.0);
    let goes_on = ui.vertical_centered(|ui| widgets::primary(ui, &env.theme, &label, size).clicked()).inner;
    ui.add_space(2.0);
    let has_next = matches!(onwards, Onwards::Level(_) | Onwards::Ending(_));
    other_choices(ui, env, session, has_next).or(goes_on.then_some(Choice::Onwards))
}

fn figures(ui: &mut Ui, env: &Env, session: &Session) {
    let (state, before) = (session.game().state(), session.earlier_records());
    let versus = |now: u64, best: Option<u64>, show: &dyn Fn(u64) -> String| match best {
        Some(best) if now < best => tr!("result-new-best"),
        Some(best) => tr!("result-best", best = show(best)),
        None => String::new(),
    };
    let par = session.level().par().map(|par| tr!("par", par));
    let best = versus(state.moves().into(), before.best_moves().map(|best| best as u64), &|best| best.to_string());
    let mut figures = vec![
        (
            tr!("result-moves"),
            state.moves().to_string(),
            par.into_iter().chain((!best.is_empty()).then_some(best)).collect::<Vec<_>>().join(" · "),
        ),
        (
            tr!("result-time"),
            widgets::clock_time(session.milliseconds()),
            versus(session.milliseconds(), before.best_milliseconds, &widgets::clock_time),
        ),
    ];
    figures.extend(
        (session.has_hidden_rules() || state.deaths() > 0)
            .then(|| (tr!("result-deaths"), state.deaths().to_string(), String::new())),
    );
    figures.extend((state.bonus() > 0).then(|| (tr!("result-bonus"), state.bonus().to_string(), String::new())));
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value, note)) in columns.iter_mut().zip(figures) {
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                widgets::caption(ui, &env.theme, &name);
                ui.label(widgets::strong(value, 26.0));
                ui.label(egui::RichText::new(note).small().color(env.theme.faint()));
            });
        }
    });
}

fn discoveries(ui: &mut Ui, env: &Env, session: &Session) {
    if !session.has_hidden_rules() || session.origin().is_for_author() {
        return;
    }
    let found: Vec<_> =
        session.knowledge().observations(session.level()).into_iter().filter(|seen| seen.confirmed).collect();
    let tally = tr!("result-discovered", found = found.len(), count = session.level().file.hidden.len());
    ui.separator();
    ui.vertical_centered(|ui| widgets::caption(ui, &env.theme, &tally));
    found.iter().for_each(|seen| marked(ui, "✓", env.theme.accent, &seen.text));
}

fn other_choices(ui: &mut Ui, env: &Env, session: &Session, has_next: bool) -> Option<Choice> {
    let has_better = session.earlier_records().best_moves().is_some_and(|best| best < session.game().inputs().len());
    let all = [
        (tr!("result-again"), Choice::Again, true),
        (tr!("action-undo"), Choice::Undo, session.game().state().ending().is_some()),
        (tr!("result-watch"), Choice::Watch, true),
        (tr!("play-keep-as-test"), Choice::KeepAsTest, session.origin().is_test() && env.abilities.is_desktop),
        (tr!("result-just-go-back"), Choice::Leave, session.origin().is_test()),
        (tr!("result-leave"), Choice::Leave, has_next),
        (tr!("result-watch-best"), Choice::WatchBest, has_better),
        (tr!("result-copy"), Choice::Copy, session.origin().generated().is_some()),
        (tr!("result-save-png"), Choice::SavePng, env.abilities.has_editor),
        (tr!("result-save-gif"), Choice::SaveGif, env.abilities.has_editor),
    ];
    let offered: Vec<_> = all.into_iter().filter(|choice| choice.2).collect();
    let mut chosen = None;
    // One grid, so that the arrow keys find each button from the one above it.
    let across = if [2, 4].contains(&offered.len()) || ui.available_width() < 300.0 { 2 } else { 3 };
    for row in offered.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, (label, choice, _)) in columns.iter_mut().zip(row) {
                let button = widgets::fitted_button(ui, vec2(ui.available_width(), BUTTON - 4.0), label);
                chosen = button.clicked().then_some(*choice).or(chosen);
            }
        });
    }
    chosen
}
