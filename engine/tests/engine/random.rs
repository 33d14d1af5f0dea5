//! Small levels and move strings drawn from bytes. The property tests and the `turn` fuzz target both use them.

use miau_engine::{Command, parse_moves};

const NOUNS: &[&str] = &["miau", "rock", "red", "blue", "exit"];
const PROPERTIES: &[&str] = &[
    "PUSH", "STOP", "MOVE", "SHIFT", "YOU", "WIN", "SINK", "DEFEAT", "HOT", "MELT", "OPEN", "SHUT", "WEAK", "FLOAT",
    "PULL", "SWAP", "TELE", "UP", "LEFT",
];
const OPERATORS: &[&str] = &["IS", "IS", "IS", "HAS", "MAKE", "AND", "NOT", "ON", "FACING", "LONELY", "TEXT", "ALL"];
const HEADINGS: &[&str] = &["up", "right", "down", "left", "backwards"];
const TRIGGERS: &[&str] = &[
    "player_touch",
    "object_touch",
    "death_count",
    "move_direction",
    "timer_below",
    "turn",
    "destroyed",
    "rule_fired",
    "sentence_formed",
    "sentence_broken",
    "while",
];
/// The first [`MARKS`] only set a mark.
const EFFECTS: &[&str] = &[
    "grant",
    "revoke",
    "become_dangerous",
    "become_safe",
    "hide_exit",
    "reveal_exit",
    "lock",
    "unlock",
    "disappear",
    "become",
    "spawn",
    "teleport_player",
    "move_exit",
    "nudge",
    "reverse_gravity",
];
const MARKS: usize = 8;

