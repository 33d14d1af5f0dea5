//! What a page does for the game's screens: files to and from the user, and the editor if there is one.

use crate::app::widgets::ErrorList;
use crate::app::{Abilities, Env, Go, Host, HostRequest, NewContent, Output, WorkshopRequest};
use crate::platform::bridge::{self, Channel, Part};
use crate::store::{PROGRESS_FILE, ProgressWriter};

/// The editor as a host sees it. Only the player that has one links the code behind this.
pub trait Editor {
    fn poll(&mut self, out: &mut Output) -> Option<NewContent>;

    fn errors(&self) -> Vec<ErrorList>;

    fn carry_out(&mut self, request: WorkshopRequest, env: &Env, out: &mut Output) -> Option<Go>;

    /// Keeps a file that the user has chosen or dropped. Returns a line for them, or what is wrong with it.
    fn take_in(&mut self, name: &str, bytes: &[u8]) -> Result<String, String>;
}

pub(super) struct BrowserHost {
    pub editor: Option<Box<dyn Editor>>,
    /// The last file that was asked for is one of progress.
    pub wants_progress: bool,
}

impl Host for BrowserHost {
    fn abilities(&self) -> Abilities {
        Abilities { has_editor: self.editor.is_some(), ..Abilities::default() }
    }

    fn poll(&mut self, env: &Env, out: &mut Output) -> Option<NewContent> {
        if let Some((name, bytes)) = bridge::text_part(Part::UploadName).zip(bridge::part(Part::Upload)) {
            let is_progress = std::mem::take(&mut self.wants_progress) || ProgressWriter::is_file(&bytes);
            let outcome = match self.editor.as_mut().filter(|_| !is_progress) {
                Some(editor) => editor.take_in(&name, &bytes),
                None => env.progress_writer().load_file(&bytes),
            };
            out.notify(outcome.unwrap_or_else(|reason| format!("{name}: {reason}")));
        }
        self.editor.as_mut()?.poll(out)
    }

    fn errors(&self) -> Vec<ErrorList> {
        self.editor.as_ref().map_or(Vec::new(), |editor| editor.errors())
    }

    fn carry_out(&mut self, request: HostRequest, env: &Env, out: &mut Output) -> Option<Go> {
        match request {
            HostRequest::Workshop(request) => {
                self.wants_progress = false;
                return self.editor.as_mut()?.carry_out(request, env, out);
            }
            HostRequest::SaveProgress(_) => {
                bridge::download(PROGRESS_FILE, &env.progress().to_file());
                out.notify(miau_language::tr!("site-downloaded", file = PROGRESS_FILE));
            }
            HostRequest::LoadProgress(_) => {
                self.wants_progress = true;
                bridge::tell(Channel::ChooseFile, ".json");
            }
            HostRequest::Mods | HostRequest::Tests(_) | HostRequest::Open(_) => {}
        }
        None
    }
}
