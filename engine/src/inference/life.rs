//! What the player has touched, and seen change, in one life.

use std::collections::{BTreeMap, BTreeSet};

use crate::TurnRecord;

pub(super) type Nouns = BTreeSet<String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Life {
    pub touched: Nouns,
    /// For each noun that something has changed: the nouns that were touched in that turn or since.
    pub changed: BTreeMap<String, Nouns>,
}

impl Life {
    /// This life after one more turn.
    pub fn after(&self, record: &TurnRecord) -> Life {
        let mut life = self.clone();
        let tells = record.reactions.iter().filter(|firing| record.is_in_first_life(firing.seq));
        let pulsed =
            tells.filter_map(|firing| firing.tell.as_ref()).flat_map(|tell| &tell.affected).map(|sight| &sight.name);
        let transformed = record.transformations.iter().filter(|change| record.is_in_first_life(change.seq));
        let made = record.creations.iter().filter(|made| record.is_in_first_life(made.seq) && !made.entity.hidden);
        let gone = record.destructions.iter().filter(|gone| record.is_in_first_life(gone.seq) && !gone.was_hidden);
        let names: BTreeSet<_> = pulsed
            .chain(transformed.flat_map(|change| [&change.from, &change.to]))
            .chain(made.map(|made| &made.entity.name))
            .chain(gone.map(|gone| &gone.name))
            .collect();
        life.changed.extend(names.into_iter().map(|name| (name.to_string(), Nouns::new())));
        for noun in record.touches.iter().filter(|touch| !touch.is_hidden).map(|touch| touch.other.to_string()) {
            life.changed.values_mut().for_each(|since| _ = since.insert(noun.clone()));
            life.touched.insert(noun);
        }
        life
    }

    /// The life that began in this turn. What a `death_count` rule did as it began counts as a change in it.
    pub fn begun_in(record: &TurnRecord) -> Life {
        let tells = record.reactions.iter().filter(|firing| !record.is_in_first_life(firing.seq));
        let pulsed =
            tells.filter_map(|firing| firing.tell.as_ref()).flat_map(|tell| &tell.affected).map(|sight| &sight.name);
        let became = record
            .transformations
            .iter()
            .filter(|change| !record.is_in_first_life(change.seq))
            .map(|change| &change.to);
        let made =
            record.creations.iter().filter(|made| !record.is_in_first_life(made.seq)).map(|made| &made.entity.name);
        let changed = pulsed.chain(became).chain(made).map(|name| (name.to_string(), Nouns::new())).collect();
        Life { touched: Nouns::new(), changed }
    }
}
