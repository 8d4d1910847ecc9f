#!lua
-- Sets fields of a series or a club, if it still has the stamp that it was read with. Returns 1, or 0.
-- Any further keys are those of an older format, which this write replaces.
local stamp_was, valid_until, lifetime = unpack(ARGV, 2, 4)

if (redis.call('HGET', KEYS[1], 'stamp') or '') ~= stamp_was then return 0 end
if valid_until ~= '' and clock() >= tonumber(valid_until) then return 0 end
for i = 5, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
if lifetime == '' then redis.call('PERSIST', KEYS[1]) else redis.call('EXPIRE', KEYS[1], lifetime) end
if stamp_was == '' and #KEYS > 1 then redis.call('DEL', unpack(KEYS, 2)) end
publish(KEYS[1], '')
return 1
