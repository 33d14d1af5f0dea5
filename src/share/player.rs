//! Finding a web player that fits this program.

use std::path::{Path, PathBuf};

use miau_engine::Problem;

use crate::cli::{Failure, Options, Outcome};
use crate::files;
use crate::platform::DataFolder;
use crate::web::VERSION;

pub const FILE: &str = "miau-player.wasm";
const LARGEST_FILE: usize = 256 << 20;

pub struct Player {
    /// Without the section that held `glue`, which a page loads as a file of its own.
    pub module: Vec<u8>,
    /// The JavaScript that its crates need.
    pub glue: Vec<u8>,
}

impl Player {
    /// The one that was named, or else the first of this version in the usual places.
    pub fn find(named: Option<&Path>, options: &Options) -> Outcome<Player> {
        let in_data = DataFolder::new(options.data_dir.clone()).path(FILE);
        let places = named.map_or_else(|| usual_places(in_data.clone()), |path| vec![path.into()]);
        let mut problems = Vec::new();
        for path in places {
            match Player::read(&path) {
                Ok(player) => return Ok(player),
                Err(fault) => problems.push(Problem::error(fault).in_file(path.display().to_string())),
            }
        }
        let keep = in_data.map_or(String::new(), |path| format!(", or copy it to {}", path.display()));
        problems.push(Problem::error(format!(
            "export needs a web player. Build one in the source folder of MIAU {}:\n\
            \x20   rustup target add wasm32-unknown-unknown\n\
            \x20   web/build\n\
            That makes target/web/{FILE}. Export from that folder, name the file with --player{keep}",
            env!("CARGO_PKG_VERSION")
        )));
        Err(Failure::from(problems))
    }

    fn read(path: &Path) -> Result<Player, String> {
        let module = files::read_up_to(path, LARGEST_FILE)
            .map_err(|error| format!("cannot read this player: {}", files::reason(&error)))?;
        let section = |name| custom_section(&module, name).ok_or("this is not a player that web/build made");
        let version = String::from_utf8_lossy(section("miau-version")?.contents);
        if version != VERSION {
            return Err(format!("this player is version {version}; expected {VERSION}"));
        }
        let glue = section("miau-glue")?;
        Ok(Player { glue: glue.contents.to_vec(), module: [glue.before, glue.after].concat() })
    }
}

/// Those that exist of: the data folder, the program's folder, and a checkout's build folder, seen from the program in
/// it or from the working folder.
fn usual_places(in_data: Option<PathBuf>) -> Vec<PathBuf> {
    let program = std::env::current_exe().ok().map(|program| files::absolute(&program));
    let near_program = program.iter().flat_map(|program| {
        let folder = files::folder_of(program);
        [folder.join(FILE), files::folder_of(folder).join("web").join(FILE)]
    });
    let places = in_data.into_iter().chain(near_program).chain([Path::new("target/web").join(FILE)]);
    places.filter(|path| path.exists()).collect()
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
