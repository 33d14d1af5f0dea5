-- Twenty-four mechanics, each a few pattern rules. Each has a level in `levels` and a test in `tests.lua`.

---@type table<string, miau.Property>
local properties = {
  sticky = {
    help = "Sticks to its own kind, side to side, and they all step as one.",
    step = "[* self | same is sticky] -> [self | * same]",
  },

  hop = {
    help = "When its own move is blocked, it jumps two cells if that cell is free.",
    blocked = "[> self by own | | no solid] -> [ | | halt self]",
  },

  sidekick = {
    help = "Is STOP, and keeps in step with a YOU that it stands beside.",
    implies = "stop",
    moved = [[
      [ | > you not self / self | ] -> [ | you / > self | ];
      [self | / | > you not self] -> [> self | / | you]
    ]],
  },

  topple = {
    help = "A stack of these that face one way spreads forward into a line.",
    late = "repeat [a:self facing > + b:self facing >] if a before b -> [a + > b]",
  },

  zoom = {
    help = "After any step it goes on the same way until it is blocked.",
    moved = "[> self] -> [> self]",
  },

  launch = {
    help = "Throws what touches it two cells the way it faces, if that cell is free.",
    act = "[any not self & self facing > | | no solid] -> [self | | any]",
  },

  moonwalk = {
    help = "Its own move goes the opposite way.",
    intent = "[> self] -> [< self facing >]",
  },

  oneway = {
    help = "Nothing can step into its cell against the way it faces.",
    step = "[> any | self facing <] -> [halt any | self]",
  },

  strafe = {
    help = "No step changes the way it faces.",
    step = "[* self facing >] -> [self facing >]",
  },

  cut = {
    help = "Walking into the word STARFISH, it cuts that into STAR and FISH if there is room.",
    intent = "[> self | 'starfish' | no solid] -> [halt self | new 'star' | new 'fish']",
  },

  cargo = {
    help = "Is PUSH, but cannot push anything along itself.",
    implies = "push",
    step = "[> self | push] -> [halt self | push]",
  },

  goal = {
    help = "The level is won when there is a CARGO on every GOAL.",
    late = "[self] no [self + no cargo] -> win",
  },

  laser = {
    help = "Shines a beam the way it faces, up to the first solid thing.",
    late = {
      "[beam] -> []",
      [[
        [self facing > | no solid + no mirror] -> [self | new beam facing >];
        [self facing > | mirror facing *] -> [self | mirror + new beam facing *]
      ]],
      [[
        repeat
        [beam facing > | no solid + no mirror] -> [beam | new beam facing >];
        [beam facing > | mirror facing *] -> [beam | mirror + new beam facing *]
      ]],
    },
  },

  mirror = { help = "Turns a LASER's beam the way it faces." },

  match = {
    help = "Three or more of one kind in a row or a column vanish.",
    -- Each match takes one thing only, so that lines can overlap.
    late = [[
      [self | same is match | same is match] -> [ | same | same];
      [same is match | self | same is match] -> [same | | same]
    ]],
  },

  chase = {
    help = "Takes a step toward the nearest YOU on every turn.",
    act = "toward you [self] -> [> self]",
  },

  snake = {
    help = "Its tail follows it, and grows with each egg. It cannot step into a tail.",
    step = "[> self | tail] -> [halt self | tail]",
    -- A tail can be behind the cell that its leader has left, or on either side of that cell.
    moved = [[
      [ | > self + egg] -> [new tail facing > | self];

      [tail facing > | | > self + no egg] -> [> tail facing > | | self];
      [tail facing ! | / | > self + no egg] -> [! tail facing > | / | self];
      [ | > self + no egg / tail facing ^ | ] -> [ | self / ^ tail facing > | ];

      [tail facing > | | > leader:tail by rule] -> [> tail facing > | | leader];
      [tail facing ! | / | > leader:tail by rule] -> [! tail facing > | / | leader];
      [ | > leader:tail by rule / tail facing ^ | ] -> [ | leader / ^ tail facing > | ]
    ]],
  },

  loot = {
    help = "A YOU that touches it picks it up, and can open a GATE with it.",
    late = "[self & you] -> [you] keys += 1",
  },

  gate = {
    help = "Is STOP, until a YOU that has picked up LOOT walks into it.",
    implies = "stop",
    blocked = "[> you | self] if keys > 0 -> [> you | ] keys -= 1",
  },

  warp = {
    help = "What steps onto it comes out of another of its kind, the way that one faces.",
    moved = {
      "[> any not self & self] [same is warp] -> [self] [any + same]",
      "[> any not self & self facing *] [same is warp] -> [* any + self] [same]",
    },
  },

  drop = {
    help = "Falls until there is something solid below it.",
    late = "repeat down [self | no solid] -> [ | self]",
  },
}

