-- See wrk.mjs, which sets the variables and reads the result.
local expected, run = os.getenv("EXPECTED"), os.getenv("RUN")
local NEW_ID = string.rep("#", 32)
local requests, threads, sent = {}, {}, 0

function setup(thread)
  table.insert(threads, thread)
end

function init()
  for text in io.open(os.getenv("REQUESTS"), "rb"):read("*a"):gmatch("(%Z+)%z") do
    local from, to = text:find(NEW_ID, 1, true)
    table.insert(requests, from and { text:sub(1, from - 1), text:sub(to + 1) } or { text })
  end
  math.randomseed(tonumber(run:sub(1, 7), 16))
end

function request()
  local parts = requests[math.random(#requests)]
  if not parts[2] then return parts[1] end
  sent = sent + 1
  -- It starts at random, as a client's ids do, so that they spread over the index.
  return string.format("%s%08x%s%012d%s", parts[1], math.random(0x7fffffff), run, sent, parts[2])
end

if expected ~= "" then
  function response(status, _, body)
    if status ~= 200 or body:find('"errors"', 1, true) or not body:find(expected, 1, true) then
      wrong = status .. " " .. body
    end
  end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  print(string.format('RESULT {"count":%d,"failed":%d,"bytes":%d,"duration":%d,"p50":%d,"p99":%d}',
    summary.requests, failed, summary.bytes, summary.duration, latency:percentile(50), latency:percentile(99)))
  print(threads[1]:get("wrong") or "")
end
