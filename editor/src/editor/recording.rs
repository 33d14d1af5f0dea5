//! Saving the last test run as one of a mod's tests.

use miau_engine::{Input, spell_moves};
use miau_language::{text, tr};

use super::dialog::Dialog;
use super::state::Editor;
use super::test_form::TestForm;
use crate::host::Storage;

impl Editor {
    /// Notes the moves of the test run that is about to end, refused ones included. Call it before [`Editor::end_test`].
    pub fn note_test_moves(&mut self, moves: Vec<Input>) {
        self.last_run = self.tested.clone().map(|draft| (draft, moves));
    }

    /// Asks for a name and a mod under which to keep the last test run.
    pub fn open_test_form(&mut self, storage: &dyn Storage) {
        let Some((draft, moves)) = &self.last_run else {
            return self.notify(tr!("editor-test-play-first"));
        };
        let packs = storage.packs();
        // A level that belongs to no mod most likely tries out the words of one.
        let uses = |id: &String| self.preview().game.level().mods.contains_key(id);
        let own = packs.iter().position(|pack| Some(&pack.id) == self.owner.as_ref());
        let chosen = own.or_else(|| packs.iter().position(|pack| uses(&pack.id))).unwrap_or(0);
        let name = draft.keys.name.clone().unwrap_or_else(|| self.stem());
        let mut form = TestForm {
            level: draft.to_file(),
            moves: moves.clone(),
            packs,
            chosen,
            name: String::new(),
            usual_name: if (1..=12).contains(&moves.len()) { format!("{name}, {}", spell_moves(moves)) } else { name },
            recording: None,
            error: None,
        };
        form.record(&self.catalog);
        self.dialog = Some(Dialog::Test(form.into()));
    }

    /// The file is written first, so that the manifest never names one that is missing.
    pub(crate) fn save_test(&mut self, form: &TestForm, storage: &mut dyn Storage) -> Result<(), String> {
        let (recording, entry) =
            form.recording.as_ref().zip(form.entry(storage)).ok_or_else(|| tr!("editor-test-nothing"))?;
        let pack = &form.packs[form.chosen];
        storage.write_level(&pack.folder.join(&entry), &recording.to_toml(form.test_name()), &[])?;
        match storage.list_test(pack, &entry) {
            Ok(()) => self.notify(tr!("editor-test-saved", file = entry, pack = pack.name)),
            Err(reason) => {
                let text = tr!("editor-test-not-listed.text", reason, file = entry);
                self.dialog = Some(Dialog::Failure(text!("editor-test-not-listed"), text));
            }
        }
        Ok(())
    }
}
