//! `miau mod`.

use std::path::{Path, PathBuf};

use clap::Subcommand;
use miau_engine::Problem;
use miau_engine::data::{Severity, did_you_mean, has_errors, quoted};
use miau_language::tr;
use serde_json::json;

use super::context::{several_mods, tell_about};
use super::mod_test::{ModTest, failing_tests};
use super::mod_texts::ModTexts;
use super::output::{note, say, say_json};
use super::{Context, Failure, Options, Outcome};
use crate::mods::{Location, MANIFEST, ModChoices, ModStatus, level_warnings, mods_at, tools, win_warnings};
use crate::{files, narration};

#[derive(Subcommand)]
pub enum ModCommand {
    /// Make a new mod from the template
    New { dir: PathBuf },
    /// List the built-in, installed and added mods
    List {
        /// Print one line of JSON for each mod
        #[arg(long)]
        json: bool,
    },
    /// Switch a mod on. It then runs whenever the game starts
    Enable {
        /// A listed mod's id, or the path of a mod to add where it is
        id: String,
    },
    /// Switch a mod off
    Disable { id: String },
    /// Take a mod that was added by its path off the list. Its files stay
    Forget {
        /// Its id or its path
        id: String,
    },
    /// Run a mod's tests, and show how each that fails differs from what it expects
    Test(ModTest),
    /// Print a Fluent file to start a translation from
    Texts(ModTexts),
    /// Pack a mod's folder as a zip that others can install, and warn of levels that are not proved
    Pack {
        dir: PathBuf,
        /// [default: ID.zip]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Copy a mod into the data folder, without running it
    Install {
        file: PathBuf,
        /// Also switch it on
        #[arg(long)]
        enable: bool,
    },
}

impl ModCommand {
    pub(super) fn loads_mods(&self) -> bool {
        matches!(self, ModCommand::List { .. } | ModCommand::Test(_) | ModCommand::Texts(_) | ModCommand::Pack { .. })
    }

    pub fn run(self, options: &Options) -> Outcome {
        match self {
            ModCommand::New { dir } => {
                let (id, shown) = (tools::create(&dir)?, dir.display().to_string());
                let argument = as_argument(&shown);
                say(tr!("mod-made", id, folder = shown, argument))
            }
            ModCommand::List { json } => list(options, json),
            ModCommand::Enable { id } => switch(options, &id, true),
            ModCommand::Disable { id } => switch(options, &id, false),
            ModCommand::Forget { id } => forget(options, &id),
            ModCommand::Test(command) => command.run(options),
            ModCommand::Texts(command) => command.run(options),
            ModCommand::Pack { dir, out } => pack(options, &dir, out),
            ModCommand::Install { file, enable } => install(options, &file, enable),
        }
    }
}

fn list(options: &Options, json: bool) -> Outcome {
    let context = Context::new(options)?;
    let widest = context.mods.iter().map(|status| narration::width(&status.id)).max().unwrap_or(0);
    let states @ [broken, enabled, disabled] =
        &[tr!("mod-list-broken"), tr!("mod-list-enabled"), tr!("mod-list-disabled")];
    let widest_state = states.iter().map(|state| narration::width(state)).max().unwrap_or(0);
    context.mods.iter().try_for_each(|status| {
        let (id, location, active) = (&status.id, status.location.to_string(), status.active.as_ref());
        let version = active.map(|active| active.version.to_string());
        if json {
            return say_json(&json!({ "id": id, "version": version, "enabled": status.enabled, "path": location, "problems": status.problems }));
        }
        let state = if status.is_broken() { broken } else if status.enabled { enabled } else { disabled };
        let (id, state) = (narration::padded(id, widest), narration::padded(state, widest_state));
        let contents = active.map_or(String::new(), |active| format!("  {}", narration::contents(active)));
        say(format_args!("{id}  {:7}  {state}  {location}{contents}", version.unwrap_or("-".into())))
    })
}

fn save(context: &mut Context, change: impl Fn(&mut ModChoices) + Send + 'static) -> Outcome {
    let written = context.choices.update(change);
    context.choices.take_notice().into_iter().for_each(note);
    Failure::ending(if written { 0 } else { 2 })
}

/// A path as any shell takes it, or a word in its place where quotes would not keep it text.
fn as_argument(path: &str) -> String {
    let holds_only = |signs: &str| path.chars().all(|c| c.is_alphanumeric() || signs.contains(c));
    match (holds_only("/._-:"), holds_only("/._-: ()'&+,") || (cfg!(windows) && holds_only("\\/._-: "))) {
        (true, _) => path.into(),
        (_, true) => format!("\"{path}\""),
        _ => "PATH".into(),
    }
}

/// The listed mods that an id, a file's stem or a path stands for.
fn named<'a>(context: &'a Context, name: &str) -> Vec<&'a ModStatus> {
    // The mod's files may be gone by now.
    let path = Path::new(name);
    let by_path = if path.exists() { mods_at(path).into_iter().next() } else { Some(Location::Path(path.into())) };
    let tests: [&dyn Fn(&ModStatus) -> bool; 4] = [
        &|status| status.id == name,
        &|status| status.location.to_string() == name,
        &|status| status.location.path().and_then(Path::file_stem).is_some_and(|stem| stem == name),
        &|status| by_path.iter().any(|path| path.is_same_as(&status.location)),
    ];
    let passing = tests.map(|test| context.mods.iter().filter(|status| test(status)).collect::<Vec<_>>());
    passing.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

fn no_such_mod(context: &Context, name: &str) -> Failure {
    let guess = did_you_mean(name, context.mods.iter().map(|status| &status.id));
    Failure::unusable(tr!("mod-unknown", name = quoted(name), guess))
}

