//! Builds the web player with Cargo, from the source that this program was built from.

use std::io::{BufRead, BufReader, Lines, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use miau_engine::Problem;
use miau_engine::job::{Boxed, Job, Stop, done};
use miau_language::tr;
use serde_json::Value;

use super::player::Edition;
use crate::files::{self, Doing, problem_with, reason};

const TARGET: &str = "wasm32-unknown-unknown";
pub(super) const IN_CHECKOUT: &str = "target/web";
/// Custom sections of the module: the scripts, so that a player is one file, and an empty one that marks the editor.
pub(super) const GLUE_SECTION: &str = "miau-glue";
pub(super) const EDITOR_SECTION: &str = "miau-editor";
/// The crates that have a half in JavaScript, each with its file.
const SCRIPTS: [(&str, &str); 3] =
    [("miniquad", "gl.js"), ("sapp-jsutils", "sapp_jsutils.js"), ("quad-url", "quad-url.js")];
/// Of what Cargo says when it fails.
const LINES_TOLD: usize = 30;

/// A crate in place of egui's own fonts. The game never uses them, egui-miniquad does not let them be switched off, and they
/// would be a quarter of the download. It is written here because a packaged crate cannot carry another.
const NO_FONTS: [(&str, &str); 2] = [
    (
        "Cargo.toml",
        "[package]\nname = \"epaint_default_fonts\"\nversion = \"0.31.1\"\nedition = \"2024\"\n\n[workspace]\n",
    ),
    (
        "src/lib.rs",
        "pub const HACK_REGULAR: &[u8] = &[];\npub const NOTO_EMOJI_REGULAR: &[u8] = &[];\n\
         pub const UBUNTU_LIGHT: &[u8] = &[];\npub const EMOJI_ICON: &[u8] = &[];\n",
    ),
];

/// A checkout, or the copy that `cargo install` keeps.
pub(super) fn source_folder() -> PathBuf {
    std::env::var_os("MIAU_SOURCE")
        .map_or_else(|| env!("CARGO_MANIFEST_DIR").into(), |folder| files::absolute(folder.as_ref()))
}

/// It ends with the player's file. With the editor, the player that only plays is built too, as the two share nearly all.
pub(super) fn start(edition: Edition, data_folder: Option<&Path>) -> Boxed<Result<PathBuf, Problem>> {
    Build::start(edition, data_folder).map_or_else(|problem| done(Err(problem)), |build| Box::new(build))
}

struct Build {
    edition: Edition,
    cargo: Child,
    messages: Lines<BufReader<ChildStdout>>,
    /// What Cargo says to people.
    log: std::fs::File,
    /// Where the players go.
    out: PathBuf,
    /// Cargo's message for each crate that is done.
    artifacts: Vec<Value>,
}

impl Build {
    fn start(edition: Edition, data_folder: Option<&Path>) -> Result<Build, Problem> {
        let source = source_folder();
        if !source.join("web/page").is_dir() {
            return Err(Problem::error(tr!(
                "build-no-source",
                version = env!("CARGO_PKG_VERSION"),
                folder = source.display()
            )));
        }
        check_target(&source)?;
        // Cargo's own copies of sources are not to be written into.
        let (out, work) = match data_folder.map(files::absolute).filter(|_| !source.join("target").is_dir()) {
            Some(data) => (data.clone(), data.join("web-build")),
            None => (source.join(IN_CHECKOUT), source.join(IN_CHECKOUT)),
        };
        let no_fonts = work.join("no-fonts");
        let changed = NO_FONTS.map(|(name, text)| (no_fonts.join(name), text)).into_iter();
        changed
            .filter(|(path, text)| !files::read_text(path).is_ok_and(|there| there == *text))
            .try_for_each(|(path, text)| files::write(&path, text))?;

        let log = tempfile::tempfile_in(&work).map_err(|error| problem_with(&work, Doing::WriteInFolder, &error))?;
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&source).args(["build", "--locked", "--package", "miau-game", "--bin", "miau"]);
        if edition == Edition::WithEditor {
            cargo.args(["--bin", "miau-web-editor", "--features", "web-editor"]);
        }
        cargo.args(["--profile", "web", "--target", TARGET, "--message-format", "json-render-diagnostics"]);
        cargo
            .arg("--target-dir")
            .arg(&work)
            .arg("--config")
            .arg(format!("paths = [{}]", Value::from(no_fonts.to_string_lossy())));
        let spawned =
            log.try_clone().and_then(|log| cargo.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log).spawn());
        let mut cargo = spawned.map_err(|error| needs_rust("cargo", &error))?;
        let messages = BufReader::new(cargo.stdout.take().expect("it was asked for")).lines();
        Ok(Build { edition, cargo, messages, log, out, artifacts: Vec::new() })
    }

    fn finish(&mut self) -> Result<PathBuf, Problem> {
        if !self.cargo.wait().is_ok_and(|status| status.success()) {
            let mut said = String::new();
            let _ = self.log.rewind().and_then(|()| self.log.read_to_string(&mut said));
            let lines = Vec::from_iter(said.lines());
            let last = lines[lines.len().saturating_sub(LINES_TOLD)..].join("\n");
            return Err(Problem::error(tr!("build-failed", log = last)));
        }
        let glue = SCRIPTS.iter().map(|&(name, file)| self.script(name, file)).collect::<Result<String, _>>()?;
        for (edition, program) in [(Edition::PlayOnly, "miau"), (Edition::WithEditor, "miau-web-editor")] {
            let built = self
                .artifacts
                .iter()
                .filter(|it| it["target"]["name"] == program)
                .find_map(|it| it["executable"].as_str());
            let Some(built) = built.map(Path::new) else { continue };
            let mut module = std::fs::read(built).map_err(|error| problem_with(built, Doing::Read, &error))?;
            if edition == Edition::WithEditor {
                add_section(&mut module, EDITOR_SECTION, &[]);
            }
            add_section(&mut module, GLUE_SECTION, glue.as_bytes());
            files::write(&self.out.join(edition.file()), module)?;
        }
        Ok(self.out.join(self.edition.file()))
    }

    /// A crate's script, in the version that was just built.
    fn script(&self, name: &str, file: &str) -> Result<String, Problem> {
        let built = self.artifacts.iter().find(|artifact| artifact["target"]["name"] == name.replace('-', "_"));
        let manifest = built.and_then(|artifact| artifact["manifest_path"].as_str()).map(Path::new);
        let manifest = manifest.ok_or_else(|| Problem::error(tr!("build-lacks-crate", name)))?;
        let licence = files::read_text(manifest)?.lines().find(|line| line.starts_with("license")).map(String::from);
        let code = files::read_text(&manifest.with_file_name("js").join(file))?;
        // The semicolon keeps one file's "use strict" from the others, which need it off.
        Ok(format!("\n; // {file}, from the crate {name}; {}\n{code}", licence.unwrap_or_default()))
    }
}

