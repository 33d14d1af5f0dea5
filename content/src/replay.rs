//! Replays and result codes: inputs that anyone can play again to see that they did what is claimed.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_engine::catalog::SettingValues;
use miau_engine::data::{Field, Problem, Report, has_errors, parse_json};
use miau_engine::digest::Digest;
use miau_engine::{Command, Game, Input, Level, TurnRecord, parse_moves, spell_moves};
use miau_language::{text, tr};
use serde::Serialize;
use serde_json::{Value, json};

/// The newest replay format. It pins what the digest covers.
pub const FORMAT: i64 = 1;
/// Letters in a replay's inputs.
pub const MOST_INPUTS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replay {
    format: i64,
    /// The level's name, as commands take it.
    pub level: String,
    /// The level's file, if it belongs to no world or mod.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The level's [`Level::fingerprint`].
    pub hash: String,
    /// The versions of the mods that the level took words from.
    pub mods: BTreeMap<String, String>,
    /// The value of each setting that the level read. It has to be loaded with these.
    #[serde(skip_serializing_if = "BTreeMap::is_empty", serialize_with = "by_full_name")]
    pub settings: SettingValues,
    #[serde(serialize_with = "as_move_string")]
    pub inputs: Vec<Command>,
    /// A hash of every turn record.
    pub digest: String,
}

fn as_move_string<S: serde::Serializer>(commands: &[Command], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&spell_moves(commands))
}

fn by_full_name<S: serde::Serializer>(settings: &SettingValues, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(settings.iter().map(|((id, name), value)| (format!("{id}:{name}"), value)))
}

fn read_setting((key, field): &(&str, Field)) -> Option<((String, String), u16)> {
    let (id, name) = field.check(key.split_once(':').ok_or(text!("replay-bad-setting")))?;
    Some(((id.into(), name.into()), field.integer(0..=u16::MAX.into())?))
}

/// What the digest covers. Fields that records gain later stay out, so that old replays still verify.
fn essence(record: &TurnRecord) -> Value {
    fn each<T>(entries: &[T], fields: impl Fn(&T) -> Value) -> Value {
        entries.iter().map(fields).collect()
    }
    let mut parts = vec![
        json!([record.accepted, record.died, record.control_lost, record.won]),
        each(&record.movements, |moved| json!([moved.id, moved.to.x, moved.to.y])),
        each(&record.transformations, |changed| json!([changed.id, changed.to.to_string()])),
        each(&record.creations, |made| {
            json!([made.entity.id, made.entity.name.to_string(), made.entity.pos.x, made.entity.pos.y])
        }),
        each(&record.reactions, |firing| json!([firing.rule, firing.target_ids])),
        each(&record.destructions, |gone| json!([gone.id, gone.cause.to_string()])),
        each(&record.rules_added, |change| json!(change.rule.text)),
        each(&record.rules_removed, |change| json!(change.rule.text)),
    ];
    parts.extend(
        (!record.counters.is_empty()).then(|| each(&record.counters, |change| json!([change.name, change.to]))),
    );
    parts.into()
}

/// Plays the commands on a fresh game, and returns that with the digest of their records.
fn play<T: Copy + Into<Command>>(level: &Arc<Level>, commands: &[T]) -> (Game, String) {
    let mut game = Game::new(level.clone());
    let digest =
        commands.iter().fold(Digest::default(), |digest, &command| digest.with(&essence(&game.apply(command.into()))));
    (game, digest.finish())
}

