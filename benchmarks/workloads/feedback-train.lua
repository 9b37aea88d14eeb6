-- What Lua is profiled on before it is rebuilt. It shares no code with
-- feedback-test.lua, on which the result is timed.

local function queens(n)
  local columns, rising, falling = {}, {}, {}
  local function place(row)
    if row > n then return 1 end
    local found = 0
    for c = 1, n do
      if not (columns[c] or rising[row + c] or falling[row - c + n]) then
        columns[c], rising[row + c], falling[row - c + n] = true, true, true
        found = found + place(row + 1)
        columns[c], rising[row + c], falling[row - c + n] = false, false, false
      end
    end
    return found
  end
  return place(1)
end

local function integrate(steps)
  local body = { x = 1.0, y = 0.0, vx = 0.0, vy = 1.0 }
  for _ = 1, steps do
    local r = math.sqrt(body.x * body.x + body.y * body.y)
    local pull = 0.001 / (r * r * r)
    body.vx, body.vy = body.vx - body.x * pull, body.vy - body.y * pull
    body.x, body.y = body.x + body.vx * 0.001, body.y + body.vy * 0.001
  end
  return math.floor(body.x * 1000)
end

local Stack = {}
Stack.__index = Stack
function Stack.new() return setmetatable({ size = 0 }, Stack) end
function Stack:push(value) self.size = self.size + 1; self[self.size] = value end
function Stack:pop() self.size = self.size - 1; return self[self.size + 1] end

local function lists(rounds)
  local sum = 0
  for round = 1, rounds do
    local stack = Stack.new()
    for i = 1, 20 do stack:push({ value = i * round, get = function() return i end }) end
    while stack.size > 0 do
      local item = stack:pop()
      sum = (sum + item.value + item.get()) % 1000003
    end
  end
  return sum
end

local function words(count)
  local parts, seen, keys = {}, {}, {}
  for i = 1, count do parts[#parts + 1] = "w" .. i * 7919 % 5003 end
  for word in table.concat(parts, " "):gmatch("%w+") do
    seen[word] = (seen[word] or 0) + 1
  end
  for word, n in pairs(seen) do table.insert(keys, string.format("%s=%d", word:sub(2), n)) end
  table.sort(keys, function(a, b) return a < b end)
  local sum = 0
  for _, key in ipairs(keys) do sum = sum + key:byte(1) + #key end
  return sum
end

for _ = 1, 8 do print(queens(10), integrate(1000000), lists(25000), words(300000)) end
