//! What the game and a leaderboard say to each other, and the rules that both know.

use jiff::civil::Date;
use miau_language::tr;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// In characters.
pub const LONGEST_NAME: usize = 40;
/// The error of a post whose name is someone else's, or is barred.
pub const NAME_TAKEN: &str = "name_taken";

/// The days whose scores are taken: today, and then yesterday.
pub fn open_days(today: Date) -> [Date; 2] {
    [today, today.yesterday().unwrap_or(today)]
}

/// The body of `POST /v1/scores`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Post {
    pub name: String,
    pub code: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

/// The answer to a post.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Receipt {
    pub date: String,
    pub name: String,
    /// The name's best of the day, which may be an earlier one.
    pub moves: u32,
    pub rank: u64,
    pub players: u64,
    pub histogram: Vec<Bar>,
    /// Only a name's first post is answered with this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
}

/// One page of a day's scores.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standings {
    pub date: String,
    pub closed: bool,
    pub players: u64,
    pub scores: Vec<Score>,
    /// Of the whole day, with the fewest moves first.
    pub histogram: Vec<Bar>,
    /// What to pass as `after` for the next page, if there is one.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    pub rank: u64,
    pub name: String,
    pub moves: u32,
    /// The moves as letters, once the day is closed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inputs: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bar {
    pub moves: u32,
    pub players: u64,
}

/// The body of every answer that is no success.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    /// For programs, such as [`NAME_TAKEN`].
    pub error: String,
    pub message: String,
}

/// Equal scores share a rank.
pub fn rank(histogram: &[Bar], moves: u32) -> u64 {
    histogram.iter().filter(|bar| bar.moves < moves).fold(1, |rank, bar| rank.saturating_add(bar.players))
}

/// At most `most` bars of equal width, each as its least and its most moves and its players. The last takes in the long tail.
pub fn binned(histogram: &[Bar], most: u32) -> Vec<(u32, u32, u64)> {
    let (Some(first), Some(last)) = (histogram.first(), histogram.last()) else { return Vec::new() };
    let (first, last) = (first.moves, last.moves.max(first.moves));
    let span = (last - first).min(first.max(most));
    let width = span / most + 1;
    let bins = span / width + 1;
    let bin = |place: u32| {
        let from = first.saturating_add(place * width);
        let to = if place + 1 == bins { last } else { from.saturating_add(width - 1) };
        let within = histogram.iter().filter(|bar| (from..=to).contains(&bar.moves));
        (from, to, within.fold(0, |sum: u64, bar| sum.saturating_add(bar.players)))
    };
    (0..bins).map(bin).collect()
}

/// Those that are not seen, or that turn the text round them.
fn is_unseen(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{AD}'
                | '\u{34F}'
                | '\u{61C}'
                | '\u{115F}'
                | '\u{1160}'
                | '\u{180E}'
                | '\u{200B}'
                | '\u{200E}'
                | '\u{200F}'
        )
        || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FEFF}' | '\u{FFA0}' | '\u{E0000}'..)
}

/// A name as it is shown: with its accents composed, and single spaces inside it.
pub fn clean_name(typed: &str) -> Result<String, String> {
    if let Some(unseen) = typed.trim().chars().find(|&it| is_unseen(it)) {
        return Err(tr!("leaderboard-name-unseen", code = format!("U+{:04X}", u32::from(unseen))));
    }
    let name: String = Vec::from_iter(typed.split_whitespace()).join(" ").nfc().collect();
    if name.chars().count() > LONGEST_NAME || name_key(&name).is_empty() {
        return Err(tr!("leaderboard-name-length", most = LONGEST_NAME));
    }
    Ok(name)
}

/// Names that differ only in case, spaces or the width of their letters are one name.
pub fn name_key(name: &str) -> String {
    let is_joiner = |it: char| matches!(it, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}');
    miau_engine::words::fold(&String::from_iter(name.nfkc().filter(|&it| !it.is_whitespace() && !is_joiner(it))))
}

/// A leaderboard's address, with no slash at its end.
pub fn clean_address(typed: &str) -> Result<String, String> {
    let (scheme, rest) = typed.trim().split_once("://").unwrap_or_default();
    let (scheme, rest) = (scheme.to_lowercase(), rest.trim_end_matches('/'));
    let is_plain = rest.chars().all(|it| it.is_ascii_graphic() && !"@?#\\\"<>".contains(it));
    match matches!(&*scheme, "http" | "https") && is_plain && rest.starts_with(|it| it != '/' && it != ':') {
        true => Ok(format!("{scheme}://{rest}")),
        false => Err(tr!("leaderboard-bad-address")),
    }
}
