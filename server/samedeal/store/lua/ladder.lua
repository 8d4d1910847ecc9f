#!lua flags=no-writes
-- Reads a page of a ladder at one instant. Returns its size, the page, and how many are rated above the
-- page's first row. A score is a rating times ARGV[4], plus the number of matches.
local ladder, unit = KEYS[1], tonumber(ARGV[4])
local first, last = ARGV[2], digits(ARGV[2] + ARGV[3] - 1)
local page = ARGV[3] == '0' and {} or redis.call('ZRANGE', ladder, first, last, 'REV', 'WITHSCORES')
local above = page[2] and redis.call('ZCOUNT', ladder, digits((math.floor(page[2] / unit) + 1) * unit), '+inf')
return {redis.call('ZCARD', ladder), page, above or 0}
