//! A first map for a pack, which its author can play at once and then make their own.

use miau_engine::level::{Piece, Waypoint};
use miau_engine::{Format, LevelFile, Name, Pos, Size, limits};

const PATH: &str = "tile";
const DECOR: [&str; 2] = ["flower", "mushroom"];
/// Cells from one entrance to the next, and round the path.
const STRIDE: usize = 2;
const MARGIN: usize = 2;

/// A path that winds past an entrance to each of these levels in turn, as far as a board has room.
pub fn starter(levels: &[String]) -> LevelFile {
    let most = (limits::BOARD_SIDE - 2 * MARGIN) / STRIDE;
    let across = (2 * levels.len()).isqrt().clamp(4, most);
    let levels = &levels[..levels.len().min(across * most - 1)];
    let stop = |number: usize| {
        let (row, along) = (number / across, number % across);
        let column = if row % 2 == 0 { along } else { across - 1 - along };
        Pos::new((MARGIN + STRIDE * column) as u8, (MARGIN + STRIDE * row) as u8)
    };
    let last = levels.len().max(across - 1);
    let side = |stops: usize| (2 * MARGIN + STRIDE * (stops - 1) + 1) as u16;
    let size = Size::new(side(across), side(last / across + 1).max(7));

    let between = |one: Pos, next: Pos| Pos::new(one.x.midpoint(next.x), one.y.midpoint(next.y));
    let path = (1..=last).flat_map(|number| [between(stop(number - 1), stop(number)), stop(number)]).chain([stop(0)]);
    let mut pieces = Vec::from_iter(path.map(|cell| Piece::new(cell, Name::object(PATH))));
    pieces.push(Piece::new(stop(0), Name::object("miau")));
    // The path keeps to cells with an even row or column.
    let is_adorned = |cell: &Pos| cell.y % 2 == 1 && cell.x % 2 == 1 && (cell.x / 2 + cell.y / 2).is_multiple_of(3);
    let scattered = size.cells().filter(is_adorned).zip(DECOR.into_iter().cycle());
    pieces.extend(scattered.map(|(cell, noun)| Piece::new(cell, Name::object(noun))));
    pieces.sort_by_key(|piece| piece.pos);
    pieces.extend((1..).zip(levels).map(|(number, id)| Piece {
        waypoint: Waypoint { opens: Some(id.clone()), ..Waypoint::default() }.unless_plain(),
        ..Piece::new(stop(number), Name::object("level"))
    }));
    LevelFile {
        format: Format::NEWEST,
        is_map: true,
        given: vec!["MIAU IS SELECT".into()],
        paths: vec![PATH.into()],
        decor: DECOR.map(String::from).into(),
        size,
        pieces,
        ..LevelFile::default()
    }
}
