#!lua flags=allow-oom
-- Gives seats a new sort key on the boards that list them. ARGV has three values for each: the player,
-- the seat as read, and the key. A seat that has changed meanwhile got its key from that write.
local seats, board, clean = unpack(KEYS)
for i = 2, #ARGV, 3 do
  local player, was, key = unpack(ARGV, i, i + 2)
  if redis.call('HGET', seats, player) == was then
    redis.call('ZADD', board, 'XX', key, player)
    redis.call('ZADD', clean, 'XX', key, player)
  end
end
