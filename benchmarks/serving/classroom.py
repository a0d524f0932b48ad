"""Thirty pupils behind one address press a button together: python -m benchmarks.serving.classroom

It also gives the time that the site takes to start, and its memory before and after the lesson.
"""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count
from threading import Barrier
from urllib.parse import urlencode

from benchmarks.serving.crowd import costly_imports, flood
from benchmarks.serving.load import machine
from benchmarks.serving.memory import together
from benchmarks.serving.player import Player, Request
from benchmarks.serving.site import running_site
from grouping.engine import Puzzle, daily

PUPILS = 30
ROUNDS = 3
LOOPING_CONNECTIONS = 4
Button = Callable[[Player], Request]
_DAYS = count()


def new_puzzle() -> Puzzle:
    """Each pupil has their own, so that no cache can answer."""
    return daily.puzzle_on(daily.FIRST_DAY + timedelta(days=next(_DAYS)))


def practice(pupil: Player) -> Request:
    return pupil.request("POST", "/practice/", "kind=meaning&difficulty=2&size=4x4")


def hint(pupil: Player) -> Request:
    words = "\n".join(new_puzzle().tiles)
    return pupil.request("POST", "/solve/", urlencode({"words": words, "action": "hint"}))


def check(pupil: Player) -> Request:
    fields = {"action": "check"}
    for number, group in enumerate(new_puzzle().groups, 1):
        fields[f"label-{number}"] = group.label
        fields |= {f"word-{number}-{place}": word for place, word in enumerate(group.words, 1)}
    return pupil.request("POST", "/create/", urlencode(fields))


def review(pupil: Player) -> Request:
    """Of one puzzle, which the pupil first wins."""
    address = f"daily/{daily.FIRST_DAY}/"
    pupil.open(f"/{address}")
    for answer in daily.puzzle_on(daily.FIRST_DAY).answers:
        pupil.ticked = set()
        for tile in answer:
            pupil.toggle(tile)
        pupil.move("submit")
    return pupil.request("GET", f"/review/{address}")


def press_together(port: int, button: Button) -> list[float]:
    """The seconds that each pupil who was served had to wait."""
    pupils = [Player(port) for _ in range(PUPILS)]
    for pupil in pupils:
        pupil.open("/practice/")  # a browser's connection is open before the press
    requests, bell = [button(pupil) for pupil in pupils], Barrier(PUPILS)

    def press(pupil: Player, request: Request) -> float | None:
        bell.wait()
        began = time.perf_counter()
        is_served = pupil.send(request).status == (303 if button is practice else 200)
        return time.perf_counter() - began if is_served else None

    with ThreadPoolExecutor(PUPILS) as pool:
        return [wait for wait in pool.map(press, pupils, requests) if wait is not None]


def report(name: str, rounds: list[list[float]]) -> None:
    lasts = ", ".join(f"{max(waits):.1f}" for waits in rounds)
    middle = statistics.median(wait for waits in rounds for wait in waits)
    served = f"{sum(map(len, rounds))} of {PUPILS * len(rounds)}"
    print(f"{name:28}{served:>9} served; median {middle:.1f} s; the last after {lasts} s")


def main() -> None:
    with running_site(workers=2) as site:
        print(
            f"It answered after {site.start_seconds:.1f} s, with {together(site)} MB; {machine()}"
        )
        for button in (practice, hint, check, review):
            report(button.__name__, [press_together(site.port, button) for _ in range(ROUNDS)])
        print(f"After the lesson: {together(site)} MB")
        with flood(site.port, costly_imports, LOOPING_CONNECTIONS, defaultdict(list)):
            report("hint, beside looping imports", [press_together(site.port, hint)])


if __name__ == "__main__":
    main()
