-- For wrk: a wrong expression, with a fresh key, in a random match.
-- Arguments: a token, and a file with a match id on each line.
local threads = 0

function setup(thread)
  threads = threads + 1
  thread:set("number", threads)
end

local heads, sent = {}, 0
local body = '{"expression":"7*8-4/2"}'

function init(args)
  math.randomseed(number)
  for id in io.lines(args[2]) do
    heads[#heads + 1] = "POST /v1/matches/" .. id .. "/expressions HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer " .. args[1] ..
      "\r\nContent-Type: application/json\r\nContent-Length: " .. #body .. "\r\nIdempotency-Key: " .. number .. "-"
  end
end

function request()
  sent = sent + 1
  return heads[math.random(#heads)] .. sent .. "\r\n\r\n" .. body
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format("result: %d %d %d %d %d\n", summary.requests, summary.duration,
    e.connect + e.read + e.write + e.status + e.timeout, latency:percentile(50), latency:percentile(99)))
end
