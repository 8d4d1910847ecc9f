#!lua
-- A sliding-window rate limit: at most ARGV[2] events in any ARGV[3] ms. Returns 1, and counts it, if one fits.
local key, most, window = KEYS[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local now = clock()
local oldest = redis.call('LINDEX', key, most - 1)
if oldest and now - oldest < window then return 0 end
redis.call('LPUSH', key, digits(now))
redis.call('LTRIM', key, 0, most - 1)
redis.call('PEXPIRE', key, window)
return 1
