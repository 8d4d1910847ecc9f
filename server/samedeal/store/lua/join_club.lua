#!lua
-- Adds a member, after creating the club if a description is given. Returns why not, or nothing.
local club, members, removed = unpack(KEYS)
local player, limit, description = unpack(ARGV, 2)

if description ~= '' then redis.call('SET', club, description, 'NX') end
if redis.call('EXISTS', club) == 0 then return 'no_such_club' end
if redis.call('ZSCORE', members, player) then return end
if redis.call('ZSCORE', removed, player) then return 'removed_from_club' end
if redis.call('ZCARD', members) >= tonumber(limit) then return 'club_full' end
local last = redis.call('ZRANGE', members, -1, -1, 'WITHSCORES')[2] or 0
redis.call('ZADD', members, last + 1, player)
