#!lua
-- Takes the jobs that are due, and makes them due again after a lease, in case the taker dies.
-- Returns them, and the milliseconds until the next one (-1 with none).
local now = clock()
local jobs = redis.call('ZRANGE', KEYS[1], '-inf', now, 'BYSCORE', 'LIMIT', 0, ARGV[2])
for _, job in ipairs(jobs) do redis.call('ZADD', KEYS[1], digits(now + ARGV[3]), job) end
local next_at = redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]
return {jobs, next_at and math.max(0, next_at - now) or -1}
