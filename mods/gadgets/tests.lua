-- `miau mod test gadgets` runs these. In an expected map, `?` fits anything.

---@type miau.Test[]
return {
  {
    name = "the cat slides until it is off the ice",
    given = { "MIAU IS YOU", "ICE IS SLIDE" },
    map = "miau ice ice . .",
    moves = "r",
    expect = ". ice ice miau .",
  },
  {
    name = "a pile falls as one",
    given = { "MIAU IS YOU", "ROCK IS FALL AND PUSH" },
    map = [[
      miau rock
      .    rock
      .    .
    ]],
    moves = "w",
    expect = [[
      miau .
      .    rock
      .    rock
    ]],
  },
  {
    name = "what eats a skull comes to no harm",
    given = { "MIAU IS YOU AND EAT", "SKULL IS DEFEAT" },
    map = "miau skull",
    moves = "r",
    expect = { map = ". miau", lost = false },
  },
  {
    name = "fire spreads one cell in a turn",
    given = { "MIAU IS YOU", "FIRE IS BURN", "BOX IS FUEL" },
    map = "miau fire box box",
    moves = "w",
    expect = "? . fire box",
  },
  {
    name = "the flag wins nothing while there is a key to collect",
    given = { "MIAU IS YOU", "FLAG IS WIN", "KEY IS COLLECT" },
    map = "miau flag key",
    moves = "r",
    expect = "not won",
  },
  {
    name = "the flag wins once the key is collected",
    given = { "MIAU IS YOU", "FLAG IS WIN", "KEY IS COLLECT" },
    map = "miau flag key",
    moves = "rrl",
    expect = "won",
  },
  {
    name = "a door is shut until something rests on the plate",
    given = { "MIAU IS YOU", "DOOR IS STOP", "BUTTON IS PLATE" },
    map = "miau door button",
    moves = "r",
    expect = "blocked",
  },
}
