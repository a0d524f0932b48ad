import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from grouping.engine import InputError
from grouping.engine.formats import puzzle_from_dict, puzzle_to_dict, read_puzzles

DATA = json.loads((Path(__file__).parent / "samples" / "version-1.json").read_bytes())
PUZZLE = puzzle_from_dict(DATA)


def with_groups(**names):
    return [{names.get(name, name): value for name, value in g.items()} for g in DATA["groups"]]


EDITED = [
    {"groups": with_groups(label="category")},
    {"groups": with_groups(words="members")},
    {"groups": [g | {"words": ", ".join(g["words"])} for g in DATA["groups"]]},
    {"groups": [g | {"level": n} for n, g in enumerate(DATA["groups"])][::-1]},
    {"title": None, "name": DATA["title"]},
    {"hints": "off"},
    {"rules": "Strict"},
    {"layout": [DATA["layout"][n : n + 4] for n in range(0, 16, 4)]},
]


@pytest.mark.parametrize("change", EDITED)
def test_the_strict_reader_guesses_nothing(change):
    with pytest.raises(InputError):
        puzzle_from_dict(DATA | change)


@pytest.mark.parametrize("change", EDITED)
def test_a_file_that_someone_edited_still_opens_whole(change):
    found = read_puzzles(json.dumps(DATA | change).encode())
    assert (list(map(puzzle_to_dict, found.puzzles)), found.problems) == ([DATA], [])


def test_a_program_may_add_names_of_its_own():
    assert puzzle_from_dict(DATA | {"id": 7}) == PUZZLE


def test_a_lost_group_is_not_a_smaller_shape():
    with pytest.raises(InputError, match="needs 4 groups, and this has 3"):
        puzzle_from_dict(DATA | {"groups": DATA["groups"][:3], "layout": []})


def test_a_daily_loads_no_forgiving_reader():
    program = """
import sys
from grouping.engine import daily
daily.puzzle_on(daily.FIRST_DAY)
print(*sys.modules)
"""
    root = Path(__file__).parents[3]
    loaded = set(
        subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).split()
    )
    ours = {name.split(".")[3] for name in loaded if name.startswith("grouping.engine.formats.")}
    assert ours == {"own_format", "dates", "drafts", "fields", "limits", "places"}
    assert not loaded & {"numpy", "openpyxl", "odfdo", "yaml", "pyjson5"}


def test_language_intro_and_classroom_are_kept():
    puzzle = replace(PUZZLE, language="es", intro="¡Suerte!", classroom=True)
    assert puzzle_from_dict(puzzle_to_dict(puzzle)) == puzzle
    assert not {"language", "intro", "classroom"} & set(puzzle_to_dict(PUZZLE))
