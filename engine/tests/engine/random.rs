//! Small levels and move strings drawn from bytes. The property tests and the `turn` fuzz target both use them.

use std::sync::LazyLock;

use miau_engine::pattern::Moment;
use miau_engine::reaction::{Effect, Trigger};
use miau_engine::words::{BuiltIn, Class, Takes};
use miau_engine::{Catalog, Command, Format, parse_moves};
use serde_json::json;
use strum::VariantArray;

use crate::support::{checked_mod, core};

const NOUNS: &[&str] = &["miau", "rock", "box", "key", "exit"];
/// These come up more often than the rest, as they keep things moving.
const LIVELY: &[&str] = &["PUSH", "STOP", "MOVE", "SHIFT"];
const HEADINGS: &[&str] = &["up", "right", "down", "left", "backwards"];

/// The core, and a mod with a word of each kind that patterns can define.
pub static TRICKS: LazyLock<Catalog> = LazyLock::new(|| {
    let vocabulary = json!({
        "properties": {
            "glue": { "step": "[* self | same] -> [self | * same]" },
            "crab": { "intent": "[> self] -> [^ self facing >]", "step": "[* self facing > by push] -> [self facing >]" },
            "leap": { "blocked": "[> self | | no solid] -> [ | | self] leaps += 1" },
        },
        "verbs": {
            "bite": { "late": "[X | Y] -> [X | ]" },
            "drag": { "step": "[Y | > X] -> [> Y | X]" },
        },
        "conditions": {
            "tired": { "when": "[X] if leaps > 1" },
            "behind": { "takes": "noun", "when": "[X facing > | ... no solid | Y]" },
            "which": { "takes": "property", "when": "[X is Y]" },
        },
        "counters": { "leaps": { "max": 3 } },
    });
    Catalog::build(vec![core(), checked_mod(&json!({ "id": "tricks", "vocabulary": vocabulary }))]).0
});

