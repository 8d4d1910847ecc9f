#!lua
-- Holds slots for the bots named from ARGV[9] on. Returns 0, or which share is used up:
-- 1 for the player's, 2 for the address's, 3 for that of all who are playing.
local player, address, for_s, playing = ARGV[2], ARGV[3], ARGV[7], ARGV[8]
local now, wanted, count = clock(), {}, #ARGV - 8
for i = 9, #ARGV do wanted[ARGV[i]] = true end

local used, slots = {count, count, count}, redis.call('HGETALL', KEYS[1])
for i = 1, #slots, 2 do
  local held_until, its_player, its_address, plays = string.match(slots[i + 1], '(%d+) (%S+) (%S+) (%d)')
  if tonumber(held_until) < now then
    redis.call('HDEL', KEYS[1], slots[i])
  elseif not wanted[slots[i]] then
    for share, counts in ipairs({its_player == player, its_address == address, plays == '1'}) do
      if counts then used[share] = used[share] + 1 end
    end
  end
end
for share = 1, 3 do
  if used[share] > tonumber(ARGV[3 + share]) then return share end
end
for bot in pairs(wanted) do
  redis.call('HSET', KEYS[1], bot, table.concat({digits(now + for_s * 1000), player, address, playing}, ' '))
end
redis.call('EXPIRE', KEYS[1], 86400)
return 0
