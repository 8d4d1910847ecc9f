#!lua flags=allow-oom
-- The stock of secret deals. `count`, `add DEAL`, or `take RESERVE`, which leaves at least that many.
--
-- A Redis that has restarted or failed over may have gone back to a time before a deal was dealt, and
-- its seed revealed. So the stock is stamped with the run that it was made in, and dropped in any other.
local stock, stamp = unpack(KEYS)
local action, argument = ARGV[2], ARGV[3]

local run = redis.call('INFO', 'server'):match('run_id:(%x+)')
  .. redis.call('INFO', 'replication'):match('master_replid:(%x+)')
if redis.call('GET', stamp) ~= run then
  redis.call('DEL', stock)
  redis.call('SET', stamp, run)
end

if action == 'add' then return redis.call('RPUSH', stock, argument) end
local count = redis.call('LLEN', stock)
if action == 'count' then return count end
return count > tonumber(argument) and redis.call('LPOP', stock)
