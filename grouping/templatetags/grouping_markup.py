"""Tags that only the app's own templates use."""

import re

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_LINE_BREAK = re.compile(r"\s*\n\s*")
_BETWEEN_TAGS = re.compile(r"(?<=>)\n(?=<)|\n(?=>)")
_LINK = re.compile(r"<link\b(?![^>]*\snonce=)")


@register.simple_block_tag
def grouping_tight(content: str) -> SafeString:
    """Its content on one line, without the line breaks and indents that lay out the template."""
    lines = _LINE_BREAK.sub("\n", content.strip())
    return mark_safe(_BETWEEN_TAGS.sub("", lines).replace("\n", " "))


@register.simple_block_tag(takes_context=True)
def grouping_with_nonce(context: Context, content: str) -> SafeString:
    """Gives each <link> in its content the nonce of Django's Content Security Policy, if any."""
    nonce = context.get("csp_nonce")
    if nonce is None:  # Django's nonce is lazy, and false until it is first read
        return mark_safe(content)
    return mark_safe(_LINK.sub(lambda _: format_html('<link nonce="{}"', nonce), content))
