"""The lines around a puzzle's groups: its title, its author and its settings."""

import re
from dataclasses import dataclass, field

from grouping.engine.formats.fields import detail_of
from grouping.engine.formats.splitting import COMMA, group_words, plain, split, unquote, unwrap
from grouping.engine.puzzle import MAX_LABEL_LENGTH

_SETTING = re.compile(r"([^\W\d][\w ]{1,20})(?:\*\*)?[:：=](?:\*\*)?\s*(.*)")
_BYLINE = re.compile(r"(?:(?:made |created )?by) (.+)", re.IGNORECASE)


def setting(line: str) -> tuple[str, str] | None:
    """("author", "Class 4") for "Author: Class 4"."""
    match = _SETTING.fullmatch(line.removeprefix("**"))
    if match and (detail := detail_of(match[1], match[2])):
        return detail, match[2]
    return None


@dataclass
class Heading:
    named: dict[str, str] = field(default_factory=dict)
    guessed: dict[str, str] = field(default_factory=dict)
    layout: list[str] = field(default_factory=list)

    @property
    def details(self) -> dict[str, str]:
        return self.guessed | self.named

    def add_setting(self, detail: str, value: str) -> None:
        if detail != "layout":
            self.named[detail] = unquote(value)
        elif value:
            words = unwrap(split(value, COMMA))
            self.layout += words if len(words) > 1 else group_words(value, spaces=True)

    def add_footer(self, footer: "Heading") -> None:
        self.named = footer.named | self.named
        self.layout += footer.layout

    def add_line(self, line: str) -> None:
        """The first line of plain text is the title. Comments and further prose are passed over."""
        text = plain(line.lstrip("#").strip() if re.match(r"#+ ", line) else line)
        if named := setting(text):
            self.add_setting(*named)
        elif len(text) > MAX_LABEL_LENGTH or text.startswith(("//", "```")):
            return
        elif self.details.get("title") and (byline := _BYLINE.fullmatch(text)):
            self.guessed.setdefault("author", byline[1])
        elif re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            self.guessed.setdefault("date", text)
        else:
            self.guessed.setdefault("title", text)
