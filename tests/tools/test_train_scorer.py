import json
import sys
from dataclasses import replace

import numpy as np
import pytest

from grouping.engine.formats import puzzle_to_dict, write_text
from grouping.engine.generator import generate
from grouping.engine.solver import measure
from grouping.engine.solver.scorer import load_scorer
from tools import train_scorer
from tools.training.examples import example
from tools.training.fit import fit, surveyed
from tools.training.settings import Settings
from tools.training.sharpness import fit_sharpness


def test_a_scorer_learns_to_solve_boards_that_it_has_not_seen(tmp_path):
    boards = [example(generate("spelling", 1, seed)) for seed in range(36)]
    settings = Settings(networks=2, epochs=12, link_epochs=2, without=("shape/",))
    fit(boards[:16], [], settings).save(tmp_path / "weights.npz")
    scorer = load_scorer(tmp_path / "weights.npz")
    unseen = [surveyed(board, scorer.weighers) for board in boards[16:]]
    assert sum(measure.outcome(board, scorer).won for board in unseen) >= 14  # one epoch wins 10
    assert [scorer.has_seen(board.puzzle.tiles) for board in boards] == [True] * 16 + [False] * 20
    assert not scorer.hidden[:, np.char.startswith(scorer.names, "shape/")].any()


def test_held_out_boards_are_reported_and_never_trained_on(tmp_path, monkeypatch, capsys):
    puzzles = [generate("spelling", 1, seed) for seed in range(12)]
    archive = tmp_path / "mine.json"
    archive.write_text(json.dumps(list(map(puzzle_to_dict, puzzles))), "utf-8")
    trained_on = []

    def train(some, settings):
        trained_on.extend(puzzle.words for puzzle in some)
        return load_scorer()

    monkeypatch.setattr(train_scorer, "train", train)
    monkeypatch.setattr(sys, "argv", ["train_scorer", str(archive), "--held-out"])
    train_scorer.main()
    held_out = [puzzle.words for puzzle in puzzles if train_scorer.is_held_out(puzzle)]
    assert sorted(trained_on + held_out) == sorted(puzzle.words for puzzle in puzzles)
    assert capsys.readouterr().out.splitlines()[1].split()[:2] == ["mine", str(len(held_out))]


def test_a_scorer_that_is_sure_and_often_wrong_is_softened():
    scorer = load_scorer()
    scorer = replace(scorer, sharpness=np.zeros_like(scorer.sharpness))
    right = [measure.prepare(generate("spelling", 1, seed)) for seed in range(6)]
    # Each of these groups takes a word from every true one.
    wrong = [
        replace(board, answers=list(map(frozenset, zip(*board.answers, strict=True))))
        for board in right
    ]
    softened = replace(scorer, sharpness=fit_sharpness(right + wrong, scorer))
    for board in right:
        assert np.ptp(softened.scores(board.features)) < 0.8 * np.ptp(scorer.scores(board.features))


def test_too_small_an_archive_is_refused(tmp_path, monkeypatch, capsys):
    (tmp_path / "one.txt").write_text(write_text(generate()), "utf-8")
    monkeypatch.setattr(sys, "argv", ["train_scorer", str(tmp_path / "one.txt")])
    with pytest.raises(SystemExit):
        train_scorer.main()
    assert "the archive has 1" in capsys.readouterr().err
