//! A candidate level while its puzzles are put in.

use super::floor::{Floor, Ground, Room, distance, toward};
use super::{Mulberry32, Style};
use crate::level::{OnDeath, Piece};
use crate::reaction::{Action, Reaction};
use crate::{Dir, LevelFile, Name, Pos};

pub(super) type Noun = &'static str;

// A level gives each noun one part to play, so that no puzzle sets off another by accident.
pub(super) const COLOURS: &[Noun] = &["blue", "red", "green", "yellow"];
pub(super) const TOKENS: &[Noun] = &["bell", "star", "gem", "moon", "heart", "flower", "magnet", "balloon", "boat"];
pub(super) const GATES: &[Noun] = &["door", "rock", "box", "vase", "mushroom"];
pub(super) const HAZARDS: &[Noun] = &["lava", "water", "fire", "skull"];
pub(super) const CREATURES: &[Noun] = &["crab", "bee", "mouse", "frog"];
/// Those that a puzzle names itself.
const OTHERS: &[Noun] =
    &["miau", "robot", "flag", "exit", "wall", "hedge", "grass", "tile", "ice", "portal", "egg", "key", "dog", "fish"];

/// Every noun that a generated level can have. All are in the core.
pub(super) fn nouns() -> impl Iterator<Item = Noun> {
    [COLOURS, TOKENS, GATES, HAZARDS, CREATURES, OTHERS].into_iter().flatten().copied()
}

pub(super) struct Draft {
    pub random: Mulberry32,
    pub floor: Floor,
    pub file: LevelFile,
    pub hero: Noun,
    pub goal: Noun,
    pub start: Pos,
    pub exit: Pos,
    /// The stages whose room has something to push. They get no furniture.
    pub workshops: Vec<usize>,
    /// Some puzzle decides what is WIN.
    pub has_own_win: bool,
    style: Style,
    wall: Noun,
    used: Vec<Noun>,
    /// Where the things that the player has to visit are.
    errands: Vec<Pos>,
    /// Sentences that never change.
    facts: Vec<[&'static str; 3]>,
}

impl Draft {
    pub fn new(mut random: Mulberry32, mut floor: Floor, style: Style) -> Option<Draft> {
        let mut far_from = |door: Pos, room: Room| {
            // Sentences need the corners.
            let fits = |cell: &Pos| style == Style::Hidden || !room.corners().contains(cell);
            let cells = floor.free_cells(room).into_iter().filter(fits);
            random.best(cells.map(|cell| (cell, distance(cell, door))), 2)
        };
        let start = far_from(floor.links.first()?.door, floor.rooms[0])?;
        let exit = far_from(floor.links.last()?.door, floor.rooms[floor.links.len()])?;
        floor.set(start, Ground::Taken);
        floor.set(exit, Ground::Taken);
        let (hero, goal) = if style == Style::Hidden { ("robot", "exit") } else { ("miau", "flag") };
        let mut file = LevelFile { format: crate::Format::One, size: floor.size, ..LevelFile::default() };
        file.options.on_death = if style == Style::Hidden { OnDeath::Respawn } else { OnDeath::Undo };
        Some(Draft {
            wall: random.one_of(["wall", "wall", "hedge"]),
            random,
            floor,
            file,
            hero,
            goal,
            start,
            exit,
            workshops: Vec::new(),
            has_own_win: false,
            style,
            used: Vec::new(),
            errands: Vec::new(),
            facts: Vec::new(),
        })
    }

    /// One of these nouns that has no part yet.
    pub fn noun(&mut self, pool: &[Noun]) -> Option<Noun> {
        let unused: Vec<Noun> = pool.iter().copied().filter(|noun| !self.used.contains(noun)).collect();
        self.random.pick(&unused).inspect(|noun| self.used.push(noun))
    }

    pub fn put(&mut self, cell: Pos, noun: Noun) {
        self.place(Piece::new(cell, Name::object(noun)));
    }

    pub fn place(&mut self, piece: Piece) {
        self.floor.set(piece.pos, Ground::Taken);
        self.file.pieces.push(piece);
    }

    /// `subject IS value` holds from start to end.
    pub fn fact(&mut self, subject: Noun, value: &'static str) {
        self.facts.push([subject, "is", value]);
    }

    /// Adds a hidden rule, and returns its id. In its description, a colour loses its article.
    pub fn rule(&mut self, cause: Reaction, action: Action, mut description: String) -> String {
        for colour in COLOURS {
            description = description.replace(&format!("the {colour}"), colour);
        }
        let id = format!("rule-{}", self.file.hidden.len() + 1);
        self.file.hidden.push(Reaction { id: id.clone(), action, description: Some(description), ..cause });
        id
    }

    /// Where the player comes into a room of the route, and where they leave it.
    pub fn ends(&self, stage: usize) -> (Pos, Pos) {
        let door = |stage: usize| self.floor.links.get(stage).map(|link| link.door);
        (stage.checked_sub(1).and_then(door).unwrap_or(self.start), door(stage).unwrap_or(self.exit))
    }

    /// A free cell of this stage that is out of the player's way, and far from the other errands.
    pub fn nook(&mut self, stage: usize) -> Option<Pos> {
        let (from, to) = self.ends(stage);
        let score = |cell: Pos| {
            let walls = Dir::ALL.into_iter().filter(|&dir| self.floor.is_wall(toward(cell, dir))).count() as u32;
            let apart = self.errands.iter().chain([&from, &to]).map(|&other| distance(cell, other)).min();
            (distance(from, cell) + distance(cell, to)) / 2 + walls + 2 * apart.unwrap_or(0).min(5)
        };
        let rooms = self.floor.rooms.iter().filter(|room| room.stage == stage);
        let cells = rooms.flat_map(|&room| self.floor.free_cells(room));
        let nook = self.random.best(cells.map(|cell| (cell, score(cell))), 3)?;
        self.errands.push(nook);
        self.floor.set(nook, Ground::Taken);
        Some(nook)
    }

