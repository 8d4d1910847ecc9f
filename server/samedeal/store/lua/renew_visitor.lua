#!lua
-- Gives a visitor's keys a new lifetime, in seconds. Returns their tokens, or none if they are no visitor.
local visitor, _, tokens = unpack(KEYS)
if redis.call('EXISTS', visitor) == 0 then return {} end
for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[2]) end
return redis.call('SMEMBERS', tokens)
