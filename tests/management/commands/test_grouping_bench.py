import json
import sys
from dataclasses import replace
from io import BytesIO, StringIO, TextIOWrapper

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from grouping.engine import Group, Puzzle
from grouping.engine.formats import puzzle_to_dict, write_text
from grouping.engine.generator import generate
from grouping.engine.solver.scorer import fingerprint, load_scorer
from grouping.management.commands import grouping_bench
from tests.samples import CLASSIC_ANSWERS, GARDEN

PLAIN = Puzzle([Group(words[0], words) for words in CLASSIC_ANSWERS])
SENSELESS = Puzzle([Group(words[0], words) for words in zip(*CLASSIC_ANSWERS, strict=True)])
ARCHIVE = json.dumps(
    [
        puzzle_to_dict(replace(puzzle, date=f"2030-01-0{day}"))
        for day, puzzle in enumerate([GARDEN, PLAIN, PLAIN, SENSELESS], 1)
    ]
).encode()


@pytest.fixture
def run(monkeypatch):
    def with_input(*arguments, given=ARCHIVE):
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(given)))
        output, errors = StringIO(), StringIO()
        call_command(grouping_bench.Command(), *arguments, stdout=output, stderr=errors)
        return output.getvalue(), errors.getvalue()

    return with_input


def test_it_reports_all_boards_and_the_newest_quarter(run):
    output, progress = run("-", "--json")
    report = json.loads(output)
    assert (report["all"]["boards"], report["all"]["win_rate"]) == (4, 0.75)
    assert (report["newest_quarter"]["boards"], report["newest_quarter"]["win_rate"]) == (1, 0)
    assert report["newest_quarter"]["calibration_error"] > 0.5
    assert report["all"]["in_training_set"] == 0
    assert "Played 4 of 4, won 3" in progress


def test_it_warns_of_boards_that_the_scorer_was_trained_on(run, monkeypatch, tmp_path):
    trained = replace(load_scorer(), trained_on=np.array([fingerprint(GARDEN.words)]))
    monkeypatch.setattr(grouping_bench, "load_scorer", lambda: trained)
    (tmp_path / "archive.json").write_bytes(ARCHIVE)
    output, _ = run(str(tmp_path / "archive.json"))
    assert "trained on 1 of these 4 boards" in output
    assert output.splitlines()[3].split()[:3] == ["unseen", "3", "66.7%"]


def test_bad_input_is_named(run, tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        run(str(tmp_path / "missing.json"))
    with pytest.raises(CommandError, match="empty"):
        run("-", given=b"")


def test_a_folder_gives_a_row_for_each_board_and_skips_what_cannot_be_played(run, tmp_path):
    (tmp_path / "archive.json").write_bytes(ARCHIVE)
    (tmp_path / "empty.txt").touch()
    (tmp_path / "small.txt").write_text(write_text(generate(seed=1, shape=(3, 3))), "utf-8")
    output, errors = run(str(tmp_path), "--json")
    report = json.loads(output)
    rows = [(row["file"], row["date"][-1], row["won"]) for row in report["boards"]]
    assert rows == [("archive.json", day, day != "4") for day in "1234"]
    assert report["skipped"] == 2
    assert "empty.txt: " in errors
    assert "small.txt: The solver plays only groups of four" in errors


@pytest.mark.parametrize("kind", ["meaning", "spelling"])
def test_it_warns_of_our_own_boards_even_as_plain_text(run, kind):
    output, _ = run("-", given=write_text(generate(kind, seed=1)).encode())
    assert "1 of these 1 boards are made of the solver's own categories" in output
    assert "own categories" not in run("-", given=write_text(SENSELESS).encode())[0]
