import json
from pathlib import Path

import pytest

from grouping.engine import InputError
from grouping.engine.formats import MAX_PASTE_BYTES, read_paste, read_words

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


LABELLED = (SAMPLES.parent / "reported" / "labelled-paste.txt").read_text()


@pytest.mark.parametrize("separator", ["\t", ", ", " "])
@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_column_of_labels_is_left_out_and_named(count, separator):
    table = [line.split("\t") for line in LABELLED.splitlines()[:count]]
    paste = read_paste(lines(map(separator.join, table)))
    assert paste.words == [word for _, *words in table for word in words]
    assert len(paste.notes) == 1
    assert paste.notes[0].startswith("Not read as tiles: “Trees”, “Fish”")


@pytest.mark.parametrize(
    ("text", "count", "note"),
    [
        (LABELLED.upper(), 20, "If it holds labels"),
        (" ".join([*EASY[:12], "ICE CREAM", "HOT DOG", "NEW YORK", "SEA LION"]), 20, "Each space"),
        (KINDS["page"](EASY), 16, "Not read as tiles: “Games”, “Log In”"),
    ],
)
def test_a_choice_of_the_reader_gets_a_note(text, count, note):
    paste = read_paste(text)
    assert len(paste.words) == count
    assert note in paste.notes[0]


@pytest.mark.parametrize("text", [lines(HARD), ", ".join(HARD), grid(EASY, " "), json.dumps(HARD)])
def test_a_plain_paste_gets_no_note(text):
    assert read_paste(text).notes == []


def test_labels_do_not_fill_out_rows_of_three():
    table = [line.split("\t")[:4] for line in LABELLED.splitlines()]
    assert read_words(lines(map(", ".join, table))) == [w for _, *words in table for w in words]
    assert len(read_words(lines(", ".join(row).capitalize() for row in rows(EASY)))) == 16


def refusal(text):
    with pytest.raises(InputError) as raised:
        read_words(text)
    return str(raised.value)


@pytest.mark.parametrize("separator", [" ", "\t", ", "])
@pytest.mark.parametrize("short", range(4))
def test_a_short_row_is_named(short, separator):
    table = [row[n == short :] for n, row in enumerate(rows(EASY))]
    message = refusal(lines(map(separator.join, table)))
    assert f"has 15. Row {short + 1} (“{table[short][0]}" in message
    assert "has 3 words, and the others have 4" in message
    assert "commas" not in message


@pytest.mark.parametrize(
    ("text", "helps"),
    [
        (grid([*EASY[:15], "ICE CREAM"], " "), True),
        (" ".join([*EASY[:15], "ICE CREAM"]), True),
        (lines(" ".join(EASY[:3]), " ".join(EASY[3:5])), True),
        (" ".join(EASY[:15]), False),
        (lines(EASY[:15]), False),
        (", ".join([*EASY, "YEW"]), False),
    ],
)
def test_commas_are_advised_only_where_they_would_help(text, helps):
    assert ("commas" in refusal(text)) == helps


# The play page as a browser copies it, with the tiles at the @.
PAGES = {
    "English": "Word Grouping|Today|Archive|Practice|Solver|Create|Stats|Daily No. 55|"
    "Dec. 25, 2026|Score: 0|Mistakes: 0 of 4|@|Find four words that belong together.|Submit four|"
    "Clear selection|Shuffle|Hint|Restart|Look busy|How to play|Your moves go to the server, which "
    "keeps none of them. Your progress lives in cookies in your browser, and there is no account.|"
    "This is a pastime. It measures nobody’s ability.",
    "German": "Word Grouping|Heute|Archiv|Üben|Löser|Erstellen|Statistik|Tagesrätsel Nr. 55|"
    "Punkte: 250|Fehler: 1 von 4|● LEICHT|Fische|COD, EEL, RAY, SOLE|@|Vier abgeben|Auswahl leeren|"
    "Mischen|Tipp|FALSCHE VERSUCHE|COD, EEL, RAY, ELK Eins daneben|Neustart|Anleitung|Deine Züge "
    "gehen an den Server, der keinen davon bei sich behält.|Dies ist nur ein kleines Spiel.",
    "Japanese": "Word Grouping|今日|過去問|練習|ヒント集|作成|成績|第55問|得点：0|ミス：0/4|@|"
    "仲間の言葉を四つ選んでください。|答える|選択を解除|並べ替え|ヒント|これは遊びであり、能力は測りません。",
}


@pytest.mark.parametrize("size", [8, 12, 16, 20])
@pytest.mark.parametrize("language", PAGES)
def test_our_own_page_gives_its_tiles(language, size):
    words = [*HARD, "HINT", "1984", "EAT, PRAY, LOVE", "McCOY"][-size:]
    assert read_words(PAGES[language].replace("|", "\n").replace("@", lines(words))) == words


@pytest.mark.parametrize("language", PAGES)
@pytest.mark.parametrize("dropped", range(5))
def test_our_own_page_without_its_tiles_is_no_board(language, dropped):
    page = [line for line in PAGES[language].split("|") if line != "@"]
    assert "whole page" in refusal(lines(page[dropped:]))


@pytest.mark.parametrize(
    ("title", "tiles"),
    [
        ("Friday", lines(EASY[:15])),
        ("Friday puzzle", lines(EASY[:15]).title()),
        ("My list", lines(f"- {word.title()}" for word in EASY[:15])),
        ("From my aunt", grid(EASY[:15], "\t").title()),
        ("From my aunt", ", ".join(EASY[:15]).lower()),
    ],
)
def test_a_title_never_stands_in_for_a_missing_tile(title, tiles):
    message = refusal(lines(title, tiles))
    assert "has 15" in message
    assert f"Not read as tiles: “{title}”" in message


def test_a_banner_in_capitals_is_not_the_board():
    words = [word.title() for word in EASY]
    assert read_words(lines("GET THE APP NOW", "Create four groups of four!", words)) == words
