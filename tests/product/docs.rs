//! The manual's examples work.
//!
//! Each page is run from top to bottom in a folder of its own. A `toml` block is a level and a `lua` block a mod, whose
//! first line may name its file; both have to pass their check. Each line of an `sh` block has to succeed, and
//! one that opens the game has to show a screen in a real window.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::sandbox::{PROGRAM, Ran, Sandbox, in_repository};
use crate::window::Window;

fn pages() -> Vec<PathBuf> {
    let docs = miau::files::entries_of(&in_repository("docs"));
    docs.into_iter().filter(|path| miau::files::has_extension(path, "md")).chain([in_repository("README.md")]).collect()
}

/// For a page that says that its examples name the files of that mod.
fn lend_pictures_and_sounds(sandbox: &Sandbox) {
    for folder in ["pictures", "sounds"] {
        for file in miau::files::entries_of(&in_repository(&format!("mods/haunted/{folder}"))) {
            sandbox.write(&format!("{folder}/{}", file.file_name().unwrap().display()), std::fs::read(&file).unwrap());
        }
    }
}

fn run_line(sandbox: &Sandbox, line: &str) -> Ran {
    let folders = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>();
    let path = std::env::join_paths([vec![Path::new(PROGRAM).parent().unwrap().into()], folders].concat()).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(sandbox.path("")).env("PATH", path).env("MIAU_DATA_DIR", sandbox.path("data"));
    Ran::of(crate::sandbox::in_english(&mut shell).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
}

fn open_in_a_window(sandbox: &Sandbox, line: &str) {
    let words: Vec<&str> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    let Some(window) = Window::open(sandbox, words.strip_prefix(&["miau"]).expect("a plain command")) else { return };
    assert!(!window.shows("error:"), "{line}: {:?}", window.texts());
}

#[test]
#[cfg(unix)]
fn every_example_works() {
    let mut examples = 0;
    for page in pages() {
        let (sandbox, text) = (Sandbox::new(), std::fs::read_to_string(&page).unwrap());
        if text.contains("`mods/haunted`") {
            lend_pictures_and_sounds(&sandbox);
        }
        for (language, block) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
            let named = block.lines().next().and_then(|line| line.strip_prefix("-- ").or(line.strip_prefix("# ")));
            let file =
                named.filter(|name| name.ends_with(language)).map_or(format!("example.{language}"), String::from);
            let lines = match language {
                // The check of its mod runs it.
                "toml" if file.contains("/tests/") => Vec::new(),
                "toml" | "lua" => vec![format!("miau check {file}")],
                "sh" => block.replace("\\\n", " ").lines().map(String::from).collect(),
                _ => continue,
            };
            sandbox.write(&file, block);
            for line in lines {
                let ran = run_line(&sandbox, &line);
                // The message that there is no display has this word in every language.
                if ran.err.contains("OpenGL") {
                    open_in_a_window(&sandbox, &line);
                } else {
                    assert_eq!(ran.status, 0, "{}: {line}\n{ran:#?}", page.display());
                }
                assert!(!ran.err.contains("warning:"), "{}: {line}\n{ran:#?}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples > 20);
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.starts_with("http"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let is_heading = |line: &str| {
                line.starts_with('#')
                    && line.trim_start_matches(['#', ' ']).to_lowercase().replace([',', '\''], "").replace(' ', "-")
                        == anchor
            };
            let has_anchor = anchor.is_empty() || std::fs::read_to_string(&target).unwrap().lines().any(is_heading);
            assert!(target.exists() && has_anchor, "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_type_stubs_and_the_manual_name_every_cue() {
    let manual = std::fs::read_to_string(in_repository("docs/art-and-sound.md")).unwrap();
    for name in <miau::sound::Cue as strum::IntoEnumIterator>::iter().filter_map(miau::sound::Cue::name) {
        let is_in_stubs = miau::embedded::script("types/manifest.lua").contains(&format!("[\"game:{name}\"]"));
        assert!(is_in_stubs && manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn the_type_stubs_name_every_trigger_and_effect() {
    use miau_engine::reaction::{Effect, Trigger};
    use strum::VariantArray;
    let stubs = miau::embedded::script("types/manifest.lua");
    for name in Trigger::VARIANTS.iter().map(Trigger::to_string).chain(Effect::VARIANTS.iter().map(Effect::to_string)) {
        assert!(stubs.contains(&format!("---| \"{name}\"")), "{name}");
    }
}
