//! The Mods screen.

use std::path::{Path, PathBuf};

use egui::{Align, Context, Key, Layout, RichText, TextEdit, Ui};

use super::state::{Desktop, SharedDesktop};
use crate::app::{Env, Go, HostRequest, Output, Screen, widgets};
use crate::draw::Theme;
use crate::mods::{ModStatus, mods_at};
use crate::{files, narration};

const TRUST: &str = "A mod is a program. None runs until you switch it on, so switch on only those that you trust.";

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
        0 if path.exists() => {
            out.notify(format!("{} is no mod. A mod is a .lua file, a .zip, or a folder with mod.lua.", path.display()))
        }
        0 => out.notify(format!("There is no file or folder {}.", path.display())),
        _ => {
            desktop.choose_mods(move |choices| choices.linked.extend(found.iter().cloned()));
            out.notify(format!(
                "Added {}. Nothing runs until you switch it on, under Mods.",
                narration::count(added, "mod")
            ));
        }
    }
    added > 0
}

impl Screen for ModsPage {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (theme, mods) = (env.theme, self.desktop.borrow().content.mods.clone());
        let mut go = widgets::header(ctx, &theme, "Mods", |_| {});
        let console = egui::TopBottomPanel::bottom("console")
            .frame(widgets::bar(&theme))
            .exact_height((ctx.screen_rect().height() * 0.17).max(70.0));
        console.show_separator_line(false).show(ctx, |ui| {
            widgets::caption(ui, &theme, "Console");
            egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
                let lines: Vec<String> = mods
                    .iter()
                    .flat_map(|status| status.printed.iter().map(|line| format!("[{}] {line}", status.id)))
                    .collect();
                match lines.is_empty() {
                    true => widgets::faint(ui, &theme, "What a mod prints shows here."),
                    false => ui.label(RichText::new(lines.join("\n")).monospace()),
                }
            });
        });
        widgets::page(ctx, 760.0, |ui| {
            widgets::faint(ui, &theme, TRUST);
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
            let field = TextEdit::singleline(&mut self.path)
                .hint_text("A mod's path, or drop its file on the window")
                .margin(egui::vec2(8.0, 6.0));
            let field = ui.add(field.desired_width(ui.available_width() - 84.0));
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if (ui.button("Add").clicked() || entered)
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
            let name = widgets::strong(status.active.as_ref().map_or(&status.id, |active| &active.name), 16.0);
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
                    widgets::reveal(ui.button("Remove"))
                        .on_hover_text("Takes it off this list. Its files stay.")
                        .clicked()
                }) {
                    desktop.choose_mods(move |choices| choices.forget(&key, &link));
                }
                if let Some(tests) = desktop.tests.of(&status.key)
                    && widgets::reveal(ui.button(tests.tally())).on_hover_text("Lists its tests.").clicked()
                {
                    go = Some(Go::Host(HostRequest::Tests(status.key.clone())));
                }
                if status.is_broken() {
                    ui.colored_label(theme.danger, "has errors");
                }
            });
        });
        if let Some(description) = status.active.as_ref().and_then(|active| active.description.as_ref()) {
            ui.add(egui::Label::new(description).wrap());
        }
        let why = if status.forced { ", named on the command line" } else { "" };
        ui.add(
            egui::Label::new(RichText::new(format!("{}{why}", status.location)).small().color(theme.faint())).wrap(),
        );
        widgets::problems(ui, &status.problems, 20);
    });
    go
}
