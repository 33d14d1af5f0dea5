//! `miau check`.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use miau_content::library::Library;
use miau_content::link::Offer;
use miau_content::map;
use miau_content::pack::notebook_warnings;
use miau_engine::catalog::Mod;
use miau_engine::check::{Findings, best_solution, check_with};
use miau_engine::data::has_errors;
use miau_engine::job::Job;
use miau_engine::solver::{Answer, Fairness, Intent, NEVER, Verdict};
use miau_engine::{Level, LevelSource, Problem, spell_moves};
use miau_language::tr;
use serde_json::{Value, json};

use super::context::{open_link, short_name, tell_about};
use super::mod_test::failing_tests;
use super::output::{mark, note, say, say_json};
use super::paths::{is_mod, levels_and_mods};
use super::solve::Resources;
use super::{Context, Failure, Options, Outcome};
use crate::mods::{Location, ModChoices, ModStatus, level_warnings, mods_at, read_level_file};
use crate::narration::{contents, test_tally};

const STATES: u64 = 1_000_000;
/// For each word puzzle when everything is checked: the search for the shortest win, and each of those for an unintended one.
/// On a hard level they use all that they are given, and the whole game has hundreds of them.
const STATES_IN_A_HURRY: (u64, u64) = (400_000, 40_000);

#[derive(Args)]
pub struct Check {
    /// Level files, level names, links, mods by path or id, or folders of those
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The most states for each of a level's searches [default: 1000000; fewer with no path]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    states: Option<u64>,
    #[command(flatten)]
    resources: Resources,
    /// Print one line of JSON for each level and mod
    #[arg(long)]
    json: bool,
}

/// What the paths hold.
#[derive(Default)]
struct Targets {
    mods: Vec<Location>,
    level_files: Vec<PathBuf>,
    names: Vec<PathBuf>,
}

impl Targets {
    fn add(&mut self, path: PathBuf) {
        match path.exists() {
            _ if is_mod(&path) => self.mods.extend(mods_at(&path)),
            true => self.level_files.push(path),
            false => self.names.push(path),
        }
    }
}

#[derive(Default)]
struct Tally {
    checked: usize,
    failed: usize,
    warnings: usize,
}

impl Tally {
    /// Counts one thing, and returns whether it passed.
    fn count(&mut self, problems: &[Problem]) -> bool {
        self.checked += 1;
        self.failed += usize::from(has_errors(problems));
        self.warnings += problems.iter().filter(|problem| !problem.is_error()).count();
        !has_errors(problems)
    }
}

impl Check {
    pub fn run(self, options: &Options) -> Outcome {
        let mut targets = Targets::default();
        let paths = levels_and_mods(&self.paths, options)?;
        paths.iter().for_each(|path| targets.add(path.clone()));
        let named = paths.into_iter().filter(|path| is_mod(path));
        let mut context =
            Context::bare(&Options { mods: named.chain(options.mods.clone()).collect(), ..options.clone() })?;
        let mut choices = context.choices.clone();
        if self.paths.is_empty() {
            targets.mods.extend(Location::examples().chain(options.mods.iter().flat_map(|path| mods_at(path))));
            choices = ModChoices {
                enabled: Location::examples().map(|example| example.to_string()).collect(),
                ..ModChoices::default()
            };
            targets.names = context.library.levels().map(|(_, level)| level.full_id().into()).collect();
        }
        context.load_mods(&choices);
        context.settle_language()?;
        context.fix_settings(options)?;

        let (mut tally, mut unusable) = (Tally::default(), 0);
        for name in &targets.names {
            match named_levels(name, &context) {
                Ok((library, levels)) => levels
                    .into_iter()
                    .try_for_each(|(name, source)| self.level(&name, Ok(source), &library, &mut tally))?,
                Err(failure) => unusable = failure.tell(),
            }
        }
        for path in &targets.level_files {
            let source = context.find(path).map(|found| found.source).or_else(|_| read_level_file(path));
            self.level(&path.display().to_string(), source, &context.library, &mut tally)?;
        }
        let is_target = |status: &&ModStatus| targets.mods.iter().any(|target| target.is_same_as(&status.location));
        let (checked, others): (Vec<_>, Vec<_>) = context.mods.iter().partition(is_target);
        // An installed copy of a mod that is being checked just steps aside.
        others.into_iter().filter(|other| checked.iter().all(|status| status.id != other.id)).for_each(tell_about);
        for status in checked {
            self.whole_mod(status, &context, &mut tally)?;
        }
        if tally.checked == 0 && unusable == 0 {
            return Err(Failure::unusable(tr!("check-nothing")));
        }
        if !self.json {
            say(tr!("check-tally", checked = tally.checked, failed = tally.failed, count = tally.warnings))?;
        }
        Failure::ending(unusable.max(u8::from(tally.failed > 0)))
    }

