#!lua flags=allow-oom
-- A SET that works when Redis is full, as an upgrade must: it is what makes room.
redis.call('SET', KEYS[1], unpack(ARGV, 2))
