#!lua
-- Runs one command on a key of a player's, unless the player is gone: nothing is written after a deletion.
-- Returns GONE, or VISITOR without running it if their keys still expire, or DONE and the command's reply.
local name, visitor, key = unpack(KEYS)
if redis.call('EXISTS', name) == 0 then return {'GONE'} end
if redis.call('EXISTS', visitor) == 1 then return {'VISITOR'} end
return {'DONE', redis.call(ARGV[2], key, unpack(ARGV, 3))}
