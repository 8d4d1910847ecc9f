#!lua flags=no-writes
-- The time, and a series' or a club's stamp, its document, and whether it names its format.
local found = redis.call('HMGET', KEYS[1], 'stamp', 'doc', 'format')
return found[1] and {clock(), found[1], found[2], found[3] and 1 or 0}
