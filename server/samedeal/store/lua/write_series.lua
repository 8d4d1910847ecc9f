#!lua
-- Stores a series, if it still has the stamp that it was read with. Returns 1, or 0.
local stamp_was, stamp, doc, summary, valid_until, lifetime = unpack(ARGV, 2)

if (redis.call('HGET', KEYS[1], 'stamp') or '') ~= stamp_was then return 0 end
if valid_until ~= '' and clock() >= tonumber(valid_until) then return 0 end
redis.call('HSET', KEYS[1], 'stamp', stamp, 'doc', doc, 'summary', summary)
if lifetime == '' then redis.call('PERSIST', KEYS[1]) else redis.call('EXPIRE', KEYS[1], lifetime) end
publish(KEYS[1], '')
return 1
