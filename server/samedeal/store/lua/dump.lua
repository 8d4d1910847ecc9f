#!lua flags=no-writes
-- For a backup: a key's kind, its time left, the next cursor, and its items from the cursor ARGV[2] on.
-- A large key takes several calls, so that Redis is never blocked for long.
local key = KEYS[1]
local kind = redis.call('TYPE', key).ok
local scan = ({set = 'SSCAN', hash = 'HSCAN', zset = 'ZSCAN'})[kind]
local cursor, items = '0', {}
if scan then
  cursor, items = unpack(redis.call(scan, key, ARGV[2], 'COUNT', 1000))
elseif kind == 'list' then
  items = redis.call('LRANGE', key, 0, -1)
elseif kind == 'string' then
  items = {redis.call('GET', key)}
end
return {kind, redis.call('PTTL', key), cursor, items}
