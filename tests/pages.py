"""Reads a page's text as a browser shows it, without the line breaks that lay out a template."""

import re

from bs4 import BeautifulSoup, NavigableString

KEEP_THEIR_SPACE = {"pre", "textarea"}
LINE_BREAK = re.compile(r"[ \n]*\n[ \n]*")
# The cells of the "Look busy" spreadsheet are half of a board's elements, and slow to parse.
SPREADSHEET = re.compile(r'(class="wg-sheet-formula".*?<table>).*?(?=</table>)', re.DOTALL)


def parse(html):
    html = html.decode() if isinstance(html, bytes) else html
    page = BeautifulSoup(SPREADSHEET.sub(r"\1", html), "html.parser")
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
