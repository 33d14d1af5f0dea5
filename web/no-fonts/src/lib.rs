//! Takes the place of egui's own fonts in the web player. The game never uses them, egui-miniquad does not let them be
//! switched off, and they would be a quarter of the download.

pub const HACK_REGULAR: &[u8] = &[];
pub const NOTO_EMOJI_REGULAR: &[u8] = &[];
pub const UBUNTU_LIGHT: &[u8] = &[];
pub const EMOJI_ICON: &[u8] = &[];
