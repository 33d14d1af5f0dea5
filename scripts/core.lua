-- The base vocabulary. It is an ordinary manifest, and says nothing that a mod could not.

-- The colours of the words of format 2. A level may have a noun of its own by any of these names, so each goes into the
-- palette as `default:NAME`, which colours only the built-in word.
local word_colors = {
  { "#ffe0b0", "write eat fear follow mimic play" },
  { "#c4e6ff", "idle often seldom nextto seeing above below besideleft besideright without feeling" },
  { "#ffe66b", "power powered" },
  { "#7fe8c8", "power2 powered2" },
  { "#f5a3ff", "power3 powered3" },
  { "#8ad4ff", "you2" },
  { "#ff8ac2", "3d select cursor" },
  { "#fff1b8", "end done" },
  { "#ffb3e0", "bonus" },
  { "#8fe3c0", "safe" },
  { "#ff8a5c", "boom crash" },
  { "#f7a8b8", "more" },
  { "#a9e06e", "auto chill" },
  { "#c8e68a", "nudgeup nudgeright nudgedown nudgeleft" },
  { "#7fd6b4", "fall fallup fallright fallleft" },
  { "#d4a5f0", "reverse back revert" },
  { "#a8b4e8", "sleep" },
  { "#b3bcc9", "still lockedup lockedright lockeddown lockedleft" },
  { "#cfc4ff", "phantom hide" },
  { "#e8a888", "hold" },
  { "#ff9ad5", "word" },
  { "#bda99a", "broken" },
  { "#ffe08a", "best" },
  { "#8fb8ff", "sad" },
  { "#c9a6ff", "wonder" },
  { "#ffa3c9", "party pet" },
  { "#aeb6d6", "empty" },
  { "#8fdc9f", "level" },
  { "#7cc4f2", "group" },
  { "#ffb37a", "group2" },
  { "#c9a6ff", "group3" },
  { "#ff5c5c", "red" },
  { "#ff9a3c", "orange" },
  { "#ffe14d", "yellow" },
  { "#b6ee4f", "lime" },
  { "#4fc764", "green" },
  { "#52e0e8", "cyan" },
  { "#5590ff", "blue" },
  { "#b070f5", "purple" },
  { "#ff6fc0", "pink" },
  { "#ffb0bd", "rosy" },
  { "#393b48", "black" },
  { "#8c909c", "grey" },
  { "#c6cfdb", "silver" },
  { "#ffffff", "white" },
  { "#b07a4a", "brown" },
  { "#ffe9c7", "letter" },
}

---@param palette miau.Palette
---@return miau.Palette
local function with_word_colors(palette)
  for _, row in ipairs(word_colors) do
    for word in row[2]:gmatch("%S+") do
      palette["default:" .. word] = row[1]
    end
  end
  return palette
end

---@type miau.Manifest
return {
  id = "core",
  name = "MIAU",
  version = "1.0.0",
  description = "The base nouns and colours.",
  vocabulary = {
    nouns = {
      -- Creatures
      miau = {
        emoji = "🐱",
        color = "#ffcc4d",
        expressions = {
          blink = "cat/blink.svg",
          doze = "cat/doze.svg",
          pleased = "cat/pleased.svg",
          startled = "cat/startled.svg",
          blocked = "cat/blocked.svg",
          won = "cat/won.svg",
        },
      },
      dog = { emoji = "🐶", color = "#e0a878" },
      mouse = { emoji = "🐭", color = "#c3cdd6" },
      fish = { emoji = "🐟", color = "#62b8f5" },
      bird = { emoji = "🐦", color = "#ff7a8a" },
      bee = { emoji = "🐝", color = "#ffd95e" },
      crab = { emoji = "🦀", color = "#ff7a6b" },
      frog = { emoji = "🐸", color = "#a6d96f" },
      robot = { emoji = "🤖", color = "#7cc4f2" },

      -- Terrain
      wall = { emoji = "🧱", color = "#98a2c4", terrain = "wall" },
      hedge = { emoji = "🌳", color = "#6fbf6a", terrain = "thicket" },
      water = { emoji = "💧", color = "#4fa8f0", terrain = "liquid" },
      lava = { emoji = "🌋", color = "#ff7a3d", terrain = "liquid" },
      grass = { emoji = "🌿", color = "#7fcf63", terrain = "floor" },
      ice = { emoji = "🧊", color = "#a8e4ff", terrain = "floor" },
      tile = { color = "#a9a4c9", terrain = "floor" },
      belt = { emoji = "⏩", color = "#6fb1e8", points = "right" },

      -- Things
      rock = { emoji = "🪨", color = "#c2b2a3" },
      flag = { emoji = "🚩", color = "#ff6f80" },
      skull = { emoji = "💀", color = "#dfe6ec" },
      key = { emoji = "🔑", color = "#f0b45a" },
      door = { emoji = "🚪", color = "#dc9468" },
      box = { emoji = "📦", color = "#e6ae8f" },
      heart = { emoji = "❤️", color = "#ff6b84" },
      yarn = { emoji = "🧶", color = "#8fb8ff" },
      star = { emoji = "⭐", color = "#ffbf47" },
      flower = { emoji = "🌸", color = "#f7b2c4" },
      mushroom = { emoji = "🍄", color = "#ff7d7d" },
      fire = { emoji = "🔥", color = "#ff9a3c" },
      cloud = { emoji = "⛅", color = "#dbe6f0" },
      moon = { emoji = "🌙", color = "#ffdf94" },
      gem = { emoji = "💎", color = "#8cd3ff" },
      bell = { emoji = "🔔", color = "#ffb845" },
      egg = { emoji = "🥚", color = "#f7e3cf" },
      cheese = { emoji = "🧀", color = "#ffd166" },
      milk = { emoji = "🥛", color = "#eef2f7" },
      boat = { emoji = "⛵", color = "#ffb35c" },
      balloon = { emoji = "🎈", color = "#ff6b7d" },
      magnet = { emoji = "🧲", color = "#f2687c" },
      vase = { emoji = "🏺", color = "#e08a5e" },

      -- The hidden-rule worlds. The four colours differ in shape too.
      exit = { emoji = "🏁", color = "#e8ecf2" },
      portal = { emoji = "🌀", color = "#7db9ff" },
      blue = { emoji = "🔷", color = "#62b3f5" },
      red = { emoji = "🔺", color = "#ff6b7a" },
      green = { emoji = "🟩", color = "#8ccf6a" },
      yellow = { emoji = "🟡", color = "#fdd05e" },
    },
  },
  palette = with_word_colors({
    background = "#12131c",
    board = "#1c1f2e",
    panel = "#1a1c29",
    ink = "#eceaf4",
    accent = "#ffcc4d",
    danger = "#ff6b7a",
    noun = "#cdd3ee",
    operator = "#eceaf4",
    property = "#b9a6ff",

    text = "#ff9ad5",
    all = "#f2f0ff",
    ["not"] = "#ff8b8b",

    you = "#ff8ac2",
    push = "#d9b37c",
    stop = "#7fcf8f",
    win = "#ffd75e",
    sink = "#6cb6f5",
    defeat = "#ff7676",
    hot = "#ff9852",
    melt = "#9ad9f0",
    open = "#f2c661",
    shut = "#e09070",
    weak = "#c9c2d9",
    float = "#bfe3ff",
    move = "#a9e06e",
    shift = "#8fa8ff",
    pull = "#f08a9b",
    swap = "#d99cf5",
    tele = "#63dbd0",
  }),
}
