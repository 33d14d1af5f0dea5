//! A level's idea, as its author states it. It changes nothing in play: `miau check` looks for wins that go against it.

use miau_language::{text, tr};
use serde::Serialize;
use serde_json::Value;
use strum::{Display, VariantArray};

use crate::data::{Field, Path, Severity, Table};
use crate::limits;
use crate::sentence::Rule;

/// Lists of sentences, as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Intended {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forms: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breaks: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub never: Vec<String>,
}

/// What every win is to do with a sentence. It is spelled as the key of its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Demand {
    Forms,
    Breaks,
    Never,
}

/// One rule of one of those sentences, in the level's own numbers.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub demand: Demand,
    pub rule: Rule,
    pub text: String,
    pub path: Path,
}

impl Intended {
    pub(super) fn read(level: &mut Table) -> Intended {
        let field = level.newer("intended", text!("wanted-intended"), Value::is_object);
        let Some(mut table) = field.and_then(|field| field.table()) else { return Intended::default() };
        let field = table.field.clone();
        let [forms, breaks, never] = ["forms", "breaks", "never"].map(|key| table.each(key, Field::text));
        table.finish(Severity::Warning);
        if forms.len() + breaks.len() + never.len() > limits::INTENDED {
            field.error(tr!("intended-too-many-sentences", count = limits::INTENDED));
            return Intended::default();
        }
        Intended { forms, breaks, never }
    }

    pub fn list(&self, demand: Demand) -> &[String] {
        [&self.forms, &self.breaks, &self.never][demand as usize]
    }

    pub fn list_mut(&mut self, demand: Demand) -> &mut Vec<String> {
        [&mut self.forms, &mut self.breaks, &mut self.never].into_iter().nth(demand as usize).expect("there are three")
    }
}
