"""Moves while the solver and generator are called flat out: python -m benchmarks.serving.crowd"""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count
from threading import Event
from urllib.parse import urlencode

from benchmarks.serving.load import Run, machine, replay
from benchmarks.serving.player import Player, Request, record_toggles
from benchmarks.serving.site import Site, running_site
from grouping.engine import daily

CALLERS = 16
ROUNDS = 5
SECONDS = 3
Answers = dict[str, list[float]]  # milliseconds taken, by kind of answer


def heavy_requests(player: Player, first: int) -> Iterator[Request]:
    """A solve and a deal by turns. The words keep changing, so that no cache can answer."""
    for number in count(first):
        one, other = (
            daily.puzzle_on(daily.FIRST_DAY + timedelta(days=day))
            for day in (number % 700, 700 + number // 700 % 30)
        )
        words = list(dict.fromkeys(one.words[:12] + other.words))[:16]
        form = urlencode({"words": "\n".join(words), "action": "solve"})
        yield player.request("POST", "/solve/", form)
        yield player.request("POST", "/practice/", "kind=meaning&difficulty=3")


def call_flat_out(port: int, first: int, stop: Event, answers: Answers) -> None:
    """Ignores Retry-After, as the worst caller would."""
    player = Player(port)
    for request in heavy_requests(player, first):
        if stop.is_set():
            return
        began = time.perf_counter()
        response = player.send(request)
        refused = response.status == 503 and "Retry-After" in response.headers
        if response.status not in (200, 303) and not refused:
            raise RuntimeError(f"{request.path} gave {response.status}")
        kind = "refused with Retry-After" if refused else f"served {request.path}"
        answers[kind].append((time.perf_counter() - began) * 1e3)


def crowded(site: Site, toggles: Sequence[Request], turn: int, answers: Answers) -> Run:
    stop = Event()
    with ThreadPoolExecutor(CALLERS) as pool:
        callers = [
            pool.submit(call_flat_out, site.port, (turn * CALLERS + n) * 257, stop, answers)
            for n in range(CALLERS)
        ]
        try:
            return replay(site, toggles, SECONDS)
        finally:
            stop.set()
            for caller in callers:
                caller.result()


def main() -> None:
    answers: Answers = defaultdict(list)
    runs: dict[str, list[Run]] = {"alone": [], f"beside {CALLERS} callers": []}
    alone, beside = runs.values()
    with running_site() as site:
        toggles = record_toggles(Player(site.port))
        for turn in range(ROUNDS):
            alone.append(replay(site, toggles, SECONDS))
            beside.append(crowded(site, toggles, turn, answers))
    print(f"{ROUNDS} rounds of {SECONDS} s; {machine()}")
    for name, own in runs.items():
        _, rate, p50, p99, _ = map(statistics.median, zip(*own, strict=True))
        print(f"Toggles {name}: {rate:.0f} a second, p50 {p50:.1f} ms, p99 {p99:.1f} ms")
    share = statistics.median(
        b.per_second / a.per_second for a, b in zip(*runs.values(), strict=True)
    )
    print(f"Toggles kept {share:.0%} of their rate, and none failed")
    for kind, times in sorted(answers.items()):
        times.sort()
        p50, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
        print(f"{len(times):6} {kind}: p50 {p50:.0f} ms, p99 {p99:.0f} ms")


if __name__ == "__main__":
    main()
