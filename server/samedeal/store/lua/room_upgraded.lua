#!lua flags=allow-oom
-- Notes that a room is in format ARGV[2], unless it has been packed or has expired meanwhile.
if redis.call('HEXISTS', KEYS[1], 'doc') == 1 then redis.call('HSET', KEYS[1], 'format', ARGV[2]) end
