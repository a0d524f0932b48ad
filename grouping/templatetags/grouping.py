from django import template
from django.template import Context
from django.template.loader import render_to_string

from grouping.conf import get_config
from grouping.engine import InputError, Puzzle
from grouping.play.embedding import embed

register = template.Library()


@register.simple_tag(takes_context=True)
def grouping_board(context: Context, puzzle: str | Puzzle = "daily") -> str:
    """A board: "classic", "daily", the name of one of the site's puzzles, or a Puzzle."""
    try:
        return render_to_string("grouping/board/embedded.html", embed(context, puzzle))
    except InputError as error:  # a slip in a puzzle file should not take the host's page down
        return render_to_string("grouping/board/faulty.html", {"fault": str(error)})


@register.simple_tag
def grouping_htmx_version() -> int:
    return int(get_config()["HTMX_VERSION"])
