-- Put before every script. ARGV[1] is always the clock's shift, which is 0 outside tests, the node's
-- own time, and the suffix of this database's channels.

-- Call this before any write: it ends the script if the two clocks disagree.
local function clock()
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local shift, node_time = string.match(ARGV[1], '(%S+) ?(%d*)')
  if math.abs(now - (tonumber(node_time) or now)) > CLOCK_TOLERANCE_MS then
    error(redis.error_reply('CLOCK the clocks of Redis and of this node disagree'))
  end
  return now + shift
end

-- Lua would print a large number with an exponent, and lose digits. Its integer formats take a C long,
-- which on a 32-bit Redis cannot hold a time.
local function digits(number)
  return string.format('%.0f', number)
end

local function publish(channel, event)
  redis.call('SPUBLISH', channel .. (string.match(ARGV[1], ' (:%S+)$') or ''), event)
end