---@type table<string, miau.Verb>
local verbs = {
  munch = { help = "Destroys any of these that it touches.", late = "[X & Y] -> [X]" },
  flee = { help = "Steps away from one of these that is next to it.", act = "[X | Y] -> [< X | Y]" },
  yeet = { help = "Throws any of these that it touches, the way it faces.", act = "[X facing > & Y] -> [X & >> Y]" },
}

---@type table<string, miau.ConditionWord>
local conditions = {
  aligned = {
    help = "Only while all of its kind are in one row, or in one column.",
    when = "[X] if count(same, line) == count(same)",
  },
  that = { help = "Only while it has the property after THAT IS.", takes = "property", when = "[X is Y]" },
}

---@type table<string, string|miau.Noun>
local nouns = {
  starfish = { image = "starfish.svg", color = "#ff9f68" },
  beam = { image = "beam.svg", points = "right", color = "#ff6b81" },
  tail = { image = "tail.svg", points = "right", color = "#f5c451" },
  -- These two show their facing even before a sentence makes it matter.
  torch = { image = "torch.svg", points = "right", color = "#7cc4f2" },
  chute = { image = "chute.svg", points = "right", color = "#b48cff" },
  spore = {
    emoji = "🦠",
    color = "#8bd450",
    late = [[
      [self] if count(self, around) < 2 -> [];
      [self] if count(self, around) > 3 -> [];
      [no self + no solid] if count(self, around) == 3 -> [new self]
    ]],
  },
}

---@type miau.Manifest
return {
  id = "mechanics",
  name = "Mechanics",
  version = "1.0.0",
  format = 2,
  description = "Twenty-four mechanics made of pattern rules, from sticky boxes to lasers.",
  vocabulary = {
    nouns = nouns,
    properties = properties,
    verbs = verbs,
    conditions = conditions,
    counters = { keys = { label = "Keys", emoji = "🔑" } },
  },
  palette = {
    tile = "#ffd75e",
    sticky = "#f2c14e",
    hop = "#a6d96f",
    sidekick = "#e0a878",
    topple = "#e6ae8f",
    zoom = "#7fe8e0",
    launch = "#6fb1e8",
    moonwalk = "#d4a5f0",
    oneway = "#8fb8ff",
    strafe = "#9cc7e8",
    cut = "#dfe6ec",
    cargo = "#dc9468",
    goal = "#ffd75e",
    laser = "#ff6b81",
    mirror = "#c4e6ff",
    match = "#f5a3ff",
    chase = "#ff9a3c",
    snake = "#8bd450",
    loot = "#f0b45a",
    gate = "#b3bcc9",
    warp = "#7db9ff",
    drop = "#7fd6b4",
    munch = "#ffe0b0",
    flee = "#ffe0b0",
    yeet = "#ffe0b0",
    aligned = "#c4e6ff",
    that = "#c4e6ff",
  },
  levels = {
    "levels/sokoban.toml",
    "levels/life.toml",
    "levels/strafe.toml",
    "levels/hop.toml",
    "levels/zoom.toml",
    "levels/yeet.toml",
    "levels/cut.toml",
    "levels/launch.toml",
    "levels/moonwalk.toml",
    "levels/snake.toml",
    "levels/oneway.toml",
    "levels/topple.toml",
    "levels/fall.toml",
    "levels/chase.toml",
    "levels/laser.toml",
    "levels/sidekick.toml",
    "levels/eat.toml",
    "levels/aligned.toml",
    "levels/keys.toml",
    "levels/sticky.toml",
    "levels/portal.toml",
    "levels/match3.toml",
    "levels/fear.toml",
    "levels/that.toml",
  },
  tests = require("tests"),
}
