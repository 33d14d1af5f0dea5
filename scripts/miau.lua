-- The helper module: `local miau = require("miau")`. Cells count from 0, as in level files.

---@class miau
local miau = {}

local MAX_SIDE = 256

---Raises an error at the line of whoever called the helper function that calls this.
---@param holds any
---@param message string
local function expect(holds, message)
  if not holds then
    error(message, 3)
  end
end

---@param value any
---@return boolean
local function is_whole(value)
  return type(value) == "number" and value == math.floor(value)
end

---A map under construction. Use it as a level's `map`, or turn it into text with `tostring`.
---@class miau.Grid
---@field width integer
---@field height integer
---@field package cells table<integer, string>
local Grid = {}
Grid.__index = Grid

---An empty grid.
---@param width integer
---@param height integer
---@return miau.Grid
function miau.grid(width, height)
  local fits = is_whole(width) and is_whole(height) and math.min(width, height) >= 1
  expect(fits and math.max(width, height) <= MAX_SIDE, "a grid's width and height are whole numbers from 1 to 256")
  return setmetatable({ width = math.floor(width), height = math.floor(height), cells = {} }, Grid)
end

---Whether the cell is on the grid.
---@param x integer
---@param y integer
---@return boolean
function Grid:contains(x, y)
  expect(getmetatable(self) == Grid, "call a grid's functions with a colon, as in grid:set(x, y, cell)")
  return is_whole(x) and is_whole(y) and x >= 0 and y >= 0 and x < self.width and y < self.height
end

---@param grid miau.Grid
---@param x integer
---@param y integer
---@return integer
local function place(grid, x, y)
  if getmetatable(grid) ~= Grid then
    error("call a grid's functions with a colon, as in grid:set(x, y, cell)", 3)
  elseif not grid:contains(x, y) then
    error(("(%s, %s) is off the grid, which is %d by %d and counts from 0"):format(x, y, grid.width, grid.height), 3)
  end
  return y * grid.width + x
end

---@param cell string
---@return string?
local function as_stored(cell)
  if type(cell) ~= "string" or not cell:find("^[^ \t\r\n]+$") then
    error('a cell is text with no spaces, such as "rock", "ROCK" or "."', 3)
  end
  return cell ~= "." and cell or nil
end

---What a cell holds, as a map spells it; `"."` if it is empty.
---@param x integer
---@param y integer
---@return string
function Grid:get(x, y)
  local index = place(self, x, y)
  return self.cells[index] or "."
end

---Replaces what a cell holds.
---@param x integer
---@param y integer
---@param cell string Such as `"rock"`, `"ROCK"`, `"belt^"` or `"."`.
---@return miau.Grid self
function Grid:set(x, y, cell)
  local index = place(self, x, y)
  self.cells[index] = as_stored(cell)
  return self
end

---Stacks something on what a cell holds.
---@param x integer
---@param y integer
---@param cell string
---@return miau.Grid self
function Grid:add(x, y, cell)
  local index, added = place(self, x, y), as_stored(cell)
  local held = self.cells[index]
  self.cells[index] = held and added and held .. "+" .. added or held or added
  return self
end

---Sets every cell of a rectangle.
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@param cell string
---@return miau.Grid self
function Grid:fill(x, y, width, height, cell)
  local stored = as_stored(cell)
  for row = y, y + height - 1 do
    for column = x, x + width - 1 do
      local index = place(self, column, row)
      self.cells[index] = stored
    end
  end
  return self
end

---Sets the cells along the grid's edge.
---@param cell string
---@return miau.Grid self
function Grid:border(cell)
  place(self, 0, 0)
  as_stored(cell)
  self:fill(0, 0, self.width, 1, cell):fill(0, self.height - 1, self.width, 1, cell)
  return self:fill(0, 0, 1, self.height, cell):fill(self.width - 1, 0, 1, self.height, cell)
end

---Lays a sentence's words in a row or a column.
---@param x integer
---@param y integer
---@param sentence string Such as `"wall is stop"`.
---@param direction? "across"|"down" `"across"` if left out.
---@return miau.Grid self
function Grid:write(x, y, sentence, direction)
  expect(type(sentence) == "string", 'a sentence is text, such as "wall is stop"')
  expect(direction == nil or direction == "across" or direction == "down", 'a direction is "across" or "down"')
  for word in sentence:gmatch("[^ \t\r\n]+") do
    local index = place(self, x, y)
    self.cells[index] = word:find("^%a+$") and word:upper() or "[" .. word .. "]"
    if direction == "down" then
      y = y + 1
    else
      x = x + 1
    end
  end
  return self
end

---The empty cells, in reading order.
---@return { x: integer, y: integer }[]
function Grid:empty_cells()
  local empty = {}
  for index = place(self, 0, 0), self.width * self.height - 1 do
    if not self.cells[index] then
      empty[#empty + 1] = { x = index % self.width, y = index // self.width }
    end
  end
  return empty
end

---The grid as map text.
---@return string
function Grid:__tostring()
  local rows = {}
  for y = 0, self.height - 1 do
    local row = {}
    for x = 0, self.width - 1 do
      row[x + 1] = self.cells[y * self.width + x] or "."
    end
    rows[y + 1] = table.concat(row, " ")
  end
  return table.concat(rows, "\n")
end

---Random numbers that depend on their seed alone (mulberry32).
---@class miau.Random
---@field package state integer
local Random = {}
Random.__index = Random

---@param seed integer
---@return miau.Random
function miau.random(seed)
  expect(is_whole(seed), "a seed is a whole number")
  return setmetatable({ state = math.floor(seed) & 0xFFFFFFFF }, Random)
end

---The next number from 0 to 2^32 - 1.
---@return integer
function Random:next()
  self.state = (self.state + 0x6D2B79F5) & 0xFFFFFFFF
  local mixed = ((self.state ~ (self.state >> 15)) * (self.state | 1)) & 0xFFFFFFFF
  mixed = mixed ~ ((mixed + (mixed ~ (mixed >> 7)) * (mixed | 61)) & 0xFFFFFFFF)
  return mixed ~ (mixed >> 14)
end

---A whole number from `low` to `high`, both included.
---@param low integer
---@param high integer
---@return integer
function Random:int(low, high)
  expect(is_whole(low) and is_whole(high) and low <= high, "write random:int(low, high), with low at most high")
  return low + (self:next() * (high - low + 1) >> 32)
end

---True with the given probability, from 0 to 1.
---@param probability number
---@return boolean
function Random:chance(probability)
  expect(type(probability) == "number", "write random:chance(probability), with a number from 0 to 1")
  return self:next() < probability * 2 ^ 32
end

---One item of a list.
---@generic T
---@param list T[]
---@return T
function Random:pick(list)
  expect(type(list) == "table" and #list > 0, "write random:pick(list), with a list that is not empty")
  return list[self:int(1, #list)]
end

---Shuffles a list in place, and returns it.
---@generic T
---@param list T[]
---@return T[]
function Random:shuffle(list)
  expect(type(list) == "table", "write random:shuffle(list)")
  for last = #list, 2, -1 do
    local other = self:int(1, last)
    list[last], list[other] = list[other], list[last]
  end
  return list
end

return miau
