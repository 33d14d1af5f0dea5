//! Map text: one line a row, cells parted by white space.

use std::collections::{BTreeMap, BTreeSet};

use miau_language::tr;

use super::Piece;
use crate::catalog::Vocabulary;
use crate::data::{Layout, Problem, quoted};
use crate::words::fold;
use crate::{Dir, Format, Name, Pos, Size, limits};

/// The mark after a name for each facing, in the order of [`Dir::ALL`].
pub const FACING_MARKS: [char; 4] = ['^', '>', '!', '<'];

/// Short names for cells.
pub type Legend = BTreeMap<String, String>;

/// What a map holds. Cells with a problem are left empty.
#[derive(Debug, Default)]
pub struct ParsedMap {
    pub size: Size,
    /// In reading order.
    pub pieces: Vec<Piece>,
    /// The place of each piece in its stack, where a dot takes a place too.
    pub layers: Vec<usize>,
    /// Whether each piece is written with a facing.
    pub has_facing: Vec<bool>,
    pub problems: Vec<Problem>,
}

/// Reads the map of a level file. A name that `vocabulary` lacks is kept; compiling the level reports it.
pub fn parse(text: &str, legend: &Legend, vocabulary: &Vocabulary) -> ParsedMap {
    let layout = layout(text, vocabulary.format());
    let mut map = parse_as(layout, text, legend, vocabulary);
    if layout != Layout::of(text) && !filled_cells(layout, text).eq(filled_cells(Layout::Tabbed, text)) {
        map.problems.push(Problem::warning(tr!("board-spreadsheet")));
    }
    map
}

/// Reads map text from the clipboard, where a spreadsheet's empty cells count in every format.
pub fn parse_pasted(text: &str, legend: &Legend, vocabulary: &Vocabulary) -> ParsedMap {
    parse_as(Layout::of(text), text, legend, vocabulary)
}

/// How a level file of this format has its map cut into cells.
pub fn layout(text: &str, format: Format) -> Layout {
    if format == Format::One { Layout::Spaced } else { Layout::of(text) }
}

/// The column, row and text of each cell that is not blank.
fn filled_cells(layout: Layout, text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let in_row = move |(y, row)| layout.cells(row).enumerate().map(move |(x, cell)| (x, y, cell));
    layout.rows(text).enumerate().flat_map(in_row).filter(|(.., cell)| !cell.is_empty())
}

fn parse_as(layout: Layout, text: &str, legend: &Legend, vocabulary: &Vocabulary) -> ParsedMap {
    let width = layout.rows(text).map(|row| layout.cells(row).count()).max().unwrap_or(0);
    let height = layout.rows(text).count();
    let mut map = ParsedMap::default();
    if width.max(height) > limits::BOARD_SIDE {
        let side = limits::BOARD_SIDE;
        map.problems.push(Problem::error(tr!("board-too-large", width, height, side)));
        return map;
    }
    map.size = Size::new(width as u16, height as u16);
    for (x, y, cell) in filled_cells(layout, text) {
        let pos = Pos::new(x as u8, y as u8);
        if let Err(message) = read_cell(cell, &mut Stack { pos, height: 0 }, legend, vocabulary, &mut map) {
            map.problems.push(Problem::error(message).in_cell(pos));
        }
        if map.problems.len() >= limits::PROBLEMS || map.pieces.len() > limits::ENTITIES {
            break;
        }
    }
    map
}

/// The cell that is being read.
struct Stack {
    pos: Pos,
    height: usize,
}

fn read_cell(
    token: &str,
    stack: &mut Stack,
    legend: &Legend,
    names: &Vocabulary,
    into: &mut ParsedMap,
) -> Result<(), String> {
    if let Some(spelled_out) = legend.get(token) {
        return read_cell(spelled_out.trim(), stack, &Legend::new(), names, into);
    }
    for part in token.split('+') {
        if into.pieces.len() > limits::ENTITIES {
            break;
        }
        if part == "." {
            stack.height += 1;
            continue;
        }
        let marked = FACING_MARKS.iter().zip(Dir::ALL).find_map(|(&mark, dir)| Some((part.strip_suffix(mark)?, dir)));
        let (bare, facing) = marked.filter(|_| !legend.contains_key(part)).unzip();
        let (bare, first) = (bare.unwrap_or(part), into.pieces.len());
        if legend.contains_key(bare) {
            read_cell(bare, stack, legend, names, into)?;
        } else if bare.is_empty() {
            return Err(tr!("board-nameless-part", token = quoted(token)));
        } else if bare.chars().all(|c| c == '.' || legend.contains_key(&*c.encode_utf8(&mut [0; 4])))
            && names.get(&fold(bare)).is_none()
        {
            return Err(tr!("board-several-cells", token = quoted(token)));
        } else {
            into.pieces.push(Piece::new(stack.pos, read_name(bare, names)?));
            into.layers.push(stack.height);
            into.has_facing.push(false);
            stack.height += 1;
        }
        into.pieces[first..].iter_mut().for_each(|piece| piece.facing = facing.unwrap_or(piece.facing));
        into.has_facing[first..].iter_mut().for_each(|has_facing| *has_facing |= facing.is_some());
    }
    Ok(())
}

