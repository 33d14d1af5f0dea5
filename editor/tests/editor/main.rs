//! The editor, tested without a window or a disk.

mod files;
mod formats;
mod packs;
mod patterns;
mod properties;
mod saving;
mod screen;
mod support;
mod tools;
mod ways;
