//! What a translator has to translate of a mod: its words, and all that its author wrote for players.

use std::collections::BTreeSet;

use miau_content::library::Library;
use miau_engine::catalog::{CounterDef, Mod, NounDef};
use miau_engine::{Catalog, LevelSource, Problem};
use miau_language::{Translation, tr};

use super::reload::OWN_WORLD;
use crate::narration::written_label;
use crate::share::Packer;

/// One message of a translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: String,
    /// As its author wrote it.
    pub text: String,
    /// The game finds it by its id, `word-NAME`. It finds any other by its text.
    pub is_word: bool,
}

/// Those of every mod of the library, of the built-in game if it has that, and the names of the worlds of level files.
pub fn of_library(library: &Library) -> Result<Vec<Message>, Vec<Problem>> {
    let mut texts = Texts::default();
    let mut all = library.catalog.mods().iter().chain(library.game());
    all.try_for_each(|each| texts.add_mod(each, &library.catalog))?;
    texts.add("miau--own-levels", [OWN_WORLD]);
    texts.add("miau--levels-of-a-site", [Packer::LOOSE_WORLD]);
    Ok(texts.finish())
}

/// It fails if one of their levels does not load.
pub fn of_mods(mods: &[&Mod], catalog: &Catalog) -> Result<Vec<Message>, Vec<Problem>> {
    let mut texts = Texts::default();
    mods.iter().try_for_each(|each| texts.add_mod(each, catalog))?;
    Ok(texts.finish())
}

#[derive(Default)]
struct Texts {
    words: BTreeSet<String>,
    messages: Vec<Message>,
    ids: BTreeSet<String>,
    /// Each [`on_one_line`].
    sources: BTreeSet<String>,
}

impl Texts {
    /// The messages of all mods share one language, so each id begins with its mod's. None of the program's has `--`.
    fn add_mod(&mut self, source: &Mod, catalog: &Catalog) -> Result<(), Vec<Problem>> {
        let own = as_id(&source.id);
        let own = if own.starts_with(|first: char| first.is_ascii_alphabetic()) { own } else { format!("mod-{own}") };
        self.add(&format!("{own}--name"), [&source.name]);
        self.add(&format!("{own}--description"), &source.description);
        self.add(&format!("{own}--ending"), &source.pack.ending);
        self.add(&format!("{own}--credits"), &source.pack.credits);
        source.nouns.iter().for_each(|(name, noun)| self.add_noun(&own, name, noun));
        source.properties.iter().for_each(|(name, it)| self.add_word(&own, name, Some(&it.help)));
        source.verbs.iter().for_each(|(name, it)| self.add_word(&own, name, Some(&it.help)));
        source.conditions.iter().for_each(|(name, it)| self.add_word(&own, name, Some(&it.help)));
        source.counters.iter().for_each(|(name, counter)| self.add_counter(&own, name, counter));
        for (name, setting) in &source.settings {
            let id = format!("{own}--setting-{}", as_id(name));
            self.add(&id, [written_label(name, setting)]);
            self.add(&format!("{id}--help"), [&setting.help]);
            setting.choices.iter().for_each(|choice| self.add(&format!("{id}--{}", as_id(choice)), [choice]));
        }
        for world in &source.pack.worlds {
            let id = format!("{own}--world-{}", as_id(&world.name));
            self.add(&format!("{id}--name"), [&world.name]);
            self.add(&format!("{id}--blurb"), [&world.blurb]);
        }
        source.levels.iter().try_for_each(|level| self.add_level(&own, level, catalog))
    }

    fn add_level(&mut self, owner: &str, source: &LevelSource, catalog: &Catalog) -> Result<(), Vec<Problem>> {
        let (file, own) = (source.load(catalog)?.file, format!("{owner}--{}", as_id(&source.id)));
        self.add(&format!("{own}--name"), [source.title()]);
        self.add(&format!("{own}--story"), &file.story);
        (1..).zip(&file.hints).for_each(|(number, hint)| self.add(&format!("{own}--hint-{number}"), [hint]));
        file.nouns.iter().for_each(|(name, noun)| self.add_noun(&own, name, noun));
        self.words.extend(file.inert.iter().cloned());
        file.help.iter().for_each(|(name, help)| self.add(&format!("{own}--help-{}", as_id(name)), [help]));
        file.counters.iter().for_each(|(name, counter)| self.add_counter(&own, name, counter));
        file.hidden.iter().for_each(|rule| self.add(&format!("{own}--rule-{}", as_id(&rule.id)), &rule.description));
        Ok(())
    }

