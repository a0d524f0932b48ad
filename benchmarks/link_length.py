"""How long the links to some puzzles are: python -m benchmarks.link_length FILE..."""

import os
import statistics
import sys
from pathlib import Path

import django

from grouping.engine.formats import read_puzzles
from grouping.storage import sealed_links

SITE = "https://puzzles.example.org"


def main(paths: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    for path in map(Path, paths):
        puzzles = read_puzzles(path.read_bytes()).puzzles
        links = [f"{SITE}/p/{sealed_links.seal(puzzle)}/" for puzzle in puzzles]
        lengths = [len(link) for link in links]
        longest_run = max(len(run) for link in links for run in link.split("-"))
        print(
            f"{path.name}: {len(links)} links, median {statistics.median(lengths):.0f}, "
            f"longest {max(lengths)}, longest run without a hyphen {longest_run}"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
