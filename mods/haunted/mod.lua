-- A themed pack: its own colours, nouns and property, and levels in TOML files.

---@type miau.Manifest
return {
  id = "haunted",
  name = "Haunted",
  version = "1.0.0",
  description = "Three nights in a churchyard where nothing stays put.",
  vocabulary = {
    nouns = {
      ghost = { emoji = "👻", color = "#dcdcff" },
      pumpkin = { emoji = "🎃", color = "#ff9a3c" },
      bat = { emoji = "🦇", color = "#b79be0" },
      candy = { emoji = "🍬", color = "#ff9ad5" },
      -- A picture is a PNG or SVG file in the mod's folder.
      grave = { image = "grave.svg", label = "Gravestone", color = "#aab4c8" },
    },
    properties = {
      -- `implies` bundles properties under one word.
      haunt = { help = "Moves as you do, and hovers: it is YOU and FLOAT.", implies = { "you", "float" } },
    },
  },
  palette = {
    background = "#110d1a",
    board = "#1f1830",
    panel = "#191326",
    accent = "#ff9a3c",
    -- Any other key colours the word of that name.
    haunt = "#8ff0c4",
  },
  levels = { "levels/poltergeist.toml", "levels/come-down.toml", "levels/graveyard-shift.toml" },
}
