#!lua flags=allow-oom
-- Replaces seats that are still as they were read. ARGV has four values for each: the player, the
-- seat as read, the new seat, and whether it belongs on the clean board.
local seats, board, clean = unpack(KEYS)
for i = 2, #ARGV, 4 do
  local player, was, is, is_clean = unpack(ARGV, i, i + 3)
  if redis.call('HGET', seats, player) == was then
    redis.call('HSET', seats, player, is)
    if is_clean == '1' then redis.call('ZADD', clean, redis.call('ZSCORE', board, player), player) end
  end
end
