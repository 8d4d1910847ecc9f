#!lua
-- Counts ARGV[3] more in a window that opens with the first. Returns the count and the time left.
local count = redis.call('INCRBY', KEYS[1], ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[2], 'NX')
return {count, redis.call('PTTL', KEYS[1])}
