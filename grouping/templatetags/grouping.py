from typing import Any

from django import template
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from grouping.conf import get_config
from grouping.engine import InputError, Puzzle
from grouping.play.embedding import NotOutError, embed
from grouping.play.hosted_pages import hosted_page

register = template.Library()


@register.simple_tag(takes_context=True)
def grouping_board(context: Context, puzzle: str | Puzzle = "daily", preview: bool = False) -> str:
    """A board: "daily", any address, the name of one of the site's puzzles, or a Puzzle.

    A preview of a Puzzle is a game of its own, which is not recorded.
    """
    try:
        return render_to_string("grouping/board/embedded.html", embed(context, puzzle, preview))
    except NotOutError as notice:
        return render_to_string("grouping/board/not_begun.html", {"next_due": str(notice)})
    except InputError as error:  # a slip in a puzzle file should not take the host's page down
        return render_to_string("grouping/board/faulty.html", {"fault": str(error)})


@register.simple_tag
def grouping_htmx_version() -> int:
    return int(get_config()["HTMX_VERSION"])


@register.simple_tag
def grouping_config() -> dict[str, Any]:
    """The GROUPING setting with its defaults, for NAME, PAGES and the like."""
    return get_config()


@register.simple_tag(takes_context=True)
def grouping_hosted_page(context: Context) -> str:
    """The parts that base.html has drawn, inside the site's BASE_TEMPLATE."""
    return hosted_page(context)


@register.simple_block_tag
def grouping_part(content: str) -> SafeString:
    """Gives a piece of a template a name: {% grouping_part as name %}...{% endgrouping_part %}."""
    return mark_safe(content.strip())
