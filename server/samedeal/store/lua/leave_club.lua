#!lua
-- Removes a member. The club goes with its last one.
local club, members = unpack(KEYS)
redis.call('ZREM', members, ARGV[2])
if redis.call('ZCARD', members) == 0 then redis.call('DEL', club) end
