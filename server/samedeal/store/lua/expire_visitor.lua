#!lua
-- Marks a player of format 1 as a visitor, unless they have any of the keys from the third on.
local visitor, name = KEYS[1], KEYS[2]
if redis.call('GET', name) ~= ARGV[2] or redis.call('EXISTS', unpack(KEYS, 3)) > 0 then return 0 end
redis.call('SET', visitor, 1)
return 1