    /// A nook of this stage, or now and then of the one before.
    pub fn nook_by(&mut self, stage: usize) -> Option<Pos> {
        let earlier = self.random.one_in(3).then(|| self.nook(stage.saturating_sub(1)));
        earlier.flatten().or_else(|| self.nook(stage))
    }

    /// Puts something to touch in a nook that comes before the stage's door.
    pub fn token(&mut self, stage: usize) -> Option<Noun> {
        let colour = self.random.one_in(3).then(|| self.noun(COLOURS));
        let (noun, cell) = (colour.flatten().or_else(|| self.noun(TOKENS))?, self.nook_by(stage)?);
        self.put(cell, noun);
        Some(noun)
    }

    /// Puts one of these nouns in the stage's doorway.
    pub fn gate(&mut self, stage: usize, pool: &[Noun]) -> Option<Noun> {
        self.noun(pool).inspect(|noun| self.put(self.floor.links[stage].door, noun))
    }

    /// A gate that is STOP.
    pub fn shut_gate(&mut self, stage: usize) -> Option<Noun> {
        self.gate(stage, GATES).inspect(|noun| self.fact(noun, "stop"))
    }

    /// Puts one of these nouns in place of the whole wall after the stage.
    pub fn river(&mut self, stage: usize, pool: &[Noun]) -> Option<Noun> {
        let noun = self.noun(pool)?;
        self.floor.links[stage].wall.clone().into_iter().for_each(|cell| self.put(cell, noun));
        Some(noun)
    }

    /// A river that is DEFEAT.
    pub fn deadly_river(&mut self, stage: usize) -> Option<Noun> {
        self.river(stage, HAZARDS).inspect(|noun| self.fact(noun, "defeat"))
    }

    /// Puts a row of one colour in place of the wall after the stage. Its one stepping stone is the longest way round.
    pub fn stripe(&mut self, stage: usize) -> Option<Noun> {
        let (link, from, to) = (self.floor.links[stage].clone(), self.ends(stage).0, self.ends(stage + 1).1);
        let is_usable = |cell: &&Pos| {
            let banks = [link.dir, link.dir.opposite()].map(|dir| toward(**cell, dir));
            banks.into_iter().all(|bank| self.floor.is_open(bank))
        };
        let detour = |&cell: &Pos| (cell, distance(from, cell) + distance(cell, to));
        let stone = self.random.best(link.wall.iter().filter(is_usable).map(detour), 1)?;
        let (colour, other) = (self.noun(COLOURS)?, self.noun(COLOURS).unwrap_or("tile"));
        self.floor.open(stone, link.dir);
        self.floor.links[stage].door = stone;
        link.wall.into_iter().for_each(|cell| self.put(cell, if cell == stone { other } else { colour }));
        Some(colour)
    }

    /// Walls up the stage's doorway.
    pub fn seal(&mut self, stage: usize) {
        self.floor.set(self.floor.links[stage].door, Ground::Wall);
    }

    /// Adds furniture, walls and the standing rules. With `inscribed`, those are spelled out in the outer wall
    /// as far as they fit. `None` for a word puzzle in which they do not.
    pub fn finish(mut self, inscribed: bool) -> Option<LevelFile> {
        self.put(self.start, self.hero);
        self.put(self.exit, self.goal);
        for room in self.floor.rooms.clone() {
            self.furnish(room);
        }
        let win = (!self.has_own_win).then_some([self.goal, "is", "win"]);
        let basics = [[self.hero, "is", "you"], [self.wall, "is", "stop"]].into_iter().chain(win);
        let facts = std::mem::take(&mut self.facts).into_iter().map(|words| (words, inscribed));
        for (words, on_board) in basics.map(|words| (words, false)).chain(facts) {
            if self.style == Style::Words {
                self.inscribe(words)?;
            } else if !on_board || self.inscribe(words).is_none() {
                self.file.given.push(words.join(" ").to_uppercase());
            }
        }
        let walls = self.floor.size.cells().filter(|&cell| self.floor.is_wall(cell));
        self.file.pieces.extend(walls.map(|cell| Piece::new(cell, Name::object(self.wall))));
        self.file.pieces.sort_by_key(|piece| (piece.label.is_some(), piece.pos));
        self.file.legend.insert("#".into(), self.wall.into());
        Some(self.file)
    }

    /// Gives a room a partition, a pillar or cut corners where one fits, and otherwise a lawn.
    fn furnish(&mut self, room: Room) {
        if self.workshops.contains(&room.stage) {
            return;
        }
        let (middle, side) = (room.middle(), self.random.one_of(Dir::ALL));
        let partitions = middle.side(side).cells().map(|foot| vec![foot, toward(foot, side)]);
        let mut shapes = Vec::from_iter(self.random.pick(&partitions.collect::<Vec<_>>()));
        shapes.push(middle.cells().collect());
        if middle.cells().count() >= 4 {
            shapes.push(room.corners().into_iter().filter(|&corner| self.floor.is_free(corner)).collect());
        }
        shapes.retain(|shape| shape.iter().all(|&cell| self.floor.can_be_wall(cell)));
        match self.random.pick(&shapes).filter(|_| !self.random.one_in(6)) {
            Some(shape) => shape.into_iter().for_each(|cell| self.floor.set(cell, Ground::Wall)),
            None => self.floor.free_cells(middle).into_iter().for_each(|cell| self.put(cell, "grass")),
        }
    }
}
