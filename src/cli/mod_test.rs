//! `miau mod test`.

use std::path::PathBuf;

use clap::Args;
use miau_content::mod_tests::{TestResult, TestRun};
use miau_engine::Problem;
use miau_engine::data::quoted;
use miau_engine::job::{Job, NEVER};
use miau_engine::words::fold;
use miau_language::tr;
use serde_json::json;

use super::context::tell_about;
use super::output::{mark, say, say_json};
use super::paths::{existing_mods_at, with_ids_resolved};
use super::{Context, Failure, Options, Outcome};
use crate::mods::ModStatus;
use crate::narration::{test_tally, width};

#[derive(Args)]
pub struct ModTest {
    /// A mod's folder, zip, .lua file or id, or a folder of mods
    #[arg(value_name = "MOD", default_value = ".")]
    mods: Vec<PathBuf>,
    /// Run only the tests that have this in their names
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// Print one line of JSON for each test, and then one for its mod
    #[arg(long)]
    json: bool,
}

/// Runs a mod's tests, and gives an error for each that fails.
pub(super) fn failing_tests(status: &ModStatus, context: &Context) -> Vec<Problem> {
    status.test_run(&context.library.catalog).run(NEVER).iter().filter_map(TestResult::as_problem).collect()
}

impl ModTest {
    pub fn run(self, options: &Options) -> Outcome {
        let paths = with_ids_resolved(&self.mods, options)?;
        let mut targets = Vec::new();
        for path in &paths {
            targets.extend(existing_mods_at(path)?);
        }
        let mut context = Context::bare(&Options { mods: [&paths[..], &options.mods].concat(), ..options.clone() })?;
        context.load_enabled_mods()?;

        let is_target = |status: &&ModStatus| targets.iter().any(|target| target.is_same_as(&status.location));
        let (tested, others): (Vec<_>, Vec<_>) = context.mods.iter().partition(is_target);
        // An installed copy of a mod that is being tested just steps aside.
        others.into_iter().filter(|other| tested.iter().all(|status| status.id != other.id)).for_each(tell_about);
        let is_idle = |status: &&ModStatus| !status.is_broken() && !status.tests.iter().any(|it| self.wants(&it.name));
        if let Some(only) = self.only.as_ref().filter(|_| tested.iter().all(is_idle)) {
            return Err(Failure::unusable(tr!("mod-test-none-chosen", text = quoted(only))));
        }
        let mut all_pass = true;
        for status in tested {
            all_pass &= self.one_mod(status, &context)?;
        }
        Failure::ending((!all_pass).into())
    }

    fn wants(&self, name: &str) -> bool {
        self.only.as_ref().is_none_or(|only| fold(name).contains(&fold(only)))
    }

    /// Returns whether it passed.
    fn one_mod(&self, status: &ModStatus, context: &Context) -> Outcome<bool> {
        let tests = status.tests.iter().filter(|test| self.wants(&test.name)).cloned().collect();
        let results = TestRun::new(&context.library.catalog, tests).run(NEVER);
        let failed = results.iter().filter(|result| !result.passed()).count();
        let ok = failed == 0 && !status.is_broken();
        if self.json {
            for result in &results {
                let mut line = result.to_json();
                line["mod"] = status.id.as_str().into();
                say_json(&line)?;
            }
            let (path, passed) = (status.location.to_string(), results.len() - failed);
            say_json(
                &json!({ "mod": status.id, "path": path, "ok": ok, "passed": passed, "failed": failed, "problems": status.problems }),
            )?;
            return Ok(ok);
        }
        tell_about(status);
        for result in &results {
            let (mark, details) = (mark(result.passed()), result.to_string());
            say(format_args!("{mark} {}", result.name))?;
            details.lines().try_for_each(|line| say(format!("{} {line}", " ".repeat(width(&mark))).trim_end()))?;
            (!details.is_empty()).then(|| say("")).transpose()?;
        }
        let tally = if status.is_broken() { tr!("mod-test-broken") } else { test_tally(results.len(), failed) };
        say(format_args!("{}: {tally}", status.id))?;
        Ok(ok)
    }
}
