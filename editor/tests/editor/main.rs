//! The editor, tested without a window or a disk.

mod files;
mod formats;
mod pack_view;
mod packs;
mod patterns;
mod properties;
mod saving;
mod screen;
mod support;
mod tools;
mod tour;
mod ways;
