"""Puts one of the app's pages inside a host's BASE_TEMPLATE."""

from django.template import Context
from django.template.loader import render_to_string

from grouping.conf import get_config
from grouping.play.htmx_loading import needs_htmx

_PARTS = (
    *("page_title", "page_meta", "page_styles", "page_htmx"),
    *("page_header", "main_class", "page_content", "page_footer"),
)


def hosted_page(context: Context) -> str:
    """The host's template gets a context of its own, so no variable of ours hides one of theirs."""
    config, request = get_config(), getattr(context, "request", None)
    parts = {name: context[name] for name in _PARTS}
    base = context.template.engine.get_template(config["BASE_TEMPLATE"])  # type: ignore[union-attr]
    if not needs_htmx(context, request, base):
        parts["page_htmx"] = ""
    ours = parts | {"base": base, "name": config["NAME"]}
    return render_to_string("grouping/layout/hosted.html", {"grouping": ours}, request)
