#!lua flags=allow-oom
-- Notes that a node is alive. Returns the time, and each node that has gone quiet with its last beat.
local now = clock()
redis.call('ZADD', KEYS[1], digits(now), ARGV[2])
return {now, redis.call('ZRANGE', KEYS[1], '-inf', digits(now - ARGV[3]), 'BYSCORE', 'WITHSCORES')}
