//! From unchecked data to what can be played: catalogs from mods, and levels from their sources.

mod decor;
mod intended;
mod letters;
mod level;
mod mods;
mod source;
