//! Runs every case in `tests/cases/*.toml`. The README there gives the form of a case.

use std::collections::BTreeSet;
use std::sync::Arc;

use miau_engine::catalog::NoFiles;
use miau_engine::check::check;
use miau_engine::inference::{Hypothesis, Knowledge, News};
use miau_engine::job::Job;
use miau_engine::level::{Piece, map};
use miau_engine::record::{Sight, Tell};
use miau_engine::solver::{Answer, Budget, Goal, Hint, HintSearch, NEVER, WaySearch};
use miau_engine::trace::{TraceStep, TracedMatch};
use miau_engine::why::Question;
use miau_engine::{BuiltIn, Catalog, Format, Game, Level, Pos, Problem, TurnRecord, parse_moves, spell_moves};
use serde_json::{Map, Value, json};

use crate::laws;
use crate::support::CATALOG;

type Table = Map<String, Value>;

#[test]
fn every_case_holds() {
    let (cases, mut faults) = (all_cases(), Vec::new());
    for (name, case) in &cases {
        let outcome = std::panic::catch_unwind(|| run(case.clone()));
        let fault = outcome.unwrap_or(Err("it panicked".into())).err();
        faults.extend(fault.map(|fault| format!("{name}\n    {fault}")));
    }
    let count = cases.len();
    assert!(count > 0 && faults.is_empty(), "{} of {count} cases fail:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_built_in_word_is_played_in_each_format_that_has_it() {
    let cases = all_cases();
    for format in [Format::One, Format::Two] {
        let is_of_format = |case: &&Table| case.get("format").unwrap_or(&json!(1)) == &json!(format.number());
        let played = cases.iter().map(|(_, case)| case).filter(is_of_format).filter(|case| case.contains_key("play"));
        let texts = played.flat_map(|case| ["given", "map"].map(|key| list(case.get(key).cloned()))).flatten();
        let text = texts.map(|text| text.as_str().unwrap().to_owned()).collect::<Vec<_>>().join(" ");
        let used: BTreeSet<&str> = text.split(|each: char| !each.is_alphanumeric()).collect();
        let words = BuiltIn::all(format).map(|word| word.name().to_uppercase());
        let missing: Vec<String> = words.filter(|word| !used.contains(word.as_str())).collect();
        assert!(missing.is_empty(), "no case of format {} has {missing:?}", format.number());
    }
}

/// Each case with its file's shared keys, under the name `FILE: NAME`.
fn all_cases() -> Vec<(String, Table)> {
    let mut all = Vec::new();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        let file = path.file_name().unwrap().display();
        let mut cases: Table =
            toml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap_or_else(|error| panic!("{file}: {error}"));
        let shared = cases.shift_remove("every").unwrap_or(json!({}));
        for (name, case) in &cases {
            let mut case = merged(&shared, case);
            let Some(formats) =
                case.shift_remove("formats").filter(|_| case.contains_key("map") && !case.contains_key("format"))
            else {
                all.push((format!("{file}: {name}"), case));
                continue;
            };
            for format in list(Some(formats)) {
                case.insert("format".into(), format.clone());
                all.push((format!("{file}, format {format}: {name}"), case.clone()));
            }
        }
    }
    all
}

/// The case's keys over the shared ones. Lists are joined.
fn merged(shared: &Value, case: &Value) -> Table {
    let mut table = shared.as_object().unwrap().clone();
    for (key, value) in case.as_object().unwrap() {
        match (table.get_mut(key), value) {
            (Some(Value::Array(first)), Value::Array(rest)) => first.extend(rest.clone()),
            _ => drop(table.insert(key.clone(), value.clone())),
        }
    }
    table
}

fn run(mut case: Table) -> Result<(), String> {
    let [mods, source, problems, order, checked, ways, play] =
        ["mods", "source", "problems", "order", "check", "ways", "play"].map(|key| case.shift_remove(key));
    if [&problems, &order, &checked, &ways, &play].iter().all(|wanted| wanted.is_none()) {
        return Err("it expects nothing".into());
    }
    let (catalog, mut found) = catalog_of(&list(mods));
    if let Some(order) = order {
        compare("order", &order, &catalog.mods().iter().map(|each| json!(each.id)).collect())?;
    }
    let loaded = match &source {
        Some(Value::String(name)) if !name.contains('=') => {
            let (owner, id) = name.split_once(':').unwrap();
            Some(catalog.get(owner).unwrap().level(id).unwrap().load(&catalog))
        }
        Some(text) => Some(Level::from_toml(text.as_str().unwrap(), &catalog)),
        None => (!case.is_empty()).then(|| Level::from_toml(&toml::to_string(&case).unwrap(), &catalog)),
    };
    // Lines and columns mean something only in text that the case spells out.
    let show = |problem: &Problem| if source.is_some() { problem.to_string() } else { unplaced(problem) };
    if let Some(loaded) = &loaded {
        found.extend(loaded.as_ref().map_or_else(|problems| problems, |level| &level.warnings).iter().map(show));
    }
    compare("problems", &problems.unwrap_or(json!([])), &json!(found))?;
    if checked.is_none() && ways.is_none() && play.is_none() {
        return Ok(());
    }
    let level = Arc::new(loaded.and_then(Result::ok).ok_or("there is no level to play")?);
    if let Some(wanted) = checked {
        compare("check", &wanted, &findings(&level, wanted["states"].as_u64()))?;
    }
    if let Some(wanted) = ways {
        compare("ways", &wanted, &ways_to_win(&level))?;
    }
    play_through(&level, &catalog, &list(play))
}

