#!lua
-- Sets the lifetime of a visitor's keys, in seconds. 0 keeps them for good, and then they are no visitor.
local visitor, seconds = KEYS[1], ARGV[2]
if redis.call('EXISTS', visitor) == 0 then return 0 end
for _, key in ipairs(KEYS) do
  if seconds == '0' then redis.call('PERSIST', key) else redis.call('EXPIRE', key, seconds) end
end
if seconds == '0' then redis.call('DEL', visitor) end
return 1
