//! One mod from its files to a checked manifest, doing again only what a change calls for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::mod_tests::{self, ModTest};
use miau_content::pack::PackFile;
use miau_engine::Problem;
use miau_engine::catalog::{Files, Mod, Readings, Recorder};
use miau_engine::data::{self, Locator, has_errors};

use super::package::{Location, Package};
use super::warnings::picture_warnings;
use super::worker::evaluate_in_worker;
use crate::lua::{Diagnostic, Evaluation, SharedTrace, SourceMap, fingerprint};

/// A mod that has been run at least once.
#[derive(Clone)]
pub struct LoadedMod {
    pub location: Location,
    /// The last version without errors. It stays in use while a later one is broken.
    pub good: Option<Arc<Mod>>,
    /// The tests of that version.
    pub tests: Arc<[ModTest]>,
    /// What could be read of the version that is on disk now, if that has errors.
    pub partial: Option<Arc<Mod>>,
    /// Those of the version that is on disk now.
    pub problems: Vec<Problem>,
    /// Finds the lines of that version's manifest.
    pub(super) locator: Locator,
    /// How often its Lua has run.
    pub runs: u32,
    evaluation: Option<Evaluation>,
    assets: Readings,
    /// The files that were read for its tests.
    test_assets: Readings,
    /// The files on disk that it was made from, and those that it looked for.
    watched: Vec<PathBuf>,
}

impl LoadedMod {
    /// `program` is the `miau` executable, which runs the Lua.
    pub fn load(location: Location, program: &Path) -> LoadedMod {
        let mut loaded = LoadedMod {
            location,
            good: None,
            tests: Arc::default(),
            partial: None,
            problems: Vec::new(),
            locator: Locator::default(),
            runs: 0,
            evaluation: None,
            assets: Readings::new(),
            test_assets: Readings::new(),
            watched: Vec::new(),
        };
        loaded.refresh(program);
        loaded
    }

    /// What its Lua printed on the last run.
    pub fn printed(&self) -> &[String] {
        self.evaluation.as_ref().map_or(&[], |evaluation| &evaluation.trace.printed)
    }

    pub fn watched(&self) -> &[PathBuf] {
        &self.watched
    }

    /// Catches up with the files. Lua runs only if a Lua file changed. True if anything did.
    pub fn refresh(&mut self, program: &Path) -> bool {
        let package = match Package::open(&self.location) {
            Ok(package) => package,
            Err(message) => {
                let problems = vec![Problem::error(message).in_file(self.location.to_string())];
                self.partial = None;
                (self.evaluation, self.watched) = (None, self.location.path().map(Into::into).into_iter().collect());
                return std::mem::replace(&mut self.problems, problems) != self.problems;
            }
        };
        let is_current = |evaluation: &Evaluation| {
            let inputs = &evaluation.trace.inputs;
            !inputs.is_empty() && inputs.iter().all(|(name, seen)| fingerprint(&package.read(name)) == *seen)
        };
        let mut assets = self.assets.iter().chain(&self.test_assets);
        let evaluation = match self.evaluation.take().filter(is_current) {
            Some(evaluation) if assets.all(|(name, seen)| package.read(name) == *seen) => {
                self.evaluation = Some(evaluation);
                return false;
            }
            Some(evaluation) => evaluation,
            None => {
                self.runs += 1;
                match &self.location {
                    Location::BuiltIn(_) => package.evaluate(&SharedTrace::default()),
                    Location::Path(path) => evaluate_in_worker(program, path),
                }
            }
        };
        self.check(&evaluation, &package);
        let names = evaluation
            .trace
            .inputs
            .keys()
            .chain(self.assets.keys())
            .chain(self.test_assets.keys())
            .map(String::as_str)
            .chain([package.manifest_name()]);
        self.watched =
            names.filter_map(|name| package.path_of(name)).chain(self.location.path().map(Into::into)).collect();
        self.evaluation = Some(evaluation);
        true
    }

    fn check(&mut self, evaluation: &Evaluation, package: &Package) {
        let file = package.shown(package.manifest_name());
        let placed = |problem: Problem, diagnostic: &Diagnostic| match &diagnostic.place {
            Some(place) => Problem { line: Some(place.line), ..problem.in_file(package.shown(&place.file)) },
            None => problem.in_file(&file),
        };
        self.problems = evaluation.warnings.iter().map(|it| placed(Problem::warning(&it.message), it)).collect();
        (self.partial, self.assets, self.test_assets, self.locator) = Default::default();
        let manifest = match &evaluation.manifest {
            Ok(manifest) => manifest,
            Err(error) => return self.problems.insert(0, placed(Problem::error(&error.message), error)),
        };
        let ((mut read, mut problems), assets) = Recorder::watch(package, |files| {
            miau_content::manifest::read_partly(manifest, &file, &package.shown(""), files)
        });
        let map = SourceMap::new(evaluation.trace.texts(package), package.manifest_name(), manifest.clone());
        (self.assets, self.locator) = (assets, locator(map, package));
        if let Some(read) = &mut read {
            let nouns = data::Path::of("vocabulary").key("nouns");
            problems.extend(picture_warnings(&read.nouns, &nouns).map(|problem| problem.in_file(&file)));
            read.levels.iter_mut().for_each(|level| level.locator = self.locator.clone());
        }
        self.locator.locate(&mut problems);
        self.problems.extend(problems);
        if has_errors(&self.problems) {
            self.partial = read.map(Arc::new);
        } else if let Some(read) = read {
            let (tests, assets) = Recorder::watch(package, |files| {
                mod_tests::read(manifest, &read, &package.shown(""), &self.locator, files)
            });
            (self.good, self.tests, self.test_assets) = (Some(read.into()), tests.into(), assets);
        }
    }
}

/// Gives each problem of the package's manifest the file and line where its value is written.
fn locator(map: SourceMap, package: &Package) -> Locator {
    let (folder, file) = (package.shown(""), package.shown(package.manifest_name()));
    let pack_file = PackFile::beside(&file, &folder, package).ok().flatten();
    Locator::new(move |problems| {
        pack_file.iter().for_each(|pack_file| pack_file.claim(&file, problems));
        map.locate(&folder, problems.iter_mut().filter(|problem| problem.file == file && problem.line.is_none()));
    })
}
