#!lua
-- Makes a player. A visitor's keys are given a lifetime, in seconds.
local visitor, name, _, bot, unnamed = unpack(KEYS)
redis.call('SET', name, ARGV[2])
if ARGV[3] == '1' then redis.call('SET', bot, 1) end
if ARGV[4] == '1' then redis.call('SET', unnamed, 1) end
if ARGV[5] ~= '0' then
  redis.call('SET', visitor, 1)
  for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[5]) end
end
