#!lua flags=no-writes
-- Asks the ACL about a command of each kind that the server uses. Returns the first that is forbidden.
local key = KEYS[1]
local samples = {
  {'SET', key, 0}, {'HSET', key, 0, 0}, {'SADD', key, 0}, {'ZADD', key, 0, 0}, {'RPUSH', key, 0},
  {'GET', key}, {'DEL', key}, {'EXPIRE', key, 0}, {'SCAN', 0}, {'SPUBLISH', key, 0}, {'SSUBSCRIBE', key},
}
for _, command in ipairs(samples) do
  if not redis.acl_check_cmd(unpack(command)) then return command[1] end
end
return false
