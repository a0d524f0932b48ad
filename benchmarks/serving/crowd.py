"""Moves while the solver and generator are called flat out: python -m benchmarks.serving.crowd"""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from itertools import count, repeat
from threading import Event
from urllib.parse import urlencode

from benchmarks.serving.load import Run, machine, replay
from benchmarks.serving.player import Player, Request, record_toggles
from benchmarks.serving.site import running_site
from grouping.engine import daily
from grouping.web.turns import FLOOD_SECONDS

ROUNDS = 3
SECONDS = 2
Answers = dict[str, list[float]]  # milliseconds taken, by kind of answer
Script = Callable[[Player], Iterator[Request]]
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


def costly_imports(player: Player) -> Iterator[Request]:
    """A file of 2,000 puzzles, again and again."""
    groups = "".join(f"{g}: {g}a, {g}b, {g}c, {g}d\n" for g in "WXYZ")
    return repeat(player.multipart("/create/", action="import", paste=f"{groups}\n" * 2000))


def call_flat_out(port: int, script: Script, stop: Event, answers: Answers) -> None:
    """Ignores Retry-After, as the worst caller would."""
    player = Player(port)
    for request in script(player):
        if stop.is_set():
            return
        began = time.perf_counter()
        status = player.send(request).status
        if status not in (200, 303, 503):
            raise RuntimeError(f"{request.path} gave {status}")
        kind = "refused" if status == 503 else f"served {request.path}"
        answers[kind].append((time.perf_counter() - began) * 1e3)


@contextmanager
def flood(port: int, script: Script, callers: int, answers: Answers) -> Iterator[None]:
    stop = Event()
    with ThreadPoolExecutor(callers or 1) as pool:
        calls = [pool.submit(call_flat_out, port, script, stop, answers) for _ in range(callers)]
        try:
            time.sleep(FLOOD_SECONDS if callers else 0)  # until it counts as one
            yield
        finally:
            stop.set()
            for call in calls:
                call.result()


FLOODS: dict[str, tuple[Script, int]] = {
    "Alone": (heavy_requests, 0),
    "16 ask for solves and deals": (heavy_requests, 16),
    "2 import large files": (costly_imports, 2),
    "120 ask, and overfill the line": (heavy_requests, 120),
}


def main() -> None:
    answers: dict[str, Answers] = {name: defaultdict(list) for name in FLOODS}
    runs: dict[str, list[Run]] = {name: [] for name in FLOODS}
    with running_site() as site:
        toggles = record_toggles(Player(site.port))
        for _ in range(ROUNDS):
            for name, (script, callers) in FLOODS.items():
                with flood(site.port, script, callers, answers[name]):
                    runs[name].append(replay(site, toggles, SECONDS))
    print(f"{ROUNDS} rounds of {SECONDS} s; {machine()}. No toggle failed.")
    for name, own in runs.items():
        _, rate, p50, p99, _ = map(statistics.median, zip(*own, strict=True))
        share = statistics.median(
            run.per_second / alone.per_second for run, alone in zip(own, runs["Alone"], strict=True)
        )
        print(
            f"{name}: {rate:.0f} toggles a second ({share:.0%}), p50 {p50:.0f} ms, p99 {p99:.0f} ms"
        )
        for kind, times in sorted(answers[name].items()):
            print(f"{len(times):8} {kind}: p50 {statistics.median(times):.0f} ms")


if __name__ == "__main__":
    main()
