-- Runs before each manifest. Lua's own order of keys differs from run to run, so `pairs` and `next` are replaced by
-- versions that go through numbers, then text, then booleans, each in sorted order. Other keys come last.

local raw_next, rawget, raw_set, raw_getmetatable, setmetatable = next, rawget, rawset, getmetatable, setmetatable
local sort, insert, to_integer, ipairs, type, error = table.sort, table.insert, math.tointeger, ipairs, type, error

---@type table<string, integer>
local TYPE_RANK = { number = 1, string = 2, boolean = 3 }
local OTHER_RANK = 4
---A table with fewer keys is simply searched for new ones.
local FEWEST_WATCHED = 32
---With more new keys than this, sorting all of them again is the quicker way.
local MOST_MERGED = 200

---A number for each key that `<` cannot compare. Tables and functions get theirs as they are first met.
---@type table<any, integer>
local serials = setmetatable({ [false] = 1, [true] = 2 }, { __mode = "k" })
local last_serial = 2

---@param key any
---@return integer
local function serial_of(key)
  if not serials[key] then
    last_serial = last_serial + 1
    serials[key] = last_serial
  end
  return serials[key]
end

---@param a any
---@param b any
---@return boolean
local function comes_before(a, b)
  local rank_a, rank_b = TYPE_RANK[type(a)] or OTHER_RANK, TYPE_RANK[type(b)] or OTHER_RANK
  if rank_a ~= rank_b then
    return rank_a < rank_b
  elseif rank_a <= TYPE_RANK.string then
    return a < b
  end
  return serial_of(a) < serial_of(b)
end

---A table's keys in order. It may still hold keys that have since been removed.
---@class miau.KeyOrder
---@field keys any[] From the last to the first, so that dropping the first is cheap.
---@field known table<any, true> The same keys, and those in `added`.
---@field added any[] Keys that the table has gained, and that are yet to be put in `keys`.
---@field place integer Where in `keys` the key that was returned last is.

---@param t table
---@return miau.KeyOrder
local function order_of(t)
  local numbers, texts, others, keys, known = {}, {}, {}, {}, {}
  local by_type = { number = numbers, string = texts }
  for key in raw_next, t do
    local group = by_type[type(key)] or others
    group[#group + 1], known[key] = key, true
  end
  sort(numbers)
  sort(texts)
  sort(others, comes_before)
  for _, group in ipairs({ others, texts, numbers }) do
    for index = #group, 1, -1 do
      keys[#keys + 1] = group[index]
    end
  end
  return { keys = keys, known = known, added = {}, place = 0 }
end

---How many of the order's keys come after `key`.
---@param order miau.KeyOrder
---@param key any
---@return integer
local function count_after(order, key)
  local keys = order.keys
  if key == nil then
    return #keys
  elseif keys[order.place] == key then
    return order.place - 1
  end
  local low, high = 0, #keys
  while low < high do
    local middle = (low + high + 1) // 2
    if comes_before(key, keys[middle]) then
      low = middle
    else
      high = middle - 1
    end
  end
  return low
end

---@param t table
---@param order miau.KeyOrder
---@param key any
---@return any key
---@return any value
local function entry_after(t, order, key)
  local keys = order.keys
  for place = count_after(order, key), 1, -1 do
    local value = rawget(t, keys[place])
    if value ~= nil then
      order.place = place
      return keys[place], value
    end
  end
  return nil, nil
end

---The order of each table that `next` has been called on.
---@type table<table, miau.KeyOrder>
local orders = setmetatable({}, { __mode = "k" })

---@param order miau.KeyOrder?
---@param key any
local function note_key(order, key)
  if order and not order.known[key] then
    order.added[#order.added + 1], order.known[key] = key, true
  end
end

---A `rawset` that keeps the table's order up to date.
---@param t table
---@param key any
---@param value any
---@return table t
local function set_and_note(t, key, value)
  raw_set(t, key, value)
  -- A table keeps the key 2.0 as 2.
  note_key(orders[t], type(key) == "number" and to_integer(key) or key)
  return t
end

---The metatable of a large table that has none of its own. It reports new keys, so that `next` need not search for
---them each time it starts again. Mods never see it.
local WATCH = { __newindex = set_and_note }

---The table's order, with the keys that it has gained, and without those that it has lost from its start.
---@param t table
---@return miau.KeyOrder
local function current_order(t)
  local order, meta = orders[t], raw_getmetatable(t)
  if order and meta ~= WATCH then
    local known = order.known
    for key in raw_next, t do
      if not known[key] then
        note_key(order, key)
      end
    end
  end
  if not order or #order.added > MOST_MERGED then
    order = order_of(t)
    orders[t] = order
  end
  local keys, added = order.keys, order.added
  for index = #added, 1, -1 do
    insert(keys, count_after(order, added[index]) + 1, added[index])
    added[index] = nil
  end
  while #keys > 0 and rawget(t, keys[#keys]) == nil do
    order.known[keys[#keys]] = nil
    keys[#keys] = nil
  end
  if meta == nil and #keys >= FEWEST_WATCHED then
    setmetatable(t, WATCH)
  end
  return order
end

---@param t table
---@param key any
---@return any key
---@return any value
local function sorted_next(t, key)
  if type(t) ~= "table" then
    error("bad argument #1 to 'next' (table expected, got " .. type(t) .. ")", 2)
  end
  local order = orders[t]
  if key == nil or not order or order.keys[order.place] ~= key then
    order = current_order(t)
  end
  return entry_after(t, order, key)
end

---@param t table
---@return function iterator
---@return table t
---@return nil start
local function sorted_pairs(t)
  local meta = raw_getmetatable(t)
  if type(meta) == "table" and meta.__pairs then
    return meta.__pairs(t)
  end
  if type(t) ~= "table" then
    error("bad argument #1 to 'pairs' (table expected, got " .. type(t) .. ")", 2)
  end
  local order = order_of(t)
  return function(_, key) return entry_after(t, order, key) end, t, nil
end

---@param value any
---@return any
local function own_metatable(value)
  local meta = raw_getmetatable(value)
  if meta == WATCH then
    return nil
  end
  return meta
end

raw_set(_G, "next", sorted_next)
raw_set(_G, "pairs", sorted_pairs)
raw_set(_G, "rawset", set_and_note)
raw_set(_G, "getmetatable", own_metatable)
