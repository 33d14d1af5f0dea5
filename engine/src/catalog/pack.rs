//! What makes a game of a mod's levels.

use std::collections::BTreeSet;

use super::{Palette, Picture, Sound};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackDef {
    pub picture: Option<Picture>,
    pub credits: Option<String>,
    pub ending: Option<String>,
    /// The id of the level whose win brings the ending. Without one, that takes every level.
    pub ends_after: Option<String>,
    pub worlds: Vec<WorldDef>,
    /// The ids of the levels that some map has an entrance to.
    pub on_map: BTreeSet<String>,
    /// What the manifest's own `levels` has, left out or not, by [`super::LevelSource::entry`].
    pub declared: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorldDef {
    pub name: String,
    pub blurb: String,
    pub palette: Palette,
    pub music: Option<Sound>,
    /// The wins in the pack that open it.
    pub needs: u32,
    /// By id, in order.
    pub levels: Vec<String>,
}
