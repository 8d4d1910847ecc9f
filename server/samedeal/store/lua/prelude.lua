-- Put before every script. ARGV[1] is always the clock's shift, which is 0 outside tests.
local function clock()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000) + ARGV[1]
end

-- Lua would print a large number with an exponent, and lose digits.
local function digits(number)
  return string.format('%d', number)
end
