-- New properties, made of reactions alone. In a property's reaction, `self` is whatever has the property.

---Something other than the floor shares the cell of `self`.
---@type miau.Condition
local pressed = { some = { at = "here", except = { "grass", "ice", "tile" } } }

---@type table<string, miau.Property>
local properties = {
  slide = {
    help = "Whatever steps onto it slides on, until it is blocked or slides off.",
    reactions = {
      -- Each nudge lands on the next slippery cell, and that is a new touch.
      { trigger = "object_touch", target = "other", effect = "nudge" },
    },
  },

  fall = {
    help = "Drops until it is blocked, or lands on something that is PUSH.",
    reactions = {
      -- With the target `self`, the top of a pile would try first, and be held up by what has yet to fall.
      {
        trigger = "turn",
        target = "fall",
        effect = "nudge",
        params = { direction = "gravity", ["repeat"] = true, push = false },
      },
    },
  },

  explode = {
    help = "When it is destroyed, so is everything in the eight cells around it.",
    reactions = {
      { trigger = "destroyed", target = { at = "around" }, effect = "disappear" },
    },
  },

  eat = {
    help = "Swallows whatever it touches, before that can do any harm.",
    reactions = {
      { trigger = "object_touch", target = "other", effect = "disappear" },
    },
  },

  burn = {
    help = "Turns the FUEL next to it into fire, and goes out.",
    reactions = {
      -- A `turn` reaction skips what gained the property in this turn, so fire spreads one cell at a time.
      { trigger = "turn", target = { is = "fuel", at = "adjacent" }, effect = "become", params = { noun = "fire" } },
      { trigger = "turn", effect = "disappear" },
    },
  },
  -- A property with no reactions is a tag for other reactions to select by.
  fuel = { help = "Catches fire from a neighbour that is BURN." },

  collect = {
    help = "Touch it to pick it up. Nothing is WIN until all of them are gone.",
    reactions = {
      { trigger = "player_touch", effect = "disappear" },
      { trigger = "while", target = "win", effect = "lock" },
    },
  },

  plate = {
    help = "Holds every door open while something rests on it.",
    reactions = {
      -- A `while` mark lasts just as long as its condition, so the doors close by themselves.
      { trigger = "while", condition = pressed, target = "door", effect = "revoke", params = { property = "stop" } },
      -- `hide_exit` hides any target, and so shows that the way is open.
      { trigger = "while", condition = pressed, target = "door", effect = "hide_exit" },
    },
  },
}

---@type miau.Manifest
return {
  id = "gadgets",
  name = "Gadgets",
  version = "1.0.0",
  description = "Ice, gravity, bombs, fire and more: new properties, with a puzzle for each.",
  vocabulary = {
    nouns = {
      bomb = { emoji = "🧨", color = "#ff7a6b" },
      button = { emoji = "🔘", color = "#9cc7e8" },
    },
    properties = properties,
  },
  palette = {
    slide = "#a8e4ff",
    fall = "#c2b2a3",
    explode = "#ff8a5c",
    eat = "#f79ab8",
    burn = "#ff9a3c",
    fuel = "#c9d66f",
    collect = "#ffd75e",
    plate = "#9cc7e8",
  },
  levels = {
    "levels/slide.toml",
    "levels/fall.toml",
    "levels/explode.toml",
    "levels/eat.toml",
    "levels/burn.toml",
    "levels/collect.toml",
    "levels/plate.toml",
  },
  tests = require("tests"),
}
