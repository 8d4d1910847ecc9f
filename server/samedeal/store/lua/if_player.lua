#!lua
-- Runs one command on a key of a player's, unless the player is gone: nothing is written after a deletion.
-- A visitor is first made permanent. Their tokens' own keys are in other slots, so the caller keeps those,
-- and names them in ARGV[2]. Returns GONE, or VISITOR and the tokens if one is not named, or DONE and the
-- command's reply. KEYS after the first are those that expire with a visitor.
local key, visitor, name, tokens = unpack(KEYS)
if redis.call('EXISTS', name) == 0 then return {'GONE'} end
if redis.call('EXISTS', visitor) == 1 then
  local digests, kept = redis.call('SMEMBERS', tokens), {}
  for digest in string.gmatch(ARGV[2], '%S+') do kept[digest] = true end
  for _, digest in ipairs(digests) do
    if not kept[digest] then return {'VISITOR', digests} end
  end
  for i = 2, #KEYS do redis.call('PERSIST', KEYS[i]) end
  redis.call('DEL', visitor)
end
return {'DONE', redis.call(ARGV[3], key, unpack(ARGV, 4))}
