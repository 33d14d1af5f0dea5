//! Every limit on what the engine accepts. `docs/formats.md` states each of them.

use miau_language::tr;

/// Bytes in one level file, Lua file, level set or replay.
pub const FILE_BYTES: usize = 16 << 20;
/// Tables and lists inside one another, in a level file or a manifest.
pub const NESTING: usize = 32;
/// Tables and lists in a level file: one for each entity, and some to spare.
pub const TOML_TABLES: usize = ENTITIES + 2000;
/// Keys, values, commas and lines in a level file: enough for those tables with every key.
pub const TOML_TOKENS: usize = 20 * ENTITIES;
/// Keys and values in lists in a level file, not counting the keys that describe its objects.
pub const TOML_ENTRIES: usize = ENTITIES;
/// Values in a replay or a level set.
pub const JSON_VALUES: usize = 1_000_000;
/// Cells along each side of a board.
pub const BOARD_SIDE: usize = 256;
/// Entities on a board.
pub const ENTITIES: usize = 250_000;
/// Readings of one run of stacked words.
pub const READINGS: usize = 4096;
/// Different rules in the rule table.
pub const RULES: usize = 10_000;
/// Format 2: rules that MIMIC copies, readings that WORD takes to settle, things that a level turns into, and things of
/// one name in one cell.
pub const MIMICKED_RULES: usize = 250;
pub const WORD_READINGS: usize = 200;
pub const LEVEL_PRODUCTS: usize = 49;
pub const STACK: usize = 6;
/// Rounds of reactions in one turn.
pub const ROUNDS: u32 = 64;
/// Times one turn may look at an entity or a word. It bounds the time that towering stacks take.
pub const TURN_EFFORT: u64 = 50_000_000;
/// Turns that can be undone.
pub const HISTORY: usize = 10_000;
/// Hidden rules and property reactions in one level, together.
pub const REACTIONS: usize = 256;
/// Different nouns in one level.
pub const LEVEL_NOUNS: usize = 1000;
/// Different properties in one level, built in or from mods. YOU, PUSH, STOP, WIN and FLOAT always count.
pub const LEVEL_PROPERTIES: usize = 59;
/// Different verbs and conditions from mods in one level.
pub const LEVEL_OPERATORS: usize = 64;
/// Pattern rules, and counters, in one level.
pub const PATTERN_RULES: usize = 256;
pub const COUNTERS: usize = 16;
/// Bytes in the text of one pass.
pub const PASS_BYTES: usize = 16 << 10;
/// In one pattern rule: boxes, cells along each side of a box, and terms that bind a thing.
pub const BOXES: usize = 4;
pub const BOX_SIDE: usize = 16;
pub const TERMS: usize = 32;
/// Runs of one `repeat`, and phases of movement that set each other off.
pub const REPEATS: usize = 1024;
pub const PHASES: usize = 1024;
/// Bodies that push or pull one another, in a level with rules of `step`.
pub const BODIES: usize = 512;
/// Rules in a level's `intended`, each of which costs a check a search.
pub const INTENDED: usize = 32;
/// Hints of one level, and its nouns that are decoration.
pub const HINTS: usize = 8;
pub const DECOR_NOUNS: usize = 64;
/// Worlds in one pack.
pub const WORLDS: usize = 200;
/// Characters in a link, and the bytes that it unpacks to.
pub const LINK_CHARS: usize = 100_000;
pub const LINK_BYTES: usize = 2 << 20;
/// Words in one mod.
pub const MOD_WORDS: usize = 10_000;
/// Tests of one mod, and moves in one test.
pub const MOD_TESTS: usize = 1000;
pub const TEST_MOVES: usize = 10_000;
/// Characters in the name of a noun or a property.
pub const NAME_CHARS: usize = 32;
/// Bytes in one picture.
pub const IMAGE_BYTES: usize = 4 << 20;
/// Frames in one animation.
pub const FRAMES: usize = 32;
/// Bytes in one sound, and in one piece of music.
pub const SOUND_BYTES: usize = 2 << 20;
pub const MUSIC_BYTES: usize = 12 << 20;
/// Music that is written as notes: its file, one round of it, and the notes that sound at once on average.
pub const TUNE_BYTES: usize = 64 << 10;
pub const TUNE_SECONDS: f32 = 120.0;
pub const TUNE_NOTES: usize = 2000;
pub const TUNE_VOICES: usize = 16;
/// Keys in one mod's `sounds`.
pub const MOD_SOUNDS: usize = 1000;
/// Settings in one mod.
pub const MOD_SETTINGS: usize = 100;
/// Languages in one mod.
pub const MOD_LANGUAGES: usize = 50;
/// Problems reported for one file.
pub const PROBLEMS: usize = 100;

/// A limit that a turn would have passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Readings,
    Rules,
    Entities,
    Rounds,
    Effort,
    Repeats,
    Phases,
    Bodies,
    /// Format 2 only: rules that never settle.
    Loop,
    /// Format 2 only: rules that MIMIC copies.
    Copies,
}

impl std::fmt::Display for Limit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&match self {
            Limit::Readings => tr!("limit-readings", count = READINGS),
            Limit::Rules => tr!("limit-rules", count = RULES),
            Limit::Entities => tr!("limit-entities", count = ENTITIES),
            Limit::Rounds => tr!("limit-rounds", count = ROUNDS),
            Limit::Repeats => tr!("limit-repeats", count = REPEATS),
            Limit::Phases => tr!("limit-phases", count = PHASES),
            Limit::Bodies => tr!("limit-bodies", count = BODIES),
            Limit::Copies => tr!("limit-copies", count = MIMICKED_RULES),
            Limit::Loop => tr!("limit-loop"),
            Limit::Effort => tr!("limit-effort", count = TURN_EFFORT),
        })
    }
}
