-- For wrk. Arguments: a file that lists images, and the mean pause after a reply in ms.
local requests = {}
local request_count = 0

function init(args)
  for path in io.lines(args[1]) do
    local file = assert(io.open(path, "rb"))
    requests[#requests + 1] = wrk.format("POST", "/v1/inspect?part_id=" .. #requests, nil, file:read("*a"))
    file:close()
  end
  local pause_ms = tonumber(args[2])
  if pause_ms > 0 then
    delay = function() return math.floor(pause_ms + math.random()) end -- wrk takes whole milliseconds
  end
end

function request()
  request_count = request_count + 1
  return requests[request_count % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"count": %d, "seconds": %f, "median_ms": %f, "p99_ms": %f, "error_count": %d}',
    summary.requests, summary.duration / 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
