#!lua
-- Binds a request's key to a room's code, unless it is bound already. Returns the code that stands.
local name, claims, format_1_claim = unpack(KEYS)
local digest, code, lifetime = ARGV[2], ARGV[3], tonumber(ARGV[4])
local claim = redis.call('HGET', claims, digest) or redis.call('GET', format_1_claim)
if claim then return claim:match('%S+') end
if code == '' or redis.call('EXISTS', name) == 0 then return code end

-- Each new claim clears up to three old ones, so a hash that never expires stays in proportion to its use.
local now = clock()
for _, other in ipairs(redis.call('HRANDFIELD', claims, 3)) do
  local made_at = redis.call('HGET', claims, other):match('%d+$')
  if now - made_at > lifetime then redis.call('HDEL', claims, other) end
end
redis.call('HSET', claims, digest, code .. ' ' .. digits(now))
redis.call('PEXPIRE', claims, lifetime)
return code
