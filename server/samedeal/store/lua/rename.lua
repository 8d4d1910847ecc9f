#!lua
-- Sets a player's name, and returns the old one. Returns nothing if they are gone, or if the name is locked
-- and this is not the operator, who alone locks one.
local name, locked, unnamed = unpack(KEYS)
local new, lock = ARGV[2], ARGV[3] == '1'
if redis.call('EXISTS', name) == 0 or (not lock and redis.call('EXISTS', locked) == 1) then return false end
if lock then redis.call('SET', locked, 1) end
redis.call('DEL', unnamed)
return redis.call('SET', name, new, 'KEEPTTL', 'GET')
