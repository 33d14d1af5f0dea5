//! Level sets of the Keke AI Competition.

use std::collections::BTreeSet;

use miau_engine::catalog::Catalog;
use miau_engine::data::{Field, Problem, Report, parse_json, quoted};
use miau_engine::level::{Blocked, Level, LevelFile, Options, Piece};
use miau_engine::{Game, Name, Pos, Size, limits, parse_moves};
use miau_language::tr;

use crate::file_stems::unique_stem;

const NOUNS: [(char, &str); 11] = [
    ('b', "miau"),
    ('k', "dog"),
    ('f', "flag"),
    ('r', "rock"),
    ('w', "wall"),
    ('s', "skull"),
    ('l', "lava"),
    ('g', "water"),
    ('a', "grass"),
    ('o', "tile"),
    ('v', "heart"),
];
/// The word for each digit.
const WORDS: [&str; 10] = ["sink", "is", "you", "win", "defeat", "push", "stop", "move", "hot", "melt"];

/// One level of a set.
#[derive(Clone, Debug)]
pub struct Imported {
    /// Its id in the set, made safe as a file name and unique in any letter case.
    pub id: String,
    pub file: LevelFile,
    /// It came with a solution that does not win under MIAU's rules, and which was dropped.
    pub lost_solution: bool,
}

/// Reads a set. A bad level is left out and reported; the others are still returned.
pub fn read_set(text: &str, catalog: &Catalog) -> (Vec<Imported>, Vec<Problem>) {
    // Comments become spaces, so places stay as they are. What is no comment after all is left to the parser.
    let stripped = std::io::read_to_string(json_comments::StripComments::new(text.as_bytes()));
    let data = match parse_json(stripped.as_deref().unwrap_or(text)) {
        Ok(data) => data,
        Err(problem) => return (Vec::new(), vec![problem]),
    };
    let report = Report::default();
    let root = report.root(&data);
    let list = if data.is_array() { Some(root) } else { root.table().and_then(|mut table| table.require("levels")) };
    let mut taken = BTreeSet::new();
    let entries = list.map_or(Vec::new(), |list| list.items());
    let read = |(index, entry)| read_level(entry, index, &mut taken, catalog);
    let levels = entries.iter().enumerate().filter_map(read).collect();
    (levels, report.into_problems())
}

fn read_level(entry: &Field, index: usize, taken: &mut BTreeSet<String>, catalog: &Catalog) -> Option<Imported> {
    let mut table = entry.table()?;
    let mut optional =
        |key| table.get(key).filter(|field| !field.value.is_null())?.text().filter(|text| !text.trim().is_empty());
    let (id, name, author, solution) = (optional("id"), optional("name"), optional("author"), optional("solution"));
    let ascii = table.require("ascii")?;
    let (size, pieces) = ascii.check(read_ascii(&ascii.text()?))?;
    let id = unique_stem(&id.unwrap_or_else(|| (index + 1).to_string()), taken);
    let options = Options { blocked: Blocked::Wait, ..Options::default() };
    let mut file = LevelFile { id: Some(id.clone()), name, author, size, pieces, options, ..LevelFile::default() };
    let level = Level::compile(file.clone(), &id, None, catalog);
    let level =
        ascii.check(level.map_err(|problems| problems.iter().map(Problem::detail).collect::<Vec<_>>().join("; ")))?;
    file.solution = solution.as_ref().and_then(|solution| winning_part(level, solution));
    Some(Imported { id, lost_solution: solution.is_some() && file.solution.is_none(), file })
}

/// The solution up to the move that wins, if one does.
fn winning_part(level: Level, solution: &str) -> Option<String> {
    let mut game = Game::new(level.into());
    game.play_all(&parse_moves(&solution.replace(['s', 'S'], "w")).ok()?);
    game.state().won().then(|| miau_engine::spell_moves(game.inputs()))
}

fn read_ascii(ascii: &str) -> Result<(Size, Vec<Piece>), String> {
    let is_frame = |row: &&str| row.trim().chars().all(|c| c == '_') && !row.trim().is_empty();
    let mut rows: Vec<&str> = ascii.trim_matches(['\n', '\r']).lines().collect();
    if rows.first().is_some_and(is_frame) {
        rows = rows[1..].iter().map(|row| row.trim()).collect();
        rows.truncate(rows.iter().rposition(is_frame).unwrap_or(rows.len()));
    }
    let inside = |row: &str| -> Vec<char> {
        let row = row.strip_prefix('_').unwrap_or(row);
        row.strip_suffix('_').unwrap_or(row).chars().collect()
    };
    let rows: Vec<Vec<char>> = rows.into_iter().map(inside).collect();
    let (width, side) = (rows.iter().map(Vec::len).max().unwrap_or(0), limits::BOARD_SIDE);
    if width == 0 || width.max(rows.len()) > side {
        return Err(tr!("keke-bad-size", width, height = rows.len(), side));
    }
    let mut pieces = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, &symbol) in row.iter().enumerate().filter(|&(_, &symbol)| symbol != '.' && !symbol.is_whitespace()) {
            let pos = Pos::new(x as u8, y as u8);
            let unknown = || tr!("keke-bad-symbol", cell = pos, symbol = quoted(&symbol.to_string()));
            pieces.push(Piece::new(pos, name_of(symbol).ok_or_else(unknown)?));
        }
    }
    Ok((Size::new(width as u16, rows.len() as u16), pieces))
}

fn name_of(symbol: char) -> Option<Name> {
    if let Some(digit) = symbol.to_digit(10) {
        return Some(Name::word(WORDS[digit as usize]));
    }
    let (_, noun) = NOUNS.iter().find(|(letter, _)| *letter == symbol.to_ascii_lowercase())?;
    Some(if symbol.is_ascii_uppercase() { Name::word(noun) } else { Name::object(noun) })
}
