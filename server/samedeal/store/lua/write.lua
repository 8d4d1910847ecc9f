#!lua
-- Stores a change to a room, if all that it was worked out from still holds. Returns 1, or 0.
-- KEYS after the sixth are the logs of the seats in the change, in order. Every value is a string.
local room, seats, board, waiting, running, ended = unpack(KEYS, 1, 6)
local change = cjson.decode(ARGV[2])

if (redis.call('HGET', room, 'doc') or '') ~= change.doc_was then return 0 end
if change.valid_until and clock() >= tonumber(change.valid_until) then return 0 end
if change.counts and change.counts ~= redis.call('HLEN', seats) .. ' ' .. redis.call('ZCARD', running) then
  return 0
end
for _, seat in ipairs(change.seats) do
  if (redis.call('HGET', seats, seat.player) or '') ~= seat.was then return 0 end
end

local function file(index, score, player)
  if score then redis.call('ZADD', index, score, player) else redis.call('ZREM', index, player) end
end

for field, value in pairs(change.fields) do redis.call('HSET', room, field, value) end
for i, seat in ipairs(change.seats) do
  if seat.is then
    redis.call('HSET', seats, seat.player, seat.is)
    if seat.log then redis.call('APPEND', KEYS[6 + i], seat.log) end
  else
    redis.call('HDEL', seats, seat.player)
    redis.call('DEL', KEYS[6 + i])
  end
  file(board, seat.place, seat.player)
  file(waiting, seat.waiting_since, seat.player)
  file(running, seat.running_until, seat.player)
end
for _, mark in ipairs(change.ended) do redis.call('SADD', ended, mark) end
for _, key in ipairs(KEYS) do
  if change.lifetime then redis.call('EXPIRE', key, change.lifetime) else redis.call('PERSIST', key) end
end
redis.call('SPUBLISH', room, ARGV[3])
return 1
