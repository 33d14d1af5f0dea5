//! MIAU's rules. This crate has no window, Lua, file or clock in it, and the same inputs always give the same result.
//!
//! ```
//! use miau_engine::{Catalog, Game, Level, parse_moves};
//!
//! let text = r#"
//!     nouns = { cat = "🐱", fish = "🐟" }
//!     given = ["CAT IS YOU"]
//!     map = "cat FISH . IS WIN . fish"
//! "#;
//! let level = Level::from_toml(text, &Catalog::default()).expect("the level loads");
//! let mut game = Game::new(level.into());
//!
//! let push = parse_moves("r").expect("`r` is a move")[0];
//! let record = game.apply(push);
//! assert_eq!(record.rules_added[0].rule.text, "FISH IS WIN");
//! assert!(!game.state().won());
//! ```

mod board;
pub mod catalog;
pub mod check;
pub mod data;
pub mod digest;
mod format;
mod game;
pub mod generate;
pub mod geometry;
pub mod inference;
pub mod job;
pub mod level;
pub mod lexicon;
pub mod limits;
mod load;
pub mod merits;
mod moves;
pub mod pattern;
mod program;
mod random;
pub mod reaction;
pub mod record;
mod rewrite;
mod sentence;
pub mod solver;
mod state;
pub mod trace;
mod turn;
pub mod why;
pub mod words;

pub use board::{Entity, Marks};
pub use catalog::{Catalog, LevelSource};
pub use data::Problem;
pub use format::Format;
pub use game::Game;
pub use geometry::{Dir, Pos, Size};
pub use level::{Level, LevelFile};
pub use limits::Limit;
pub use moves::{Command, Input, parse_moves, spell_moves};
pub use record::{EntityView, TurnRecord};
pub use sentence::{Axis, Occurrence, RuleRecord};
pub use state::{Link, Snapshot, State, StateView};
pub use turn::{Ending, Outcome};
pub use words::{BuiltIn, Kind, Name, Noun, Properties, Property, Word};
