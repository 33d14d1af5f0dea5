//! Decoration, which gets a look and no number, so that no rule can tell that it is there.

use miau_language::tr;

use crate::Name;
use crate::catalog::Meaning;
use crate::data::{Path, Problem, Report, quoted};
use crate::level::{Decoration, LevelFile};
use crate::lexicon::Interner;

pub(super) fn gather(file: &LevelFile, names: &mut Interner, report: &Report) -> Vec<Decoration> {
    let decoration = |(index, noun): (usize, &String)| {
        let (path, object) = (Path::of("decor").index(index), Name::object(noun));
        let found = names.vocabulary.get(noun);
        let Some((entry, Meaning::Noun(look))) = found.map(|entry| (entry, entry.meaning)) else {
            let other = tr!("decor-not-noun", name = quoted(noun));
            let message = if found.is_some() { other } else { names.vocabulary.unknown(noun, false) };
            report.add(Problem::error(message).at(path));
            return None;
        };
        names.note_source(noun, entry);
        if names.lexicon.word(noun).is_some() {
            let message = tr!("decor-in-rules", name = quoted(noun));
            report.add(Problem::warning(message).at(path));
        }
        let mut cells = Vec::from_iter(file.pieces.iter().filter(|piece| piece.name == object).map(|piece| piece.pos));
        cells.sort();
        Some(Decoration { noun: noun.clone(), look: look.clone(), cells })
    };
    file.decor.iter().enumerate().filter_map(decoration).collect()
}
