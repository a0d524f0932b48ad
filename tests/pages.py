"""Reads a page's text as a browser shows it, without the line breaks that lay out a template."""

import re

from bs4 import BeautifulSoup, NavigableString

KEEP_THEIR_SPACE = {"pre", "textarea"}
LINE_BREAK = re.compile(r"[ \n]*\n[ \n]*")


def parse(html):
    page = BeautifulSoup(html, "html.parser")
    for text in page.find_all(string=LINE_BREAK):
        if type(text) is not NavigableString or text.parent.name in KEEP_THEIR_SPACE:
            continue
        shown = LINE_BREAK.sub(" ", text)
        if text.previous_sibling is None:
            shown = shown.lstrip(" ")
        if text.next_sibling is None:
            shown = shown.rstrip(" ")
        text.replace_with(shown)
    return page
