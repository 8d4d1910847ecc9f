#!lua
-- Notes that a node can store moves on this shard now, and records an outage if none could for too long.
-- Returns the time, and the list of outages, which is left out if its newest is the one that the node knows.
-- Probes are timed without the tests' shift of the clock, so that a shift is not taken for an outage.
local last_probe, outages = unpack(KEYS)
local own_last, known, shortest_ms, return_ms, most_kept, kept_s = unpack(ARGV, 2)
local shift = tonumber(string.match(ARGV[1], '%S+'))
local now = clock() - shift

-- The node's own last probe counts too: when slots move, a shard's probes go on under another key.
local last = math.max(tonumber(redis.call('GET', last_probe)) or 0, tonumber(own_last))
if last > 0 and now - last >= tonumber(shortest_ms) then
  redis.call('RPUSH', outages, digits(last + shift) .. ' ' .. digits(now + shift + return_ms))
  redis.call('LTRIM', outages, -most_kept, -1)
  redis.call('EXPIRE', outages, kept_s)
end
redis.call('SET', last_probe, digits(now), 'EX', kept_s)
if (redis.call('LINDEX', outages, -1) or '') == known then return {now} end
return {now, redis.call('LRANGE', outages, 0, -1)}
