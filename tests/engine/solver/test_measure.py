from types import SimpleNamespace

import pytest

from grouping.engine.solver.features import survey
from grouping.engine.solver.measure import calibration_error, newest_quarter
from grouping.engine.solver.scorer import load_scorer
from tests.samples import GARDEN


def test_the_weights_were_trained_on_todays_features():
    scorer, seen = load_scorer(), survey(GARDEN.words)
    assert scorer.names.tolist() == seen.names
    for table, cues in seen.cues.items():
        assert scorer.weighers[table].names.tolist() == cues.names


def test_calibration_error_weighs_each_bin_by_its_size():
    fair = [(0.75, True)] * 3 + [(0.75, False)]
    assert calibration_error(fair) == 0
    assert calibration_error([*fair, (1.0, False)]) == pytest.approx(1 / 5)
    assert calibration_error([(0.9, False), (0.1, True)]) == pytest.approx(0.9)


def test_the_newest_quarter_is_of_the_dated_puzzles():
    dates = ["2024-03-01", "", "2025-01-01", "2023-01-01", "2024-01-01"]
    assert newest_quarter([SimpleNamespace(date=date) for date in dates]) == {2}
    assert newest_quarter([SimpleNamespace(date="")] * 8) == set()
