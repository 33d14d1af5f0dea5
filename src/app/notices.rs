//! What is shown over every screen: passing notices, and the errors of a broken mod until it is mended.

use egui::{Align2, Area, Context, Id, Order, RichText, vec2};

use super::{Env, widgets};

const MOST_AT_ONCE: usize = 3;

#[derive(Default)]
pub(super) struct Notices {
    /// Each with the time at which it goes, once it has been seen.
    lines: Vec<(String, Option<f64>)>,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        self.lines.retain(|line| line.0 != text);
        self.lines.push((text, None));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_AT_ONCE));
    }

    /// Takes down those that begin so, now that they no longer hold.
    pub fn retract(&mut self, beginning: &str) {
        self.lines.retain(|line| !line.0.starts_with(beginning));
    }
}

pub(super) fn show(ctx: &Context, env: &mut Env) {
    for line in [env.progress.take_notice(), env.settings.take_notice()].into_iter().flatten() {
        env.notify(line);
    }
    let (now, theme) = (env.now, env.theme);
    env.notices.lines.retain(|line| line.1.is_none_or(|until| now < until));
    // They stay up, and would cover a dialog's buttons.
    let faults = if ctx.memory(|memory| memory.top_modal_layer().is_some()) { Vec::new() } else { env.mod_faults() };
    if env.notices.lines.is_empty() && faults.is_empty() {
        return;
    }
    let area = Area::new(Id::new("notices"))
        .order(Order::Tooltip)
        .interactable(false)
        .anchor(Align2::LEFT_BOTTOM, vec2(12.0, -68.0));
    area.show(ctx, |ui| {
        ui.set_max_width((ctx.screen_rect().width() - 24.0).min(540.0));
        for (text, until) in &mut env.notices.lines {
            // A longer line stays longer.
            let until = *until.get_or_insert(now + 3.0 + text.len() as f64 / 18.0);
            ctx.request_repaint_after_secs((until - now) as f32);
            widgets::banner(&theme, theme.raised(0.35)).show(ui, |ui| ui.add(egui::Label::new(text.as_str()).wrap()));
        }
        for (heading, problems) in faults {
            widgets::banner(&theme, theme.danger).show(ui, |ui| {
                ui.label(RichText::new(heading).color(theme.danger).family(super::style::bold()));
                widgets::problems(ui, &problems, 3);
            });
        }
    });
}

impl Env {
    /// A heading and the errors for each broken mod.
    #[cfg(desktop)]
    fn mod_faults(&self) -> Vec<(String, Vec<miau_engine::Problem>)> {
        let fault = |status: &crate::mods::ModStatus| {
            let consequence =
                if status.active.is_some() { "its last good version is running" } else { "it is left out" };
            let errors = status.problems.iter().filter(|problem| problem.is_error()).cloned().collect();
            (format!("The mod {} has an error; {consequence}", status.id), errors)
        };
        self.desktop.content.mods.iter().filter(|status| status.is_broken()).take(2).map(fault).collect()
    }

    #[cfg(not(desktop))]
    fn mod_faults(&self) -> Vec<(String, Vec<miau_engine::Problem>)> {
        Vec::new()
    }
}
