-- `miau mod test mechanics` runs these.

---@type miau.Test[]
return {
  {
    name = "sticky: a box brings its neighbour along",
    given = { "MIAU IS YOU", "BOX IS PUSH AND STICKY" },
    map = [[
      miau box .
      .    box .
    ]],
    moves = "r",
    expect = [[
      . miau box
      . .    box
    ]],
  },
  {
    name = "hop: the cat clears one wall, but not two",
    given = { "MIAU IS YOU AND HOP", "WALL IS STOP" },
    map = "miau wall . wall wall .",
    moves = "rr",
    expect = ". wall miau wall wall .",
  },
  {
    name = "sidekick: the dog keeps in step, but only from the side",
    given = { "MIAU IS YOU", "DOG IS SIDEKICK" },
    map = [[
      .   dog  .
      dog miau .
    ]],
    moves = "r",
    expect = [[
      .   . dog
      dog . miau
    ]],
  },
  {
    name = "topple: what has no room stays stacked",
    given = { "MIAU IS YOU", "BOX IS TOPPLE" },
    map = "miau box+box+box+box . .",
    moves = "w",
    expect = "miau box box box+box",
  },
  {
    name = "zoom: the cat passes over the skull",
    given = { "MIAU IS YOU AND ZOOM", "SKULL IS DEFEAT" },
    map = "miau . skull .",
    moves = "r",
    expect = ". . skull miau",
  },
  {
    name = "launch: the belt throws the cat over a wall",
    given = { "MIAU IS YOU", "BELT IS LAUNCH", "WALL IS STOP" },
    map = "miau belt> wall .",
    moves = "r",
    expect = ". belt wall miau",
  },
  {
    name = "moonwalk: the cat goes left and faces right",
    given = { "MIAU IS YOU AND MOONWALK" },
    map = ". miau< .",
    moves = "r",
    expect = "miau> . .",
  },
  {
    name = "oneway: there is no way back",
    given = { "MIAU IS YOU", "BELT IS ONEWAY" },
    map = "miau belt> .",
    moves = "rrl",
    expect = ". belt miau",
  },
  {
    name = "strafe: a push does not turn the dog",
    given = { "MIAU IS YOU", "DOG IS PUSH AND STRAFE" },
    map = "miau dog^ .",
    moves = "r",
    expect = ". miau dog^",
  },
  {
    name = "cut: one word becomes two",
    given = { "MIAU IS YOU AND CUT" },
    map = "miau STARFISH .",
    moves = "r",
    expect = "miau STAR FISH",
  },
  {
    name = "eat: the cheese goes, and leaves what it has",
    given = { "MIAU IS YOU", "MIAU MUNCH CHEESE", "CHEESE HAS KEY" },
    map = "miau cheese",
    moves = "r",
    expect = ". miau+key",
  },
  {
    name = "fear: the mouse keeps its distance",
    given = { "MIAU IS YOU", "MOUSE FLEE MIAU" },
    map = "miau . mouse . .",
    moves = "r",
    expect = ". miau . mouse .",
  },
  {
    name = "yeet: the gem flies until it is blocked",
    given = { "MIAU IS YOU", "MIAU YEET GEM", "WALL IS STOP" },
    map = "miau gem . . wall .",
    moves = "r",
    expect = ". miau . gem wall .",
  },
  {
    name = "aligned: rocks in one row count, and scattered gems do not",
    given = { "MIAU IS YOU", "ALIGNED ROCK IS KEY", "ALIGNED GEM IS KEY" },
    map = [[
      rock gem  rock
      gem  miau .
    ]],
    moves = "w",
    expect = [[
      key gem  key
      gem miau .
    ]],
  },
  {
    name = "that: only what has the property is covered",
    given = { "MIAU IS YOU", "ROCK ON ICE IS PUSH", "ROCK THAT IS PUSH IS KEY" },
    map = "miau rock rock+ice",
    moves = "w",
    expect = "miau rock key+ice",
  },
  {
    name = "sokoban: a box on every goal wins",
    given = { "MIAU IS YOU", "BOX IS CARGO", "TILE IS GOAL" },
    map = "tile box miau box tile",
    moves = "lrr",
    expect = "won",
  },
  {
    name = "sokoban: cargo cannot push cargo",
    given = { "MIAU IS YOU", "BOX IS CARGO" },
    map = "miau box box .",
    moves = "r",
    expect = "blocked",
  },
  {
    name = "laser: the beam turns at a mirror",
    given = { "MIAU IS YOU", "ROBOT IS LASER", "GEM IS MIRROR" },
    map = [[
      robot> . gem!
      miau   . .
    ]],
    moves = "w",
    expect = [[
      robot beam> gem+beam!
      miau  .     beam!
    ]],
  },
  {
    name = "match3: four in a row go, and a pair stays",
    given = { "MIAU IS YOU", "GEM IS MATCH" },
    map = "gem gem gem gem miau gem gem",
    moves = "w",
    expect = ". . . . miau gem gem",
  },
  {
    name = "chase: the dog closes the longer gap first",
    given = { "MIAU IS YOU", "DOG IS CHASE" },
    map = [[
      miau . . .
      .    . . dog
    ]],
    moves = "w",
    expect = [[
      miau . .   .
      .    . dog .
    ]],
  },
  {
    name = "snake: the tail grows and follows round a corner",
    given = { "MIAU IS YOU AND SNAKE" },
    map = [[
      miau egg egg
      .    .   .
    ]],
    moves = "rrd",
    expect = [[
      . tail> tail!
      . .     miau
    ]],
  },
  {
    name = "keys: one key opens one door",
    given = { "MIAU IS YOU", "KEY IS LOOT", "DOOR IS GATE" },
    map = "miau key door door",
    moves = "rrr",
    expect = ". . miau door",
  },
  {
    name = "portal: the cat comes out the way that the far one faces",
    given = { "MIAU IS YOU", "PORTAL IS WARP" },
    map = [[
      miau portal . portal!
      .    .      . .
    ]],
    moves = "r",
    expect = [[
      . portal . portal
      . .      . miau
    ]],
  },
  {
    name = "fall: the rock drops off the ledge",
    given = { "MIAU IS YOU", "ROCK IS PUSH AND DROP", "WALL IS STOP" },
    map = [[
      miau rock .
      wall wall .
      wall wall .
    ]],
    moves = "r",
    expect = [[
      .    miau .
      wall wall .
      wall wall rock
    ]],
  },
  {
    name = "life: a row of three turns into a column",
    given = { "MIAU IS YOU" },
    map = [[
      miau  .     .
      spore spore spore
      .     .     .
    ]],
    moves = "w",
    expect = [[
      miau spore .
      .    spore .
      .    spore .
    ]],
  },
}
