import io
import json
import sys

import pytest
from django.core.management import CommandError, call_command

FAIR = """Trees: oak, elm, birch, palm
Body parts: elbow, knee, ankle, chin
Planets: mars, venus, saturn, neptune
___ ball: base, basket, snow, meat
"""


@pytest.fixture
def file(tmp_path):
    def write(text, name="puzzle.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def test_says_what_is_proved_and_what_is_estimated(file, capsys):
    call_command("grouping_check", file(FAIR))
    out = capsys.readouterr().out
    assert "Proved: the known categories and rules allow one solution." in out
    assert "Proved: palm also fits “Body parts”." in out
    assert "Estimated: " in out


def test_a_rival_is_advice_and_no_error(file, capsys):
    call_command("grouping_check", file(FAIR.replace("ankle", "gum")), "--json")
    (checked,) = json.loads(capsys.readouterr().out)["files"]
    advice = checked["puzzles"][0]["advice"]
    assert checked["errors"] == []
    assert advice["rival_proved"]
    assert {"label": "Trees", "words": ["oak", "elm", "birch", "gum"]} in advice["rival"]


def test_says_which_label_misfits_and_why_the_solver_did_not_play(file, capsys):
    text = "Shape: 3 groups of 3\nPlanets: Nile, Thames, Seine\n"
    text += "Trees: oak, elm, spoon\nFish: cod, eel, tuna"
    call_command("grouping_check", file(text))
    out = capsys.readouterr().out
    assert "Estimated: the label “Planets” does not fit its words." in out
    assert "list for “Trees” lacks spoon." in out
    assert "The solver did not play: it knows only groups of four words." in out


def test_errors_fail_the_run_without_stopping_it(file, capsys):
    broken = file(FAIR.replace("ankle", "OAK") + "\n" + FAIR, "two.txt")
    with pytest.raises(CommandError, match="2 errors found") as raised:
        call_command("grouping_check", "absent.txt", broken, file(FAIR), "--json", "--errors-only")
    absent, two, fair = json.loads(capsys.readouterr().out)["files"]
    assert raised.value.returncode == 1
    assert "No such file" in absent["errors"][0]
    assert "“oak” is in both group 1" in two["errors"][0]
    assert [len(each["puzzles"]) for each in (absent, two, fair)] == [0, 1, 1]
    assert fair["puzzles"][0]["advice"] is None


def test_reads_standard_input_as_bytes(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FAIR.encode("utf-16"))))
    call_command("grouping_check", "-", "--errors-only")
    assert capsys.readouterr().out == "standard input: 1 playable puzzle\n"


def test_a_file_over_the_limit_is_refused(file, capsys):
    with pytest.raises(CommandError):
        call_command("grouping_check", file(FAIR + " " * (5 << 20)))
    assert "over the limit of 5 MB" in capsys.readouterr().out


def test_output_that_cannot_hold_a_word_gets_an_escape(file, monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", out)
    call_command("grouping_check", file(FAIR.replace("oak", "chêne")))
    assert rb"ch\xeane" in out.buffer.getvalue()
