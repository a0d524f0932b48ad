import sys

import numpy as np
import pytest

from grouping.engine.formats import write_text
from grouping.engine.generator import generate
from grouping.engine.solver import measure
from grouping.engine.solver.features import survey
from grouping.engine.solver.scorer import load_scorer
from tools import train_scorer
from tools.training.fit import Settings, fit


def test_a_scorer_learns_to_solve_boards_that_it_has_not_seen(tmp_path):
    boards = [measure.prepare(generate("meaning", 1, seed)) for seed in range(24)]
    names = survey(boards[0].puzzle.words).names
    settings = Settings(networks=2, epochs=6, without=("shape/",))
    fit(boards[:16], [], names, settings).save(tmp_path / "weights.npz")
    scorer = load_scorer(tmp_path / "weights.npz")
    assert sum(measure.outcome(board, scorer).won for board in boards[16:]) >= 6
    assert [scorer.has_seen(board.puzzle.tiles) for board in boards] == [True] * 16 + [False] * 8
    assert not scorer.hidden[:, np.char.startswith(scorer.names, "shape/")].any()


def test_held_out_boards_are_never_trained_on(monkeypatch):
    puzzles = [generate("spelling", 1, seed) for seed in range(12)]
    left_out = []

    def train(some, settings):
        left_out.append([at for at, puzzle in enumerate(puzzles) if puzzle not in some])
        return load_scorer()

    monkeypatch.setattr(train_scorer, "train", train)
    report = train_scorer.held_out_report(puzzles, Settings())
    assert left_out == [[0, 3, 6], [9, 10, 11]]
    assert [line.split()[-6] for line in report.splitlines()[1:]] == ["6", "3", "3"]


def test_too_small_an_archive_is_refused(tmp_path, monkeypatch, capsys):
    (tmp_path / "one.txt").write_text(write_text(generate()), "utf-8")
    monkeypatch.setattr(sys, "argv", ["train_scorer", str(tmp_path / "one.txt")])
    with pytest.raises(SystemExit):
        train_scorer.main()
    assert "the archive has 1" in capsys.readouterr().err
