"""The demonstration in benchmarks/serving/failover.py, with fewer games."""

import os
import shutil
import sys
from functools import partial

import pytest

from benchmarks.serving import failover, site

running_site = partial(site.running_site, GROUPING_PAGES="archive")  # which loads no solver


@pytest.fixture(autouse=True)
def _nginx():
    if sys.platform != "linux" or not shutil.which("nginx"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Needs nginx, on Linux.")


def test_no_move_is_lost_with_a_server():
    with running_site() as doomed, running_site() as survivor:
        report = failover.run(doomed, survivor, games=8)
    assert [(game.lost, game.won) for game in report.games] == [(0, True)] * 8
    assert report.served_by_survivor > report.served_by_killed > 0
    assert report.retried


def test_servers_with_different_keys_do_lose_moves():
    with running_site() as doomed, running_site(GROUPING_SECRET_KEY="other " * 10) as survivor:
        report = failover.run(doomed, survivor, games=1)
    assert any(game.lost for game in report.games)
