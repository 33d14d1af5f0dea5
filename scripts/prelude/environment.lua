-- Runs before each manifest. It limits `require` and `load`, fixes the seed of `math.random`, and tells the host of
-- each undefined global that is read.

---@type (fun(name: string): function?, string?), fun(name: string)
local find_module, note_undefined = ...

local raw_load, raw_seed, type = load, math.randomseed, type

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

---@type table<string, true>
local undefined = {}

---@param _ table
---@param name any
---@return nil
local function read_undefined(_, name)
  if type(name) == "string" and not undefined[name] then
    undefined[name] = true
    note_undefined(name)
  end
  return nil
end

seed_random()
rawset(math, "randomseed", seed_random)
rawset(_G, "require", require_own)
rawset(_G, "load", load_text)
rawset(_G, "dofile", nil)
rawset(_G, "loadfile", nil)
setmetatable(_G, { __index = read_undefined })
