#!lua flags=allow-oom
-- Replaces plain logs, which are KEYS after the second, with their packed forms. ARGV has the player
-- and the packed log for each. One that has been packed or struck meanwhile is passed over.
local room, logs = unpack(KEYS, 1, 2)
for i = 1, #KEYS - 2 do
  if redis.call('EXISTS', KEYS[2 + i]) == 1 then
    redis.call('HSET', logs, ARGV[2 * i], ARGV[2 * i + 1])
    redis.call('DEL', KEYS[2 + i])
  end
end
local left_ms = redis.call('PTTL', room)
if left_ms >= 0 then redis.call('PEXPIRE', logs, left_ms) end
