//! The sentences of `intended` to rules.

use miau_language::tr;
use strum::VariantArray;

use crate::data::{Path, Problem, Report, quoted};
use crate::level::{Claim, Demand, Intended};
use crate::lexicon::Interner;
use crate::limits;
use crate::sentence::parse_sentence;
use crate::words::fold;

/// A word that only `intended` mentions does not become part of the level.
pub(super) fn claims(intended: &Intended, names: &Interner, report: &Report) -> Vec<Claim> {
    if *intended == Intended::default() {
        return Vec::new();
    }
    let (in_level, mut names, mut claims) = (&names.lexicon, names.clone(), Vec::new());
    for &demand in Demand::VARIANTS {
        for (index, sentence) in intended.list(demand).iter().enumerate() {
            let path = Path::of("intended").key(&demand.to_string()).index(index);
            let rules = parse_sentence(sentence, &mut names)
                .map_err(|message| report.add(Problem::error(message).at(path.clone())))
                .unwrap_or_default();
            let spelled = Vec::from_iter(rules.iter().map(|rule| rule.spell(&names.lexicon)));
            let mut words = spelled.iter().flat_map(|text| text.split(' '));
            if let Some(absent) = words.find(|word| in_level.word(&fold(word)).is_none() && *word != "AND") {
                let message = tr!("intended-absent-word", word = absent, sentence = quoted(sentence));
                report.add(Problem::warning(message).at(path.clone()));
            }
            claims.extend(rules.into_iter().zip(spelled).map(|(rule, text)| Claim {
                demand,
                rule,
                text,
                path: path.clone(),
            }));
            if claims.len() > limits::INTENDED {
                let message = tr!("intended-too-many-rules", count = limits::INTENDED);
                report.add(Problem::error(message).at(path));
                return Vec::new();
            }
        }
    }
    claims
}
