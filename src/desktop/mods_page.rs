//! The Mods screen.

use std::path::{Path, PathBuf};

use egui::{Align, Context, Key, Layout, RichText, TextEdit, TextStyle, Ui, WidgetText};
use miau_language::{Text, authored, text, tr};

use super::state::{Desktop, SharedDesktop};
use crate::app::accessibility::named;
use crate::app::{Env, Go, HostRequest, Output, Screen, widgets};
use crate::draw::Theme;
use crate::mods::{ModStatus, mods_at};
use crate::{files, narration};

const TRUST: Text = text!("mods-page-trust");

pub struct ModsPage {
    desktop: SharedDesktop,
    path: String,
}

/// Adds the mods at `path` to the list, where they are and switched off. True if there were any.
pub fn add(path: &Path, desktop: &mut Desktop, out: &mut Output) -> bool {
    let found: Vec<PathBuf> = mods_at(path)
        .iter()
        .filter_map(|location| location.path())
        .filter(|path| path.exists())
        .map(files::absolute)
        .collect();
    let added = found.len();
    match added {
        0 if path.exists() => out.notify(tr!("mods-page-no-mod", path = path.display())),
        0 => out.notify(tr!("mods-page-no-file", path = path.display())),
        _ => {
            desktop.choose_mods(move |choices| choices.linked.extend(found.iter().cloned()));
            out.notify(tr!("mods-page-added", count = added));
        }
    }
    added > 0
}

impl Screen for ModsPage {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (theme, mods) = (env.theme, self.desktop.borrow().content.mods.clone());
        let mut go = widgets::header(ctx, &theme, &tr!("mods-page-title"), |_| {});
        let console = egui::TopBottomPanel::bottom("console")
            .frame(widgets::bar(&theme))
            .exact_height((ctx.screen_rect().height() * 0.17).max(70.0));
        console.show_separator_line(false).show(ctx, |ui| {
            widgets::caption(ui, &theme, &tr!("mods-page-console"));
            egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                let lines: Vec<String> = mods
                    .iter()
                    .flat_map(|status| status.printed.iter().map(|line| format!("[{}] {line}", status.id)))
                    .collect();
                match lines.is_empty() {
                    true => widgets::faint(ui, &theme, tr!("mods-page-console-empty")),
                    false => ui.label(RichText::new(lines.join("\n")).monospace()),
                }
            });
        });
        widgets::page(ctx, 760.0, |ui| {
            widgets::faint(ui, &theme, TRUST.to_string());
            self.add_row(ui, out);
            for status in &mods {
                let tests = mod_card(ui, &theme, &mut self.desktop.borrow_mut(), status);
                go = go.take().or(tests);
            }
        });
        go
    }
}

impl ModsPage {
    pub fn new(desktop: SharedDesktop) -> ModsPage {
        ModsPage { desktop, path: String::new() }
    }

    fn add_row(&mut self, ui: &mut Ui, out: &mut Output) {
        ui.horizontal(|ui| {
            let label = WidgetText::from(tr!("mods-page-add")).into_galley(ui, None, f32::INFINITY, TextStyle::Button);
            let spacing = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x + 16.0;
            let room_for_button = (label.size().x + spacing).max(84.0);
            let hint = tr!("mods-page-path-hint");
            let field = TextEdit::singleline(&mut self.path).hint_text(&hint).margin(egui::vec2(8.0, 6.0));
            let field = named(ui.add(field.desired_width(ui.available_width() - room_for_button)), &hint);
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if (ui.button(label.text()).clicked() || entered)
                && !self.path.trim().is_empty()
                && add(&files::typed_path(&self.path), &mut self.desktop.borrow_mut(), out)
            {
                self.path.clear();
            }
        });
    }
}

fn mod_card(ui: &mut Ui, theme: &Theme, desktop: &mut Desktop, status: &ModStatus) -> Option<Go> {
    let (key, mut go) = (status.key.clone(), None);
    widgets::card(theme).inner_margin(11).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.horizontal(|ui| {
            let mut is_on = status.forced || desktop.choices.enabled.contains(&key);
            let name = widgets::strong(
                status.active.as_ref().map_or(status.id.clone(), |active| authored(&active.name)),
                16.0,
            );
            if widgets::reveal(ui.add_enabled(!status.forced, egui::Checkbox::new(&mut is_on, name))).changed() {
                let key = key.clone();
                desktop.choose_mods(move |choices| choices.switch(&key, None, is_on));
            }
            if let Some(active) = &status.active {
                ui.colored_label(theme.faint(), format!("{} · {}", active.version, narration::contents(active)));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let link =
                    status.location.path().filter(|path| desktop.choices.linked.contains(*path)).map(PathBuf::from);
                if let Some(link) = link.filter(|_| {
                    widgets::reveal(ui.button(tr!("mods-page-remove")))
                        .on_hover_text(tr!("mods-page-remove-tip"))
                        .clicked()
                }) {
                    desktop.choose_mods(move |choices| choices.forget(&key, &link));
                }
                if let Some(tests) = desktop.tests.of(&status.key)
                    && widgets::reveal(ui.button(tests.tally())).on_hover_text(tr!("mods-page-tests-tip")).clicked()
                {
                    go = Some(Go::Host(HostRequest::Tests(status.key.clone())));
                }
                if status.is_broken() {
                    ui.colored_label(theme.danger, tr!("mods-page-has-errors"));
                }
            });
        });
        if let Some(description) = status.active.as_ref().and_then(|active| active.description.as_ref()) {
            ui.add(egui::Label::new(authored(description)).wrap());
        }
        let path = status.location.to_string();
        let place = if status.forced { tr!("mods-page-forced", path) } else { path };
        ui.add(egui::Label::new(RichText::new(place).small().color(theme.faint())).wrap());
        widgets::problems(ui, &status.problems, 20);
    });
    go
}
