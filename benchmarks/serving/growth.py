"""A move with a full cookie, and beside 10,000 puzzles: python -m benchmarks.serving.growth"""

import tempfile
from datetime import timedelta
from pathlib import Path
from random import Random

from django.conf import settings

from benchmarks.serving.load import compare, ratio
from benchmarks.serving.player import Player, Request, record_toggles
from benchmarks.serving.site import ENVIRONMENT, Site, running_site
from grouping.engine import daily
from grouping.engine.formats import write_text
from grouping.engine.record import KEPT_DAYS, RESULTS, Record
from grouping.storage import cookies

FILES = 10_000
OTHER_GAMES = 30  # more than the cookies have room for


def fill(folder: Path, count: int) -> str:
    folder.mkdir()
    for number in range(count):
        puzzle = daily.puzzle_on(daily.FIRST_DAY + timedelta(days=number % 100))
        (folder / f"puzzle-{number}.txt").write_text(write_text(puzzle), "utf-8")
    return str(folder)


def veteran(site: Site) -> Player:
    """A player with the longest record and as many games as the cookies hold."""
    player = Player(site.port)
    results = Random(0).choices(RESULTS, k=KEPT_DAYS)  # without a pattern to compress
    record = Record(dict(enumerate(results, 1)))
    player.cookies = {cookies.RECORD: cookies.record_code(record), cookies.ZONE: "Europe/London"}
    for number in range(1, OTHER_GAMES + 1):
        player.open(f"/puzzles/puzzle-{number}/")
        player.toggle(0)
    return player


def toggles(player: Player) -> list[Request]:
    return record_toggles(player, "/puzzles/puzzle-0/")


def main() -> None:
    settings.configure(SECRET_KEY=ENVIRONMENT["GROUPING_SECRET_KEY"])
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_site(GROUPING_PUZZLE_DIR=fill(Path(scratch, "one"), 1)) as small,
        running_site(GROUPING_PUZZLE_DIR=fill(Path(scratch, "many"), FILES)) as large,
    ):
        print(f"Start-up: {small.start_seconds:.1f} s, {large.start_seconds:.1f} s with the files")
        full = toggles(veteran(large))
        cases = {
            "one file, one game's cookie": (small, toggles(Player(small.port))),
            f"{FILES:,} files": (large, toggles(Player(large.port))),
            f"{len(full[-1].headers['Cookie']):,} bytes of cookies": (small, full),
        }
        plain, many_files, full_cookies = compare(cases)
    print(f"With the files, to without: {ratio(many_files, plain)}")
    print(f"With full cookies, to without: {ratio(full_cookies, plain)}")


if __name__ == "__main__":
    main()
