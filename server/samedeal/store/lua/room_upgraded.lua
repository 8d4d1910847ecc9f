#!lua flags=allow-oom
-- Notes that every seat is in format 2, unless the room has been packed or has expired meanwhile.
if redis.call('HEXISTS', KEYS[1], 'doc') == 1 then redis.call('HSET', KEYS[1], 'format', 2) end
