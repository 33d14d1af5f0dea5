//! A [`LevelFile`] and a catalog to a [`Level`].

use std::collections::BTreeSet;

use miau_language::tr;
use semver::VersionReq;

use super::{decor, intended, letters};
use crate::board::Entity;
use crate::catalog::{Catalog, LevelSource, NoFiles};
use crate::data::{Path, Problem, Report, Severity};
use crate::level::{Level, LevelFile, OnDeath};
use crate::lexicon::{Interner, Lexicon};
use crate::program::{Compiler, Program};
use crate::rewrite::{PatternCompiler, Patterns};
use crate::sentence::{Rule, parse_sentence};
use crate::words::{BuiltIn, Reads};
use crate::{Format, Noun, Properties, Property, State, Word, limits};

impl Level {
    /// Loads a level from TOML text that names no picture files.
    pub fn from_toml(text: &str, catalog: &Catalog) -> Result<Level, Vec<Problem>> {
        LevelSource::from_toml("level.toml", text, &NoFiles).map_err(|problem| vec![problem])?.load(catalog)
    }

    /// Resolves every name. A problem with a piece has the path `pieces[N]` and the piece's cell.
    pub fn compile(
        file: LevelFile,
        default_id: &str,
        owner: Option<&str>,
        catalog: &Catalog,
    ) -> Result<Level, Vec<Problem>> {
        let report = Report::default();
        check_requirements(&file, catalog, &report);
        check_size(&file, &report);
        if report.has_errors() {
            return Err(report.into_problems());
        }
        let vocabulary = file.vocabulary(catalog, owner);
        let palette = vocabulary.palette();
        let mut names = Interner::new(vocabulary);
        let start = place_pieces(&file, &mut names, &report);
        let mut given = Vec::new();
        for (index, sentence) in file.given.iter().enumerate() {
            match parse_sentence(sentence, &mut names) {
                Ok(rules) => given.extend(rules),
                Err(message) => report.add(Problem::error(message).at(Path::of("given").index(index))),
            }
            if given.len() > limits::RULES || report.is_full_of(Severity::Error) {
                break;
            }
        }
        let paths = path_nouns(&file, &mut names, &report);
        letters::add_spellable(&file, &start, &mut names, &report);
        if file.format >= Format::Two {
            add_implied_words(&mut names, &report);
        }
        let labels: Vec<_> = file.in_play().map(|piece| piece.label.as_deref()).collect();
        let (program, patterns) = compile_rules(&file, &start, &mut names, &labels, &report);
        let claims = intended::claims(&file.intended, &names, &report);
        let decor = decor::gather(&file, &mut names, &report);
        for (source, lent) in names.sources.values() {
            let Some(name) = lent else { continue };
            let (id, version) = (&source.id, &source.version);
            let message = tr!("level-lent-word", name, id, version);
            report.add(Problem::warning(message).at(Path::of("requires")));
        }
        if report.has_errors() {
            return Err(report.into_problems());
        }

        let Interner { mut lexicon, invented, sources, .. } = names;
        file.help.iter().for_each(|(property, help)| lexicon.explain(property, help));
        let id = file.id.as_deref().unwrap_or(default_id);
        let all = starting_nouns(&start);
        let (directing, directed) = patterns.directed();
        let level = Level {
            name: file.name.as_deref().unwrap_or(id).into(),
            id: owner.map_or_else(|| id.into(), |owner| format!("{owner}:{id}")),
            mods: sources.values().map(|(source, _)| (source.id.clone(), source.version.clone())).collect(),
            invented: invented
                .iter()
                .map(|&(each, def)| (lexicon.property(each).name.to_string(), def.clone()))
                .collect(),
            music: file.music.clone(),
            settings: patterns.settings.clone(),
            has_marks: !(program.is_empty() && patterns.markable.is_empty()),
            warnings: report.into_problems(),
            latecomers: latecomers(&lexicon, &all),
            all,
            paths,
            directed: directed_nouns(&lexicon, &start, &given, directing, &directed),
            directing: lexicon.built_in_properties(|word| word.reads(Reads::Facing)).with(directing),
            file,
            lexicon,
            palette,
            decor,
            start,
            given,
            claims,
            program,
            patterns,
        };
        level.check_start().map_err(|problem| [level.warnings.clone(), vec![problem]].concat())?;
        Ok(level)
    }

    fn check_start(&self) -> Result<(), Problem> {
        let state = State::begin(self).map_err(|cause| Problem::error(tr!("level-starts-past-limit", cause)))?;
        if self.file.options.on_death == OnDeath::Respawn && state.control_lost() {
            return Err(Problem::error(tr!("level-respawn-needs-you")).at(Path::of("on_death")));
        }
        Ok(())
    }
}

