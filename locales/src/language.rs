//! A language: its messages, with English behind them.

use std::fmt::Display;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::built_in::{ENGLISH, english};
use crate::sources::Sources;
use crate::translation::parse_tag;
use crate::{Arguments, Translation};

static IN_ENGLISH: LazyLock<Messages> = LazyLock::new(|| Messages::new(ENGLISH, english()));
static CURRENT: LazyLock<RwLock<Arc<Language>>> = LazyLock::new(|| RwLock::new(Language::new(ENGLISH, &[]).into()));

pub fn current() -> Arc<Language> {
    CURRENT.read().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Tells whoever keeps texts, or pictures of them, when those are out of date.
pub struct Watch(Arc<Language>);

impl Default for Watch {
    fn default() -> Watch {
        Watch(current())
    }
}

impl Watch {
    /// Since this was made, or last asked.
    pub fn has_changed(&mut self) -> bool {
        !Arc::ptr_eq(&std::mem::take(self).0, &self.0)
    }
}

struct Messages {
    bundle: FluentBundle<FluentResource>,
    sources: Sources,
}

impl Messages {
    /// A later file's message replaces an earlier one's.
    fn new(tag: &str, files: impl Iterator<Item = Translation>) -> Messages {
        let (mut bundle, mut sources) =
            (FluentBundle::new_concurrent(Vec::from_iter(parse_tag(tag))), Sources::default());
        // The marks would show as boxes, and get into what is copied.
        bundle.set_use_isolating(false);
        for resource in files.map(|file| file.resource()) {
            sources.add(&resource);
            bundle.add_resource_overriding(resource);
        }
        Messages { bundle, sources }
    }

    /// `None` for a message that is missing, or that uses a variable or a message that is.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn value_of(argument: &dyn Display) -> FluentValue<'static> {
    let text = argument.to_string();
    // A name such as `007` stays as it is.
    text.parse::<i32>().ok().filter(|number| number.to_string() == text).map_or(text.into(), FluentValue::from)
}

pub struct Language {
    tag: String,
    /// What it was made of.
    files: Vec<Translation>,
    messages: Messages,
}

impl Language {
    /// Takes the files with that tag from `available`, and before them those of the language without its region.
    pub fn new(tag: &str, available: &[Translation]) -> Language {
        let base = tag.split('-').next().filter(|&base| base != tag);
        let with_tag = |tag| available.iter().filter(move |file| file.tag() == tag).cloned();
        let files = Vec::from_iter(base.into_iter().chain([tag]).flat_map(with_tag));
        Language { tag: tag.into(), messages: Messages::new(tag, files.iter().cloned()), files }
    }

    /// English, and then the tag of each other language in `available`.
    pub fn tags(available: &[Translation]) -> Vec<&str> {
        let mut tags = Vec::from_iter(available.iter().map(Translation::tag).chain([ENGLISH]));
        tags.sort_by_key(|&tag| (tag != ENGLISH, tag));
        tags.dedup();
        tags
    }

    /// The tag that serves someone who asks for `wanted`: the same, or else one of the same language.
    pub fn nearest<'a>(wanted: &str, available: &'a [Translation]) -> Option<&'a str> {
        let wanted = parse_tag(wanted)?;
        let likeness = |tag: &LanguageIdentifier| (*tag == wanted, tag.matches(&wanted, true, false));
        let offered = Language::tags(available).into_iter().filter_map(|tag| Some((parse_tag(tag)?, tag)));
        offered
            .filter(|(tag, _)| tag.language == wanted.language)
            .max_by_key(|(tag, _)| likeness(tag))
            .map(|(_, tag)| tag)
    }

    /// The first of the `wanted` languages that there is, or else English.
    pub fn choose<'a>(wanted: impl IntoIterator<Item = &'a str>, available: &[Translation]) -> Language {
        Language::new(
            wanted.into_iter().find_map(|tag| Language::nearest(tag, available)).unwrap_or(ENGLISH),
            available,
        )
    }

    /// Makes it the [`current`] one. If that has the same files, it stays, so that what was made from it need not be made again.
    pub fn install(self) {
        let mut current = CURRENT.write().unwrap_or_else(PoisonError::into_inner);
        if (&current.tag, &current.files) != (&self.tag, &self.files) {
            *current = self.into();
        }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// The files that it was made of.
    pub fn files(&self) -> &[Translation] {
        &self.files
    }

    /// What it calls itself, or else its tag.
    pub fn name(&self) -> String {
        let own = self.messages.format("language-name", None);
        own.unwrap_or_else(|| if self.tag == ENGLISH { self.message("language-name", &[]) } else { self.tag.clone() })
    }

    /// A message, or with a dot in `id`, an attribute. It is in English if this language lacks it or cannot fill it in.
    pub fn message(&self, id: &str, arguments: &Arguments) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|&(name, value)| (name, value_of(value))));
        let format = |messages: &Messages| messages.format(id, Some(&arguments));
        format(&self.messages).or_else(|| format(&IN_ENGLISH)).unwrap_or_else(|| id.into())
    }

    /// The noun or word that files call `name`, in either case. Without a translation it is `name`.
    pub fn word(&self, name: &str) -> String {
        self.known_word(name).unwrap_or_else(|| name.into())
    }

    /// What a translated word's tile says: its `.tile`, in which a hyphen may mark a break, or else the word.
    pub fn caption(&self, name: &str) -> Option<String> {
        let word = self.known_word(name)?;
        Some(self.messages.format(&format!("word-{}.tile", name.to_lowercase()), None).unwrap_or(word).to_uppercase())
    }

    fn known_word(&self, name: &str) -> Option<String> {
        if self.files.is_empty() {
            return None;
        }
        // A name that cannot be part of an id is translated as any other text is.
        let name = name.to_lowercase();
        let by_source = || self.messages.format(self.messages.sources.exact(&name).filter(|_| !name.is_ascii())?, None);
        self.messages.format(&format!("word-{name}"), None).or_else(by_source)
    }

    /// An author's text: the message whose `.source` it is, or else the text as it is.
    pub fn authored(&self, text: &str) -> String {
        self.known_text(text).unwrap_or_else(|| text.into())
    }

    /// The translation of an author's text, if there is one.
    pub fn known_text(&self, text: &str) -> Option<String> {
        let Messages { sources, .. } = Some(&self.messages).filter(|messages| !messages.sources.is_empty())?;
        let exact = |text: &str| self.messages.format(sources.exact(text)?, None);
        let gap = |text: &str| match () {
            () if !text.contains(char::is_alphabetic) => Some(text.into()),
            () if text == text.to_uppercase() => self.known_word(text).map(|word| word.to_uppercase()),
            () if text == text.to_lowercase() => self.known_word(text).or_else(|| exact(text)),
            () => exact(text),
        };
        let gap =
            |text: &str| gap(["the ", "The "].iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text));
        exact(text).or_else(|| {
            let (id, values) = sources.fill(text, gap)?;
            self.messages.format(id, Some(&values.iter().map(|(name, value)| (*name, value_of(value))).collect()))
        })
    }
}
