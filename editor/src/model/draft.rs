//! One version of a level.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use miau_engine::catalog::Catalog;
use miau_engine::pattern::names_in;
use miau_engine::reaction::{Action, Condition, Destination, Selector};
use miau_engine::words::fold;
use miau_engine::{Dir, Format, LevelFile, Pos, Size, limits};

use super::Grid;

/// Cheap to copy, and to compare with a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub grid: Grid,
    /// Every key but the board: its `size` and `pieces` are empty.
    pub keys: Arc<LevelFile>,
}

impl Draft {
    pub fn blank(size: Size) -> Draft {
        Draft { grid: Grid::new(size), keys: LevelFile { format: Format::NEWEST, ..LevelFile::default() }.into() }
    }

    /// `listed` is how many of the pieces the file has under `objects`.
    pub fn from_file(file: LevelFile, listed: usize) -> Draft {
        let size = Size::new(file.size.width.max(1), file.size.height.max(1));
        Draft {
            grid: Grid::from_pieces(size, &file.pieces, file.order, listed),
            keys: LevelFile { size: Size::default(), pieces: Vec::new(), ..file }.into(),
        }
    }

    pub fn to_file(&self) -> LevelFile {
        let (mut pieces, listed) = self.grid.pieces(self.keys.order);
        pieces.extend(listed);
        LevelFile { size: self.grid.size(), pieces, ..LevelFile::clone(&self.keys) }
    }

    pub fn keys_mut(&mut self) -> &mut LevelFile {
        Arc::make_mut(&mut self.keys)
    }

    /// Whether the two differ at most in the words that describe them.
    pub fn plays_like(&self, other: &Draft) -> bool {
        let untitled = |keys: &LevelFile| LevelFile {
            id: None,
            name: None,
            author: None,
            hints: Vec::new(),
            story: None,
            ..keys.clone()
        };
        self.grid == other.grid && (self.keys == other.keys || untitled(&self.keys) == untitled(&other.keys))
    }

    /// Whether the same moves win both, whatever each says about its solutions.
    pub fn is_won_like(&self, other: &Draft) -> bool {
        let without_claims = |draft: &Draft| {
            let keys = LevelFile {
                solution: None,
                plain_win: false,
                intended: Default::default(),
                ..LevelFile::clone(&draft.keys)
            };
            Draft { grid: draft.grid.clone(), keys: keys.into() }
        };
        without_claims(self).plays_like(&without_claims(other))
    }

    /// Makes it a map or a puzzle. A puzzle has no waypoints.
    pub fn set_is_map(&mut self, is_map: bool) {
        let keys = self.keys_mut();
        (keys.is_map, keys.cleared_at) = (is_map, None);
        for cell in Vec::from_iter(self.grid.things().filter(|(_, it)| it.waypoint.is_some()).map(|(cell, _)| cell)) {
            let mut stack = self.grid.at(cell).to_vec();
            stack.iter_mut().for_each(|thing| thing.waypoint = None);
            self.grid.set(cell, stack);
        }
    }

    /// Moves one edge outwards by `cells`, as far as the limits allow, and returns how far it went.
    ///
    /// Teleports keep leading to the same place.
    pub fn resize(&mut self, edge: Dir, cells: i32) -> i32 {
        let mut size = self.grid.size();
        let side = if matches!(edge, Dir::Left | Dir::Right) { &mut size.width } else { &mut size.height };
        let cells = (i32::from(*side) + cells).clamp(1, limits::BOARD_SIDE as i32) - i32::from(*side);
        *side = side.saturating_add_signed(cells as i16);
        let (dx, dy) = Draft::shift(edge, cells);
        self.grid = self.grid.window((-dx, -dy), size);
        let grid = self.grid.clone();
        self.move_destinations(|Pos { x, y }| grid.nearest((i32::from(x) + dx, i32::from(y) + dy)));
        cells
    }

    /// Has each teleport that leads to a cell lead to what `to` makes of it.
    pub fn move_destinations(&mut self, to: impl Fn(Pos) -> Pos) {
        let keys = self.keys_mut();
        for action in keys.initial.iter_mut().chain(keys.hidden.iter_mut().map(|rule| &mut rule.action)) {
            if let Some(Destination::Cell(cell)) = &mut action.params.to {
                *cell = to(*cell);
            }
        }
    }