    fn add_noun(&mut self, owner: &str, name: &str, noun: &NounDef) {
        self.add_word(owner, name, noun.help.as_ref());
        self.add(&format!("{owner}--label-{}", as_id(name)), &noun.label);
    }

    fn add_word(&mut self, owner: &str, name: &str, help: Option<&String>) {
        self.words.insert(name.into());
        self.add(&format!("{owner}--help-{}", as_id(name)), help);
    }

    fn add_counter(&mut self, owner: &str, name: &str, counter: &CounterDef) {
        let label = counter.label.as_deref().unwrap_or(name);
        self.add(&format!("{owner}--counter-{}", as_id(name)), (!counter.hidden).then_some(label));
    }

    /// A text that is blank, or is there already, is passed over.
    fn add(&mut self, id: &str, text: impl IntoIterator<Item = impl AsRef<str>>) {
        let Some(text) = text.into_iter().next().map(|text| text.as_ref().trim().to_owned()) else { return };
        if text.is_empty() || !self.sources.insert(on_one_line(&text)) {
            return;
        }
        let mut ids = std::iter::once(id.to_owned()).chain((2..).map(|number| format!("{id}--{number}")));
        let id = ids.find(|id| self.ids.insert(id.clone())).expect("there is no end of numbers");
        self.messages.push(Message { id, text, is_word: false });
    }

    /// The words come first. One that cannot be part of an id is found by its text.
    fn finish(mut self) -> Vec<Message> {
        let (plain, others): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.words).into_iter().partition(|name| name.chars().all(fits_an_id));
        let written = std::mem::take(&mut self.messages);
        others.iter().for_each(|name| self.add(&format!("word--{}", as_id(name)), [name]));
        let words = plain.into_iter().map(|name| Message { id: format!("word-{name}"), text: name, is_word: true });
        words.chain(self.messages).chain(written).collect()
    }
}

fn fits_an_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

/// A letter that an id cannot have is spelled by its number.
fn as_id(name: &str) -> String {
    let spelled = name.to_lowercase().chars().fold(String::new(), |id, letter| match letter {
        _ if fits_an_id(letter) => format!("{id}{letter}"),
        _ if letter.is_alphanumeric() => format!("{id}u{:x}", u32::from(letter)),
        _ => id + " ",
    });
    Vec::from_iter(spelled.split_whitespace()).join("-")
}

fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// A Fluent file in which each message says what its author wrote.
pub fn as_fluent(messages: &[Message]) -> String {
    let comment = |text: &str| String::from_iter(text.lines().map(|line| format!("# {line}\n")));
    let entry = |Message { id, text, is_word }: &Message| {
        if *is_word {
            return format!("{id} = {text}\n");
        }
        let entry = format!("\n{id} ={}\n    .source = {}\n", as_value(text), escaped(&on_one_line(text)));
        match Translation::new("en", &entry) {
            Ok(_) => entry,
            Err(_) => format!("\n{}{}", comment(&tr!("mod-texts-too-many-brackets")), comment(&on_one_line(text))),
        }
    };
    format!("{}\n{}", comment(&tr!("mod-texts-heading")), String::from_iter(messages.iter().map(entry)))
}

/// What follows the `=`. Lines stay lines.
fn as_value(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().map(|line| escaped(line.replace('\r', " ").trim_end())));
    let further = |line: &String| match line.trim_start_matches(' ') {
        "" => "\n".into(),
        // These signs cannot begin a line, and Fluent drops an indent that is before a brace.
        rest if rest.starts_with(['[', '*', '.']) || (rest.starts_with('{') && rest != line) => {
            let (quoted, plain) = line.split_at(line.len() - rest.len() + usize::from(!rest.starts_with('{')));
            format!("\n    {{\"{quoted}\"}}{plain}")
        }
        _ => format!("\n    {line}"),
    };
    if let [only] = &lines[..] { format!(" {only}") } else { lines.iter().map(further).collect() }
}

/// An arrow is parted too, since a message that has one may have no long number.
fn escaped(line: &str) -> String {
    let quote = |sign| if matches!(sign, '{' | '}') { format!("{{\"{sign}\"}}") } else { sign.to_string() };
    String::from_iter(line.chars().map(quote)).replace("->", "-{\">\"}")
}
