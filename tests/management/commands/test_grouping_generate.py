import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from grouping.engine.formats import read_puzzles
from grouping.engine.generator import generate
from grouping.management.commands.grouping_generate import Command


def run(*arguments):
    output = StringIO()
    call_command(Command(), *map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_what_it_prints_reads_back_as_the_puzzles_of_successive_seeds(flags):
    output = run("--kind", "spelling", "--difficulty", 1, "--seed", 7, "--count", 2, *flags)
    found = read_puzzles(output.encode()).puzzles
    assert [p.layout for p in found] == [generate("spelling", 1, seed).layout for seed in (7, 8)]


def test_files_keep_the_proof(tmp_path):
    folder = tmp_path / "new"
    files = json.loads(run("--seed", "spring", "--count", 2, "--out", folder, "--json"))["files"]
    assert files == [str(folder / f"meaning-2-{seed}.json") for seed in ("spring", "spring-2")]
    (puzzle,) = read_puzzles((folder / "meaning-2-spring.json").read_bytes()).puzzles
    expected = generate("meaning", 2, "spring")
    assert (puzzle.groups, puzzle.decoys, puzzle.proved) == (expected.groups, expected.decoys, True)


def test_the_title_names_a_random_seed():
    (puzzle,) = read_puzzles(run("--json").encode()).puzzles
    assert puzzle.groups == generate("meaning", 2, puzzle.title.split("-")[-1]).groups


def test_an_edited_file_is_not_overwritten(tmp_path):
    edited = tmp_path / "meaning-2-2.txt"
    edited.write_text("mine")
    with pytest.raises(CommandError, match="already holds something else"):
        run("--seed", 1, "--count", 2, "--out", tmp_path, "--format", "text")
    assert list(tmp_path.iterdir()) == [edited]
    assert edited.read_text() == "mine"


def test_a_file_in_place_of_the_folder_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="Cannot write to"):
        run("--out", tmp_path / "file")


@pytest.mark.parametrize(
    ("option", "value"),
    [("count", 0), ("count", 1001), ("seed", "a/b"), ("difficulty", 4), ("kind", "riddle")],
)
def test_a_bad_option_is_named(option, value):
    with pytest.raises(CommandError, match=option):
        run(f"--{option}", value)
