"""The word-grouping command and the servers, as processes on loopback."""

import json
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
from bs4 import BeautifulSoup

from benchmarks.serving.player import Player, Request
from benchmarks.serving.site import HOST, free_port, kill
from grouping.standalone.cli import COMMANDS
from tests.samples import GARDEN

COMMAND = ("-m", "grouping.standalone")
FETCHED_AT_ONCE = "script, link[rel=stylesheet], link[rel=icon]"
PRIVATE = "Zanzibar"


@pytest.fixture
def serving(environment, tmp_path):
    """Runs a server until the block ends. Its output is in tmp_path / "log".

    Unless GROUPING_PAGES is given, it has only the classic, and so loads no solver.
    """

    @contextmanager
    def run(*arguments, **variables):
        port = free_port()
        with open(tmp_path / "log", "w") as log:
            process = subprocess.Popen(
                [sys.executable, *(argument.format(port=port) for argument in arguments)],
                cwd=tmp_path,
                env=environment | {"PORT": str(port), "GROUPING_PAGES": "classic"} | variables,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            for _ in range(1200):
                assert process.poll() is None, (tmp_path / "log").read_text()
                with suppress(OSError), socket.create_connection((HOST, port)):
                    break
                time.sleep(0.1)
            player = Player(port)
            yield player
            player.connection.close()
            process.send_signal(signal.SIGTERM)
            process.wait(60)
        finally:
            kill(process)

    return run


def get(player, path, **headers):
    return player.send(Request("GET", path, {k.replace("_", "-"): v for k, v in headers.items()}))


def mention_private_things(player):
    for path in ("/p/%s/", "/review/p/%s/", "/create/%s/", "/resume/?next=/p/%s/"):
        get(player, path % PRIVATE, Cookie=f"wg_record={PRIVATE}")
    player.send(player.request("POST", "/solve/", f"words={PRIVATE}"))
    for malformed in ("GET /p/%s/ cut HTTP/1.1", "GET / HTTP/1.1\r\nCookie wg=%s"):
        with socket.create_connection((HOST, player.connection.port)) as raw:
            raw.sendall(f"{malformed % PRIVATE}\r\n\r\n".encode())
            raw.recv(100)


def test_serve_plays_and_a_game_outlives_a_restart(serving, tmp_path):
    with serving(*COMMAND, "serve", GROUPING_PAGES="") as player:
        page = BeautifulSoup(player.open("/classic/"), "html.parser")
        player.toggle(5)
        files = [tag.get("src") or tag["href"] for tag in page.select(FETCHED_AT_ONCE)]
        sent = player.expect(player.request("GET", "/classic/")).bytes_sent
        for path in files:
            assert re.search(r"\.[0-9a-f]{12}\.", path)
            response = get(player, path, Accept_Encoding="gzip, br")
            assert "immutable" in response.headers["Cache-Control"]
            sent += response.bytes_sent
        assert any("htmx" in path for path in files)
        assert sent <= 26_000
        mention_private_things(player)
    log = (tmp_path / "log").read_text()
    assert "GET grouping:shared 404" in log
    assert "Invalid request" in log
    assert PRIVATE not in log
    assert (tmp_path / ".local/state/word-grouping/secret-key").exists()
    assert not list((tmp_path / "tmp").iterdir())

    with serving(*COMMAND, "serve", "--workers=1", "--port={port}", PORT="1") as again:
        again.cookies = player.cookies
        again.open("/classic/")
        assert again.ticked == {5}


def test_windows_and_macos_get_a_server_that_never_forks(serving, tmp_path):
    script = (
        "import os; from grouping.standalone import cli; del os.fork;"
        "cli.CAN_FORK = False; cli.main()"
    )
    with serving("-c", script, "serve", GROUPING_PAGES="classic solve") as player:
        player.open("/classic/")
        player.toggle(5)
        player.open("/classic/")
        assert player.ticked == {5}
        words = ",".join(GARDEN.words)
        assert player.send(player.request("POST", "/solve/", f"words={words}")).status == 200
        mention_private_things(player)
    assert "GET grouping:shared 404" in (tmp_path / "log").read_text()
    assert PRIVATE not in (tmp_path / "log").read_text()
    assert not list((tmp_path / "tmp").iterdir())


def test_plain_gunicorn_serves_production(serving, production, tmp_path):
    gunicorn = ("-m", "gunicorn", f"--bind={HOST}:{{port}}", "grouping.standalone.wsgi")
    del production["GROUPING_ENV"]
    with serving(*gunicorn, **production, GROUPING_PROXY_HEADER="X-Scheme") as player:
        assert get(player, "/healthz").status == 200
        assert get(player, "/").status == 400
        plain = get(player, "/", Host="words.example.org")
        assert plain.headers["Location"] == "https://words.example.org/"
        secure = get(player, "/", Host="words.example.org", X_Scheme="https")
        assert secure.status == 200
        assert secure.headers["Strict-Transport-Security"] == "max-age=3600"
        mention_private_things(player)
    assert "Invalid request" in (tmp_path / "log").read_text()
    assert PRIVATE not in (tmp_path / "log").read_text()


def test_runserver_logs_no_private_thing(serving, tmp_path):
    runserver = ("-m", "django", "runserver", "--noreload", f"{HOST}:{{port}}")
    variables = {"DJANGO_SETTINGS_MODULE": "grouping.standalone.settings", "GROUPING_PAGES": ""}
    with serving(*runserver, **variables) as player:
        mention_private_things(player)
        assert get(player, "/static/grouping/board.css").status == 200
    log = (tmp_path / "log").read_text()
    assert "django.server: GET grouping:resume 303" in log
    assert PRIVATE not in log


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"GROUPING_ENV": "production"}, "needs a key in GROUPING_SECRET_KEY"),
        ({"GROUPING_PUZZLE_DIR": "missing"}, "grouping.E013"),
        ({"PORT": "http"}, "not a number from 1 to 65535"),
    ],
)
def test_serve_says_why_it_will_not_start(python, variables, message):
    done = python(*COMMAND, "serve", **{"PORT": str(free_port())} | variables)
    assert done.returncode
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_serve_says_that_its_port_is_taken(python):
    with socket.create_server((HOST, 0)) as taken:
        done = python(*COMMAND, "serve", PORT=str(taken.getsockname()[1]))
    assert done.returncode
    assert "Choose another" in done.stderr
    assert not done.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help_under_its_own_name(python, command):
    assert python(*COMMAND, command, "--help").stdout.startswith(f"usage: word-grouping {command}")


def test_solve_needs_no_key_and_leaves_none(python, tmp_path):
    other_project = {"DJANGO_SETTINGS_MODULE": "other.settings", "GROUPING_ENV": "production"}
    done = python(*COMMAND, "solve", "-", "--json", input="\n".join(GARDEN.tiles), **other_project)
    assert done.returncode == 0, done.stderr
    groups = json.loads(done.stdout)["groups"]
    assert sorted(word for group in groups for word in group["words"]) == sorted(GARDEN.words)
    assert not (tmp_path / ".local").exists()


@pytest.mark.parametrize("command", ["solve", "check"])
def test_an_emoji_is_printed_where_the_output_cannot_hold_it(python, tmp_path, command):
    words = ["🐙", *GARDEN.words[1:]]
    lines = "\n".join(f"Set {n}: {', '.join(words[n : n + 4])}" for n in range(0, 16, 4))
    (tmp_path / "in.txt").write_text("\n".join(words) if command == "solve" else lines, "utf-8")
    done = python(*COMMAND, command, "in.txt", PYTHONIOENCODING="cp1252", PYTHONUTF8="0")
    assert (done.returncode, "\\U0001f419" in done.stdout) == (0, True), done.stderr
