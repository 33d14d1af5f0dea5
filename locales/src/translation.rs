//! One Fluent file, checked so that it is safe to load.

use std::borrow::Cow;

use fluent_bundle::FluentResource;
use fluent_syntax::parser::{ErrorKind, parse_runtime};
use unic_langid::LanguageIdentifier;

use crate::tr;

/// In bytes.
pub const LARGEST_FILE: usize = 1 << 20;
/// The parser calls itself for each bracket that is open.
const MOST_BRACKETS: usize = 100;
/// Choosing a plural panics on a number that is much longer.
const MOST_DIGITS: usize = 9;

/// Some messages in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Translation {
    tag: String,
    text: Cow<'static, str>,
}

/// Why a text cannot be a translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1, if the fault is in the text.
    pub line: Option<u32>,
    pub message: String,
}

impl Translation {
    /// `tag` names a language, as `fr` and `pt-BR` do.
    pub fn new(tag: &str, text: &str) -> Result<Translation, Fault> {
        let whole = |message| Fault { line: None, message };
        let tag = parse_tag(tag).ok_or_else(|| whole(tr!("fluent-bad-tag")))?.to_string();
        if text.len() > LARGEST_FILE {
            return Err(whole(tr!("fluent-too-large", megabytes = LARGEST_FILE >> 20)));
        }
        let text = text.replace("\r\n", "\n");
        let mut line = 1;
        for entry in entries(&text) {
            check(entry).map_err(|(offset, message)| Fault {
                line: Some(line + lines_in(&entry.as_bytes()[..offset])),
                message,
            })?;
            line += lines_in(entry.as_bytes());
        }
        Ok(Translation { tag, text: text.into() })
    }

    pub(crate) fn trusted(tag: &str, text: &'static str) -> Translation {
        Translation { tag: tag.into(), text: text.into() }
    }

    pub fn tag(&self) -> &str {
        &self.tag
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn resource(&self) -> FluentResource {
        FluentResource::try_new(self.text.to_string()).unwrap_or_else(|(what_is_sound, _)| what_is_sound)
    }
}

/// It also takes a POSIX locale, such as `de_AT.UTF-8`.
pub(crate) fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = tag.split(['.', '@']).next()?.parse().ok()?;
    (tag.language.as_str().len() <= 3 && !tag.language.is_empty()).then_some(tag)
}

fn lines_in(text: &[u8]) -> u32 {
    text.iter().filter(|&&byte| byte == b'\n').count() as u32
}

/// Cuts a file before each line that begins a message, a term or a comment.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    let begins_entry = |rest: &str| rest.starts_with(|first: char| first.is_ascii_alphabetic() || "-#".contains(first));
    let ends = text.match_indices('\n').map(|(at, _)| at + 1).filter(move |&at| begins_entry(&text[at..]));
    ends.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// The error has the fault's offset.
fn check(entry: &str) -> Result<(), (usize, String)> {
    if entry.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err((0, tr!("fluent-too-many-brackets", most = MOST_BRACKETS)));
    }
    if entry.contains("->") && entry.split(|it: char| !it.is_ascii_digit()).any(|digits| digits.len() > MOST_DIGITS) {
        return Err((0, tr!("fluent-long-number", most = MOST_DIGITS)));
    }
    let Some(error) = parse_runtime(entry).err().and_then(|(_, errors)| errors.into_iter().next()) else {
        return Ok(());
    };
    let message = match error.kind {
        ErrorKind::ExpectedCharRange { .. } | ErrorKind::ExpectedToken('=') => tr!("fluent-expected-message"),
        ErrorKind::MissingDefaultVariant => tr!("fluent-no-default"),
        other => tr!("fluent-syntax", cause = other),
    };
    Err((error.pos.start.min(entry.trim_end().len()), message))
}
