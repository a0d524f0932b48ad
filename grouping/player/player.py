"""The player behind a request: read once, changed as they play, and written once."""

from dataclasses import replace
from functools import cached_property

from django.http import Http404, HttpRequest, HttpResponseBase

from grouping.catalog import dailies
from grouping.catalog.boards import Board, todays_board
from grouping.engine.game import Game, State
from grouping.engine.record import Record, Result
from grouping.player import game_cookies, room
from grouping.player.friends import Friends
from grouping.player.results import Results
from grouping.storage import cookies
from grouping.storage.cookie_jar import CookieJar
from grouping.storage.saved_games import SavedGame


class Player:
    def __init__(self, request: HttpRequest) -> None:
        self.request, self.jar = request, CookieJar.of(request)
        self.friends = Friends(self.jar)
        self._games: dict[str, SavedGame] = {}

    @classmethod
    def of(cls, request: HttpRequest) -> "Player":
        if "_grouping_player" not in vars(request):
            vars(request)["_grouping_player"] = cls(request)
        player: Player = vars(request)["_grouping_player"]
        return player

    def game(self, board: Board) -> SavedGame:
        """A fresh game if they have none. Its outcome then says so if one was lost."""
        name = game_cookies.names_for(board)[0]
        if name not in self._games:
            saved = game_cookies.find(self.jar, board)
            if saved is None or saved is game_cookies.UNREADABLE:
                saved = self._recalled(board) or saved
            self._games[name] = saved or SavedGame()
        return self._games[name]

    def save(self, board: Board, saved: SavedGame, has_just_ended: bool = False) -> None:
        if has_just_ended and not board.is_authors:
            saved = replace(saved, receipt=self.results.receipt_for(board, saved))
        if saved.receipt != self.game(board).receipt:
            self._keep(self.results.including(saved.receipt))
        name = game_cookies.put(self.jar, board, saved)
        self._games[name] = saved
        if room.is_short(self.jar):
            self._keep(self.results)  # the games that go may hold the only copy of a result
            room.make_room(self.jar, spared={name, self._todays_cookie()})

    def has_finished(self, board: Board) -> bool:
        """Whether any game of theirs on this board has ended, won or lost."""
        return self.results.holds(board, self.game(board))

    @cached_property
    def results(self) -> Results:
        return Results.read(self.jar)

    @property
    def record(self) -> Record | None:
        """Of the site's series. None if there is one that cannot be read."""
        return self.results.record

    @property
    def streak(self) -> int:
        series, day = dailies.site_series(), dailies.current_day(self.request)
        return self.record.streak(series.record_day(day)) if self.record and day else 0

    def result_of(self, board: Board) -> Result | None:
        """What the record holds of a daily."""
        if not (board.day and self.record):
            return None
        return self.record.days.get(dailies.site_series().record_day(board.day))

    def bring(self, brought: Record) -> None:
        """Adds a record from another device."""
        self._keep(self.results.merged(brought))

    def write(self, response: HttpResponseBase) -> None:
        self.jar.write(response)

    def _keep(self, results: Results) -> None:
        self.results = results
        results.write(self.jar)

    def _recalled(self, board: Board) -> SavedGame | None:
        """A finished daily whose own cookie has gone, as far as the record remembers it."""
        if not (result := self.result_of(board)):
            return None
        guesses = board.puzzle.answers if result.won else ()
        state = State(
            guesses, hints=(int(result.hinted), 0, 0, 0), forgotten_misses=result.mistakes
        )
        # The puzzle's rules may have changed since.
        return SavedGame(state, recalled=True) if Game(board.puzzle, state).over else None

    def _todays_cookie(self) -> str:
        try:
            return game_cookies.names_for(todays_board(self.request))[0]
        except Http404:  # a series lists a day that it has no puzzle for
            return ""


def forget_games(request: HttpRequest, response: HttpResponseBase) -> None:
    """Deletes this browser's games and records, as for the next person who signs in on it."""
    jar = CookieJar.of(request)
    for name in jar.names():
        if name != cookies.ZONE:
            jar.delete(name)
    jar.write(response)