/// Makes choices from bytes. Once they run out, every choice is the first, which is the plainest.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    fn below(&mut self, end: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % end)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.below(options.len())]
    }

    /// The bytes that are left, as commands: mostly steps, some undos and a rare reset.
    pub fn commands(mut self) -> Vec<Command> {
        let letters = parse_moves("urdlurdlurdlurdlurdlwwwzzzzx").unwrap();
        (0..self.0.len()).map(|_| letters[self.below(letters.len())]).collect()
    }

    /// A level file with sides of at most `side` cells, and at most `reactions` hidden rules. Nearly all of them load.
    pub fn level(&mut self, side: usize, reactions: usize) -> String {
        let (width, height) = (3 + self.below(side - 2), 2 + self.below(side - 1));
        let mut cells: Vec<Vec<String>> = vec![Vec::new(); width * height];
        cells[0].push("miau".into());
        cells[width * height - 1].push("exit".into());
        for _ in 0..self.below(width * height) {
            let name = if self.one_in(4) { self.word() } else { self.pick(NOUNS).into() };
            cells[self.below(width * height)].push(name + self.pick(&["", "^", "!", "<"]));
        }
        if self.one_in(2) {
            let start = self.below(height) * width + self.below(width - 2);
            for (cell, word) in cells[start..].iter_mut().zip(["ROCK", "IS", self.pick(&PROPERTIES[..4])]) {
                cell.push(word.into());
            }
        }
        let spell = |cell: &Vec<String>| if cell.is_empty() { ".".into() } else { cell.join("+") };
        let rows: Vec<String> =
            cells.chunks(width).map(|row| row.iter().map(spell).collect::<Vec<_>>().join(" ")).collect();
        let mut given = vec!["MIAU IS YOU".to_owned(), "EXIT IS WIN".to_owned()];
        given.extend((0..self.below(6)).map(|_| self.sentence()));
        let mut text = format!("given = {given:?}\nmap = \"\"\"\n{}\n\"\"\"\n", rows.join("\n"));
        for option in ["blocked = 'wait'", "sink = 'keep'", "tie = 'win'", "on_death = 'respawn'", "clock = 4"] {
            if self.one_in(3) {
                text += &format!("{option}\n");
            }
        }
        if reactions > 0 {
            if self.one_in(4) {
                text += &format!("[[initial]]\n{}", self.action(EFFECTS, &[]));
            }
            let count = 1 + self.below(reactions);
            text.extend((0..count).map(|_| self.reaction(count)));
        }
        text
    }

    fn word(&mut self) -> String {
        let class = [NOUNS, PROPERTIES, OPERATORS][self.below(3)];
        self.pick(class).to_uppercase()
    }

    fn sentence(&mut self) -> String {
        let subject = if self.one_in(8) { self.pick(&["TEXT", "ALL", "NOT MIAU"]) } else { self.pick(NOUNS) };
        let subject = match self.below(9) {
            0..6 => subject.into(),
            6 => format!("{} {subject}", self.pick(&["LONELY", "NOT LONELY"])),
            _ => format!("{subject} {} {}", self.pick(&["ON", "NEAR", "FACING", "NOT NEAR"]), self.pick(NOUNS)),
        };
        let predicate = match self.below(10) {
            0..3 => format!("IS {}", self.pick(&PROPERTIES[..4])),
            3..7 => format!("IS {}", self.pick(PROPERTIES)),
            7 => format!("IS NOT {}", self.pick(PROPERTIES)),
            8 => format!("{} {}", self.pick(&["IS", "HAS", "MAKE", "IS NOT"]), self.pick(NOUNS)),
            _ => format!("{} {}", self.pick(&["IS", "HAS"]), self.pick(&["ROCK", "RED", "TEXT", "ALL"])),
        };
        format!("{subject} {predicate}").to_uppercase()
    }

    /// `cast` holds those of `self` and `other` that exist here.
    fn selector(&mut self, cast: &[&'static str]) -> String {
        match self.below(9) {
            4 | 5 if !cast.is_empty() => format!("'{}'", self.pick(cast)),
            6 => format!("'{}'", self.pick(&["player", "any", "push", "text", "defeat"])),
            7 if !cast.is_empty() => {
                let is = self.pick(&["any", "rock", "player"]);
                format!("{{ is = '{is}', at = '{}' }}", self.pick(&["here", "ahead", "adjacent", "around"]))
            }
            8 => format!("{{ not = '{}' }}", self.pick(NOUNS)),
            _ => format!("'{}'", self.pick(NOUNS)),
        }
    }

    fn reaction(&mut self, rules: usize) -> String {
        let trigger = self.pick(TRIGGERS);
        let is_touch = trigger.ends_with("touch");
        let has_object = is_touch || trigger == "destroyed" || self.one_in(2);
        let cast = &["self", "other"][..usize::from(has_object) + usize::from(is_touch)];
        let mut condition = Vec::from_iter(has_object.then(|| format!("object = {}", self.selector(&[]))));
        condition.extend(match trigger {
            "object_touch" => Some(format!("other = {}", self.selector(&[]))),
            "death_count" | "timer_below" => Some(format!("count = {}", self.below(4))),
            "move_direction" => Some(format!("direction = '{}'", self.pick(HEADINGS))),
            "turn" => Some(format!("every = {}", 1 + self.below(3))),
            "rule_fired" => Some(format!("rule = 'rule-{}'", 1 + self.below(rules))),
            "sentence_formed" | "sentence_broken" => {
                Some(format!("sentence = 'ROCK IS {}'", self.pick(&PROPERTIES[..4])))
            }
            _ => None,
        });
        for key in ["some", "none"] {
            condition.extend(self.one_in(5).then(|| format!("{key} = {}", self.selector(cast))));
        }
        for key in ["after", "unless"] {
            condition.extend(self.one_in(6).then(|| format!("{key} = 'rule-{}'", 1 + self.below(rules))));
        }
        condition.extend(self.one_in(5).then(|| "once = true".into()));
        let action = self.action(if trigger == "while" { &EFFECTS[..MARKS] } else { EFFECTS }, cast);
        format!("[[hidden]]\ntrigger = '{trigger}'\ncondition = {{ {} }}\n{action}", condition.join(", "))
    }

    fn action(&mut self, effects: &[&'static str], cast: &[&'static str]) -> String {
        let effect = self.pick(effects);
        let params = match effect {
            "grant" | "revoke" => format!("property = '{}'", self.pick(PROPERTIES)),
            "become" | "spawn" if self.one_in(8) => "noun = 'text'".into(),
            "become" | "spawn" => format!("noun = '{}'", self.pick(NOUNS)),
            "teleport_player" | "move_exit" => {
                self.pick(&["to = [1, 1]", "to = 'blue'", "to = 'rock'", "dx = 2", "dx = -1, dy = 1"]).into()
            }
            "nudge" => {
                let way = self.pick(&["", "direction = 'gravity',", "direction = 'left',", "direction = 'backwards',"]);
                format!("{way} repeat = {}", self.one_in(2))
            }
            _ => String::new(),
        };
        format!("target = {}\neffect = '{effect}'\nparams = {{ {params} }}\n", self.selector(cast))
    }
}
