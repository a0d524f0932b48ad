"""Replays requests with wrk, taking turns between the cases so that all meet the same noise."""

import json
import os
import statistics
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from benchmarks.serving.player import Request
from benchmarks.serving.site import HOST, Site

CONNECTIONS = 8
ROUNDS = 25  # many and short, so that the cases of a round meet the same neighbours
SECONDS = 1
_SCRIPT = """
local requests, at = {%s}, 0
function request() at = at %% #requests + 1; return requests[at] end
function done(summary, latency)
  local e = summary.errors
  print(string.format("[%%d, %%d, %%d, %%d, %%d]", summary.requests, summary.duration,
    latency:percentile(50), latency:percentile(99),
    e.connect + e.read + e.write + e.status + e.timeout))
end
"""


class Run(NamedTuple):
    requests: int
    per_second: float
    p50_ms: float
    p99_ms: float
    cpu_us: float  # the workers' processor time for each request


def replay(
    site: Site, requests: Sequence[Request], seconds: int, connections: int = CONNECTIONS
) -> Run:
    """Raises RuntimeError if any request fails."""
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(_SCRIPT % ",".join(json.dumps(_raw(r, site.port)) for r in requests))
        script.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=10s", "-s", script.name]
        before = site.cpu_seconds()
        output = subprocess.check_output(["wrk", *options, f"http://{HOST}:{site.port}"], text=True)
    cpu = site.cpu_seconds() - before
    count, duration_us, p50_us, p99_us, errors = json.loads(output.splitlines()[-1])
    if errors or not count:
        raise RuntimeError(f"{errors} of {count} requests failed")
    return Run(count, count / duration_us * 1e6, p50_us / 1e3, p99_us / 1e3, cpu / count * 1e6)


def compare(cases: Mapping[str, tuple[Site, Sequence[Request]]]) -> list[list[Run]]:
    """Prints each case's medians, and returns its runs."""
    runs: dict[str, list[Run]] = {name: [] for name in cases}
    for site, requests in cases.values():
        replay(site, requests, 1)
    for turn in range(ROUNDS):
        for name in list(cases)[:: -1 if turn % 2 else 1]:
            runs[name].append(replay(*cases[name], SECONDS))
    print(f"{ROUNDS} rounds of {SECONDS} s, {CONNECTIONS} connections; {machine()}")
    print(f"{'':34}{'req/s':>7}{'p50 ms':>8}{'p99 ms':>8}{'CPU µs':>8}")
    for name, own in runs.items():
        _, rate, p50, p99, cpu = map(statistics.median, zip(*own, strict=True))
        print(f"{name:34}{rate:7.0f}{p50:8.1f}{p99:8.1f}{cpu:8.0f}")
    return list(runs.values())


def ratio(runs: Sequence[Run], baseline: Sequence[Run]) -> str:
    """One rate as a share of another, taken within each round: the median and the range."""
    pairs = list(zip(runs, baseline, strict=True))
    by_clock = [run.per_second / base.per_second for run, base in pairs]
    by_cpu = statistics.median(base.cpu_us / run.cpu_us for run, base in pairs)
    return (
        f"{statistics.median(by_clock):.0%} ({min(by_clock):.0%} to {max(by_clock):.0%}); "
        f"by CPU time {by_cpu:.0%}"
    )


def machine() -> str:
    return f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}"


def _raw(request: Request, port: int) -> str:
    headers = {"Host": f"{HOST}:{port}", **request.headers}
    if request.body:
        headers["Content-Length"] = str(len(request.body))
    lines = [f"{request.method} {request.path} HTTP/1.1", *map(": ".join, headers.items())]
    return "\r\n".join([*lines, "", request.body])
