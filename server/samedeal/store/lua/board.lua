#!lua flags=no-writes
-- A page of one of a room's boards, the first few still waiting, and where one player stands. The
-- cost grows with the logarithm of the board's size. Of a packed room it returns the packed field.
local room, seats, board, waiting = unpack(KEYS)
local offset, limit, waiting_limit = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local player, unranked = ARGV[5], ARGV[6]

local doc, packed, format = unpack(redis.call('HMGET', room, 'doc', 'packed', 'format'))
if not doc then return packed end

local function ahead_of(who)
  local sort_key = who and redis.call('ZSCORE', board, who)
  return sort_key and redis.call('ZCOUNT', board, '-inf', '(' .. sort_key) or 0
end

local function with_seats(players)
  return {players, #players > 0 and redis.call('HMGET', seats, unpack(players)) or {}}
end

local function slice(index, from, count)
  return with_seats(count > 0 and redis.call('ZRANGE', index, from, from + count - 1) or {})
end

local page, position = slice(board, offset, limit), redis.call('ZRANK', board, player)
return {
  doc, format,
  {redis.call('HLEN', seats), redis.call('ZCARD', board), redis.call('ZCOUNT', board, '-inf', '(' .. unranked)},
  {page, slice(waiting, 0, waiting_limit), with_seats(position and {player} or {})},
  ahead_of(page[1][1]), ahead_of(player), position,
}
