"""Memory over 40,000 moves, and what workers share: python -m benchmarks.serving.memory"""

from collections import Counter
from datetime import timedelta
from itertools import islice
from pathlib import Path

from benchmarks.serving.crowd import heavy_requests
from benchmarks.serving.load import replay
from benchmarks.serving.player import Player, Request, record_toggles
from benchmarks.serving.site import Site, running_site
from grouping.engine import daily

MOVES = 40_000
REPORTS = 4
WORKERS = 2
BOARDS = 40


def kilobytes(pid: int, only: str = "") -> Counter[str]:
    """Each figure of /proc/PID/smaps, summed over the mappings whose path holds `only`."""
    totals: Counter[str] = Counter()
    wanted = False
    for line in Path(f"/proc/{pid}/smaps").read_text().splitlines():
        name, *values = line.split()
        if not name.endswith(":"):
            wanted = only in line
        elif wanted and line.endswith(" kB"):
            totals[name[:-1]] += int(values[0])
    return totals


def together(site: Site) -> int:
    """The proportional set size of all its processes, in MB."""
    return sum(kilobytes(pid)["Pss"] for pid in (site.process.pid, *site.workers)) // 1024


def describe(used: Counter[str]) -> str:
    shared = used["Shared_Clean"] + used["Shared_Dirty"]
    return f"{used['Rss'] / 1024:.0f} MB resident, {shared / 1024:.0f} MB of it shared"


def varied_moves(port: int) -> list[Request]:
    moves = []
    for number in range(BOARDS):
        player = Player(port)
        moves += record_toggles(player, f"/daily/{daily.FIRST_DAY + timedelta(days=number)}/", 20)
        moves += map(player.move, ["submit", "shuffle", "mark:1", "hint", "down", "restart"])
    return moves


def main() -> None:
    with running_site(WORKERS) as site:
        workers, moves, made, reported = site.workers, varied_moves(site.port), 0, -1
        print(f"It answered after {site.start_seconds:.1f} s, and took {together(site)} MB.")
        print("    moves  each worker's own memory, KB")
        while reported < REPORTS:
            made += replay(site, moves, seconds=2, connections=16).requests
            if made * REPORTS // MOVES > reported:
                reported = made * REPORTS // MOVES
                print(f"{made:9,}", *(f"{kilobytes(pid)['Private_Dirty']:9,}" for pid in workers))

        for _ in range(100):  # a new connection each time, to reach every worker
            player = Player(site.port)
            for request in islice(heavy_requests(player), 2):
                if (status := player.send(request).status) not in (200, 303):
                    raise RuntimeError(f"{request.path} gave {status}")
        if site.workers != workers:
            raise RuntimeError("A worker was replaced.")
        print("After 100 solves and 100 deals:")
        for pid in workers:
            print(f"A worker: {describe(kilobytes(pid))}")
            print(f"  the lexicon's files: {describe(kilobytes(pid, '/lexicon/data/'))}")
        print(f"The master and {WORKERS} workers together: {together(site)} MB")


if __name__ == "__main__":
    main()