impl Job for Build {
    type Output = Result<PathBuf, Problem>;

    fn progress(&self) -> u64 {
        self.artifacts.len().max(1) as u64
    }

    /// It waits for the next crate, which can take minutes.
    fn step(&mut self, _: Stop) -> Option<Self::Output> {
        let Some(Ok(line)) = self.messages.next() else { return Some(self.finish()) };
        self.artifacts
            .extend(serde_json::from_str(&line).ok().filter(|it: &Value| it["reason"] == "compiler-artifact"));
        None
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        let _ = self.cargo.kill().and_then(|()| self.cargo.wait());
    }
}

fn needs_rust(program: &str, error: &std::io::Error) -> Problem {
    Problem::error(tr!("build-needs-rust", program, reason = reason(error)))
}

/// It asks in the source's folder, where rustup chooses the same Rust as for the build.
fn check_target(source: &Path) -> Result<(), Problem> {
    let asked =
        Command::new("rustc").current_dir(source).args(["--print", "target-libdir", "--target", TARGET]).output();
    let libraries = asked.map_err(|error| needs_rust("rustc", &error))?.stdout;
    if Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir() {
        return Ok(());
    }
    Err(Problem::error(tr!("build-needs-target", target = TARGET)))
}

/// A custom section is a zero, a size, a name and the contents.
fn add_section(module: &mut Vec<u8>, name: &str, contents: &[u8]) {
    // LEB128, padded to its greatest length.
    let size = |size: usize| [0, 7, 14, 21, 28].map(|shift| (size >> shift) as u8 & 0x7F | u8::from(shift < 28) << 7);
    let body = [&size(name.len())[..], name.as_bytes(), contents].concat();
    module.extend([&[0][..], &size(body.len()), &body].concat());
}
