#!lua flags=allow-oom
-- Changes players' ratings and their ranks on the ladder, all or none. KEYS after the third are their
-- hashes, and ARGV[2] has a plan for each: see `Ratings.write`. Returns 0 if a log has changed since it was read.
-- It runs when Redis is full, as an upgrade must, and adds only a few bytes for each finished match.
local ranked, active, old_ladder = unpack(KEYS, 1, 3)
local plans, if_on_old_ladder = cjson.decode(ARGV[2]), ARGV[3] == '1'

for i, plan in ipairs(plans) do
  local length, annulled = unpack(redis.call('HMGET', KEYS[3 + i], 'matches', 'annulled'))
  if (length or '0') ~= plan.length or (annulled or '[]') ~= plan.annulled then return 0 end
end
for i, plan in ipairs(plans) do
  for field, value in pairs(plan.fields) do redis.call('HSET', KEYS[3 + i], field, value) end
  if plan.count then redis.call('HINCRBY', KEYS[3 + i], unpack(plan.count)) end
  local was_on_old_ladder = redis.call('ZREM', old_ladder, plan.player) == 1
  if not plan.ladder then
    redis.call('ZREM', ranked, plan.player)
    redis.call('ZREM', active, plan.player)
  elseif was_on_old_ladder or not if_on_old_ladder then
    redis.call('ZADD', ranked, plan.ladder[1], plan.player)
    redis.call('ZADD', active, plan.ladder[2], plan.player)
  end
end
return 1
