#!lua flags=allow-oom
-- Replaces a room's fields and its other KEYS with one packed field, if the room and its seats are as
-- they were read. ARGV after the third are each player and their seat. Returns 1, or 0.
local room, seats = unpack(KEYS, 1, 2)
local packed, doc_was = unpack(ARGV, 2, 3)

if redis.call('HGET', room, 'doc') ~= doc_was or redis.call('HLEN', seats) ~= (#ARGV - 3) / 2 then return 0 end
for i = 4, #ARGV, 2 do
  if redis.call('HGET', seats, ARGV[i]) ~= ARGV[i + 1] then return 0 end
end

local left_ms = redis.call('PTTL', room)
redis.call('DEL', unpack(KEYS))
redis.call('HSET', room, 'packed', packed)
if left_ms >= 0 then redis.call('PEXPIRE', room, left_ms) end
return 1
