-- What Lua is timed on after it is rebuilt with a profile of feedback-train.lua.

local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local function tree(depth)
  if depth == 0 then return {} end
  return { left = tree(depth - 1), right = tree(depth - 1) }
end

local function size(node)
  return node.left and 1 + size(node.left) + size(node.right) or 1
end

local function multiply(n)
  local a, trace = {}, 0.0
  for i = 1, n do
    a[i] = {}
    for j = 1, n do a[i][j] = (i + j) / n end
  end
  for i = 1, n do
    for j = 1, n do
      local row, cell = a[i], 0.0
      for k = 1, n do cell = cell + row[k] * a[k][j] end
      trace = trace + cell
    end
  end
  return math.floor(trace)
end

local function distance(a, b)
  local above = {}
  for j = 0, #b do above[j] = j end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local change = a:byte(i) == b:byte(j) and 0 or 1
      row[j] = math.min(row[j - 1] + 1, above[j] + 1, above[j - 1] + change)
    end
    above = row
  end
  return above[#b]
end

local function encode(value)
  if type(value) ~= "table" then return tostring(value) end
  local fields = {}
  for key, item in pairs(value) do fields[#fields + 1] = key .. ":" .. encode(item) end
  return "{" .. table.concat(fields, ",") .. "}"
end

local function shuffle(n)
  local items, seed = {}, 1
  for i = 1, n do
    seed = (seed * 1103515245 + 12345) % 2147483648
    items[i] = { key = seed }
  end
  table.sort(items, function(x, y) return x.key < y.key end)
  return items[n // 2].key
end

print(fibonacci(30), size(tree(17)), multiply(160))
print(distance(("kitten"):rep(110), ("sitting"):rep(100)), #encode(tree(15)), shuffle(50000))
