#!lua flags=no-writes
-- A series, its stamp and the time.
local found = redis.call('HMGET', KEYS[1], 'stamp', 'doc')
return found[1] and {clock(), found[1], found[2]}
