#!lua flags=allow-oom
-- Takes or renews a lease, unless another holds it. Returns whoever holds it now.
local holder = redis.call('GET', KEYS[1]) or ARGV[2]
if holder == ARGV[2] then redis.call('SET', KEYS[1], holder, 'PX', ARGV[3]) end
return holder
