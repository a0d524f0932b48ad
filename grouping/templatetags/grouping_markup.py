"""Tags that only the app's own templates use."""

import re

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_LINE_BREAK = re.compile(r"\s*\n\s*")
_BETWEEN_TAGS = re.compile(r"(?<=>)\n(?=<)|\n(?=>)")


@register.simple_block_tag
def grouping_tight(content: str) -> SafeString:
    """Its content on one line, without the line breaks and indents that lay out the template."""
    lines = _LINE_BREAK.sub("\n", content.strip())
    return mark_safe(_BETWEEN_TAGS.sub("", lines).replace("\n", " "))
