"""Which parts of a board a move's response replaces. docs/architecture.md explains the design."""

from functools import lru_cache
from typing import NamedTuple, TypedDict

from django.template import Context, Template
from django.template.loader import get_template
from django.utils.translation import get_language

from grouping.engine.game import Game, Move, Outcome
from grouping.play.boss_key import Cover
from grouping.play.display import MISSES, BoardTile, Display
from grouping.play.forms import MoveForm


class Status(NamedTuple):
    tone: str
    text: str


class Regions(TypedDict):
    """The context of board/update_more.html: what changes beyond some tiles and the status."""

    stale: bool  # all of it, and any notice goes
    blocked: bool  # a notice that the browser keeps no cookies
    cover: Cover
    progress: bool  # the tally, the notes and the result
    bands: bool
    question: bool  # the one that Restart asks, which comes or goes
    whole_grid: bool
    focus_tiles: list[BoardTile]  # the cursor's tile, where it alone is redrawn to take the focus
    take_focus: bool  # even from outside the grid
    focus_result: bool


class Redraw(TypedDict):
    """The context of board/update.html. A toggle needs no more than this."""

    display: Display
    id: str
    tiles: tuple[BoardTile, ...]
    status: Status | None
    seen: str  # the form's new `wg-seen`, if it changes
    more: bool  # whether the keys of Regions are there too


class WideRedraw(Redraw, Regions):
    """The plan of a move that changes more than some tiles and the status."""


def render(parts: Redraw) -> str:
    """The response to a move, from its `plan`."""
    template = get_template("grouping/board/update.html")
    if parts["more"] or parts["seen"]:
        return template.render(dict(parts)).strip()
    compiled = template.template  # type: ignore[attr-defined]
    return _render_tiles(compiled, get_language(), parts["id"], parts["tiles"], parts["status"])


@lru_cache(maxsize=4096)
def _render_tiles(
    template: Template, language: str, id: str, tiles: tuple[BoardTile, ...], status: Status | None
) -> str:
    """Everyone's toggles on a board share about 130 answers, so each is rendered once.

    An edited template is a new object, so it does not find the old one's answers.
    """
    return template.render(Context({"id": id, "tiles": tiles, "status": status})).strip()


def plan(
    display: Display,
    before: Game,
    command: MoveForm,
    *,
    stale: bool,
    cover: Cover,
    blocked: bool,
    question: bool = False,
) -> Redraw:
    """What to redraw after a move. The keywords are as in Regions."""
    game = display.game
    progress = (game.state.guesses, game.state.hints) != (before.state.guesses, before.state.hints)
    progress |= game.over != before.over
    whole_grid = stale or game.order != before.order
    # The button that had the focus has gone, so the board must take it.
    lost_focus = cover == "off" or (question and display.outcome is Outcome.RESTARTED)
    focus = lost_focus or ((command.wants_focus or command.keeps_focus) and not game.over)
    focus_tile = focus and not whole_grid and bool(game.order)
    changed = set() if whole_grid else _changed_tiles(before, game, command.move, display.outcome)
    if focus_tile:
        changed.discard(game.state.cursor)
    announce = stale or (display.outcome is not Outcome.NONE and command.move.action != "point")
    redraw = Redraw(
        display=display,
        id=display.id,
        tiles=tuple(display.some_tiles(sorted(changed))),
        status=Status(display.tone, display.status) if announce else None,
        seen=_seen(display, command, stale),
        more=bool(progress or whole_grid or focus or cover or blocked or question),
    )
    if not redraw["more"]:
        return redraw
    focus_result = not game.order and (bool(before.order) or cover == "off")
    return WideRedraw(
        **redraw,
        stale=stale,
        blocked=blocked,
        cover=cover,
        progress=stale or progress or focus_result,
        bands=stale or (game.solved, game.revealed) != (before.solved, before.revealed),
        question=stale or question,
        whole_grid=whole_grid,
        focus_tiles=display.some_tiles([game.state.cursor] if focus_tile else []),
        # A host's page may have put the focus to other use while the move was on its way.
        take_focus=lost_focus or (focus and command.wants_focus and not display.host_page),
        focus_result=focus_result,
    )


def _seen(display: Display, command: MoveForm, stale: bool) -> str:
    """After a move the cookie names the page, which is then better evidence than a digest."""
    if command.only_looks:
        return display.seen if stale or display.page != command.page else ""
    return f"{command.page}..{display.board.edition}" if command.drawn or stale else ""


def _changed_tiles(before: Game, game: Game, move: Move, outcome: Outcome) -> set[int]:
    if game.over != before.over:
        return set(game.order)
    changed = set(game.state.selected ^ before.state.selected) | (game.locked ^ before.locked)
    for marked, was_marked in zip(game.state.marks, before.state.marks, strict=True):
        changed |= marked ^ was_marked
    if outcome in MISSES:
        changed |= game.state.selected
    if move.action == "toggle" and move.value is not None:
        changed.add(move.value)  # the browser has ticked it, even if the rules said no
    return changed.intersection(game.order)
