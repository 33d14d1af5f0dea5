//! The card after a win.

use egui::{Context, Ui, vec2};

use super::side::marked;
use crate::app::Env;
use crate::app::widgets::{self, TOUCH};
use crate::narration::{self, count};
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

pub(super) fn show(ctx: &Context, env: &Env, session: &Session, onwards: &Onwards) -> Option<Choice> {
    // A click beside the card is most likely the end of a swipe, so only Escape leaves.
    let leaves = widgets::pressed(ctx, egui::Key::Escape);
    let (choice, _) = widgets::dialog(ctx, "result", 400.0, |ui| {
        let (theme, moves) = (env.theme, session.game().inputs().len());
        let ending = narration::ending(session.game());
        let heading = match (&ending, session.level().par()) {
            (Some(ending), _) => &ending.title,
            (_, Some(par)) if moves < par => "★ Under par!",
            (_, Some(par)) if moves == par => "★ Solved at par!",
            _ => "Solved!",
        };
        ui.vertical_centered(|ui| {
            ui.label(widgets::strong(heading, 28.0).color(theme.accent));
            widgets::faint(ui, &theme, &session.level().name);
            if let Some(settings) = narration::settings(session.changed_settings(), &env.library.catalog) {
                widgets::faint(ui, &theme, settings);
            }
        });
        ui.add_space(4.0);
        figures(ui, env, session);
        discoveries(ui, env, session);
        ui.add_space(6.0);
        let label = match onwards {
            _ if session.origin().is_test() => "Keep as the solution",
            Onwards::Level(_) => "Next level",
            Onwards::Map => "Go on",
            Onwards::Ending(_) => "To the ending",
            Onwards::Done => "Done",
        };
        let size = vec2(ui.available_width() - 10.0, TOUCH + 6.0);
        let goes_on = ui.vertical_centered(|ui| widgets::primary(ui, &theme, label, size).clicked()).inner;
        ui.add_space(2.0);
        let has_next = matches!(onwards, Onwards::Level(_) | Onwards::Ending(_));
        other_choices(ui, env, session, has_next).or(goes_on.then_some(Choice::Onwards))
    });
    choice.or(leaves.then_some(Choice::Leave))
}

fn figures(ui: &mut Ui, env: &Env, session: &Session) {
    let (state, before) = (session.game().state(), session.earlier_records());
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
        (session.has_hidden_rules() || state.deaths() > 0)
            .then(|| ("Deaths", state.deaths().to_string(), String::new())),
    );
    figures.extend((state.bonus() > 0).then(|| ("Bonus", state.bonus().to_string(), String::new())));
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
    if !session.has_hidden_rules() || session.origin().is_for_author() {
        return;
    }
    let found: Vec<_> =
        session.knowledge().observations(session.level()).into_iter().filter(|seen| seen.confirmed).collect();
    let tally = format!("Discovered {} of {}", found.len(), count(session.level().file.hidden.len(), "hidden rule"));
    ui.separator();
    ui.vertical_centered(|ui| widgets::caption(ui, &env.theme, &tally));
    found.iter().for_each(|seen| marked(ui, "✓", env.theme.accent, &seen.text));
}

fn other_choices(ui: &mut Ui, env: &Env, session: &Session, has_next: bool) -> Option<Choice> {
    let has_better = session.earlier_records().best_moves().is_some_and(|best| best < session.game().inputs().len());
    let all = [
        ("Play again", Choice::Again, true),
        ("Undo", Choice::Undo, session.game().state().ending().is_some()),
        ("Watch replay", Choice::Watch, true),
        ("Save as a test", Choice::KeepAsTest, session.origin().is_test() && env.abilities.is_desktop),
        ("Just go back", Choice::Leave, session.origin().is_test()),
        ("Leave", Choice::Leave, has_next),
        ("Watch best", Choice::WatchBest, has_better),
        ("Copy result", Choice::Copy, session.origin().generated().is_some()),
        ("Save PNG", Choice::SavePng, env.abilities.has_editor),
        ("Save GIF", Choice::SaveGif, env.abilities.has_editor),
    ];
    let offered: Vec<_> = all.into_iter().filter(|choice| choice.2).collect();
    let mut chosen = None;
    // One grid, so that the arrow keys find each button from the one above it.
    let across = if [2, 4].contains(&offered.len()) { 2 } else { 3 };
    for row in offered.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, &(label, choice, _)) in columns.iter_mut().zip(row) {
                ui.spacing_mut().button_padding.x = 2.0;
                let button = ui.add_sized([ui.available_width(), TOUCH - 4.0], egui::Button::new(label));
                chosen = widgets::reveal(button).clicked().then_some(choice).or(chosen);
            }
        });
    }
    chosen
}