impl Replay {
    pub fn record<T: Copy + Into<Command>>(level: &Arc<Level>, commands: &[T]) -> Replay {
        Replay {
            format: FORMAT,
            level: level.id.clone(),
            file: None,
            hash: level.fingerprint(),
            mods: level.mods.iter().map(|(id, version)| (id.clone(), version.to_string())).collect(),
            settings: level.settings.clone(),
            inputs: commands.iter().map(|&command| command.into()).collect(),
            digest: play(level, commands).1,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a replay is plain data") + "\n"
    }

    pub fn from_json(text: &str) -> Result<Replay, Vec<Problem>> {
        // The parser has better words for a Markdown fence, or a comment, before the replay.
        if !text.trim_start().starts_with(['{', '`', '/']) {
            return Err(vec![Problem::error(tr!("replay-not-json"))]);
        }
        let data = parse_json(text).map_err(|problem| vec![problem])?;
        let report = Report::default();
        let read = || {
            let mut table = report.root(&data).table()?;
            table.format_is_known(FORMAT).then_some(())?;
            let [level, hash, digest] = ["level", "hash", "digest"].map(|key| table.require(key)?.text());
            let inputs = table.require("inputs").and_then(|field| {
                let fits = |inputs: Vec<Command>| {
                    if inputs.len() <= MOST_INPUTS {
                        Ok(inputs)
                    } else {
                        Err(tr!("replay-too-long", count = MOST_INPUTS))
                    }
                };
                field.check(parse_moves(&field.text()?).and_then(fits))
            });
            let mods = table
                .entries("mods")
                .iter()
                .filter_map(|(id, version)| Some((id.to_string(), version.text()?)))
                .collect();
            Some(Replay {
                format: FORMAT,
                level: level?,
                file: table.text("file"),
                hash: hash?,
                mods,
                settings: table.entries("settings").iter().filter_map(read_setting).collect(),
                inputs: inputs?,
                digest: digest?,
            })
        };
        let replay = read();
        let problems = report.into_problems();
        replay.filter(|_| !has_errors(&problems)).ok_or(problems)
    }

    /// Plays the inputs on a fresh engine. Returns the game at their end, or the cause of any difference.
    pub fn verify(&self, level: &Arc<Level>) -> Result<Game, String> {
        if level.fingerprint() != self.hash {
            let differs = |(id, then): (&String, &String)| {
                let now = level.mods.get(id).map(ToString::to_string).filter(|now| now != then)?;
                Some(tr!("replay-mod-changed", id, then, now))
            };
            return Err(tr!("replay-level-changed", mods = self.mods.iter().filter_map(differs).collect::<String>()));
        }
        let (game, digest) = play(level, &self.inputs);
        if digest == self.digest { Ok(game) } else { Err(tr!("replay-altered")) }
    }
}

/// A run on a level that anyone can load by its name, short enough for a chat: `miau1:LEVEL:MOVES:CHECK`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCode {
    pub level: String,
    pub inputs: Vec<Input>,
    /// The start of the records' digest.
    check: String,
}

impl ResultCode {
    const PREFIX: &str = "miau1:";
    const CHECK_DIGITS: usize = 6;

    pub fn of(game: &Game) -> ResultCode {
        let (level, inputs) = (game.level(), game.inputs());
        ResultCode {
            level: level.id.clone(),
            inputs: inputs.to_vec(),
            check: play(level, inputs).1[..Self::CHECK_DIGITS].into(),
        }
    }

    /// Finds a code anywhere in a text. `None` if nothing there begins like one.
    pub fn find(text: &str) -> Option<Result<ResultCode, String>> {
        let start = text.find(Self::PREFIX)? + Self::PREFIX.len();
        let code = text[start..]
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .trim_end_matches(|c: char| !c.is_alphanumeric());
        Some(Self::parse(code).ok_or_else(|| tr!("code-damaged")))
    }

    fn parse(code: &str) -> Option<ResultCode> {
        let mut parts = code.rsplitn(3, ':');
        let (check, moves, level) = (parts.next()?.to_lowercase(), parts.next()?, parts.next()?);
        let mut inputs = Vec::new();
        for letter in moves.chars().take(MOST_INPUTS / 2) {
            match letter.to_digit(36)? as usize {
                single @ 0..=8 => inputs.push(Input::WITH_SECOND[single]),
                pair @ 10..35 => inputs.extend([Input::ALL[(pair - 10) / 5], Input::ALL[(pair - 10) % 5]]),
                _ => return None,
            }
        }
        let is_check = check.len() == Self::CHECK_DIGITS && check.chars().all(|digit| digit.is_ascii_hexdigit());
        let level = level.replace("%20", " ").replace("%25", "%");
        (is_check && !level.is_empty()).then_some(ResultCode { level, inputs, check })
    }

    /// Plays the inputs on a fresh engine. Returns the won game, or what is wrong.
    pub fn verify(&self, level: &Arc<Level>) -> Result<Game, String> {
        match play(level, &self.inputs) {
            (game, digest) if digest.starts_with(&self.check) && game.state().won() => Ok(game),
            (_, digest) if digest.starts_with(&self.check) => Err(tr!("code-no-win")),
            _ => Err(tr!("code-altered")),
        }
    }
}

/// Two moves make a letter, and any other a digit. A space would end the code, so it is escaped as in a URL.
impl std::fmt::Display for ResultCode {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut rest = self.inputs.iter().map(|input| input.index()).peekable();
        let letters = std::iter::from_fn(|| {
            let first = rest.next()?;
            let second = rest.next_if(|&second| first.max(second) < Input::ALL.len());
            char::from_digit(second.map_or(first, |second| 10 + 5 * first + second) as u32, 36)
        });
        write!(
            f,
            "{}{}:{}:{}",
            Self::PREFIX,
            self.level.replace('%', "%25").replace(' ', "%20"),
            letters.collect::<String>(),
            self.check
        )
    }
}
