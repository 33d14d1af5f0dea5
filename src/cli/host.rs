//! Joins the game's screens to the editor, the mods and the files of a desktop.

use std::rc::Rc;

use miau_engine::Problem;
use miau_language::tr;

use crate::app::widgets::ErrorList;
use crate::app::{Abilities, Env, Go, Host, HostRequest, NewContent, Output, loading};
use crate::desktop::{DesktopWorkspace, Drops, ModsPage, SharedDesktop, load_progress, save_progress};
use crate::editing::Workshop;
use crate::files;
use crate::mods::{ModStatus, is_pack_level, read_level_file};
use crate::session::Origin;
use crate::store::PROGRESS_FILE;
use crate::test_results::{TestsPage, failure_bar};

pub(super) struct DesktopHost {
    desktop: SharedDesktop,
    workshop: Workshop,
    drops: Drops,
}

impl DesktopHost {
    pub fn new(desktop: SharedDesktop) -> DesktopHost {
        let workshop = Workshop::new(Rc::new(DesktopWorkspace(desktop.clone())));
        DesktopHost { desktop, workshop, drops: Drops::default() }
    }
}

impl Host for DesktopHost {
    fn abilities(&self) -> Abilities {
        let progress_file = self.desktop.borrow().data.outbox().unwrap_or_default().join(PROGRESS_FILE);
        Abilities { has_editor: true, is_desktop: true, progress_file: Some(progress_file.display().to_string()) }
    }

    fn poll(&mut self, env: &Env, out: &mut Output) -> Option<NewContent> {
        self.workshop.poll(out);
        self.drops.poll(&mut self.desktop.borrow_mut(), out);
        self.desktop.borrow_mut().take_new_content(env.now, out)
    }

    fn errors(&self) -> Vec<ErrorList> {
        let list = |status: &ModStatus| {
            let problems = status.problems.iter().filter(|problem| Problem::is_error(problem)).cloned().collect();
            ErrorList {
                heading: tr!("desktop-mod-error", id = status.id, is_running = status.active.is_some()),
                problems,
            }
        };
        self.desktop.borrow().content.mods.iter().filter(|status| status.is_broken()).take(2).map(list).collect()
    }

    fn show_bar(&mut self, ctx: &egui::Context, env: &Env) -> Option<Go> {
        failure_bar(ctx, &env.theme, &mut self.desktop.borrow_mut())
    }

    fn carry_out(&mut self, request: HostRequest, env: &Env, out: &mut Output) -> Option<Go> {
        let outcome = match request {
            HostRequest::Workshop(request) => return self.workshop.carry_out(request, env, out),
            HostRequest::Mods => return Go::push(ModsPage::new(self.desktop.clone())),
            HostRequest::Tests(key) => return Go::push(TestsPage::new(self.desktop.clone(), key)),
            HostRequest::SaveProgress(typed) => save_progress(env.progress_writer(), &files::typed_path(&typed)),
            HostRequest::LoadProgress(typed) => load_progress(env.progress_writer(), &files::typed_path(&typed)),
            HostRequest::Open(path) if files::has_extension(&path, "json") => {
                load_progress(env.progress_writer(), &path)
            }
            HostRequest::Open(path) if files::has_extension(&path, "toml") || is_pack_level(&path) => {
                self.desktop.borrow().reloader.follow(&path);
                return Some(Go::Push(loading::open(Origin::file(&path, read_level_file(&path)), env, out)));
            }
            HostRequest::Open(path) => {
                self.drops.start(path, &mut self.desktop.borrow_mut(), &*env.runner, out);
                return None;
            }
        };
        out.notify(outcome.unwrap_or_else(|problem| problem.headline()));
        None
    }
}
