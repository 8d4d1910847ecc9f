#!lua
-- Adds a member, after founding the club if a description is given. Returns 0 if there is no room.
local club, members = unpack(KEYS)
local player, limit, description = unpack(ARGV, 2)

if description ~= '' then redis.call('SET', club, description, 'NX') end
if redis.call('EXISTS', club) == 0 or redis.call('ZSCORE', members, player) then return 1 end
if redis.call('ZCARD', members) >= tonumber(limit) then return 0 end
local last = redis.call('ZRANGE', members, -1, -1, 'WITHSCORES')[2] or 0
return redis.call('ZADD', members, last + 1, player)