/// A lone value is a list of one.
fn list(value: Option<Value>) -> Vec<Value> {
    match value {
        Some(Value::Array(items)) => items,
        lone => Vec::from_iter(lone),
    }
}

fn unplaced(problem: &Problem) -> String {
    format!("{}: {}", problem.severity, problem.detail())
}

/// The core and these manifests, which are named `1.lua` and so on, with the problems of reading and ordering them.
fn catalog_of(manifests: &[Value]) -> (Catalog, Vec<String>) {
    let (mut mods, mut problems) = (CATALOG.mods().to_vec(), Vec::new());
    for (number, manifest) in (1..).zip(manifests) {
        let (read, found) = miau_content::manifest::read(manifest, &format!("{number}.lua"), "", &NoFiles);
        mods.extend(read.map(Arc::new));
        problems.extend(found);
    }
    let (catalog, rejections) = Catalog::build(mods);
    problems.extend(rejections.into_iter().flat_map(|rejection| rejection.problems));
    (catalog, problems.iter().map(Problem::to_string).collect())
}

fn findings(level: &Arc<Level>, states: Option<u64>) -> Value {
    let findings = check(level, Budget::states(states.unwrap_or(50_000))).run(NEVER);
    let mut seen = findings.fairness.as_ref().map_or(json!({}), |fairness| json!(fairness));
    seen["states"] = json!(states);
    seen["best"] = json!(findings.answer.moves().map(spell_moves));
    seen["optimal"] = json!(matches!(findings.answer, Answer::Solved { optimal: true, .. }));
    seen["intended"] = findings.intents.iter().map(|intent| json!(intent.verdict)).collect();
    seen["problems"] = json!(findings.problems_in_file().iter().map(unplaced).collect::<Vec<_>>());
    seen
}

fn ways_to_win(level: &Arc<Level>) -> Value {
    let stored = Vec::from_iter(miau_engine::check::winning_stored_solution(level));
    let found = WaySearch::new(level, &stored, Budget::states(400_000)).run(NEVER);
    json!({
        "found": Value::from_iter(found.ways.iter().map(|way| format!("{}: {}", way.moves.len(), way.summary))),
        "complete": found.is_complete,
        "untouched": Value::from_iter(found.untouched.iter().map(|piece| format!("{} {}", piece.name, piece.pos))),
    })
}

/// A game as a player has it.
struct Sitting {
    game: Game,
    knowledge: Knowledge,
    /// Of the last command.
    record: TurnRecord,
    news: Vec<News>,
}

fn play_through(level: &Arc<Level>, catalog: &Catalog, stages: &[Value]) -> Result<(), String> {
    let (game, mut played) = (Game::new(level.clone()), Vec::new());
    let mut sitting = Sitting { game, knowledge: Knowledge::default(), record: TurnRecord::default(), news: vec![] };
    for stage in stages {
        for command in parse_moves(stage["moves"].as_str().unwrap_or_default())? {
            sitting.record = sitting.game.apply(command);
            sitting.news = sitting.knowledge.learn(&sitting.game, &sitting.record);
            played.push(command);
        }
        for (key, wanted) in stage.as_object().unwrap().iter().filter(|(key, _)| *key != "moves") {
            let place = format!("after {:?}, {key}", spell_moves(&played));
            let wanted = if key == "board" || key == "facings" { &rows(&list(Some(wanted.clone()))) } else { wanted };
            compare(&place, wanted, &sitting.aspect(key, wanted))?;
        }
    }
    laws::play_is_exact(level, &played);
    laws::replay_is_exact(level, &played);
    laws::a_rebuilt_state_plays_alike(level, &played, catalog);
    Ok(())
}

