import io
import json

import pytest
from django.core.management import CommandError, call_command

from grouping.engine import solver
from tests.engine.screenshot.sketches import saved, sketch

TREES = ["OAK", "MAPLE", "BIRCH", "WILLOW"]
PLANETS = ["MARS", "VENUS", "SATURN", "NEPTUNE"]
INSTRUMENTS = ["VIOLIN", "FLUTE", "TRUMPET", "FRENCH HORN"]
GROUPS = [TREES, PLANETS, INSTRUMENTS]
WORDS = [word for row in zip(*GROUPS, strict=True) for word in row]


@pytest.fixture
def run(monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        call_command("grouping_solve", *map(str, arguments), stdout=(out := io.StringIO()))
        return json.loads(out.getvalue()) if "--json" in arguments else out.getvalue()

    return run


def answers(run, *lines):
    """What the interactive mode says to each line."""
    return run("-i", *WORDS, stdin="\n".join(lines)).split("> ")[1 : len(lines) + 1]


def named(text):
    return {word for word in WORDS if word in text}


def test_reads_arguments_a_file_or_standard_input(run, tmp_path):
    (file := tmp_path / "board.txt").write_text("\r\n".join(WORDS), encoding="utf-16")
    line = ", ".join(WORDS)
    data = run(*WORDS, "--json")
    assert data["words"] == WORDS
    assert sorted(sorted(g["words"]) for g in data["groups"]) == sorted(map(sorted, GROUPS))
    for arguments in ([file], [line], line.split(), ["-"]):
        assert run(*arguments, "--json", stdin=line) == data


def test_prints_groups_from_the_easiest_and_the_next_guess(run):
    text = run(*WORDS)
    assert text.index("Easy ") < text.index("Medium ") < text.index("Hard ")
    assert "Runners-up" in text
    assert named(text.partition("Try next:")[2]) in map(set, GROUPS)


def test_why_adds_the_reasoning_and_a_row_of_the_heat_map_for_each_word(run):
    text = run(*WORDS, "--why")
    assert text.count("surest pair") == 3
    assert sum("\\" in line for line in text.splitlines()) == len(WORDS)


@pytest.mark.parametrize(("count", "told"), [(1, 0), (2, 1), (3, 2), (4, 4), (6, 5), (10**9, 12)])
def test_hints_spoil_no_more_than_was_asked(run, count, told):
    assert len(named(run(*WORDS, "--hints", count))) == told
    data = run(*WORDS, "--hints", count, "--json")
    assert len(data["hints"]) == min(count, 12)
    assert len(named(json.dumps(data | {"words": []}))) == told


def test_takes_feedback_in_order_with_commas_and_spaces_in_tiles(run):
    words = [*WORDS[:8], "20,000", "20", "ICE CREAM", "ICE"]
    flags = ["--one-away", "oak maple mars venus", "--correct", "20,000,20, ice cream, ice"]
    with pytest.raises(CommandError, match=r"at odds: guess 1 .* guess 3 "):
        run(*words, *flags, "--wrong", "OAK,MAPLE,MARS,VENUS")
    data = run(*words, *flags[2:], "--wrong", "oak maple mars venus", "--json")
    assert [guess["feedback"] for guess in data["guesses"]] == ["correct", "wrong"]
    assert [set(g["words"]) for g in data["groups"] if g["confirmed"]] == [set(words[8:])]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give the words"),
        (WORDS[1:], "has 11"),
        (["no-such-file.txt"], "Cannot read no-such-file.txt"),
        (["-"], "10 KB"),
        (["word, " * 5000], "10 KB"),
        ([*WORDS, "--hints", "0"], "1 or more"),
        ([*WORDS, "--wrong", "OAK,MAPLE,PINE,MARS"], "wrong at “pine"),
        ([*WORDS, "--wrong", "OAK,MAPLE,MARS"], "it has 3"),
        ([*WORDS, "--wrong", "OAK,OAK,MARS,VENUS"], "different"),
        ([*WORDS, "--correct", "OAK,MAPLE,BIRCH,?"], "cannot have been correct"),
        (["-", "-i"], "conversation"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments, stdin="word " * 20_000)


def test_says_what_it_read_apart_from_the_answer(run, capsys):
    run(*WORDS, "--json")
    assert capsys.readouterr().err == f"12 words were read: {' | '.join(WORDS)}\n"


def test_a_question_mark_stands_for_a_solved_word(run):
    data = run(*WORDS, "--one-away", "oak, ?, maple, mars", "--json")
    assert any({"OAK", "MAPLE", "MARS"} <= set(group["words"]) for group in data["groups"])


def test_an_emoji_does_not_crash_a_terminal_that_lacks_it():
    out = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    call_command("grouping_solve", "🎻", *WORDS[1:], stdout=out, stderr=out)
    out.seek(0)
    assert "\\U0001f3bb" in out.read().partition("Easy")[2]


def test_the_model_flag_outranks_the_setting(run, settings, monkeypatch):
    settings.GROUPING = {"SOLVER_MODEL": "the-sites"}
    real, models = solver.solve, []
    monkeypatch.setattr(solver, "solve", lambda *a, model: models.append(model) or real(*a))
    run(*WORDS)
    run(*WORDS, "--model", "mine")
    assert models == ["the-sites", "mine"]


def test_interactive_hints_come_a_step_at_a_time(run):
    said = answers(run, "hint", "hint", "hint", "hint", "correct", "correct")
    assert [len(named(text)) for text in said[:5]] == [0, 1, 2, 4, 4]
    assert "1. " in said[4]
    assert "name the four words" in said[5]


def test_interactive_feedback_undo_and_ending(run):
    said = answers(run, "solve", "one away", "undo", "correct", "correct", "correct")
    assert said[1].partition("Try next")[2] != said[0].partition("Try next")[2]
    assert said[2].endswith(said[0])
    assert "Every group is confirmed" in said[5]


def test_interactive_mistakes_do_not_end_the_conversation(run):
    trees = ", ".join(TREES)
    lines = [
        "what",
        "undo",
        f"wrong {trees}",
        f"correct {trees}",
        "undo 1",
        "guess",
        "quit",
        "hint",
    ]
    said = answers(run, *lines)
    assert "The commands are" in said[0]
    assert "no such guess" in said[1]
    assert "at odds" in said[3]
    assert said[4].strip() == f"1. {trees}: Correct"
    assert named(said[5]) in (set(PLANETS), set(INSTRUMENTS))
    assert said[6:] == [""]


def test_interactive_asks_for_the_words(run):
    assert "Try next" in run("-i", stdin="\n".join([*WORDS, "", "guess"]))


def test_reads_a_screenshot_and_names_doubtful_tiles(run, tmp_path, capsys):
    words = [*WORDS[:7], "I"]
    (file := tmp_path / "board").write_bytes(saved(sketch(words), "JPEG"))
    assert run(file, "--json")["words"] == words
    assert capsys.readouterr().err.endswith("This may be misread: I\n")
    file.write_bytes(saved(sketch([*WORDS[:7], ""])))
    with pytest.raises(CommandError, match=r"OAK, MARS, .*, \?\?\?"):
        run(file)


def test_a_picture_that_may_be_cut_is_not_solved_and_its_words_are_listed(run, tmp_path):
    (file := tmp_path / "board").write_bytes(saved(sketch(WORDS).crop((0, 0, 560, 1000))))
    with pytest.raises(CommandError, match=r"column .* cut off.*OAK, MARS, VIOLIN"):
        run(file)


def test_unquoted_tiles_of_two_words_are_joined(run):
    tiles = [*WORDS, "ICE CREAM", "HOT DOG", "APPLE PIE", "PIZZA"]
    assert run(*" ".join(tiles).split(), "--json")["words"] == tiles


def test_names_the_link_of_the_last_four(run):
    assert "trees" in run(" ".join(TREES)).lower()


def test_a_screenshot_without_the_extra_says_what_to_install(run, tmp_path, monkeypatch):
    monkeypatch.setattr("grouping.engine.screenshot.can_read_screenshots", lambda: False)
    (file := tmp_path / "board.png").write_bytes(saved(sketch()))
    with pytest.raises(CommandError, match=r"pip install .*\[ocr\]"):
        run(file)
