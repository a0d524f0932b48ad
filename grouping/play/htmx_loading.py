"""Whether a host's page loads htmx already, so that a board need not.

Only the templates can tell: the host's script may come after the tag, the app has no middleware to
see the finished page, and it has no script to look in the browser. LOAD_HTMX skips the search.
"""

import re
from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from django.template import Context, Node, Template
from django.template.loader_tags import ExtendsNode, IncludeNode

from grouping.conf import get_config
from grouping.web.htmx import is_htmx

_LOADS_HTMX = re.compile(r"{%\s*htmx_script\b|<script\b[^>]*htm(?:a)?x", re.IGNORECASE)
_COMMENTS = re.compile(r"{#.*?#}|<!--[\s\S]*?-->|{%\s*comment[\s\S]*?endcomment\s*%}")


def needs_htmx(context: Context, request: HttpRequest | None, page: Template | None = None) -> bool:
    """`page` is the host's template, if it is not the one that is being rendered."""
    setting = get_config()["LOAD_HTMX"]
    if setting != "auto":
        return bool(setting)
    if request is not None and is_htmx(request):
        return False  # htmx itself is fetching this page
    page = page or context.template
    sources = _sources(page, context, set()) if page else ()
    return not any(_LOADS_HTMX.search(_COMMENTS.sub("", source)) for source in sources)


def _sources(template: Template, context: Context, seen: set[str]) -> Iterator[str]:
    """The text of a template, and of all that it extends or includes."""
    yield template.source
    nodes = template.nodelist.get_nodes_by_type(Node)
    parents: list[Any] = [node.parent_name for node in nodes if isinstance(node, ExtendsNode)]
    for expression in parents + [node.template for node in nodes if isinstance(node, IncludeNode)]:
        try:
            name = expression.resolve(context, ignore_failures=True)
            # A template may extend the one that it overrides, under the same name.
            found, origin = template.engine.find_template(name, skip=[template.origin])
        except Exception:
            # Out of its loop or condition, a name can fail in any way. If the page does come to
            # use it, Django will raise the same error there.
            continue
        if origin.name not in seen:
            seen.add(origin.name)
            yield from _sources(found, context, seen)
