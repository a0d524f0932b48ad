"""Lays out the project's style sheets. With --check, it only names those that need it."""

import argparse
import sys
from pathlib import Path

import cssbeautifier

ROOT = Path(__file__).resolve().parent.parent
STYLE = {
    "indent_size": 2,
    "end_with_newline": True,
    "newline_between_rules": True,
    "space_around_combinator": True,
}


def style_sheets() -> list[Path]:
    return sorted(path for top in ("grouping", "example") for path in (ROOT / top).rglob("*.css"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    untidy = False
    for path in style_sheets():
        text = path.read_text(encoding="utf-8")
        if (tidy := cssbeautifier.beautify(text, STYLE)) == text:
            continue
        untidy = True
        print("Would reformat" if check else "Reformatted", path.relative_to(ROOT))
        if not check:
            path.write_text(tidy, encoding="utf-8", newline="\n")
    return int(check and untidy)


if __name__ == "__main__":
    sys.exit(main())
