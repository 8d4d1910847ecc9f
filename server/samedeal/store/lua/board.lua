#!lua flags=no-writes
-- A page of a room's board, the first few still waiting, and where one player stands. The cost
-- grows with the logarithm of the board's size.
local room, seats, board, waiting = unpack(KEYS)
local offset, limit, waiting_limit = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local player, unranked = ARGV[5], ARGV[6]

local doc = redis.call('HGET', room, 'doc')
if not doc then return false end

local function ahead_of(who)
  local place = who and redis.call('ZSCORE', board, who)
  return place and redis.call('ZCOUNT', board, '-inf', '(' .. place)
end

local function slice(index, from, count)
  local players = count > 0 and redis.call('ZRANGE', index, from, from + count - 1) or {}
  return {players, #players > 0 and redis.call('HMGET', seats, unpack(players)) or {}}
end

local page = slice(board, offset, limit)
return {
  doc, redis.call('ZCARD', board), redis.call('ZCOUNT', board, '-inf', '(' .. unranked),
  page, ahead_of(page[1][1]) or 0, slice(waiting, 0, waiting_limit),
  redis.call('HGET', seats, player), ahead_of(player) or 0, redis.call('HLEN', seats),
}
