//! Finding a web player that fits this program, or else having one built.

use std::path::{Path, PathBuf};

use miau_content::site::VERSION;
use miau_engine::Problem;
use miau_engine::job::{Boxed, done, then};
use miau_language::tr;

use super::page::{PLAYER_FILE, Player};
use super::player_build;
use crate::files;

const LARGEST_FILE: usize = 256 << 20;

/// Which of the two web players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    PlayOnly,
    WithEditor,
}

impl Edition {
    pub(super) fn file(self) -> &'static str {
        if self == Edition::PlayOnly { PLAYER_FILE } else { "miau-editor.wasm" }
    }
}

/// Where a player is to come from.
pub struct PlayerSource {
    pub edition: Edition,
    /// A file that the user has named. Then no other will do.
    pub named: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
}

impl PlayerSource {
    /// Its progress is above 0 only while it builds, and counts the crates that are done.
    pub fn obtain(self) -> Boxed<Result<Player, Vec<Problem>>> {
        let places = self.named.clone().map_or_else(|| self.usual_places(), |path| vec![path]);
        let mut problems = Vec::new();
        for path in places {
            match read(&path, self.edition) {
                Ok(player) => return done(Ok(player)),
                Err(problem) => problems.push(problem),
            }
        }
        if self.named.is_some() {
            problems.push(Problem::error(tr!("player-would-be-built")));
            return done(Err(problems));
        }
        let edition = self.edition;
        then(self.build(), move |built| {
            done(built.and_then(|path| read(&path, edition)).map_err(|problem| [problems, vec![problem]].concat()))
        })
    }

    /// Builds it whether or not there is one, and gives its file.
    pub fn build(&self) -> Boxed<Result<PathBuf, Problem>> {
        player_build::start(self.edition, self.data_folder.as_deref())
    }

    /// Those that exist of: the data folder, the program's folder, and a checkout's build folder, seen from the program in
    /// it, from the working folder, or from the source.
    fn usual_places(&self) -> Vec<PathBuf> {
        let program = std::env::current_exe().ok().map(|program| files::absolute(&program));
        let near_program = program.iter().flat_map(|program| {
            let folder = files::folder_of(program);
            [folder.into(), files::folder_of(folder).join("web")]
        });
        let checkouts =
            [PathBuf::new(), player_build::source_folder()].map(|folder| folder.join(player_build::IN_CHECKOUT));
        let folders = self.data_folder.iter().cloned().chain(near_program).chain(checkouts);
        let mut places =
            Vec::from_iter(folders.map(|folder| folder.join(self.edition.file())).filter(|path| path.exists()));
        places.dedup_by_key(|path| files::absolute(path));
        places
    }
}

fn read(path: &Path, edition: Edition) -> Result<Player, Problem> {
    let fault = |message: String| Problem::error(message).in_file(path.display().to_string());
    let module = files::read_up_to(path, LARGEST_FILE)
        .map_err(|error| fault(tr!("player-unreadable", reason = files::reason(&error))))?;
    let section = |name| custom_section(&module, name).ok_or_else(|| fault(tr!("player-foreign")));
    let version = String::from_utf8_lossy(section("miau-version")?.contents);
    if version != VERSION {
        return Err(fault(tr!("player-other-version", version, expected = VERSION)));
    }
    if edition == Edition::WithEditor && section(player_build::EDITOR_SECTION).is_err() {
        return Err(fault(tr!("player-without-editor", file = edition.file())));
    }
    // A page loads the glue as a file of its own.
    let glue = section(player_build::GLUE_SECTION)?;
    Ok(Player { glue: glue.contents.to_vec(), module: [glue.before, glue.after].concat() })
}

/// A section's contents, and the parts of its module on either side of it.
struct Section<'a> {
    before: &'a [u8],
    contents: &'a [u8],
    after: &'a [u8],
}

fn custom_section<'a>(module: &'a [u8], name: &str) -> Option<Section<'a>> {
    let mut rest = module.strip_prefix(b"\0asm\x01\0\0\0")?;
    loop {
        let before = &module[..module.len() - rest.len()];
        let kind = *rest.split_off_first()?;
        let mut section = take_sized(&mut rest)?;
        if kind == 0 && take_sized(&mut section)? == name.as_bytes() {
            return Some(Section { before, contents: section, after: rest });
        }
    }
}

/// Takes a length in LEB128, and then that many bytes.
fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let last = bytes.iter().take(5).position(|byte| byte & 0x80 == 0)?;
    let length = bytes.split_off(..=last)?.iter().rfold(0, |length, byte| length << 7 | usize::from(byte & 0x7F));
    bytes.split_off(..length)
}
