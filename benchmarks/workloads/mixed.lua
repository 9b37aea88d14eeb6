-- Calls, tables, strings, closures and sorting, in about equal parts.
local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end

local function tree(depth)
  if depth == 0 then return {} end
  return {tree(depth - 1), tree(depth - 1)}
end
local function size(t) return t[1] and 1 + size(t[1]) + size(t[2]) or 1 end

local function words(n)
  local seen, parts = {}, {}
  for i = 1, n do
    local word = ("w%d"):format(i * 7919 % 5003):upper()
    seen[word] = (seen[word] or 0) + #word:sub(2)
    parts[#parts + 1] = word
  end
  return #table.concat(parts, " "):gsub("%d+", "x")
end

local function sorted(n)
  local list, x = {}, 1
  for i = 1, n do x = x * 48271 % 2147483647; list[i] = x end
  table.sort(list, function(a, b) return a > b end)
  return list[1]
end

local Point = {}
Point.__index = Point
Point.__add = function(a, b) return setmetatable({x = a.x + b.x, y = a.y + b.y}, Point) end
function Point:norm() return math.abs(self.x) + math.floor(self.y) end
local function walk(n)
  local p, step, sum = setmetatable({x = 0, y = 0}, Point), {x = -1, y = 0.5}, 0
  for _ = 1, n do p = p + step; sum = sum + p:norm() end
  return sum
end

local nodes = 0
for _ = 1, 20 do nodes = nodes + size(tree(14)) end
print(fib(32), nodes, words(300000), sorted(150000), walk(700000))
