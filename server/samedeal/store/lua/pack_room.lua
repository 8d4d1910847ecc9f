#!lua flags=allow-oom
-- Replaces a room's fields and its other KEYS with one packed field, if the room and its seats are as
-- they were read. ARGV after the fourth are each player and their seat. Returns 1, or 0.
local room, seats = unpack(KEYS, 1, 2)
local packed, doc_was, proof_was = unpack(ARGV, 2, 4)

local doc, proof = unpack(redis.call('HMGET', room, 'doc', 'proof'))
if doc ~= doc_was or (proof or '') ~= proof_was or redis.call('HLEN', seats) ~= (#ARGV - 4) / 2 then return 0 end
for i = 5, #ARGV, 2 do
  if redis.call('HGET', seats, ARGV[i]) ~= ARGV[i + 1] then return 0 end
end

local left_ms = redis.call('PTTL', room)
redis.call('DEL', unpack(KEYS))
redis.call('HSET', room, 'packed', packed)
if left_ms >= 0 then redis.call('PEXPIRE', room, left_ms) end
return 1
