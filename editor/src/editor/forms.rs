//! What has been typed and chosen in a dialog's form.

use std::path::Path;

use emojis::Emoji;
use miau_content::keke::Imported;
use miau_engine::catalog::Picture;
use miau_engine::job::Task;

use crate::host::{Pack, Shared};

/// For a new noun, or for another picture of one that the level or the pack has.
#[derive(Default)]
pub struct NounPicker {
    /// It is for the picture of the pack itself, which has no name.
    pub is_for_pack: bool,
    pub name: String,
    /// While this is empty, the name is searched for.
    pub search: String,
    /// While this is `None`, the first emoji that is found is taken.
    pub chosen: Option<Picture>,
    /// What was last searched for, and what that found.
    pub found: Option<(String, Vec<&'static Emoji>)>,
    /// The name was not accepted. Why not is worked out anew on each frame.
    pub was_refused: bool,
    /// Why the last file that was chosen cannot be used.
    pub file_error: Option<String>,
}

/// A Keke set that has been read.
pub struct ImportForm {
    pub levels: Vec<Imported>,
    pub left_out: usize,
    pub mod_name: String,
    pub error: Option<String>,
}

impl ImportForm {
    pub fn new(set: &Path, levels: Vec<Imported>, left_out: usize) -> ImportForm {
        let mod_name = set.file_stem().unwrap_or_default().display().to_string();
        ImportForm { levels, left_out, mod_name, error: None }
    }
}

pub struct PackForm {
    pub packs: Vec<Pack>,
    /// One past the last pack stands for a new one.
    pub chosen: usize,
    pub new_name: String,
    /// The name of the level's file, without its extension.
    pub stem: String,
    pub status: PackStatus,
}

/// What becomes of the file that a level has had, when it is saved into a mod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldFile {
    Keep,
    Remove,
}

/// How the last button went, or what it is waiting for.
#[derive(Default)]
pub enum PackStatus {
    #[default]
    Idle,
    Done(String),
    Failed(String),
    ConfirmReplace(String, OldFile),
}

impl From<Result<String, String>> for PackStatus {
    fn from(outcome: Result<String, String>) -> PackStatus {
        outcome.map_or_else(PackStatus::Failed, PackStatus::Done)
    }
}

/// For the pack to view, which may be a new one.
pub struct PackChoice {
    pub packs: Vec<Pack>,
    pub new_name: String,
    pub error: Option<String>,
}

pub struct ShareForm {
    pub what: Shared,
    /// What is amiss besides the levels' proofs.
    pub warnings: Vec<String>,
    /// The address that links begin with.
    pub site: String,
    pub making: Option<Task<Result<String, String>>>,
    pub outcome: Option<Result<String, String>>,
}

impl ShareForm {
    pub fn new(what: Shared, warnings: Vec<String>, site: String) -> ShareForm {
        ShareForm { what, warnings, site, making: None, outcome: None }
    }
}