/// Reactions and patterns can each name words that bring in more of the other, so they take turns until none is new.
fn compile_rules(
    file: &LevelFile,
    start: &[Entity],
    names: &mut Interner,
    labels: &[Option<&str>],
    report: &Report,
) -> (Program, Patterns) {
    loop {
        let attempt = Report::default();
        let program = Compiler::new(names, labels, &attempt).level(file.size, &file.initial, &file.hidden);
        let known = names.invented.len();
        let patterns =
            PatternCompiler::new(names, labels, &attempt).level(&file.patterns, &file.hidden, &file.counters, start);
        if names.invented.len() == known {
            attempt.into_problems().into_iter().for_each(|problem| report.add(problem));
            return (program, patterns);
        }
    }
}

fn check_requirements(file: &LevelFile, catalog: &Catalog, report: &Report) {
    for (id, range) in &file.requires {
        let message = match (catalog.get(id), VersionReq::parse(range)) {
            (_, Err(_)) => tr!("level-needs-bad-range", id, range),
            (Some(found), Ok(wanted)) if wanted.matches(&found.version) => continue,
            (Some(found), _) => tr!("level-needs-version", id, range, version = found.version),
            (None, _) => tr!("level-needs-missing", id, range),
        };
        report.add(Problem::error(message).at(Path::of("requires").key(id)));
    }
}

fn check_size(file: &LevelFile, report: &Report) {
    let side = limits::BOARD_SIDE;
    if [file.size.width, file.size.height].iter().any(|&length| !(1..=side).contains(&length.into())) {
        report.add(Problem::error(tr!("level-bad-size", side)));
    }
    if file.pieces.len() > limits::ENTITIES {
        report.add(Problem::error(tr!("level-too-many-entities", count = limits::ENTITIES)).at(Path::of("map")));
    }
}

fn place_pieces(file: &LevelFile, names: &mut Interner, report: &Report) -> Vec<Entity> {
    let mut start = Vec::with_capacity(file.pieces.len());
    for (index, piece) in file.pieces.iter().enumerate().filter(|(_, piece)| !file.is_decoration(piece)) {
        let on_board = file.size.cell(piece.pos.x.into(), piece.pos.y.into()).ok_or_else(|| tr!("object-off-board"));
        match on_board.and_then(|_| names.kind(&piece.name)) {
            Ok(kind) => start.push(Entity::new(start.len() as u32, kind, piece.pos, piece.facing)),
            Err(_) if report.is_full_of(Severity::Error) => break,
            Err(message) => report.add(Problem::error(message).at(Path::of("pieces").index(index)).in_cell(piece.pos)),
        }
    }
    start
}

fn starting_nouns(start: &[Entity]) -> Vec<Noun> {
    let noun_of = |entity: &Entity| match entity.kind.as_word() {
        None => Some(entity.kind.noun()).filter(|noun| noun.is_ordinary()),
        Some(Word::Noun(noun)) if noun.is_ordinary() => Some(noun),
        Some(_) => None,
    };
    // Nouns are numbered as the pieces first mention them.
    start.iter().filter_map(noun_of).collect::<BTreeSet<_>>().into_iter().collect()
}

fn latecomers(lexicon: &Lexicon, all: &[Noun]) -> Vec<Noun> {
    let asks_for_all =
        lexicon.format >= Format::Two && (lexicon.mentions(BuiltIn::All) || lexicon.mentions(BuiltIn::Not));
    let absent =
        lexicon.nouns().map(|(noun, _)| noun).filter(|noun| noun.is_ordinary() && all.binary_search(noun).is_err());
    absent.take(if asks_for_all { u64::BITS as usize } else { 0 }).collect()
}

fn path_nouns(file: &LevelFile, names: &mut Interner, report: &Report) -> Vec<Noun> {
    let noun = |(index, name): (usize, &String)| {
        names.noun(name).map_err(|message| report.add(Problem::error(message).at(Path::of("paths").index(index)))).ok()
    };
    file.paths.iter().enumerate().filter_map(noun).collect()
}

/// CURSOR IS SELECT holds with no word for it, and whatever a mod calls `select`.
fn add_implied_words(names: &mut Interner, report: &Report) {
    if names.lexicon.cursor.is_some()
        && let Err(message) = names.mention(BuiltIn::Select)
    {
        report.add(Problem::error(message));
    }
}

/// Patterns read the facing of what has a `directing` property, and of the nouns `in_patterns`.
fn directed_nouns(
    lexicon: &Lexicon,
    start: &[Entity],
    given: &[Rule],
    directing: Properties,
    in_patterns: &[Noun],
) -> Vec<bool> {
    let mut directed = vec![false; lexicon.nouns.len()];
    let words = || start.iter().filter_map(|entity| entity.kind.as_word());
    let reads_facing = |word| match word {
        Word::Property(property) if directing.has(property) => true,
        Word::Invented(_) => directing.has(Property::ACTS),
        _ => lexicon.built_in(word).is_some_and(|word| word.reads(Reads::Facing)),
    };
    if words().any(reads_facing) {
        words().for_each(|word| {
            if let Word::Noun(noun) = word {
                directed[noun.index()] = noun.is_ordinary()
            }
        });
    }
    for rule in given.iter().filter(|rule| rule.conditions.iter().any(|each| each.reads(Reads::Facing))) {
        directed[rule.subject.index()] = true;
    }
    in_patterns.iter().for_each(|noun| directed[noun.index()] = true);
    directed
}
