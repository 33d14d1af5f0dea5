-- A whole game with no words on the board. A hedgehog with hay fever has to blow away every dandelion clock.

---The dots over the hedgehog that show how many steps are left.
---@param steps integer
---@return miau.Noun
local function tickle(steps)
  return { image = "pictures/tickle-" .. steps .. ".svg", label = "steps to the sneeze: " .. steps }
end

---@type miau.Noun
local hedgehog = {
  help = "A sneeze blows ahead of you. On land it throws you three cells back, if you can stand there.",
  frames = { "pictures/hedgehog-1.svg", "pictures/hedgehog-2.svg" },
  advance = "step",
  points = "right",
  start = "[self] -> [self is you]",

  -- A flower holds the sneeze off, since it starts the count again.
  moved = "[> self by own + no bloom] if tickle > 0 -> tickle -= 1",

  act = {
    "wait [self + no bloom] if tickle > 0 and easy == on -> tickle -= 1",

    -- The last dot is still there when the count has just run out. It becomes the sneeze.
    [[
      [gust] -> [];
      [achoo] -> [];
      [self facing >] [tickle1] if tickle == 0 -> [self + new achoo facing >] [tickle1]
    ]],
    "[achoo facing > | no solid] -> [achoo | new gust facing >]",
    "repeat [gust facing > | no solid] -> [gust | new gust facing >]",

    -- A sneeze strips the clock that it reaches. On land it also blows the first pad in its way, and throws the
    -- hedgehog three cells back if there is footing there. Afloat, it drives the hedgehog's own pad backwards.
    [[
      [achoo facing > | ... no solid | clock] -> [achoo | ... | clock is stalk not stop] clocks -= 1;
      [achoo facing > + no pad | ... no solid + no pad | pad] -> [achoo | ... | >> pad];
      [achoo facing < + pad] -> [achoo + >> pad];
      [self + achoo facing < + no pad | | | no solid + no pond] -> [achoo | | | self];
      [self + achoo facing < + no pad | | | pad] -> [achoo | | | pad + self]
    ]],
  },

  late = {
    "[self + bloom] -> tickle = 3",
    "[tickle1] -> []; [tickle2] -> []; [tickle3] -> []",
    [[
      [self] if tickle == 1 -> [self + new tickle1];
      [self] if tickle == 2 -> [self + new tickle2];
      [self] if tickle == 3 -> [self + new tickle3];
      [self] no [clock] -> win
    ]],
  },
}

-- None is named as a noun of the core is, since it would replace that one in every level while this mod is on.
---@type table<string, miau.Noun>
local nouns = {
  hedgehog = hedgehog,
  -- With `joins` a picture lies flat and keeps its size, so the hedgehog is drawn standing on it.
  bloom = {
    joins = { alone = "pictures/bloom.svg" },
    label = "a flower, full of pollen",
    help = "You sneeze three steps after you leave a flower.",
  },
  clock = {
    image = "pictures/clock.svg",
    label = "a dandelion clock",
    help = "Sneeze at every dandelion clock to win.",
    start = "[self] -> [self is stop] clocks += 1",
  },
  stalk = { image = "pictures/stalk.svg", label = "a bare stalk" },
  bush = { emoji = "🌳", color = "#4f9a55", terrain = "thicket", start = "[self] -> [self is stop]" },
  pond = {
    color = "#4fa8f0",
    terrain = "liquid",
    step = "[> hedgehog by own | self + no pad] -> [halt hedgehog | self]",
  },
  pad = {
    joins = { alone = "pictures/pad.svg" },
    label = "a lily pad",
    help = "Pads carry you, and pads that meet are one raft. A sneeze blows one away, or drives your own backwards.",
    -- Pads that meet are one raft. It stays on the water, and takes its passenger along.
    step = [[
      [* self | same] -> [self | * same];
      [> self | no pond] -> [halt self | ];
      [* self + hedgehog facing >] -> [self + * hedgehog facing >]
    ]],
  },
  achoo = { image = "pictures/achoo.svg", points = "right", label = "a sneeze" },
  gust = { image = "pictures/gust.svg", points = "right", label = "a gust" },
  tickle1 = tickle(1),
  tickle2 = tickle(2),
  tickle3 = tickle(3),
}

-- The dots and the wind are only drawing, so they come and go in silence.
---@type miau.Sounds
local sounds = {}
for _, noun in ipairs({ "achoo", "gust", "tickle1", "tickle2", "tickle3" }) do
  sounds[noun .. ":create"] = false
  sounds[noun .. ":destroy"] = false
end

---@type miau.Manifest
return {
  id = "achoo",
  name = "Achoo",
  version = "1.0.0",
  format = 2,
  description = "A whole game without words: a hedgehog with hay fever sneezes every dandelion bare.",
  vocabulary = {
    nouns = nouns,
    counters = {
      tickle = { max = 3, label = "Sneeze in", emoji = "🤧" },
      clocks = { label = "Dandelions", emoji = "🌼" },
    },
  },
  settings = { easy = { label = "Easy sneezing", help = "A wait counts as a step." } },
  sounds = sounds,
  levels = {
    "levels/hay-fever.toml",
    "levels/bless-you.toml",
    "levels/island-hopping.toml",
    "levels/lily-pad.toml",
    "levels/stepping-stone.toml",
    "levels/outboard.toml",
    "levels/slipway.toml",
    "levels/far-corner.toml",
    "levels/shipwright.toml",
    "levels/last-of-summer.toml",
  },
  tests = require("tests"),
  palette = { background = "#101a14", board = "#2a4030", panel = "#17241b", accent = "#ffd95e" },
}
