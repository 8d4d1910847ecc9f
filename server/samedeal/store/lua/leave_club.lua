#!lua
-- Removes a member. ARGV[3], unless 0, keeps them out, and is how many such the club remembers.
-- The club goes with its last member.
local club, members, removed = unpack(KEYS)
if redis.call('ZREM', members, ARGV[2]) == 1 and ARGV[3] ~= '0' then
  redis.call('ZADD', removed, digits(clock()), ARGV[2])
  redis.call('ZREMRANGEBYRANK', removed, 0, -ARGV[3] - 1)
end
if redis.call('ZCARD', members) == 0 then redis.call('DEL', club, removed) end
