#!lua
-- Lists a token among its player's. Returns the player's PTTL: -2 if they are gone, -1 if they are kept.
local name, tokens = unpack(KEYS)
local left = redis.call('PTTL', name)
if left == -2 then return left end
redis.call('SADD', tokens, ARGV[2])
if left >= 0 then redis.call('PEXPIRE', tokens, left) end
return left