/// Rows of a map with one space between cells.
fn rows(lines: &[Value]) -> Value {
    let lines = lines.iter().flat_map(|text| text.as_str().unwrap().trim().lines());
    lines.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

impl Sitting {
    fn aspect(&self, key: &str, wanted: &Value) -> Value {
        let (level, firings) = (self.game.level(), self.record.reactions.iter());
        let view = self.game.state().view(level);
        let asked = || wanted.as_object().unwrap().keys();
        match key {
            "state" => json!(view),
            "turn" => json!(self.record),
            "board" | "facings" => {
                let piece = |entity: miau_engine::EntityView| {
                    let facing = if key == "board" { Default::default() } else { entity.facing };
                    Piece { facing, ..Piece::new(entity.pos, entity.name) }
                };
                let pieces: Vec<Piece> = view.entities.into_iter().map(piece).collect();
                rows(&[map::format(level.size(), &pieces, &Default::default()).into()])
            }
            "entity" => view.entities.iter().map(|entity| (entity.id.to_string(), json!(entity))).collect(),
            "rules" => view.rules.iter().map(|rule| json!(rule.text)).collect(),
            "won" => json!(view.won),
            "looks" => level.lexicon.nouns().map(|(_, noun)| (&*noun.name, json!(noun.look.emoji))).collect(),
            "fired" => firings.map(|firing| json!(firing.rule)).collect(),
            "tells" => firings.filter_map(|firing| firing.tell.as_ref()).map(spell_tell).collect(),
            "news" => self.news.iter().map(|news| json!(format!("{news:?}").split('(').next())).collect(),
            "observations" => json!(self.knowledge.observations(level)),
            "standing" => {
                asked().map(|guess| (guess, self.knowledge.witness.standing(&hypothesis(guess)).to_string())).collect()
            }
            "trials" => asked().map(|guess| (guess, self.trials(guess))).collect(),
            "links" => {
                let cells = |cells: &[Pos]| cells.iter().map(|pos| format!("{},{} ", pos.x, pos.y)).collect::<String>();
                let links = (0..level.file.hidden.len()).map(|place| self.game.state().link(level, place));
                links
                    .map(|link| format!("{}> {}", cells(&link.causes), cells(&link.targets)).trim().to_owned())
                    .collect()
            }
            "too_complex" => json!(self.game.why_too_complex()),
            "why" => self.game.why(None).unwrap().steps.iter().flat_map(spell_step).collect(),
            "why_not" => asked().map(|question| (question, self.why_not(question))).collect(),
            "hint" => json!(self.hint()),
            _ => panic!("no case can ask about `{key}`"),
        }
    }

    fn trials(&self, guess: &str) -> Value {
        let spell = |trial: miau_engine::inference::Trial| {
            let side = if trial.supports { "for" } else { "against" };
            format!("{side}, life {}, turn {}: {}", trial.life, trial.turn, trial.seen)
        };
        self.knowledge.witness.trials(&hypothesis(guess)).into_iter().map(spell).collect()
    }

    /// Answers a question such as `hop:blocked:1 2,0`, about the first rule of that pass.
    fn why_not(&self, question: &str) -> String {
        let [pass, x, y] = question.split([' ', ',']).collect::<Vec<_>>()[..] else { panic!("{question}?") };
        let rule = self.game.level().pattern_rules().find(|rule| &*rule.pass == pass).unwrap();
        let question = Question { rule: rule.index, cell: Pos::new(x.parse().unwrap(), y.parse().unwrap()) };
        let answer = self.game.why(Some(question)).unwrap().answer.unwrap();
        assert!(answer.part.is_none_or(|part| answer.reason.contains(&rule.text[part])));
        answer.reason
    }

    fn hint(&self) -> String {
        let goal = Goal::any().avoiding(self.knowledge.undiscovered(self.game.level()));
        match HintSearch::new(&self.game, goal).run(NEVER) {
            Hint::Play(moves) => format!("play {}", spell_moves(&moves)),
            Hint::Undo { moves, proved } => format!("undo {moves}{}", if proved { "" } else { ", perhaps" }),
            Hint::Nothing => "nothing".into(),
        }
    }
}

/// Reads `red is_safe` or `blue makes_dangerous red`.
fn hypothesis(text: &str) -> Hypothesis {
    serde_json::from_value(["subject", "claim", "object"].into_iter().zip(text.split(' ')).collect()).unwrap()
}

/// Writes `words`, or a line such as `hop:blocked:1 0,0 1,0: CHANGES` for each match.
fn spell_step(step: &TraceStep) -> Vec<String> {
    let Some(rule) = &step.rule else { return vec!["words".into()] };
    let spell = |found: &TracedMatch| {
        let cells = String::from_iter(found.cells.iter().map(|cell| format!(" {},{}", cell.x, cell.y)));
        format!("{rule}{cells}: {}", found.skipped.clone().unwrap_or(found.changes.join("; ")))
    };
    step.matches.iter().map(spell).collect()
}

/// Writes `blue 1,0 > red 2,0`.
fn spell_tell(tell: &Tell) -> String {
    let spell = |sight: &Sight| format!("{} {},{}", sight.name, sight.at.x, sight.at.y);
    let parts = tell.cause.iter().map(spell).chain([">".into()]).chain(tell.affected.iter().map(spell));
    parts.collect::<Vec<_>>().join(" ")
}

/// A table needs only the keys that are wanted, a list every item, and "null" stands for null or no key.
fn compare(place: &str, wanted: &Value, found: &Value) -> Result<(), String> {
    match (wanted, found) {
        (Value::Object(wanted), Value::Object(_)) => {
            wanted.iter().try_for_each(|(key, value)| compare(&format!("{place}.{key}"), value, &found[key]))
        }
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => {
            (0..wanted.len()).try_for_each(|index| compare(&format!("{place}[{index}]"), &wanted[index], &found[index]))
        }
        _ if wanted == found || (wanted == "null" && found.is_null()) => Ok(()),
        _ => Err(format!("{place}\n      wanted {wanted}\n      found  {found}")),
    }
}
