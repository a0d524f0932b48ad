import json
from pathlib import Path

import pytest

from grouping.engine import InputError
from grouping.engine.formats import MAX_PASTE_BYTES, read_words

SAMPLES = Path(__file__).parents[1] / "samples" / "paste"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())["files"]
HARD = EXPECTED["numbered.txt"]
EASY = EXPECTED["commas.txt"]
EMOJI = ["🐙", "👩‍🚀", "✈️", "👍🏽", "🇫🇷", "🇩🇪", "1️⃣", "🏳️‍🌈"]
FOOTER = ["Mistakes Remaining:", "Shuffle", "Deselect All", "Submit"]


def lines(*parts):
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


def rows(words):
    return [words[n : n + 4] for n in range(0, len(words), 4)]


def grid(words, separator):
    return lines(separator.join(row) for row in rows(words))


def markdown(table):
    head, *body = (f"| {' | '.join(row)} |" for row in table)
    return lines(head, "|---|:-:|---|---|", body)


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    text, expected = (SAMPLES / name).read_bytes().decode(), EXPECTED[name]
    if isinstance(expected, dict):
        with pytest.raises(InputError, match=expected["error_names"]):
            read_words(text)
    else:
        assert [word.upper() for word in read_words(text)] == expected


KINDS = {
    "lines": lines,
    "commas": ", ".join,
    "tight commas": ",".join,
    "commas ending lines": ",\n".join,
    "commas in rows": lambda w: grid(w, ", "),
    "wrapped commas": lambda w: ", ".join(w[:7]) + ",\n" + ", ".join(w[7:]),
    "opening words": lambda w: "Today's words: " + ", ".join(w),
    "opening line": lambda w: "Here are the words:\n" + ", ".join(w),
    "question": lambda w: lines("Can anyone help me, please?", w),
    "sentence": lambda w: f"{', '.join(w[:-1])}, and {w[-1]}.",
    "bars": " | ".join,
    "slashes": " / ".join,
    "dots": " • ".join,
    "tab row": "\t".join,
    "gapped grid": lambda w: grid(w, "  "),
    "gapped grid, title": lambda w: lines("Friday puzzle", grid(w, "   ")),
    "no-break gaps": lambda w: grid(w, "\xa0\xa0"),
    "no-break spaces": lambda w: ", ".join(w).replace(" ", "\xa0"),
    "chinese commas": "，".join,
    "japanese commas": "、".join,
    "arabic commas": "، ".join,
    "dashes": lambda w: lines(f"- {word}" for word in w),
    "bullets": lambda w: lines("My list", (f"•\t{word}" for word in w)),
    "boxes": lambda w: lines(f"- [ ] {word}" for word in w),
    "bold": lambda w: lines(f"* **{word}**" for word in w),
    "all ones": lambda w: lines(f"1. {word}" for word in w),
    "bare numbers": lambda w: lines(f"{n}\t{word}" for n, word in enumerate(w, 1)),
    "numbers in a line": lambda w: " ".join(f"{n}) {word}" for n, word in enumerate(w, 1)),
    "numbered rows": lambda w: lines(f"{n}. {', '.join(r)}" for n, r in enumerate(rows(w), 1)),
    "labelled rows": lambda w: lines(f"Row {n}: {', '.join(r)}" for n, r in enumerate(rows(w), 1)),
    "json": json.dumps,
    "json rows": lambda w: json.dumps(rows(w), indent=2),
    "json object": lambda w: json.dumps({"id": 7, "words": w}),
    "python": lambda w: f"words = {w!r}",
    "fenced": lambda w: f"```python\n{rows(w)!r}\n```",
    "brackets": lambda w: f"[{', '.join(w)}]",
    "single quotes": lambda w: ", ".join(f"'{word}'" for word in w),
    "curly quotes": lambda w: " ".join(f"“{word}”" for word in w),
    "markdown": lambda w: markdown(rows(w)),
    "markdown, filler": lambda w: markdown([["Col 1", "Col 2", "Col 3", "Col 4"], *rows(w)]),
    "page": lambda w: lines("Games", "Log In", "Create four groups of four!", w, FOOTER),
    "page in capitals": lambda w: lines("Create four groups of four!", w, FOOTER).upper(),
    "page, buttons first": lambda w: lines(w, "SHUFFLE", "DESELECT ALL", "SUBMIT"),
    "page of another site": lambda w: lines("Wall of the Week", "Home", w, "Check", "Contact us"),
    "page with a grid": lambda w: lines("Puzzle #12", grid(w, "\t"), FOOTER, "© 2026 Someone"),
    "page with a band": lambda w: lines("FISH", "COD, EEL, RAY, SOLE", w, FOOTER),
    "page with bands": lambda w: lines(
        "Create four groups of four!",
        ["FISH", "COD, EEL, RAY, SOLE", "DOGS, FOR SHORT", "LAB, PUG, CHOW, PEKE"],
        w,
        FOOTER,
    ),
}


