#!lua
-- Adds a finished game to a player's history, or removes one, and keeps their statistics in step.
-- A row is as `Result.encode` writes it.
local name, history, stats, unfinished = unpack(KEYS)
local action, code, played_at, row = unpack(ARGV, 2)

local function lower(field, value)
  local best = redis.call('HGET', stats, field)
  if not best or tonumber(value) < tonumber(best) then redis.call('HSET', stats, field, value) end
end

local function count(counted)
  local game, status, moves, time, marks = counted:match('^%S+ (%S+) (%S+) (%d+) (%d+) (%S+)')
  if marks:find('u') then return end
  redis.call('HINCRBY', stats, game .. ' played', 1)
  if status ~= 'won' then return end
  redis.call('HINCRBY', stats, game .. ' won', 1)
  if marks:find('[fk]') then return end
  lower(game .. ' moves', moves)
  lower(game .. ' time', time)
end

local function is_that_game(other)
  return other:match('^%S+') == code
end

if action == 'add' then
  redis.call('ZREM', unfinished, code)
  if redis.call('EXISTS', name) == 0 then return end
  for _, other in ipairs(redis.call('ZRANGE', history, played_at, played_at, 'BYSCORE')) do
    if is_that_game(other) then return end
  end
  redis.call('ZADD', history, played_at, row)
  count(row)
else
  -- A best cannot be taken back, so all is counted again. Only the operator removes a result.
  redis.call('DEL', stats)
  for _, other in ipairs(redis.call('ZRANGE', history, 0, -1)) do
    if is_that_game(other) then redis.call('ZREM', history, other) else count(other) end
  end
end
