-- `miau mod test achoo` runs these.

---@type miau.Test[]
return {
  {
    name = "the third step after a flower blows the clock away",
    map = "hedgehog bloom . . . . clock",
    moves = "rrrr",
    expect = "won",
  },
  {
    name = "the dots count the steps, and a wait is none",
    map = "hedgehog bloom . clock",
    moves = "rrww",
    expect = ". bloom hedgehog+tickle2 clock",
  },
  {
    name = "a second flower starts the count again",
    map = "hedgehog bloom . . bloom clock",
    moves = "rrrr",
    expect = ". bloom . . hedgehog+bloom+tickle3 clock",
  },
  {
    name = "a bush shelters a clock",
    map = "hedgehog bloom . . . bush clock",
    moves = "rrrr",
    expect = ". hedgehog+? . . achoo bush clock",
  },
  {
    name = "the hedgehog does not swim",
    map = "hedgehog pond clock",
    moves = "r",
    expect = "blocked",
  },
  {
    name = "a sneeze throws the hedgehog back over water",
    map = [[
      .    pond  . .        clock
      bush bloom . hedgehog clock
    ]],
    moves = "llrur",
    expect = [[
      hedgehog pond  . achoo stalk
      bush     bloom . .     clock
    ]],
  },
  {
    name = "a sneeze blows a pad to the far bank",
    map = "hedgehog bloom . . . pond+pad pond pond clock clock",
    moves = "rrrr",
    expect = ". hedgehog+? . . achoo pond+? pond+? pond+pad+? stalk clock",
  },
  {
    name = "a sneeze afloat drives the whole raft backwards",
    map = [[
      pond     pond  pond+pad pond+pad
      hedgehog bloom .        clock
    ]],
    moves = "rrur",
    expect = [[
      pond+pad pond+pad+hedgehog pond pond+achoo
      .        bloom             .    clock
    ]],
  },
  {
    name = "with easy sneezing, a wait is a step",
    settings = { easy = true },
    map = "hedgehog bloom . clock",
    moves = "rrww",
    expect = "won",
  },
}
