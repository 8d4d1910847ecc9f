#!lua
-- Adds a finished game to a player's history, or removes one, and keeps their statistics in step. Each
-- action costs O(log n). A row is as `Result.encode` writes it.
local name, history, stats, unfinished, struck, days = unpack(KEYS)
local action, code = ARGV[2], ARGV[3]

local function lower(field, value)
  local best = redis.call('HGET', stats, field)
  if not best or tonumber(value) < tonumber(best) then redis.call('HSET', stats, field, value) end
end

-- Returns the game, the moves and the time of a row that can set a best.
local function count(row, step)
  local game, status, moves, time, marks = row:match('^%S+ (%S+) (%S+) (%d+) (%d+) (%S+)')
  if marks:find('u') then return end
  redis.call('HINCRBY', stats, game .. ' played', step)
  if status ~= 'won' then return end
  redis.call('HINCRBY', stats, game .. ' won', step)
  if not marks:find('[fk]') then return game, moves, time end
end

local function find(played_at)
  for _, row in ipairs(redis.call('ZRANGE', history, played_at, played_at, 'BYSCORE')) do
    if row:match('^%S+') == code then return row end
  end
end

redis.call('ZREM', unfinished, code)
if redis.call('EXISTS', name) == 0 then return end

if action == 'add' then
  local played_at, row, streak_day = unpack(ARGV, 4)
  if find(played_at) or redis.call('SISMEMBER', struck, code) == 1 then return end
  redis.call('ZADD', history, played_at, row)
  if streak_day ~= '' then redis.call('SADD', days, streak_day .. ' ' .. code) end
  local game, moves, time = count(row, 1)
  if game then
    lower(game .. ' moves', moves)
    lower(game .. ' time', time)
  end
elseif action == 'remove' then
  -- A node that read the game before it was struck may be about to add it.
  redis.call('SADD', struck, code)
  redis.call('EXPIRE', struck, 600)
  local row = find(ARGV[4])
  if not row then return end
  redis.call('ZREM', history, row)
  redis.call('SREM', days, row:match('%S+$') .. ' ' .. code) -- A daily's row ends with its date.
  local game, moves, time = count(row, -1)
  if not game then return end
  local best = redis.call('HMGET', stats, game .. ' moves', game .. ' time', game .. ' recount')
  if best[1] == moves or best[2] == time or best[3] then
    -- The next best must be looked for. The code tells that search from one that began before this removal.
    redis.call('HDEL', stats, game .. ' moves', game .. ' time')
    redis.call('HSET', stats, game .. ' recount', code)
  end
elseif action == 'recounted' then
  local game, moves, time = unpack(ARGV, 4)
  if redis.call('HGET', stats, game .. ' recount') ~= code then return end
  redis.call('HDEL', stats, game .. ' recount')
  if moves then
    lower(game .. ' moves', moves)
    lower(game .. ' time', time)
  end
end
