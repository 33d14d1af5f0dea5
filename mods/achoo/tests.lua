-- `miau mod test achoo` runs these.

---@type miau.Test[]
return {
  {
    name = "the third step after a flower blows the clock away",
    map = "hedgehog flower . . . . clock",
    moves = "rrrr",
    expect = "won",
  },
  {
    name = "the dots count the steps, and a wait is none",
    map = "hedgehog flower . clock",
    moves = "rrww",
    expect = ". flower hedgehog+tickle2 clock",
  },
  {
    name = "a second flower starts the count again",
    map = "hedgehog flower . . flower clock",
    moves = "rrrr",
    expect = ". flower . . hedgehog+flower+tickle3 clock",
  },
  {
    name = "a bush shelters a clock",
    map = "hedgehog flower . . . bush clock",
    moves = "rrrr",
    expect = ". hedgehog+? . . achoo bush clock",
  },
  {
    name = "the hedgehog does not swim",
    map = "hedgehog water clock",
    moves = "r",
    expect = "blocked",
  },
  {
    name = "a sneeze throws the hedgehog back over water",
    map = [[
      .    water  . .        clock
      bush flower . hedgehog clock
    ]],
    moves = "llrur",
    expect = [[
      hedgehog water  . achoo stalk
      bush     flower . .     clock
    ]],
  },
  {
    name = "a sneeze blows a pad to the far bank",
    map = "hedgehog flower . . . water+pad water water clock clock",
    moves = "rrrr",
    expect = ". hedgehog+? . . achoo water+? water+? water+pad+? stalk clock",
  },
  {
    name = "a sneeze afloat drives the whole raft backwards",
    map = [[
      water    water  water+pad water+pad
      hedgehog flower .         clock
    ]],
    moves = "rrur",
    expect = [[
      water+pad water+pad+hedgehog water water+achoo
      .         flower             .     clock
    ]],
  },
}
