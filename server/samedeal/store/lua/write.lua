#!lua
-- Stores a change to a room, if all that it was worked out from still holds. Returns 1, or 0.
-- KEYS after the eighth are the logs of the seats in the change, in order. Every value is a string.
-- A packed room is replaced whole, and its change lists only the seats whose logs are to go.
local room, seats, board, clean, waiting, running, ended, logs = unpack(KEYS, 1, 8)
local change, event, packed_was, packed = cjson.decode(ARGV[2]), unpack(ARGV, 3, 5)

local stored = redis.call('HMGET', room, 'doc', 'packed')
if (stored[1] or '') ~= change.doc_was or (stored[2] or '') ~= packed_was then return 0 end
if change.valid_until and clock() >= tonumber(change.valid_until) then return 0 end
if change.counts and change.counts ~= redis.call('HLEN', seats) .. ' ' .. redis.call('ZCARD', running) then
  return 0
end
for _, seat in ipairs(change.seats) do
  if (redis.call('HGET', seats, seat.player) or '') ~= seat.was then return 0 end
end

local function index_by(index, score, player)
  if score then redis.call('ZADD', index, score, player) else redis.call('ZREM', index, player) end
end

if packed ~= '' then redis.call('HSET', room, 'packed', packed) end
for field, value in pairs(change.fields) do redis.call('HSET', room, field, value) end
for i, seat in ipairs(change.seats) do
  if seat.is then
    redis.call('HSET', seats, seat.player, seat.is)
    if seat.log then redis.call('APPEND', KEYS[8 + i], seat.log) end
  else
    redis.call('HDEL', seats, seat.player)
    redis.call('HDEL', logs, seat.player)
    redis.call('DEL', KEYS[8 + i])
  end
  index_by(board, seat.sort_key, seat.player)
  index_by(clean, seat.clean_key, seat.player)
  index_by(waiting, seat.waiting_since, seat.player)
  index_by(running, seat.running_until, seat.player)
end
for _, mark in ipairs(change.ended) do redis.call('SADD', ended, mark) end
for _, key in ipairs(KEYS) do
  if change.lifetime then redis.call('EXPIRE', key, change.lifetime) else redis.call('PERSIST', key) end
end
publish(room, event)
return 1
