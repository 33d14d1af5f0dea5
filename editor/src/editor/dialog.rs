//! Whatever stands in front of the editor until it is answered.

use std::path::PathBuf;

use miau_engine::generate::Recipe;
use miau_engine::{Name, Problem};
use miau_language::Text;

use super::browser::Browser;
use super::forms::{ImportForm, NounPicker, PackChoice, PackForm, ShareForm};
use super::test_form::TestForm;
use crate::host::{LevelGroup, Next, RecoveredDraft};
use crate::model::{Original, SolutionFate};

pub enum Dialog {
    Help,
    /// A title and a reason.
    Failure(Text, String),
    /// Before Escape closes an editor that has nothing to save.
    Leave,
    Unsaved(Next),
    /// The file as it is on disk now.
    Conflict(Original),
    /// Before saving over a file that is not this level's last version. `reason` is why that cannot be read.
    Replace {
        path: PathBuf,
        reason: Option<String>,
        then: Option<Next>,
    },
    /// Before a save that drops the parts of the file with these errors.
    Lossy {
        path: PathBuf,
        lost: Vec<Problem>,
        then: Option<Next>,
    },
    Recovery(Vec<RecoveredDraft>),
    Browser(Browser),
    /// With the text that is searched for.
    Worlds(Vec<LevelGroup>, String),
    Import(ImportForm),
    Noun(NounPicker),
    Pack(PackForm),
    Packs(PackChoice),
    Share(Box<ShareForm>),
    Test(Box<TestForm>),
    Generate(Recipe),
    /// What an upgrade would do, and the word that the author chose from the newer format, if that led here.
    Upgrade {
        pinned: Vec<String>,
        solution: SolutionFate,
        wanted: Option<Name>,
    },
}