fn forget(options: &Options, name: &str) -> Outcome {
    let mut context = Context::unloaded(options)?;
    let listed = named(&context, name);
    let link_of =
        |status: &ModStatus| status.location.path().and_then(|path| context.choices.linked.get(path)).cloned();
    let linked: Vec<&ModStatus> = listed.iter().copied().filter(|status| link_of(status).is_some()).collect();
    if linked.len() > 1 {
        return Err(several_mods(name, &linked));
    }
    let status = *linked.first().or(listed.first()).ok_or_else(|| no_such_mod(&context, name))?;
    let (id, key) = (status.id.clone(), status.key.clone());
    let Some(link) = link_of(status) else {
        return Err(Failure::unusable(match &status.location {
            Location::BuiltIn(_) => tr!("mod-forget-built-in", id),
            installed => tr!("mod-forget-installed", id, path = installed),
        }));
    };
    let done = tr!("mod-forgotten", id, path = link.display());
    save(&mut context, move |choices| choices.forget(&key, &link))?;
    say(done)
}

fn switch(options: &Options, id: &str, on: bool) -> Outcome {
    let mut context = Context::unloaded(options)?;
    let listed = named(&context, id);
    if on && listed.len() > 1 {
        return Err(several_mods(id, &listed));
    }
    let unlisted =
        mods_at(Path::new(id)).into_iter().next().filter(|_| on && listed.is_empty() && Path::new(id).exists());
    let link = unlisted.as_ref().and_then(Location::path).map(files::absolute);
    let mut keys: Vec<String> = listed.iter().map(|status| status.key.clone()).collect();
    keys.extend(link.as_ref().map(|link| link.display().to_string()));
    let is_it = |key: &&String| Path::new(key).file_stem().is_some_and(|stem| stem == id);
    let missing = context.choices.enabled.iter().find(is_it).filter(|_| keys.is_empty());
    keys.extend(missing.cloned());
    let key = keys.first().cloned().ok_or_else(|| no_such_mod(&context, id))?;
    let apparent_id = unlisted.map(|it| it.apparent_id()).or_else(|| Some(listed.first()?.id.clone()));
    let is_rival = |other: &&ModStatus| {
        on && other.key != key
            && Some(&other.id) == apparent_id.as_ref()
            && context.choices.enabled.contains(&other.key)
    };
    let rivals: Vec<ModStatus> = context.mods.iter().filter(is_rival).cloned().collect();
    let rival_keys: Vec<String> = rivals.iter().map(|rival| rival.key.clone()).collect();
    save(&mut context, move |choices| {
        rival_keys.iter().for_each(|key| choices.switch(key, None, false));
        keys.iter().for_each(|key| choices.switch(key, link.as_deref(), on));
    })?;
    if !on {
        return say(tr!("mod-disabled", id));
    }
    rivals.iter().try_for_each(|rival| say(tr!("mod-disabled-rival", path = rival.location)))?;
    let choices = context.choices.clone();
    context.load_mods(&choices);
    let status = context.mods.iter().find(|status| status.key == key);
    // An id that the mod computes may still clash, and the other mod may be the one that is left out.
    let concerned = || context.mods.iter().filter(|other| status.is_some_and(|status| status.id == other.id));
    concerned().for_each(tell_about);
    let is_broken = concerned().any(ModStatus::is_broken);
    say(tr!("mod-enabled", id = status.map_or(id, |status| &status.id), is_broken))?;
    Failure::ending(is_broken.into())
}

fn pack(options: &Options, folder: &Path, out: Option<PathBuf>) -> Outcome {
    if !folder.join(MANIFEST).is_file() {
        return Err(Problem::error(tr!("mod-pack-expected")).in_file(folder.display().to_string()).into());
    }
    let mut context =
        Context::bare(&Options { mods: [vec![folder.into()], options.mods.clone()].concat(), ..options.clone() })?;
    context.load_enabled_mods()?;
    let status = &context.mods[0];
    let mut problems = status.problems.clone();
    let (library, levels) = (&context.library, status.active.as_ref().map_or(&[][..], |active| &active.levels));
    for source in levels {
        let warnings = library.load(source, None).map(|level| level_warnings(&library.catalog, source, &level));
        problems.extend(warnings.unwrap_or_else(|errors| errors));
    }
    if has_errors(&problems) {
        return Err(Failure::failed(problems));
    }
    let failing = failing_tests(status, &context).into_iter();
    problems.extend(failing.map(|problem| Problem { severity: Severity::Warning, ..problem }));
    problems.iter().chain(&win_warnings(library, levels)).for_each(note);
    let out = out.unwrap_or_else(|| format!("{}.zip", status.id).into());
    files::write(&out, tools::zip_folder(folder)?)?;
    say(out.display())
}

fn install(options: &Options, file: &Path, enable: bool) -> Outcome {
    let mut context = Context::unloaded(options)?;
    let folder = context.data.mods().ok_or_else(|| Failure::unusable(tr!("mod-install-no-data-folder")))?;
    let installed = tools::install(file, &folder)?;
    let id = Location::Path(installed.clone()).apparent_id();
    let name = installed.clone();
    save(&mut context, move |choices| choices.carry_over(&name))?;
    say(tr!("mod-installed", id, path = installed.display()))?;
    match context.choices.enabled.contains(&ModChoices::installed_key(&installed)) {
        _ if enable => switch(options, &installed.display().to_string(), true),
        true => Ok(()),
        false => {
            let is_shared = named(&Context::unloaded(options)?, &id).len() > 1;
            let name = if is_shared { as_argument(&installed.display().to_string()) } else { id };
            say(tr!("mod-installed-not-run", name))
        }
    }
}
