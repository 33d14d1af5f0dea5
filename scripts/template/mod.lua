-- Save this file while the game runs, and the change shows at once.

---@type miau.Manifest
return {
  format = 2,
  id = "my-mod",
  name = "my-mod",
  version = "0.1.0",
  vocabulary = {
    nouns = {
      ghost = "👻",
      pumpkin = { emoji = "🎃", color = "#ff9a3c" },
    },
    properties = {
      heavy = { help = "Cannot be pushed, and lets nothing through.", implies = { "stop" } },
      hop = {
        help = "Jumps over what blocks it, if there is room to land.",
        -- A pattern shows some cells before and after. This one is tried when a move (>) is blocked.
        blocked = "[> self | solid | no solid] -> [ | solid | self]",
      },
    },
  },
  palette = { ghost = "#b8c0ff" },
  levels = { "levels/first.toml" },
  -- The game runs these after each save, and so does `miau mod test`.
  tests = {
    {
      name = "what is heavy lets nothing through",
      given = { "GHOST IS YOU", "PUMPKIN IS HEAVY" },
      map = "ghost . pumpkin .",
      moves = "rr",
      expect = ". ghost pumpkin .",
    },
    {
      name = "what hops jumps over one pumpkin, but not over two",
      given = { "GHOST IS YOU AND HOP", "PUMPKIN IS HEAVY" },
      map = "ghost pumpkin . pumpkin pumpkin .",
      moves = "rr",
      expect = ". pumpkin ghost pumpkin pumpkin .",
    },
  },
}
