#!lua flags=allow-oom
-- Drops those who have not played for too long, and reads a ladder at one instant. Returns its size, a page,
-- the rank of the page's first row, and one player's rank or 0. A score is a conservative rating times `unit`,
-- plus what breaks ties. If there is more to do first, it returns 'upgrade' or 'again'.
local ranked, active, old_ladder = unpack(KEYS)
local offset, limit, player = tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
local unit, idle_ms, BATCH = tonumber(ARGV[5]), tonumber(ARGV[6]), 500

if redis.call('EXISTS', old_ladder) == 1 then return 'upgrade' end
local idle = redis.call('ZRANGE', active, '-inf', digits(clock() - idle_ms), 'BYSCORE', 'LIMIT', 0, BATCH)
if #idle > 0 then
  redis.call('ZREM', ranked, unpack(idle))
  redis.call('ZREM', active, unpack(idle))
  if #idle == BATCH then return 'again' end
end

local function rank(score)
  return score and 1 + redis.call('ZCOUNT', ranked, digits((math.floor(score / unit) + 1) * unit), '+inf') or 0
end

local last = digits(offset + limit - 1)
local page = limit > 0 and redis.call('ZRANGE', ranked, ARGV[2], last, 'REV', 'WITHSCORES') or {}
return {redis.call('ZCARD', ranked), page, rank(page[2]), rank(redis.call('ZSCORE', ranked, player))}