/// Reads `rock`, `ROCK` or `[rock]`.
pub fn read_name(text: &str, vocabulary: &Vocabulary) -> Result<Name, String> {
    if let Some(inside) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return Ok(Name::word(inside));
    }
    let (small, capitals) = (text.to_lowercase(), text.to_uppercase());
    if vocabulary.is_only_a_word(&fold(text)) || (text == capitals && text != small) {
        Ok(Name::word(text))
    } else if text == small {
        Ok(Name::object(text))
    } else if vocabulary.get(&fold(text)).is_none() {
        Err(vocabulary.unknown(text, false))
    } else {
        Err(tr!("board-mixed-case", name = quoted(text), object = small, word = Name::word(text)))
    }
}

/// A piece, and the lowest place that it may have in its stack.
type Layered<'a> = (usize, &'a Piece);

/// Each cell in full, in reading order. An empty cell is an empty text.
fn spell_cells(size: Size, pieces: &[Layered], legend: &Legend) -> Vec<String> {
    let (mut cells, mut heights) = (vec![String::new(); size.area()], vec![0; size.area()]);
    for &(layer, piece) in pieces {
        let (cell, height) = (&mut cells[size.index(piece.pos)], &mut heights[size.index(piece.pos)]);
        if !cell.is_empty() {
            cell.push('+');
        }
        cell.push_str(&".+".repeat(layer.saturating_sub(*height)));
        *height = layer.max(*height) + 1;
        let spelled = piece.name.to_string();
        // The legend would claim the plain spelling when the map is read again.
        let claimed = piece.name.is_word() && legend.contains_key(&spelled);
        cell.push_str(&if claimed { format!("[{}]", piece.name.text()) } else { spelled });
        cell.extend((piece.facing != Dir::default()).then(|| FACING_MARKS[piece.facing as usize]));
    }
    cells
}

/// The legend without the short names that would give a cell of these pieces another meaning.
pub(super) fn harmless_legend(size: Size, pieces: &[Layered], legend: &Legend) -> Legend {
    let mut kept = legend.clone();
    loop {
        let cells = spell_cells(size, pieces, &kept);
        let mut in_use = BTreeSet::new();
        for cell in cells.iter().filter(|&cell| kept.values().all(|long| long.trim() != cell)) {
            in_use.insert(if cell.is_empty() { "." } else { cell });
            in_use.extend(cell.split('+').flat_map(|part| [part, part.trim_end_matches(FACING_MARKS)]));
        }
        let before = kept.len();
        kept.retain(|short, _| !in_use.contains(short.as_str()));
        if kept.len() == before {
            return kept;
        }
    }
}

/// Writes pieces as map text with aligned columns, using the legend's short names where they fit a whole cell.
pub fn format<'a>(size: Size, pieces: impl IntoIterator<Item = &'a Piece>, legend: &Legend) -> String {
    format_layers(size, &pieces.into_iter().map(|piece| (0, piece)).collect::<Vec<_>>(), legend)
}

/// The same, with dots under each piece that is on a higher layer than its stack reaches.
pub(super) fn format_layers(size: Size, pieces: &[Layered], legend: &Legend) -> String {
    let mut cells = spell_cells(size, pieces, legend);
    for cell in &mut cells {
        if cell.is_empty() {
            cell.push('.');
        } else if let Some((short, _)) = legend.iter().find(|(_, long)| long.trim() == cell) {
            cell.clone_from(short);
        }
    }
    align(size, &cells)
}

/// Writes the cells of a board, given in reading order, as lines with aligned columns.
pub fn align(size: Size, cells: &[String]) -> String {
    let width = usize::from(size.width).max(1);
    let column = |x: usize| cells.iter().skip(x).step_by(width).map(|cell| cell.chars().count()).max().unwrap_or(0);
    // One tall stack should not pad every row of its column.
    let columns: Vec<usize> = (0..width).map(|x| column(x).min(40)).collect();
    let line = |row: &[String]| {
        let padded: Vec<String> = row.iter().zip(&columns).map(|(cell, &wide)| format!("{cell:wide$}")).collect();
        format!("{}\n", padded.join(" ").trim_end())
    };
    cells.chunks(width).map(line).collect()
}
