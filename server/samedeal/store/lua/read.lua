#!lua flags=no-writes
-- A room at one instant. A small one comes with all its seats; a large one with those of the
-- players named, and a batch of those whose time is up. Of a packed one it returns the packed field.
local room, seats, running = unpack(KEYS)
local batch = tonumber(ARGV[2])

local doc, ends_at, packed = unpack(redis.call('HMGET', room, 'doc', 'ends_at', 'packed'))
local now = clock()
if not doc then return packed and {now, packed} end

local total = redis.call('HLEN', seats)
local found = {}
if total <= batch then
  found = redis.call('HGETALL', seats)
else
  local room_is_over = ends_at ~= '' and now >= tonumber(ends_at)
  local players = redis.call('ZRANGE', running, 0, room_is_over and '+inf' or now, 'BYSCORE', 'LIMIT', 0, batch)
  for i = 3, #ARGV do table.insert(players, ARGV[i]) end
  for _, player in ipairs(players) do
    local seat = redis.call('HGET', seats, player)
    if seat then
      table.insert(found, player)
      table.insert(found, seat)
    end
  end
end
return {now, doc, total, redis.call('ZCARD', running), found}