    /// Has the rules that name the label `old` name `new`.
    pub fn follow_label(&mut self, old: &str, new: &str) {
        for_each_selector(self.keys_mut(), &mut |selector| {
            if *selector == Selector::Label(old.into()) {
                *selector = Selector::Label(new.into());
            }
        });
        let keys = self.keys_mut();
        let hidden = keys.hidden.iter_mut().filter_map(|rule| rule.pass.as_mut()).map(|pass| &mut pass.text);
        for text in keys.patterns.by_moment.values_mut().flatten().chain(hidden) {
            let relabel = |(place, piece): (usize, &str)| {
                let is_old =
                    |rest: &&str| place > 0 && !rest.starts_with(|c: char| c.is_alphanumeric() || "_-".contains(c));
                piece.strip_prefix(old).filter(is_old).map_or_else(|| piece.into(), |rest| format!("{new}{rest}"))
            };
            *text = Vec::from_iter(text.split('#').enumerate().map(relabel)).join("#");
        }
    }

    /// How the coordinates of all that is on the board change when an edge moves outwards.
    pub fn shift(edge: Dir, cells: i32) -> (i32, i32) {
        (if edge == Dir::Left { cells } else { 0 }, if edge == Dir::Up { cells } else { 0 })
    }

    /// Gives a hidden rule another id, also where other rules name it. False if the id is blank or taken.
    pub fn rename_rule(&mut self, index: usize, id: &str) -> bool {
        let is_taken = self.keys.hidden.iter().enumerate().any(|(place, rule)| place != index && rule.id == id);
        if is_taken || id.trim().is_empty() {
            return false;
        }
        let rules = &mut self.keys_mut().hidden;
        let old = std::mem::replace(&mut rules[index].id, id.into());
        for Condition { rule, after, unless, .. } in rules.iter_mut().map(|rule| &mut rule.condition) {
            rule.iter_mut().chain(after).chain(unless).filter(|name| **name == old).for_each(|name| *name = id.into());
        }
        true
    }

    /// Every name that the board, the given sentences, the reactions, the patterns and the lists of words mention.
    pub fn names(&self) -> BTreeSet<String> {
        let on_board: HashSet<&str> = self.grid.things().map(|(_, thing)| thing.name.text()).collect();
        let mut names: BTreeSet<String> = on_board.into_iter().map(String::from).collect();
        names.extend(
            self.keys.paths.iter().chain(&self.keys.decor).chain(self.keys.spellable.iter().flatten()).cloned(),
        );
        let conditions = self.keys.hidden.iter().map(|rule| &rule.condition);
        let sentences = self.keys.given.iter().chain(conditions.flat_map(|condition| &condition.sentence));
        names.extend(sentences.flat_map(|sentence| sentence.split_whitespace()).map(fold));
        let actions = self.keys.hidden.iter().map(|rule| &rule.action).chain(&self.keys.initial);
        names.extend(actions.flat_map(|action| action.params.noun.iter().chain(&action.params.property)).cloned());
        let hidden = self.keys.hidden.iter().filter_map(|rule| rule.pass.as_ref()).map(|pass| &pass.text);
        let in_patterns = self.keys.patterns.by_moment.values().flatten().chain(hidden).flat_map(|text| names_in(text));
        names.extend(in_patterns.filter(|name| !self.keys.counters.contains_key(name)));
        for_each_selector(&mut LevelFile::clone(&self.keys), &mut |selector| {
            if let Selector::Word(name) = selector {
                names.insert(name.clone());
            }
        });
        names
    }

    /// Adds each mod that lends the level a name to `requires`.
    pub fn fill_requires(&mut self, catalog: &Catalog, owner: Option<&str>) {
        let vocabulary = self.keys.vocabulary(catalog, owner);
        let lender = |name: &String| vocabulary.get(name).filter(|entry| entry.borrowed)?.source;
        let lenders: Vec<_> = self
            .names()
            .iter()
            .filter_map(lender)
            .map(|each| (each.id.clone(), format!("^{}", each.version)))
            .collect();
        if !lenders.is_empty() {
            self.keys_mut().requires.extend(lenders);
        }
    }
}

/// Visits each selector in the hidden rules and in `initial`, and of a filter its parts.
fn for_each_selector(keys: &mut LevelFile, visit: &mut dyn FnMut(&mut Selector)) {
    let (conditions, actions): (Vec<_>, Vec<_>) =
        keys.hidden.iter_mut().map(|rule| (&mut rule.condition, &mut rule.action)).unzip();
    let mut waiting: Vec<&mut Selector> = Vec::new();
    for Condition { object, other, some, none, .. } in conditions {
        waiting.extend(object.iter_mut().chain(other).chain(some).chain(none));
    }
    for Action { target, params, .. } in actions.into_iter().chain(&mut keys.initial) {
        waiting.extend(target);
        if let Some(Destination::Next(place)) = &mut params.to {
            waiting.push(place);
        }
    }
    while let Some(selector) = waiting.pop() {
        match selector {
            Selector::Filter { is, not, .. } => waiting.extend(is.as_deref_mut().into_iter().chain(not)),
            plain => visit(plain),
        }
    }
}
