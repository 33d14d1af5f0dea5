-- Levels built by program. A seed always gives the same maze, so change one and save to get another.
local miau = require("miau")

local STEPS = {
  { move = "u", dx = 0, dy = -1 },
  { move = "r", dx = 1, dy = 0 },
  { move = "d", dx = 0, dy = 1 },
  { move = "l", dx = -1, dy = 0 },
}

---Digs a maze through the solid block around `start`, with `first` there and `last` in the furthest dead end.
---The passages never form a loop, so the way that was dug to a cell is also the shortest.
---@param grid miau.Grid
---@param seed integer
---@param start { x: integer, y: integer } An odd number of cells from each edge of the block, which leaves a border.
---@param first string
---@param last string
---@return string route The moves from `first` to `last`.
local function dig(grid, seed, start, first, last)
  local random, solid = miau.random(seed), grid:get(start.x, start.y)
  local furthest = { x = start.x, y = start.y, route = "" }
  local open = { furthest }
  grid:set(start.x, start.y, first)
  while #open > 0 do
    -- Going on from the newest cell makes long passages; going back to an older one makes forks.
    local index = random:chance(0.7) and #open or random:int(1, #open)
    local from, ways = open[index], {}
    for _, step in ipairs(STEPS) do
      local x, y = from.x + 2 * step.dx, from.y + 2 * step.dy
      if grid:contains(x, y) and grid:get(x, y) == solid then
        ways[#ways + 1] = { x = x, y = y, route = from.route .. step.move:rep(2) }
      end
    end
    if #ways == 0 then
      table.remove(open, index)
    else
      local to = random:pick(ways)
      grid:set((from.x + to.x) // 2, (from.y + to.y) // 2, "."):set(to.x, to.y, ".")
      open[#open + 1] = to
      furthest = #to.route > #furthest.route and to or furthest
    end
  end
  grid:set(furthest.x, furthest.y, last)
  return furthest.route
end

---@return miau.Level
local function garden()
  local grid = miau.grid(13, 9):fill(0, 0, 13, 9, "hedge")
  local route = dig(grid, 7, { x = 1, y = 7 }, "grass+miau", "grass+fish")
  for _, cell in ipairs(grid:empty_cells()) do
    grid:set(cell.x, cell.y, "grass")
  end
  return {
    id = "garden",
    name = "Garden",
    hint = "Start at the fish, and trace the way back.",
    given = { "MIAU IS YOU", "FISH IS WIN", "HEDGE IS STOP" },
    map = grid,
    solution = route,
    plain_win = true,
  }
end

---@return miau.Level
local function caldera()
  local grid = miau.grid(15, 11):fill(0, 0, 15, 11, "lava")
  local route = dig(grid, 21, { x = 7, y = 5 }, "miau", "gem")
  grid:border("wall"):write(1, 0, "lava is defeat"):write(11, 0, "gem is win")
  return {
    id = "caldera",
    name = "Caldera",
    hint = "These walls will not stop you from walking into them.",
    given = { "MIAU IS YOU", "WALL IS STOP" },
    map = grid,
    solution = route,
    plain_win = true,
  }
end

---Two mazes side by side. Each is dug through its own noun, so only the portals join them.
---@return miau.Level
local function annex()
  local grid = miau.grid(18, 9):fill(0, 0, 9, 9, "hedge"):fill(9, 0, 9, 9, "wall")
  local outside = dig(grid, 3, { x = 3, y = 3 }, "miau", "portal")
  local inside = dig(grid, 12, { x = 12, y = 5 }, "portal", "milk")
  return {
    id = "annex",
    name = "Annex",
    hint = "One dead end is not as dead as the others.",
    given = { "MIAU IS YOU", "MILK IS WIN", "HEDGE AND WALL IS STOP", "PORTAL IS TELE" },
    map = grid,
    solution = outside .. inside,
    plain_win = true,
  }
end

---@type miau.Manifest
return {
  id = "mazes",
  name = "Mazes",
  version = "1.0.0",
  description = "Three mazes that a Lua program digs and solves.",
  levels = { garden(), caldera(), annex() },
}
