//! Tests of the whole product, through its command line and its real window. They are one binary, to link once.

mod editor;
mod export;
mod sandbox;
mod window;
mod commands;
mod content;
mod game;
mod mods;
mod ordinary_files;
mod reload;
mod saves;
mod docs;
mod fixtures;
