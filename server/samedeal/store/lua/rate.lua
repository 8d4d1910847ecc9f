#!lua
-- Adds one match to its players' ratings, all or none. KEYS: the ladder, then each player's hash.
-- ARGV: the match's code, then six for each player: see `Ratings.record`.
-- Returns 0 if a rating has moved since it was read. A player who has this match already is left as they are.
local ladder, code = KEYS[1], ARGV[2]
local owed = {}
for index = 2, #KEYS do
  local key, first = KEYS[index], 3 + (index - 2) * 6
  local recorded, matches = unpack(redis.call('HMGET', key, 'room ' .. code, 'matches'))
  if tonumber(recorded or (matches or 0) + 1) ~= tonumber(ARGV[first + 1]) then return 0 end
  if not recorded then owed[key] = first end
end
for key, first in pairs(owed) do
  local player, number, entry, rival, outcome, place = unpack(ARGV, first, first + 5)
  redis.call('HSET', key, 'matches', number, number, entry, 'room ' .. code, number)
  redis.call('HINCRBY', key, outcome .. ' ' .. rival, 1)
  if place ~= '' then redis.call('ZADD', ladder, place, player) end
end
return 1