    fn whole_mod(&self, status: &ModStatus, context: &Context, tally: &mut Tally) -> Outcome {
        let failing = failing_tests(status, context);
        let catalog = &context.library.catalog;
        let of_pack = |pack: &Arc<Mod>| [map::warnings(pack, catalog), notebook_warnings(pack, catalog)].concat();
        let of_pack = status.active.as_ref().map_or(Vec::new(), of_pack);
        let problems = [&status.problems[..], &failing, &of_pack].concat();
        let ok = tally.count(&problems);
        if self.json {
            let version = status.active.as_ref().map(|active| active.version.to_string());
            say_json(
                &json!({ "mod": status.id, "path": status.location.to_string(), "version": version, "ok": ok, "problems": problems }),
            )?;
        } else {
            tell_about(status);
            failing.iter().chain(&of_pack).for_each(note);
            let (id, tests) = (&status.id, test_tally(status.tests.len(), failing.len()));
            let about = match &status.active {
                Some(active) => tr!("check-mod", id, version = active.version, contents = contents(active)),
                None => tr!("check-broken-mod", id),
            };
            let line = match (status.tests.len(), failing.len()) {
                (0, _) => about,
                (_, 0) => tr!("check-mod-with-tests", about, tests),
                _ => tr!("check-mod-with-failures", about, tests),
            };
            say(format_args!("{} {line}", mark(ok)))?;
        }
        let mut levels = status.active.iter().flat_map(|active| &active.levels);
        levels.try_for_each(|level| self.level(&level.full_id(), Ok(level.clone()), &context.library, tally))
    }

    fn examine(&self, level: &Arc<Level>) -> Findings {
        let budget = |usual: u64| self.resources.budget(self.states.unwrap_or(usual));
        let is_hurried = self.paths.is_empty() && level.file.hidden.is_empty();
        let (shortest, further) = if is_hurried { STATES_IN_A_HURRY } else { (STATES, STATES) };
        let best = best_solution(level, budget(shortest), budget(further)).run(NEVER);
        check_with(level, best, Vec::new(), budget(further)).run(NEVER)
    }

    fn level(&self, name: &str, source: Result<LevelSource, Problem>, library: &Library, tally: &mut Tally) -> Outcome {
        let checked = source.map_err(|problem| vec![problem]).and_then(|source| {
            let level = library.load(&source, None)?;
            let findings = (!level.file.is_map).then(|| self.examine(&level));
            let found = findings.as_ref().map_or(Vec::new(), Findings::problems_in_file);
            let problems = [level_warnings(&library.catalog, &source, &level), source.placed(found)].concat();
            Ok((findings, level.par(), problems))
        });
        let loads = checked.is_ok();
        let (findings, par, problems) = checked.unwrap_or_else(|problems| (None, None, problems));
        let ok = tally.count(&problems);
        if !self.json {
            problems.iter().for_each(note);
            return say(format_args!(
                "{} {}: {}",
                mark(ok),
                short_name(name),
                findings.as_ref().map_or_else(|| if loads { tr!("check-map") } else { tr!("check-invalid") }, summary)
            ));
        }
        let answer = findings.as_ref().map(|findings| &findings.answer);
        let status = answer.map_or(if loads { "map" } else { "invalid" }, |answer| match answer {
            Answer::Solved { .. } => "solved",
            Answer::Unsolvable => "unsolvable",
            Answer::GaveUp(_) => "gave_up",
        });
        say_json(&json!({
            "level": name,
            "ok": ok,
            "status": status,
            "moves": answer.and_then(Answer::moves).map(spell_moves),
            "optimal": matches!(answer, Some(Answer::Solved { optimal: true, .. })),
            "par": par,
            "fairness": findings.as_ref().and_then(|findings| findings.fairness.as_ref()),
            "intended": findings.as_ref().and_then(intended_as_json),
            "problems": problems,
        }))
    }
}

/// Levels, each with what to call it, and what they load against.
type NamedLevels<'a> = (Cow<'a, Library>, Vec<(String, LevelSource)>);

/// One level, or all of a link's pack.
fn named_levels<'a>(name: &Path, context: &'a Context) -> Outcome<NamedLevels<'a>> {
    if let Some((guest, None)) = open_link(name).transpose()?
        && let Offer::Pack(pack) = &guest.offer
    {
        return Ok((Cow::Owned(guest.library()?), pack.levels.iter().map(|it| (it.full_id(), it.clone())).collect()));
    }
    let found = context.find(name)?;
    Ok((context.library_of(&found)?, vec![(name.display().to_string(), found.source)]))
}

fn intended_as_json(findings: &Findings) -> Option<Value> {
    let sentence = |Intent { demand, sentence, verdict, moves, .. }: &Intent| json!({ "list": demand, "sentence": sentence, "verdict": verdict, "moves": moves.as_deref().map(spell_moves) });
    Some(
        json!({ "verdict": findings.intended()?, "sentences": Value::from_iter(findings.intents.iter().map(sentence)) }),
    )
}

fn summary(findings: &Findings) -> String {
    let solution = match &findings.answer {
        Answer::Solved { moves, optimal: true } => tr!("check-won-shortest", count = moves.len()),
        Answer::Solved { moves, .. } => tr!("check-won", count = moves.len()),
        Answer::Unsolvable => tr!("check-unsolvable"),
        Answer::GaveUp(_) => tr!("check-no-solution"),
    };
    let solution = match findings.intended() {
        None => solution,
        Some(Verdict::Proved) => tr!("check-intended-proved", solution),
        Some(Verdict::Unknown) => tr!("check-intended-unknown", solution),
        Some(Verdict::Refuted) => tr!("check-intended-refuted", solution),
    };
    let Some(Fairness { solvable, discoverable, blind_route, rules_matter, blind_moves, .. }) = &findings.fairness
    else {
        return solution;
    };
    let [solvable, discoverable, mut blind_route, rules_matter] = [solvable, discoverable, blind_route, rules_matter]
        .map(|verdict| match verdict {
            Verdict::Proved => tr!("check-proved"),
            Verdict::Refuted => tr!("check-refuted"),
            Verdict::Unknown => tr!("check-unknown"),
        });
    blind_route.extend(blind_moves.map(|count| format!(" ({})", tr!("count-moves", count))));
    tr!("check-fairness", solution, solvable, discoverable, blind_route, rules_matter)
}
