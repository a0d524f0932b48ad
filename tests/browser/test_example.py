"""The example newspaper, started by its one command and used by an editor and a member."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from grouping.engine.formats import read_puzzles
from tests.browser.driver import Driver
from tests.samples import answers_of

ROOT = Path(__file__).parents[2]
SEEDED = read_puzzles((ROOT / "example/newspaper/first-puzzles.txt").read_bytes()).puzzles


@pytest.fixture(scope="module")
def newspaper(tmp_path_factory):
    """Its address, and the editor's password."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-u", ROOT / "example/manage.py", "start", f"--port={port}"]
    variables = {"NEWSPAPER_DATA": str(tmp_path_factory.mktemp("data")), "PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as site:
        try:
            password = site.stdout.readline().split()[-1]
            assert any(f":{port}" in line for line in site.stdout)
            yield f"http://127.0.0.1:{port}", password
        finally:
            site.terminate()


def test_a_member_plays_in_german_and_joins_the_leaderboard(page, newspaper, violations):
    url, _ = newspaper
    page.goto(f"{url}/beitreten/")
    page.fill("[name=username]", "mitglied")
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", "vier-mal-vier")
    page.get_by_role("button", name="Beitreten").click()
    board = Driver(page)
    board.ready()
    answers = answers_of(SEEDED[2])
    for guess in [[group[0] for group in answers], *answers]:
        board.tap(*board.selected)
        board.guess(guess)
    result = page.locator("pre").inner_text()
    assert result.startswith("Campus-Quartett: Nr. 3: Prüfungszeit")
    assert result.endswith(f"{url}/")
    for path in ("/quartett/", "/quartett/archive/", "/quartett/stats/"):
        page.goto(url + path)
        expect(page.get_by_role("link", name="Campus-Kurier")).to_be_visible()
        assert not any(word in board.text for word in ("Word Grouping", "Archive", "Streak"))
        assert violations(page) == []
    assert page.request.get(f"{url}/quartett/solve/").status == 404
    page.get_by_role("link", name="Bestenliste").click()
    assert page.locator("tbody tr").inner_text().split() == ["1", "mitglied", "1", "950"]


def test_an_editor_previews_next_weeks_puzzle(page, newspaper):
    url, password = newspaper
    page.goto(f"{url}/admin/grouping_desk/scheduledpuzzle/")
    page.fill("[name=username]", "redaktion")
    page.fill("[name=password]", password)
    page.keyboard.press("Enter")
    page.locator("tr", has_text=SEEDED[3].title).locator(".field-preview a").click()
    board = Driver(page)
    board.ready()
    board.guess(answers_of(SEEDED[3])[0])
    page.reload()
    expect(page.get_by_role("main")).to_contain_text(SEEDED[3].groups[0].label)
