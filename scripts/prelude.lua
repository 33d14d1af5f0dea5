-- Runs before each manifest. It makes the standard library give the same results on every run, and limits
-- `require` to the mod's own files.

---@type fun(name: string): function?, string?
local find_module = ...

local raw_next, raw_load, raw_seed = next, load, math.randomseed
local sort, type, rawget, getmetatable = table.sort, type, rawget, getmetatable

---@type table<string, integer>
local TYPE_RANK = { number = 1, string = 2, boolean = 3 }

---Numbers, then text, then booleans. Other keys come last, in no fixed order.
---@param a any
---@param b any
---@return boolean
local function comes_before(a, b)
  local rank_a, rank_b = TYPE_RANK[type(a)] or 4, TYPE_RANK[type(b)] or 4
  if rank_a ~= rank_b then
    return rank_a < rank_b
  end
  if rank_a == 3 then
    return b and not a
  end
  return rank_a < 3 and a < b
end

---@class miau.KeyOrder
---@field keys any[]
---@field places table<any, integer>

---@param t table
---@return miau.KeyOrder
local function key_order(t)
  local keys, places = {}, {}
  for key in raw_next, t do
    keys[#keys + 1] = key
  end
  sort(keys, comes_before)
  for place = 1, #keys do
    places[keys[place]] = place
  end
  return { keys = keys, places = places }
end

---@param t table
---@param order miau.KeyOrder
---@param key any
---@return any key
---@return any value
local function entry_after(t, order, key)
  for place = key == nil and 1 or order.places[key] + 1, #order.keys do
    local value = rawget(t, order.keys[place])
    if value ~= nil then
      return order.keys[place], value
    end
  end
  return nil, nil
end

---The order of each table that `next` is walking.
---@type table<table, miau.KeyOrder>
local walks = setmetatable({}, { __mode = "k" })

---@param t table
---@param key any
---@return any key
---@return any value
local function sorted_next(t, key)
  if type(t) ~= "table" then
    error("bad argument #1 to 'next' (table expected, got " .. type(t) .. ")", 2)
  end
  if key == nil or not walks[t] or not walks[t].places[key] then
    walks[t] = key_order(t)
  end
  if key ~= nil and not walks[t].places[key] then
    error("invalid key to 'next'", 2)
  end
  return entry_after(t, walks[t], key)
end

---@param t table
---@return function iterator
---@return table t
---@return nil start
local function sorted_pairs(t)
  local meta = getmetatable(t)
  if type(meta) == "table" and meta.__pairs then
    return meta.__pairs(t)
  end
  if type(t) ~= "table" then
    error("bad argument #1 to 'pairs' (table expected, got " .. type(t) .. ")", 2)
  end
  local order = key_order(t)
  return function(_, key) return entry_after(t, order, key) end, t, nil
end

---@type table<string, any>
local loaded = {}

---@param name string
---@return any
local function require_own(name)
  if type(name) ~= "string" then
    error("bad argument #1 to 'require' (text expected, got " .. type(name) .. ")", 2)
  end
  if loaded[name] == nil then
    local module, fault = find_module(name)
    if not module then
      error(fault, fault and fault:find("^[^\n]-%.lua:%d+:") and 0 or 2)
    end
    local result = module(name)
    loaded[name] = result == nil or result
  end
  return loaded[name]
end

---Loads text only: damaged bytecode can crash the interpreter.
---@param chunk string|function
---@param name string?
---@param _ string?
---@param ... table
---@return function?
---@return string?
local function load_text(chunk, name, _, ...)
  return raw_load(chunk, name, "t", ...)
end

---@param seed integer?
---@param more integer?
local function seed_random(seed, more)
  raw_seed(seed or 0, more or 0)
end

seed_random()
rawset(math, "randomseed", seed_random)
rawset(_G, "next", sorted_next)
rawset(_G, "pairs", sorted_pairs)
rawset(_G, "require", require_own)
rawset(_G, "load", load_text)
rawset(_G, "dofile", nil)
rawset(_G, "loadfile", nil)
