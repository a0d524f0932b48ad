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

CALLERS = (0, 2, 16)  # two keep the solver at work without a break; sixteen are mostly refused
ROUNDS = 7
SECONDS = 3
Answers = dict[str, list[float]]  # milliseconds taken, by kind of answer
_BOARD_NUMBERS = count()


def heavy_requests(player: Player) -> Iterator[Request]:
    """A solve and a deal by turns. The words keep changing, so that no cache can answer."""
    for number in _BOARD_NUMBERS:
        one, other = (
            daily.puzzle_on(daily.FIRST_DAY + timedelta(days=day))
            for day in (number % 700, 700 + number // 700 % 30)
        )
        words = list(dict.fromkeys(one.words[:12] + other.words))[:16]
        form = urlencode({"words": "\n".join(words), "action": "solve"})
        yield player.request("POST", "/solve/", form)
        yield player.request("POST", "/practice/", "kind=meaning&difficulty=3")


def call_flat_out(port: int, stop: Event, answers: Answers) -> None:
    """Ignores Retry-After, as the worst caller would."""
    player = Player(port)
    for request in heavy_requests(player):
        if stop.is_set():
            return
        began = time.perf_counter()
        response = player.send(request)
        refused = response.status == 503 and "Retry-After" in response.headers
        if response.status not in (200, 303) and not refused:
            raise RuntimeError(f"{request.path} gave {response.status}")
        kind = "refused with Retry-After" if refused else f"served {request.path}"
        answers[kind].append((time.perf_counter() - began) * 1e3)


def crowded(site: Site, toggles: Sequence[Request], callers: int, answers: Answers) -> Run:
    stop = Event()
    with ThreadPoolExecutor(max(CALLERS)) as pool:
        calls = [pool.submit(call_flat_out, site.port, stop, answers) for _ in range(callers)]
        try:
            return replay(site, toggles, SECONDS)
        finally:
            stop.set()
            for call in calls:
                call.result()


def main() -> None:
    answers: dict[int, Answers] = {callers: defaultdict(list) for callers in CALLERS}
    runs: dict[int, list[Run]] = {callers: [] for callers in CALLERS}
    with running_site() as site:
        toggles = record_toggles(Player(site.port))
        for _ in range(ROUNDS):
            for callers in CALLERS:
                runs[callers].append(crowded(site, toggles, callers, answers[callers]))
    print(f"{ROUNDS} rounds of {SECONDS} s; {machine()}. No toggle failed.")
    for callers, own in runs.items():
        _, rate, p50, p99, _ = map(statistics.median, zip(*own, strict=True))
        share = statistics.median(
            run.per_second / alone.per_second for run, alone in zip(own, runs[0], strict=True)
        )
        print(
            f"{callers} callers: {rate:.0f} toggles a second ({share:.0%}), "
            f"p50 {p50:.0f} ms, p99 {p99:.0f} ms"
        )
        for kind, times in sorted(answers[callers].items()):
            times.sort()
            p50, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
            print(f"{len(times):8} {kind}: p50 {p50:.0f} ms, p99 {p99:.0f} ms")


if __name__ == "__main__":
    main()
