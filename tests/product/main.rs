//! Tests of the whole product, through its command line and its real window. They are one binary, to link once.

mod animation;
#[allow(dead_code)]
#[path = "../../content/tests/content/biy_files.rs"]
mod biy_files;
mod campaign;
mod commands;
mod content;
#[cfg(target_os = "linux")]
mod desktop;
mod docs;
mod editor;
mod export;
mod fixtures;
mod format_2;
mod frames;
mod game;
mod import;
mod languages;
mod leaderboard;
mod lua;
mod mechanics;
mod mod_settings;
mod mod_tests;
mod mod_tools;
mod mods;
mod ordinary_files;
mod packs;
mod pattern_pictures;
mod phones;
mod pictures;
mod reload;
mod sandbox;
mod saves;
#[cfg(target_os = "linux")]
mod screen_reader;
mod screens;
mod screenshots;
mod session;
mod sharing;
#[cfg(target_os = "linux")]
mod sound_server;
mod sounds;
mod stepped;
mod translations;
mod tunes;
mod why;
mod window;
