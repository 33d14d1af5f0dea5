-- Runs before each manifest. Where a long list splits badly, Lua's `table.sort` picks its next pivots by the clock, so
-- ties come out in another order on each run.
--
-- This quicksort takes the same steps as Lua's, but picks those pivots by a fixed rule. A stable sort would be
-- simpler, but would change the levels of mods whose sorts have always given one result.

local raw_sort, type, number_type, error = table.sort, type, math.type, error

---Lua's own sort never looks at the clock for a list of this length.
local LONGEST_SAFE = 128
---Shorter ranges always take their middle as the pivot.
local SHORTEST_SCATTERED = 100

---@alias miau.Comparison fun(a: any, b: any): boolean

---@type miau.Comparison
local function is_less(a, b)
  return a < b
end

---Whether the list is all text, all integers or all floats. Such items are alike when they tie.
---@param list any[]
---@return boolean
local function is_uniform(list)
  local kind, subkind = type(list[1]), number_type(list[1])
  for index = 2, #list do
    if type(list[index]) ~= kind or number_type(list[index]) ~= subkind then
      return false
    end
  end
  return kind == "string" or kind == "number"
end

---Moves what is less than the item at `high - 1` before it, and what is greater after it. Returns its new place.
---@param list any[]
---@param low integer
---@param high integer
---@param less miau.Comparison
---@return integer
local function partition(list, low, high, less)
  local pivot, left, right = list[high - 1], low + 1, high - 2
  while true do
    while less(list[left], pivot) do
      left = left < high - 1 and left + 1 or error("invalid order function for sorting", 0)
    end
    while less(pivot, list[right]) do
      right = right >= left and right - 1 or error("invalid order function for sorting", 0)
    end
    if right < left then
      list[high - 1], list[left] = list[left], list[high - 1]
      return left
    end
    list[left], list[right] = list[right], list[left]
    left, right = left + 1, right - 1
  end
end

---@param list any[]
---@param low integer
---@param high integer
---@param less miau.Comparison
---@param scatter integer Moves the pivot off the middle. It is 0 until a range has split badly.
local function quicksort(list, low, high, less, scatter)
  while low < high do
    if less(list[high], list[low]) then
      list[low], list[high] = list[high], list[low]
    end
    if high - low == 1 then
      return
    end
    local pivot, quarter = (low + high) // 2, (high - low) // 4
    if scatter ~= 0 and high - low >= SHORTEST_SCATTERED then
      pivot = low + quarter + scatter % (2 * quarter)
    end
    if less(list[pivot], list[low]) then
      list[pivot], list[low] = list[low], list[pivot]
    elseif less(list[high], list[pivot]) then
      list[pivot], list[high] = list[high], list[pivot]
    end
    if high - low == 2 then
      return
    end
    list[pivot], list[high - 1] = list[high - 1], list[pivot]
    pivot = partition(list, low, high, less)
    local shorter
    if pivot - low < high - pivot then
      quicksort(list, low, pivot - 1, less, scatter)
      shorter, low = pivot - low, pivot + 1
    else
      quicksort(list, pivot + 1, high, less, scatter)
      shorter, high = high - pivot, pivot - 1
    end
    if (high - low) // LONGEST_SAFE > shorter then
      scatter = (scatter * 48271 + high) % 0x7FFFFFFF
    end
  end
end

---@param list any[]
---@param less miau.Comparison?
local function repeatable_sort(list, less)
  local is_long = type(list) == "table" and #list > LONGEST_SAFE
  if is_long and (type(less) == "function" or (less == nil and not is_uniform(list))) then
    quicksort(list, 1, #list, less or is_less, 0)
  else
    raw_sort(list, less)
  end
end

rawset(table, "sort", repeatable_sort)
