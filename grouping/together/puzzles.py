"""Finds the puzzles that results are about, and whether this reader may see their answers."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from django.http import Http404, HttpRequest

from grouping.catalog.boards import Board, find_board
from grouping.catalog.outlines import outline_for
from grouping.engine import InputError
from grouping.engine.game import RULES, Game
from grouping.engine.results import ByPuzzle, Outline
from grouping.player import Player


class Known(NamedTuple):
    board: Board
    is_open: bool  # the reader has finished it, or holds its edit link


class KnownPuzzles:
    """Of a puzzle's versions, before and after a mend, an open one is preferred."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._open, self._closed = ByPuzzle[Board](), ByPuzzle[Board]()

    def add_edit_links(self, tokens: Iterable[str]) -> list[Board]:
        boards = self._boards(f"present/{token}" for token in tokens)
        for board in boards:
            self._open.add(outline_for(board), board)
        return boards

    def add(self, addresses: Iterable[str]) -> None:
        for board in self._boards(addresses):
            shelf = self._open if self._has_seen_answers(board) else self._closed
            shelf.add(outline_for(board), board)

    def find(self, outline: Outline) -> Known | None:
        if board := self._open.find(outline):
            return Known(board, is_open=True)
        board = self._closed.find(outline)
        return Known(board, is_open=False) if board else None

    def _boards(self, addresses: Iterable[str]) -> list[Board]:
        boards = []
        for address in dict.fromkeys(addresses):
            with suppress(Http404, InputError):
                boards.append(find_board(address))
        return boards

    def _has_seen_answers(self, board: Board) -> bool:
        player = Player.of(self._request)
        if RULES[board.puzzle.rules].reveal_on_loss and player.has_finished(board):
            return True
        saved = player.game(board)
        games = (Game(board.puzzle, each.state) for each in (saved, saved.first) if each)
        return any(game.answers_shown for game in games)