@pytest.mark.parametrize("size", [8, 12, 16])
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_paste(kind, size):
    assert read_words(KINDS[kind](HARD[:size])) == HARD[:size]


@pytest.mark.parametrize("kind", KINDS)
def test_a_missing_tile_is_never_made_up_from_something_else(kind):
    with pytest.raises(InputError, match="Read as: "):
        read_words(KINDS[kind](EASY[:14]))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ".join(EASY), EASY),
        (lines(f"- [ ] {word}" for word in EASY), EASY),
        (lines("From my aunt", grid(HARD, "\t")), HARD),
        (grid(EASY, " "), EASY),
        (lines("Create four groups of four!", grid(EASY, " "), FOOTER), EASY),
        (lines(" ".join(EASY[:9]), " ".join(EASY[9:])), EASY),
        ('"ICE CREAM" ' + " ".join(EASY[1:]), ["ICE CREAM", *EASY[1:]]),
        ("".join(EMOJI), EMOJI),
        (lines("".join(row) for row in rows(EMOJI)), EMOJI),
        ("100,200,300,400,500,600,700,800", [str(n * 100) for n in range(1, 9)]),
        ("1 2 3 4\n5 6 7 8", list("12345678")),
        (lines([word.lower() for word in EASY], FOOTER), [word.lower() for word in EASY]),
    ],
)
def test_other_pastes(text, words):
    assert read_words(text) == words


@pytest.mark.parametrize("place", [0, 7, 15])
@pytest.mark.parametrize("kind", ["lines", "page", "semicolons"])
@pytest.mark.parametrize(
    "tile",
    [
        *("SUBMIT", "iPHONE", "McCOY", "-ING", "'TIS", "1. FC KÖLN", "M*A*S*H", "10:30", '12"'),
        *("EAT, PRAY, LOVE", "OH MY GOD!", "ALIEN: COVENANT", "___", "#", "ST."),
    ],
)
def test_odd_tiles_are_kept(tile, kind, place):
    words = [*EASY[:place], tile, *EASY[place + 1 :]]
    assert read_words(KINDS.get(kind, "; ".join)(words)) == words


def test_twenty_words():
    words = [*EASY, "SHUFFLE", "SUBMIT", "SHARE", "MENU"]
    assert read_words(lines(words)) == words


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "No words"),
        (lines(EASY[:14], "ICE CREAM"), "has 15.*ICE CREAM"),
        (lines(EASY, "SHUFFLE"), "has 17"),
        (lines("Create four groups of four!", EASY[:15], FOOTER), "has 15"),
        (lines(EASY[:15], "Ｏａｋ"), "“OAK” is there twice"),
        (lines(EASY[:15], "X" * 61), "61 characters; the limit for a tile is 60"),
        ("é" * (MAX_PASTE_BYTES // 2 + 1), "10 KB"),
        ("[" * 4000 + "]" * 4000, "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        read_words(text)
