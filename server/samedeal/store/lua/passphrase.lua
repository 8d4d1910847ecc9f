#!lua
-- Returns the stamp of the passphrase with this hash. A changed one takes the fresh stamp. Idempotent.
local key, hash, fresh = KEYS[1], ARGV[2], ARGV[3]
local known = redis.call('HGET', key, 'hash')
if known ~= hash then redis.call('HSET', key, 'hash', hash, 'stamp', known and fresh or '') end
return redis.call('HGET', key, 'stamp')
