#!lua
-- Stores a move that does not end the game, if the seat is as the node last saw it and time is
-- not up. Returns {at, time_ms}, or nil. Only the time is filled in here.
local room, seats, board, log, running = unpack(KEYS)
local player, origin, deadline, idle_ms, lifetime, seat_was, seat_rest, sort_key, entry_rest, event_head =
  unpack(ARGV, 2)

if redis.call('HGET', seats, player) ~= seat_was then return false end
local now = clock()
local limits = redis.call('HMGET', room, 'ends_at', 'idle_from')
local ends_at, idle_from = tonumber(limits[1]), tonumber(limits[2])
if (ends_at and now >= ends_at) or now >= tonumber(deadline) then return false end

-- A seat begins with the time of its last move. Time never runs back, even if Redis's clock does.
local last_ms = tonumber(string.match(seat_was, '%d+'))
if idle_from and now >= math.max(idle_from, origin + last_ms) + idle_ms then return false end
local time_ms = math.max(now - origin, last_ms)
local at, time = digits(now), digits(time_ms)
local seat = '[' .. time .. ',' .. seat_rest

redis.call('HSET', seats, player, seat)
redis.call('APPEND', log, at .. ' ' .. time .. ' ' .. entry_rest)
redis.call('ZADD', board, digits(sort_key + math.min(time_ms, 4294967295)), player)
if lifetime ~= '' then
  for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, lifetime) end
end
publish(room, event_head .. ',"at":' .. at .. ',"seats":{"' .. player .. '":' .. seat .. '}}')
return {now, time_ms}
