#!lua
-- The index of one game's open matches. Every step costs O(log n).
--   offers   code -> 'OWNER OPENED_AT RATING', until its second seat is known to be taken
--   leases   the offers that someone has been sent to, by when each is listed again
--   listed   the others, as 'OWNER OPENED_AT CODE' in lexical order: each owner's oldest comes first
--   waiting  those of them that may not have begun, by when they were opened
--   owners   who has any listed, by rating. Each is also in `young`, by their oldest one's age, or in `old`, by rating
--   seeking  who is looking for an opponent now, by when they last asked
--   current  the code that the asking player was last sent to
local offers, leases, listed, waiting, owners, young, old, seeking, current = unpack(KEYS)
local NEAR, OLD_AFTER, LEASE, CURRENT_FOR, SEEKING_FOR = 400, 600000, 5000, 600000, 1000
local action, now = ARGV[2], clock()

local function offer(code)
  return (redis.call('HGET', offers, code) or ''):match('(%S+) (%d+) (%S+)')
end

local function oldest(owner)
  local entry = redis.call('ZRANGE', listed, '[' .. owner .. ' ', '(' .. owner .. '!', 'BYLEX', 'LIMIT', 0, 1)[1]
  return (entry or ''):match(' (%d+) (%S+)')
end

local function refile(owner)
  local opened_at = oldest(owner)
  redis.call('ZREM', old, owner)
  if opened_at then return redis.call('ZADD', young, opened_at, owner) end
  redis.call('ZREM', young, owner)
  redis.call('ZREM', owners, owner)
end

local function list(code)
  local owner, opened_at, rating = offer(code)
  redis.call('ZREM', leases, code)
  if not owner then return end
  redis.call('ZADD', listed, 0, owner .. ' ' .. opened_at .. ' ' .. code)
  redis.call('ZADD', waiting, opened_at, code)
  redis.call('ZADD', owners, 'NX', rating, owner)
  refile(owner)
end

local function unlist(code, owner, opened_at)
  redis.call('ZREM', waiting, code)
  redis.call('ZREM', listed, owner .. ' ' .. opened_at .. ' ' .. code)
  refile(owner)
end

local function rerate(owner, rating)
  redis.call('ZADD', owners, 'XX', rating, owner)
  redis.call('ZADD', old, 'XX', rating, owner)
end

local function up_to(key, score, count)
  return ipairs(redis.call('ZRANGE', key, '-inf', digits(score), 'BYSCORE', 'LIMIT', 0, count))
end

local function catch_up(wait_ms)
  for _, code in up_to(leases, now, 100) do list(code) end
  for _, owner in up_to(young, now - OLD_AFTER, 100) do
    redis.call('ZADD', old, redis.call('ZSCORE', owners, owner) or 0, owner)
    redis.call('ZREM', young, owner)
  end
  redis.call('ZREMRANGEBYSCORE', waiting, '-inf', digits(now - wait_ms))
  redis.call('ZREMRANGEBYSCORE', seeking, '-inf', digits(now - SEEKING_FOR))
end

local function keep_seeking(player)
  redis.call('ZADD', seeking, digits(now), player)
  redis.call('PEXPIRE', seeking, SEEKING_FOR)
end

local function nearest(key, player, rating, within)
  local best
  for _, side in ipairs({{'+inf', 'BYSCORE'}, {'-inf', 'BYSCORE', 'REV'}}) do
    local found = redis.call('ZRANGE', key, rating, side[1], 'LIMIT', 0, 2, 'WITHSCORES', unpack(side, 2))
    local index = found[1] == player and 3 or 1
    if found[index] and math.abs(found[index + 1] - rating) <= within then
      best, within = found[index], math.abs(found[index + 1] - rating)
    end
  end
  return best
end

local function live_match(player)
  for _, code in up_to(waiting, now, 3) do
    local owner, opened_at = offer(code)
    if owner and owner ~= player then return code, owner, opened_at end
  end
end

local function recorded_match(player, rating)
  local owner = nearest(owners, player, rating, NEAR) or nearest(old, player, rating, math.huge)
  if not owner then return end
  local opened_at, code = oldest(owner)
  -- A backup reads these keys one by one, so after a restore an owner may have nothing listed.
  if not code then refile(owner) end
  return code, owner, opened_at
end

if action == 'rerate' then return rerate(ARGV[3], ARGV[4]) end

if action == 'stop_seeking' then return redis.call('ZREM', seeking, ARGV[3]) end

if action == 'remove' then
  local owner, opened_at = offer(ARGV[3])
  redis.call('HDEL', offers, ARGV[3])
  redis.call('ZREM', leases, ARGV[3])
  return owner and unlist(ARGV[3], owner, opened_at)
end

local player, rating, passed_over, fresh, patient, wait_ms = unpack(ARGV, 3)
local code = redis.call('GET', current)
if not code or code == passed_over then
  catch_up(wait_ms)
  local owner, opened_at
  code, owner, opened_at = live_match(player)
  redis.call('ZREM', seeking, player)
  -- Two who are looking at once pass over the recorded games: one opens a match, and the other finds it.
  local company = patient == '1' and redis.call('EXISTS', seeking) == 1
  if not code and not company then
    code, owner, opened_at = recorded_match(player, rating)
    if code and patient == '1' then
      keep_seeking(player)
      return 'wait'
    end
  end
  if code then
    unlist(code, owner, opened_at)
    redis.call('ZADD', leases, digits(now + LEASE), code)
  elseif fresh ~= '' then
    code = fresh
    redis.call('HSET', offers, code, player .. ' ' .. digits(now) .. ' ' .. rating)
    list(code)
    rerate(player, rating)
  else
    keep_seeking(player)
    return redis.call('DEL', current) and false
  end
  redis.call('SET', current, code, 'PX', CURRENT_FOR)
end
local owner, opened_at = offer(code)
return {code, owner or '', now - (opened_at or 0)}
