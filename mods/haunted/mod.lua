-- A themed pack: its own colours, nouns, properties, sounds, music and setting, and levels in TOML files.

---@type miau.Manifest
return {
  id = "haunted",
  name = "Haunted",
  version = "1.0.0",
  description = "Four nights in a churchyard where nothing stays put.",
  vocabulary = {
    nouns = {
      -- A ghost looks the way that it faces. Left is the mirror image of right.
      ghost = {
        directions = {
          up = "pictures/ghost-up.svg",
          right = "pictures/ghost-right.svg",
          down = "pictures/ghost-down.svg",
        },
        color = "#dcdcff",
      },
      pumpkin = { emoji = "🎃", color = "#ff9a3c" },
      -- A strip is one file with the frames side by side.
      bat = { frames = { strip = "pictures/bat.svg", count = 4 }, frame_ms = 250, color = "#b79be0" },
      -- A sheet of 4 by 4 tiles, of which each fence shows the one that meets its neighbours.
      fence = { joins = "pictures/fence.svg", color = "#aab4c8" },
      candy = { emoji = "🍬", color = "#ff9ad5" },
      -- A picture is a PNG or SVG file in the mod's folder.
      grave = { image = "grave.svg", label = "Gravestone", color = "#aab4c8" },
    },
    properties = {
      -- `implies` bundles properties under one word.
      haunt = { help = "Moves as you do, and hovers: it is YOU and FLOAT.", implies = { "you", "float" } },
      -- A pattern can read a setting.
      flit = {
        help = "Flies to and fro, if Restless bats is ticked in Settings.",
        act = {
          "[self facing > | solid] if restless == on -> [self facing < | solid]",
          "[self facing >] if restless == on -> [> self]",
        },
      },
    },
  },
  settings = {
    restless = { label = "Restless bats", help = "The bats of Night watch fly to and fro." },
  },
  palette = {
    background = "#110d1a",
    board = "#1f1830",
    panel = "#191326",
    accent = "#ff9a3c",
    -- Any other key colours the word of that name.
    haunt = "#8ff0c4",
  },
  sounds = {
    ["ghost:move"] = "sounds/ooh.ogg",
    -- This takes the place of one of the game's own sounds.
    ["game:win"] = "sounds/toll.ogg",
  },
  music = "sounds/night.ogg",
  levels = {
    "levels/poltergeist.toml",
    "levels/come-down.toml",
    "levels/graveyard-shift.toml",
    "levels/night-watch.toml",
  },
}