/// Makes choices from bytes. Once they run out, every choice is the first, which is the plainest.
///
/// Words, triggers and effects come from the engine's own tables, so a new one is drawn as soon as it is there.
pub struct Dice<'a> {
    bytes: &'a [u8],
    format: Format,
}

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8], format: Format) -> Dice<'a> {
        Dice { bytes, format }
    }

    fn built_in(&mut self, is_wanted: impl Fn(Class) -> bool) -> BuiltIn {
        self.pick(&Vec::from_iter(BuiltIn::all(self.format).filter(|word| is_wanted(word.class()))))
    }

    fn property(&mut self) -> &'static str {
        // The colours are many, and all alike.
        let word = self.built_in(|class| class == Class::Property);
        if word.topic() == miau_engine::words::Topic::Colours {
            self.pick(&["word", "float", "fall", "back", "pull"])
        } else {
            word.name()
        }
    }

    /// Mostly an ordinary one.
    fn noun(&mut self) -> &'static str {
        if self.one_in(if self.format == Format::One { 6 } else { 4 }) {
            self.built_in(|class| class == Class::Noun).name()
        } else {
            self.pick(NOUNS)
        }
    }

    /// A verb or a condition with something that it takes.
    fn phrase(&mut self, word: BuiltIn) -> String {
        match word.class() {
            Class::Verb(Takes::Notes) => format!("{} c", word.name()),
            Class::Infix(Takes::NounsOrDirections) if self.format > Format::One && self.one_in(3) => {
                "facing left".into()
            }
            Class::Verb(Takes::Nouns) | Class::Infix(Takes::Nouns | Takes::NounsOrDirections) => {
                format!("{} {}", word.name(), self.noun())
            }
            _ => format!("{} {}", word.name(), self.property()),
        }
    }

    fn below(&mut self, end: usize) -> usize {
        self.bytes.split_off_first().map_or(0, |&byte| usize::from(byte) % end)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// The bytes that are left, as commands: mostly steps, some undos and a rare reset.
    pub fn commands(mut self) -> Vec<Command> {
        let letters = parse_moves("urdlurdlurdlurdlurdl62wwwzzzzx").unwrap();
        (0..self.bytes.len()).map(|_| letters[self.below(letters.len())]).collect()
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
            for (cell, word) in cells[start..].iter_mut().zip(["ROCK", "IS", self.pick(LIVELY)]) {
                cell.push(word.into());
            }
        }
        let spell = |cell: &Vec<String>| if cell.is_empty() { ".".into() } else { cell.join("+") };
        let rows: Vec<String> =
            cells.chunks(width).map(|row| row.iter().map(spell).collect::<Vec<_>>().join(" ")).collect();
        let mut given = vec!["MIAU IS YOU".to_owned(), "EXIT IS WIN".to_owned()];
        given.extend((0..self.below(6 * self.format.number() as usize)).map(|_| self.sentence()));
        let mut text = format!(
            "format = {}\ngiven = {given:?}\nmap = \"\"\"\n{}\n\"\"\"\n",
            self.format.number(),
            rows.join("\n")
        );
        for option in ["blocked = 'wait'", "sink = 'keep'", "tie = 'win'", "on_death = 'respawn'", "clock = 4"] {
            if self.one_in(3) {
                text += &format!("{option}\n");
            }
        }
        if reactions > 0 {
            if self.one_in(4) {
                text += &format!("[[initial]]\n{}", self.action(false, &[]));
            }
            let count = 1 + self.below(reactions);
            text.extend((0..count).map(|_| self.reaction(count)));
        }
        text
    }

    /// The same with patterns of its own, and sentences with the words of [`TRICKS`].
    pub fn level_with_patterns(&mut self, side: usize, reactions: usize) -> String {
        let (mut passes, mut hidden) = (String::new(), String::new());
        for &moment in Moment::VARIANTS {
            if self.one_in(3) {
                let rules = Vec::from_iter((0..=self.below(2)).map(|_| self.pattern(moment))).join("; ");
                let repeat = if !moment.is_about_moves() && self.one_in(6) { "repeat " } else { "" };
                let line = format!("{moment} = \"{repeat}{rules}\"\n");
                match self.one_in(4) {
                    true => {
                        hidden += &format!("[[hidden]]\nid = '{moment}'\n{line}condition.once = {}\n", self.one_in(3))
                    }
                    false => passes += &line,
                }
            }
        }
        let sentences = String::from_iter((0..self.below(4)).map(|_| format!("{:?}, ", self.tricky_sentence())));
        let reactions = if self.one_in(3) { reactions } else { 0 };
        let level = self.level(side, reactions).replacen("given = [", &format!("given = [{sentences}"), 1);
        format!("requires.tricks = '*'\ncounters.n.max = 3\n{level}{hidden}[patterns]\n{passes}")
    }

    fn tricky_sentence(&mut self) -> String {
        let (noun, other, property) =
            (self.pick(NOUNS), self.noun(), self.pick(&["push", "stop", "move", "glue", "crab", "leap"]));
        match self.below(8) {
            0..3 => {
                format!("{noun} is {} and {property}", self.pick(&["glue", "crab", "leap", "pull", "swap", "weak"]))
            }
            3 | 4 => format!("{noun} {} {other}", self.pick(&["bite", "drag"])),
            5 => format!("{} {noun} is {property}", self.pick(&["tired", "not tired"])),
            6 => format!("{noun} behind {other} is {property}"),
            _ => format!("{noun} which is {} is {property}", self.pick(&["push", "not stop", "you"])),
        }
    }

    /// One rule that the moment allows.
    fn pattern(&mut self, moment: Moment) -> String {
        let mut name = || self.pick(&["any", "you", "rock", "push", "solid", "box", "key", "text"]);
        let (first, second) = (name(), name());
        let arrow = if moment.is_about_moves() { self.pick(&[">", ">", "<", "^", "*"]) } else { "" };
        let facing = self.pick(&["", "", "", " facing >", " facing *"]);
        let between = self.pick(&[" | ", " | ", " + ", " & ", " | | ", " / ", " | ... no stop | ", "] ["]);
        let also = self.pick(&["", "", " + no solid", " is a", " not push"]);
        let test =
            self.pick(&["", "", "", " if n < 2", " if count(any, around) > 1", " no [key | rock]", " if a before b"]);
        let heading = self.pick(&["", "", "", "down ", "gravity ", "toward key ", "horizontal "]);
        let left = format!("{heading}[{arrow} a:{first}{facing}{between}b:{second}{also}]{test}");
        let between = between.replace(" no stop", "");
        if moment == Moment::Step {
            let (a, b) = self.pick(&[("halt a", "b"), ("a", "ARROW b"), ("a facing ^", "b"), ("a", "b facing *")]);
            return format!("{left} -> [{a}{between}{}]", b.replace("ARROW", arrow));
        }
        let (a, b) = self.pick(&[
            ("a", "> b"),
            ("b", "a"),
            ("a", "new key"),
            ("< a facing >", "b"),
            ("halt a", "b is rock"),
            ("a is float", "b not push"),
            ("a + new b facing ^", "b"),
            ("a", ">> b"),
            ("* a", "b is 'stop'"),
        ]);
        let ends_turn = if moment == Moment::Start { "" } else { self.pick(&["", " cancel", " win"]) };
        let effect = self.pick(&["", "", "", " n += 1", " n = random(3)", ends_turn]);
        format!("{}{left} -> [{a}{between}{b}]{effect}", self.pick(&["", "", "", "", "random ", "shuffle "]))
    }

    fn word(&mut self) -> String {
        let name = match self.below(4) {
            0 => self.noun(),
            1 => self.property(),
            2 => "is",
            _ if self.format > Format::One && self.one_in(3) => self.pick(&["i", "s", "o", "n"]),
            _ => self.built_in(|class| !matches!(class, Class::Noun | Class::Property | Class::Letter)).name(),
        };
        format!("[{name}]")
    }

    fn sentence(&mut self) -> String {
        let subject = format!("{}{}", if self.one_in(16) { "not " } else { "" }, self.noun());
        let not = if self.one_in(3) { "not " } else { "" };
        let subject = match self.below(9) {
            0..6 => subject,
            6 => format!("{not}{} {subject}", self.built_in(|class| class == Class::Prefix).name()),
            _ => {
                let condition = self.built_in(|class| matches!(class, Class::Infix(_)));
                format!("{subject} {not}{}", self.phrase(condition))
            }
        };
        let predicate = match self.below(10) {
            0..3 => format!("is {}", self.pick(LIVELY)),
            3..7 => format!("is {}", self.property()),
            7 => format!("is not {}", self.property()),
            8 => format!("is {not}{}", self.noun()),
            _ => {
                let verb = self.built_in(|class| matches!(class, Class::Verb(_)));
                self.phrase(verb)
            }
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
        let trigger = &*self.pick(Trigger::VARIANTS).to_string();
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
            "sentence_formed" | "sentence_broken" => Some(format!("sentence = 'ROCK IS {}'", self.pick(LIVELY))),
            _ => None,
        });
        for key in ["some", "none"] {
            condition.extend(self.one_in(5).then(|| format!("{key} = {}", self.selector(cast))));
        }
        for key in ["after", "unless"] {
            condition.extend(self.one_in(6).then(|| format!("{key} = 'rule-{}'", 1 + self.below(rules))));
        }
        condition.extend(self.one_in(5).then(|| "once = true".into()));
        let action = self.action(trigger == "while", cast);
        format!("[[hidden]]\ntrigger = '{trigger}'\ncondition = {{ {} }}\n{action}", condition.join(", "))
    }

    fn action(&mut self, only_marks: bool, cast: &[&'static str]) -> String {
        let effects = Vec::from_iter(Effect::VARIANTS.iter().filter(|effect| effect.is_mark() || !only_marks));
        let effect = &*self.pick(&effects).to_string();
        let params = match effect {
            "grant" | "revoke" => format!("property = '{}'", self.property()),
            "become" | "spawn" if self.one_in(8) => "noun = 'text'".into(),
            "become" | "spawn" => format!("noun = '{}'", self.pick(NOUNS)),
            "teleport_player" | "move_exit" => {
                self.pick(&["to = [1, 1]", "to = 'key'", "to = 'rock'", "dx = 2", "dx = -1, dy = 1"]).into()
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
