#!lua flags=allow-oom
-- The stock of secret deals. `count`; `add DEAL [DEALT_AT]`; or `take RESERVE`, which leaves that many.
--
-- A Redis that has restarted or failed over may have gone back to a time before a deal was dealt, and
-- its seed revealed. So the stock is stamped with the run that it was made in, and dropped in any other.
-- Nor may a deal come back from a room that was made before the stamp.
local stock, stamp = unpack(KEYS)
local action, argument, dealt_at = unpack(ARGV, 2)

local run = redis.call('INFO', 'server'):match('run_id:(%x+)')
  .. redis.call('INFO', 'replication'):match('master_replid:(%x+)')
if redis.call('HGET', stamp, 'run') ~= run then
  redis.call('HSET', stamp, 'run', run, 'since', digits(clock()))
  redis.call('DEL', stock)
end

if dealt_at and tonumber(dealt_at) < tonumber(redis.call('HGET', stamp, 'since')) then return false end
if action == 'add' then return redis.call('RPUSH', stock, argument) end
local count = redis.call('LLEN', stock)
if action == 'count' then return count end
return count > tonumber(argument) and redis.call('LPOP', stock)
