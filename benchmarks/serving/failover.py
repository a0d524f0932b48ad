"""Kills one of two servers behind nginx amid 200 games: python -m benchmarks.serving.failover

Each player follows their game in the engine too, and compares after every acknowledged move.
"""

import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import IncompleteRead
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.serving.player import Player
from benchmarks.serving.site import HOST, Site, free_port, listening, running_site
from grouping.engine import daily
from grouping.engine.game import Game, Move, play
from grouping.storage.cookie_jar import GAME_PREFIX
from grouping.storage.game_packing import unpack_game

GAMES = 200
PAGE = f"/daily/{daily.FIRST_DAY}/"
PUZZLE = daily.puzzle_on(daily.FIRST_DAY)
_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit;
events { worker_connections 2048; }
http {
  client_body_temp_path body; proxy_temp_path proxy;
  fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  log_format tries $upstream_addr;
  access_log tries.log tries;
  upstream grouping { server %(first)s; server %(second)s; keepalive 16; }
  server {
    listen %(front)s;
    location / {
      proxy_pass http://grouping;
      proxy_http_version 1.1;
      proxy_set_header Connection "";
      proxy_set_header Host $http_host;
      proxy_next_upstream error timeout non_idempotent;
    }
  }
}
"""


class Played(NamedTuple):
    acknowledged: int
    cut_short: int
    lost: int
    won: bool


class Report(NamedTuple):
    games: list[Played]
    served_by_killed: int
    served_by_survivor: int
    retried: int


def script(seed: int) -> list[Move]:
    """A mistake, a shuffle, and then the four groups in some order."""
    random = Random(seed)
    wrong = [random.choice(sorted(answer)) for answer in PUZZLE.answers]
    moves = [*(Move("toggle", tile) for tile in wrong), *map(Move, ["submit", "clear", "shuffle"])]
    for answer in random.sample(PUZZLE.answers, len(PUZZLE.answers)):
        moves += [*(Move("toggle", tile) for tile in answer), Move("submit")]
    return moves


def game_cookies(player: Player) -> list[str]:
    return [value for name, value in player.cookies.items() if name.startswith(GAME_PREFIX)]


def play_game(port: int, seed: int, after_move: Callable[[], None]) -> Played:
    """Raises RuntimeError if a move gets an error status."""
    player, game, moves = Player(port), Game(PUZZLE), script(seed)
    lost = cut = 0
    player.open(PAGE)
    for move in moves:
        try:
            player.move(move.action if move.value is None else f"{move.action}:{move.value}")
        except IncompleteRead:
            # The server died after its headers, too late for nginx to ask the other. A browser
            # keeps the cookie, and the board asks the player to reload.
            cut += 1
            player.connection.close()
            player.open(PAGE)
        game = Game(PUZZLE, play(game, move)[0])
        player.ticked = set(game.state.selected)
        saved = [unpack_game(value.partition(".")[0]).saved for value in game_cookies(player)]
        lost += [each.state for each in saved] != [game.state]
        after_move()
    text = " ".join(re.sub("<[^>]*>", "", player.open(PAGE)).split())
    return Played(
        len(moves) - cut, cut, lost, "Score: 1,000" in text and "Mistakes: 1 of 4" in text
    )


@contextmanager
def nginx(first: Site, second: Site, folder: Path) -> Iterator[int]:
    ports = {"first": first.port, "second": second.port, "front": free_port()}
    addresses = {name: f"{HOST}:{port}" for name, port in ports.items()}
    (folder / "nginx.conf").write_text(_NGINX % addresses)
    with listening(
        ["nginx", "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"], ports["front"]
    ):
        yield ports["front"]


def run(doomed: Site, survivor: Site, games: int) -> Report:
    """Plays all the games at once, and kills `doomed` when half of their moves are made."""
    made, halfway = count(), games * len(script(0)) // 2

    def after_move() -> None:
        if next(made) == halfway:
            doomed.kill()

    with tempfile.TemporaryDirectory() as folder:
        with nginx(doomed, survivor, Path(folder)) as port, ThreadPoolExecutor(games) as pool:
            played = list(pool.map(lambda seed: play_game(port, seed, after_move), range(games)))
        tries = Path(folder, "tries.log").read_text().splitlines()
    return Report(
        played,
        served_by_killed=sum(line.endswith(f":{doomed.port}") for line in tries),
        served_by_survivor=sum(line.endswith(f":{survivor.port}") for line in tries),
        retried=sum("," in line for line in tries),
    )


def main() -> None:
    with running_site() as doomed, running_site() as survivor:
        report = run(doomed, survivor, GAMES)
    acknowledged, cut_short, lost, won = map(sum, zip(*report.games, strict=True))
    print(
        f"{acknowledged:,} moves acknowledged, {cut_short} cut short, {lost} lost; "
        f"{won} of {GAMES} games won as planned\n"
        f"The killed server answered {report.served_by_killed:,} requests and the other "
        f"{report.served_by_survivor:,}, {report.retried} of them after the first had failed"
    )
    sys.exit(bool(lost) or won < GAMES)


if __name__ == "__main__":
    main()
