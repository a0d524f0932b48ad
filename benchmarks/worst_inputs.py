"""Each route's worst input, under a cap on memory and time: python -m benchmarks.worst_inputs

Each request runs in a child of a warm process. The exit status is 1 if one breaks a cap or adds
more than 300 MB, or if what can be refused unread costs more than a few ordinary solves.
Give words to run only the cases whose names hold one of them.
"""

import logging
import os
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from benchmarks.readers import FILES
from benchmarks.worst_pictures import PICTURES
from grouping.engine import daily
from grouping.standalone.startup import load_site

CPU_SECONDS = 20
EXTRA_MEMORY = 2 << 30  # of address space, which libraries reserve freely
MOST_MEGABYTES_GROWN = 300
SOLVES_A_REFUSAL = 5
URLENCODED = "application/x-www-form-urlencoded"


class Case(NamedTuple):
    name: str
    path: str
    body: bytes = b""
    content_type: str = MULTIPART_CONTENT
    must_be_read: bool = False  # before it can be refused


class Cost(NamedTuple):
    status: int
    milliseconds: float
    kilobytes_sent: float
    megabytes_grown: float


def accents(length: int) -> str:
    """Normalising these takes quadratic time."""
    return "a" + "\u0315" * (length // 2 - 1) + "\u0300" * (length // 2 - 1)


def form(name: str, path: str, **fields: object) -> Case:
    return Case(name, path, encode_multipart(BOUNDARY, fields))


def ordinary_solve(day: int) -> Case:
    words = daily.puzzle_on(daily.FIRST_DAY.replace(day=day)).tiles
    return form("an ordinary solve", "/solve/", words="\n".join(words), action="solve")


def cases() -> Iterator[Case]:
    from grouping.create.forms import FIELDS, Form
    from grouping.create.importing import MAX_TERM
    from grouping.web.field_limits import FIELD_LIMITS, MAX_URLENCODED_BYTES, USUAL_LIMIT

    puzzle, flood = daily.puzzle_on(daily.FIRST_DAY), accents(80_000)
    words = "\n".join(puzzle.tiles)
    for path in (
        "/move/",
        "/stats/",
        "/zone/",
        "/practice/",
        "/solve/",
        "/create/",
        "/create/term/",
    ):
        yield form("5 MB in an unknown field", path, other='"' * 5_000_000)
        yield Case("5 MB of escapes", path, b"a=" + b"%22" * 1_700_000, URLENCODED)
    yield Case(
        "escapes to the limit",
        "/stats/",
        b"a=" + b"%22" * (MAX_URLENCODED_BYTES // 3 - 1),
        URLENCODED,
    )
    yield form("990 fields", "/move/", **{f"f{n}": "x" * USUAL_LIMIT for n in range(990)})
    for field in ("guess", "hint", "suggested"):
        yield form(f"160 KB of accents in {field}", "/solve/", words=words, **{field: flood})
        most = accents(FIELD_LIMITS.get(field, USUAL_LIMIT) - 10)
        yield form(f"{field} to its limit", "/solve/", words=words, **{field: f"wrong\t{most}"})
    yield form("words to the limit", "/solve/", words=accents(5000))
    yield form("a 12 MB picture", "/solve/", picture=SimpleUploadedFile("a.png", b"x" * (12 << 20)))
    yield form("500,000 tabs", "/create/", entry="\t" * 500_000)
    yield form("a 5 MB paste of quotes", "/create/", action="import", paste='"' * 5_000_000)
    for path in ("/create/", "/create/draft/"):
        yield form("every field of accents", path, **dict.fromkeys(FIELDS, accents(USUAL_LIMIT)))
    entry = "\t".join(Form.from_puzzle(puzzle).values.values())
    yield form("the longest term", "/create/term/", term="\n".join([entry] * MAX_TERM))
    yield form("a code to the limit", "/stats/", action="bring", code=accents(FIELD_LIMITS["code"]))
    yield form("results to the limit", "/results/", results=f"?result={'z' * 90}\n" * 10_000)
    token = "1" + "z" * 3799
    for path in ("/p/", "/review/p/", "/create/edit/", "/create/present/"):
        yield Case("the longest token", f"{path}{token}/")
    for path, name in (("/solve/", "state"), ("/create/", "draft")):
        yield Case("the longest token", f"{path}?{name}={token}")
    for path in ("/", "/archive/", "/puzzles/", "/keys/", "/resume/", "/zone/"):
        query = dict.fromkeys(("month", "page", "set", "board", "next", "zone"), "9" * 1200)
        yield Case("a long query", f"{path}?{urlencode(query)}")


def uploads() -> Iterator[Case]:
    """The costliest pictures and files of puzzles that are within the limits."""
    # Made in another process, or the memory that making them frees would hide what they take.
    with ProcessPoolExecutor(1, get_context("fork")) as maker:
        for name in filter(_is_wanted, [*PICTURES, *FILES]):
            yield maker.submit(_upload, name).result()._replace(must_be_read=True)


def _upload(name: str) -> Case:
    if name in PICTURES:
        return form(name, "/solve/", picture=SimpleUploadedFile("a", PICTURES[name]()))
    return form(name, "/create/", action="import", file=SimpleUploadedFile("a", FILES[name]()))


def _is_wanted(name: str) -> bool:
    return any(word in name for word in sys.argv[1:] or [""])


def _send(case: Case, results: Connection) -> None:
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (mapped + EXTRA_MEMORY,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
    client, method = Client(HTTP_HOST="localhost"), "POST" if case.body else "GET"
    held, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    response = client.generic(method, case.path, case.body, case.content_type)
    taken = time.process_time() - began
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - held
    results.send(Cost(response.status_code, taken * 1e3, len(response.content) / 1e3, grown / 1e3))


def cost_of(case: Case) -> Cost | None:
    """None if it broke a cap."""
    context = get_context("fork")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_send, args=(case, theirs))
    child.start()
    child.join()
    return ours.recv() if child.exitcode == 0 else None


def main() -> int:
    os.environ.setdefault("GROUPING_SECRET_KEY", "a key for the benchmarks alone")
    load_site()
    logging.disable(logging.ERROR)
    for path in ("/", "/solve/?example", "/create/"):  # so that no case pays for the templates
        Client(HTTP_HOST="localhost").get(path)
    solves = filter(None, map(cost_of, map(ordinary_solve, range(1, 8))))
    solve = statistics.median(cost.milliseconds for cost in solves)
    print(f"An ordinary solve: {solve:.0f} ms\n{'':52}status  solves  KB sent  MB grown")
    faults = 0
    for case in chain((case for case in cases() if _is_wanted(case.name)), uploads()):
        cost, name = cost_of(case), f"{case.path.partition('?')[0][:18]:19}{case.name:33}"
        if cost is None:
            print(f"{name}broke a cap")
            faults += 1
            continue
        status, taken, sent, grown = cost
        is_slow = status >= 400 and not case.must_be_read and taken > SOLVES_A_REFUSAL * solve
        is_fault = is_slow or status >= 500 or grown > MOST_MEGABYTES_GROWN
        print(f"{name}{status:6}{taken / solve:8.1f}{sent:9.0f}{grown:10.0f}{'  FAULT' * is_fault}")
        faults += is_fault
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
