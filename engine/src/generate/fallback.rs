//! The known-good levels that stand in when every try has failed.

use super::Style;
use super::proof::CATALOG;
use crate::{Level, LevelFile};

const HIDDEN: &str = r##"
name = "Bolted Porch"
hint = "Something here works as a switch."
solution = "ddrrduuurrrrdd"
on_death = "respawn"
given = ["ROBOT IS YOU", "WALL IS STOP", "EXIT IS WIN", "DOOR IS STOP"]
legend = { "#" = "wall" }
map = """
# #     # #    #    # # #    #
# robot # .    door . . .    #
# .     # .    #    . . .    #
# .     . .    #    # # exit #
# #     # bell #    # # #    #
# #     # #    #    # # #    #
"""

[[hidden]]
trigger = "player_touch"
condition = { object = "bell" }
target = "door"
effect = "disappear"
description = "Touching the bell removes the door."
"##;

const WORDS: &str = r##"
name = "Unfinished Porch"
hint = "Nothing is WIN yet."
solution = "rrrrdrurd"
legend = { "#" = "wall" }
map = """
# MIAU IS YOU #    WALL IS  STOP #
# .    .  #   FLAG IS   .   .    #
# miau .  .   .    .    WIN .    #
# .    .  #   .    .    .   flag #
# #    #  #   #    #    #   #    #
"""
"##;

pub(super) fn level(style: Style) -> LevelFile {
    let text = if style == Style::Hidden { HIDDEN } else { WORDS };
    Level::from_toml(text, &CATALOG).expect("the fallback loads").file
}
