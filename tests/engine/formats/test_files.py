import csv
import io
import json
import re
from pathlib import Path

import pytest

from grouping.engine import InputError
from grouping.engine.formats import MAX_FILE_BYTES, read_drafts, read_puzzles

SAMPLES = Path(__file__).parent / "samples" / "puzzles"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
GROUPS = [(group["label"], group["words"]) for group in EXPECTED["the puzzle"]]
ROWS = [[label, *words] for label, words in GROUPS]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]
HEADER = ["Category", "Word 1", "Word 2", "Word 3", "Word 4"]
COLOURS = ["Yellow", "Green", "Blue", "Purple"]
LAYOUT = tuple(word for row in COLUMNS[1:] for word in row)
RECORDS = [{"label": label, "words": words} for label, words in GROUPS]


def groups_of(puzzle):
    return [(group.label, list(group.words)) for group in puzzle.groups]


def only(text):
    found = read_puzzles(text if isinstance(text, bytes) else text.encode())
    assert [problem for problem in found.problems if "not Unicode" not in problem] == []
    (puzzle,) = found.puzzles
    return puzzle


def typed(pattern, separator=", ", between="\n", order=(0, 1, 2, 3)):
    return between.join(
        pattern.format(
            label=GROUPS[n][0],
            words=separator.join(GROUPS[n][1]),
            n=n + 1,
            colour=COLOURS[n],
            mark="🟨🟩🟦🟪"[n],
        )
        for n in order
    )


def table(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


def markdown(rows):
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join(["# Quiz", "", head, "|---|---|", *body])


PLAIN = typed("{label}: {words}")
SHUFFLED = (2, 0, 3, 1)


@pytest.mark.parametrize("name", [n for n, e in EXPECTED["files"].items() if e == "the puzzle"])
def test_samples(name):
    assert groups_of(only((SAMPLES / name).read_bytes())) == GROUPS


@pytest.mark.parametrize("name", ["v1.json", "v2.json", "one-word-a-row.csv"])
def test_a_starting_layout_is_kept(name):
    assert only((SAMPLES / name).read_bytes()).layout == LAYOUT


@pytest.mark.parametrize("name", ["groups.json", "titled-utf16.txt", "sheet-excel-semicolon.csv"])
def test_a_title_is_kept(name):
    assert only((SAMPLES / name).read_bytes()).title == "Friday quiz"


def test_a_broken_entry_does_not_stop_the_rest():
    found = read_puzzles((SAMPLES / "archive-one-broken.json").read_bytes())
    assert [(groups_of(p), p.graded, p.date) for p in found.puzzles] == [
        (GROUPS, False, "2026-01-05")
    ]
    assert [problem.split(":")[0] for problem in found.problems] == ["Entry 2 (2026-01-06)"]


FORMS = {
    "dashes": typed("{label} - {words}"),
    "em dashes": typed("{label}—{words}"),
    "loose hyphens": typed("{label}- {words}"),
    "equals": typed("{label} = {words}", " / "),
    "tight": typed("{label}:{words}", ","),
    "semicolons": typed("{label}: {words}", "; "),
    "tab": typed("{label}\t{words}"),
    "brackets": typed("{label} ({words})"),
    "full stops": typed("{label}: {words}."),
    "label last": typed("{words} - {label}"),
    "bullets": typed("• {label}: {words}"),
    "numbered, spaced": typed("{n}. {label}: {words}", between="\n\n"),
    "bold": typed("- **{label}**: {words}"),
    "bold colon": typed("{n}) **{label}:** {words}"),
    "group numbers": typed("Group {n}: {label}: {words}"),
    "colours": typed("{colour} - {label}: {words}", order=SHUFFLED),
    "colour, then dash": typed("{colour}: {label} - {words}", order=SHUFFLED),
    "colours after": typed("{label} ({colour}): {words}", order=SHUFFLED),
    "squares": typed("{mark} {label}: {words}", order=SHUFFLED),
    "label above": typed("{label}\n{words}"),
    "label above, colon": "Quiz\n\n" + typed("{label}:\n  {words}", between="\n\n"),
    "headings": "# Quiz\n" + typed("## {label}\n\n- {words}", "\n- ", "\n\n"),
    "stacked": typed("{label}\n{words}", "\n"),
    "stacked, titled": "Quiz\n\n" + typed("{label}\n{words}", "\n", "\n\n"),
    "indented": typed("{label}:\n  - {words}", "\n  - "),
    "wrapped": PLAIN.replace("FLAT WHITE, ", "FLAT WHITE,\n  "),
    "and": PLAIN.replace(", PINE", " and PINE").replace(" MOCHA", " and MOCHA"),
    "chatter": f"Here it is: my puzzle\nFind the groups, if you can.\n\n{PLAIN}\n\nHave fun!",
    "old mac lines": PLAIN.replace("\n", "\r"),
    "no header": table(ROWS),
    "no header, tabs": table([["Quiz"], [], *ROWS], "\t"),
    "no header, label last": table([*words, label] for label, words in GROUPS),
    "no header, colours": table([COLOURS[n], *ROWS[n]] for n in SHUFFLED),
    "sep line": "sep=;\n" + table([HEADER, *ROWS], ";"),
    "margins": table([[], *(["", *row, ""] for row in [HEADER, *ROWS]), [], ["Total", "16"]]),
    "gaps": table(row for filled in [HEADER, *ROWS] for row in (filled, [])),
    "aligned": "\n".join("".join(cell.ljust(30) for cell in row) for row in [HEADER, *ROWS]),
    "german": table([["Oberbegriff", "Wort 1", "Wort 2", "Wort 3", "Wort 4"], *ROWS], ";"),
    "russian": table([["Тема", "Слово 1", "Слово 2", "Слово 3", "Слово 4"], *ROWS]),
    "merged header": table([["Group", "Words", "", "", ""], *ROWS]),
    "levels": table(
        [["Difficulty", *HEADER, "Notes"], *([n + 1, *ROWS[n], "x"] for n in SHUFFLED)]
    ),
    "words in a cell": table([["Theme", "Words"], *([a, ", ".join(b)] for a, b in GROUPS)]),
    "words in a cell, no header": table([a, ", ".join(b)] for a, b in GROUPS),
    "columns": table(COLUMNS),
    "columns, titled": table([["Quiz"], *COLUMNS], ";"),
    "columns, side header": table([name, *row] for name, row in zip(HEADER, COLUMNS, strict=True)),
    "columns, colours": table([row[n] for n in SHUFFLED] for row in [COLOURS, *COLUMNS]),
    "word a row": table([["word", "category"], *([w, a] for a, b in GROUPS for w in b)]),
    "word a row, no header": table([a, w] for a, b in GROUPS for w in b),
    "word a row, merged": table(
        [["Group", "Word"], *([a * (w == b[0]), w] for a, b in GROUPS for w in b)]
    ),
    "markdown": markdown([HEADER, *ROWS]),
    "markdown columns": markdown(COLUMNS),
    "json groups": json.dumps(RECORDS),
    "json labels": json.dumps(dict(GROUPS)),
    "json colours": json.dumps({COLOURS[n]: RECORDS[n] for n in SHUFFLED}),
    "json wrapped": json.dumps({"data": {"puzzle": {"Groups": RECORDS}}}),
    "json by date": json.dumps({"2026-01-05": RECORDS}),
    "json levels": json.dumps([{**RECORDS[n], "difficulty": n + 1} for n in SHUFFLED]),
    "json with all words": json.dumps(
        [{"words": LAYOUT, "answers": [{"answerDescription": a, "words": b} for a, b in GROUPS]}]
    ),
    "json words in a string": json.dumps([{"name": a, "items": ", ".join(b)} for a, b in GROUPS]),
    "json rows": json.dumps([HEADER, *ROWS]),
    "json records": json.dumps([dict(zip(HEADER, row, strict=True)) for row in ROWS]),
    "json word records": json.dumps([{"word": w, "group": a} for a, b in GROUPS for w in b]),
    "json lines of groups": "\n".join(map(json.dumps, RECORDS)),
    "json in a reply": f"Here it is:\n```json\n{json.dumps(RECORDS, indent=1)}\n```\nEnjoy!",
    "json edited by hand": f"// mine\n{json.dumps({'groups': RECORDS}, indent=1)[:-2]},\n}}",
    "json numbered keys": json.dumps({"groups": {f"group_{n}": RECORDS[n] for n in SHUFFLED}}),
    "terminal colours": typed("\x1b[32m{label}\x1b[0m: {words}"),
    "word a row, uneven labels": table([["Word", "Group"], *([w, a] for a, b in GROUPS for w in b)])
    .replace("Big numbers", "Big\xa0numbers", 2)
    .replace("MOCHA,Café orders", "MOCHA,café  orders"),
    "json fenced": f"```json\n{json.dumps(RECORDS)}\n```",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form(form):
    assert groups_of(only(FORMS[form])) == GROUPS


@pytest.mark.parametrize("form", FORMS)
def test_a_missing_word_is_reported_in_each_form(form):
    with pytest.raises(InputError):
        read_puzzles(FORMS[form].replace("GOOGOL", "").encode())


@pytest.mark.parametrize(
    ("line", "label", "words"),
    [
        ("Author: POE, TWAIN, WOOLF, ELIOT", "Author", "POE|TWAIN|WOOLF|ELIOT"),
        ("___ BALL: FOOT, EYE, ODD, MEAT", "___ BALL", "FOOT|EYE|ODD|MEAT"),
        ("Films: 1980s: BIG, TRON, GANDHI, FAME", "Films: 1980s", "BIG|TRON|GANDHI|FAME"),
        ("Times - 10:30, 11:00, 1:15, 2:45", "Times", "10:30|11:00|1:15|2:45"),
        ("Blue - sad: Low, Down, Glum, Flat", "Blue - sad", "Low|Down|Glum|Flat"),
        ("• '80s: BIG, TRON, FAME, CLUE", "'80s", "BIG|TRON|FAME|CLUE"),
        ("Fish: cod eel ray sole", "Fish", "cod|eel|ray|sole"),
        ("Short: 'TIS, ROCKIN', JR., -ISH", "Short", "'TIS|ROCKIN'|JR.|-ISH"),
        ("水果：苹果、香蕉、梨、桃", "水果", "苹果|香蕉|梨|桃"),
    ],
)
def test_lines_that_look_like_something_else(line, label, words):
    text = "\n".join([line, *PLAIN.splitlines()[1:]])
    assert groups_of(only(text)) == [(label, words.split("|")), *GROUPS[1:]]


def test_a_group_that_looks_like_a_header():
    missions = ["Missions", "APOLLO 1", "APOLLO 2", "APOLLO 3", "APOLLO 4"]
    (puzzle,) = read_puzzles(table([missions, *ROWS[1:]]).encode()).puzzles
    assert puzzle.groups[0].words == tuple(missions[1:])


@pytest.mark.parametrize(
    "header",
    ["Tema,Uno,Dos,Tres,Cuatro", "SET,THING 1,THING 2,THING 3,THING 4", "GROUP,UN,DEUX,III,IV"],
)
def test_an_unknown_header_over_three_groups_is_no_fourth_without_a_warning(header):
    warning = "The first row was read as a group, but it may be a header."
    found = read_puzzles(table([header.split(","), *ROWS[1:]]).encode())
    assert found.problems == [f"Lines 1–4: {warning}"]


def test_tiles_that_look_like_a_header():
    columns = [["WORD", "CLUE", "TITLE", "GROUP"], *COLUMNS[1:]]
    (puzzle,) = read_puzzles(table(columns).encode()).puzzles
    assert [label for label, _ in groups_of(puzzle)] == columns[0]


def test_settings():
    puzzle = only(f"Friday quiz\nby Class 4\nRULES: Strict\n{PLAIN}\nHints: no\nDate: 5 Jan 2026")
    assert (puzzle.title, puzzle.author, puzzle.date) == ("Friday quiz", "Class 4", "2026-01-05")
    assert (puzzle.rules, puzzle.hints) == ("strict", False)


def test_an_ambiguous_date_is_left_out_and_reported():
    found = read_puzzles(f"Date: 1/5/2026\n{PLAIN}".encode())
    assert found.puzzles[0].date == ""
    assert "could be 2026-01-05 or 2026-05-01" in found.problems[0]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (f"One\n{PLAIN}\n\nTwo\n{PLAIN.replace(', BR', '')}\n\nThree\n{PLAIN}", "Lines 8–11"),
        (f"{PLAIN}\n---\n{PLAIN.rpartition(chr(10))[0]}\n---\n{PLAIN}", "Lines 6–8"),
        (table([HEADER, *ROWS, [], *ROWS[:3], [], HEADER, *ROWS]), "Lines 7–9"),
        (
            table([["Puzzle", *HEADER], *([n, *r] for n in (1, 2, 3) for r in ROWS[n == 2 :])]),
            "Lines 6–8",
        ),
        ("{0}\n{{oops\n{0}\n".format(json.dumps({"groups": RECORDS})), "Entry 2"),
        (json.dumps([{"groups": RECORDS}, None, {"groups": RECORDS}]), "Entry 2"),
    ],
    ids=range(6),
)
def test_several_puzzles_with_one_broken(text, place):
    found = read_puzzles(text.encode())
    assert [groups_of(puzzle) for puzzle in found.puzzles] == [GROUPS, GROUPS]
    assert [problem.split(":")[0] for problem in found.problems] == [place]


def test_pictures_and_numbers_in_json():
    text = (SAMPLES / "v2.json").read_text("utf-8").replace('"40,000"', "1.50")
    puzzle = only(text.replace('"content": "OAK"', '"image_url": "a.svg", "image_alt_text": "Oak"'))
    assert (puzzle.groups[0].words[0], puzzle.groups[2].words[0]) == ("Oak", "1.50")
    with pytest.raises(InputError, match="no alt text"):
        read_puzzles(text.replace('"content": "OAK"', '"image_url": "a.svg"').encode())


def test_a_draft_keeps_what_cannot_be_played():
    (draft,) = read_drafts(b"Quiz\n" + (SAMPLES / "short-group.txt").read_bytes())
    assert (draft.place, draft.title) == ("Lines 2–5", "Quiz")
    assert draft.groups[1].words == ("LATTE", "FLAT WHITE", "CAFÉ AU LAIT")


REFUSALS = {
    "“OAK” is in both .*Trees.*Café": (SAMPLES / "word-twice.txt").read_text("utf-8"),
    "Café orders”. has 3 words.*line 2": (SAMPLES / "short-group.txt").read_text("utf-8"),
    "has 5 words": typed("{label}: {words}, X{n}").replace(", mostly tall", ""),
    "this has 5": PLAIN + "\nFish: COD, EEL, RAY, SOLE",
    "Fish”. has 2 words": "\n".join(["Fish: COD, EEL", *PLAIN.splitlines()[1:]]),
    "label could be": PLAIN.replace("Trees, mostly tall: OAK", "FILMS: ALIEN: COVENANT"),
    "4 × 4 block": table(COLUMNS[1:]),
    "5 × 5 block": table([["p", "q", "r", "s", "t"], *ROWS]),
    "first column or the last": table([*b, a] for a, b in GROUPS).upper(),
    "“PINE” in line 2 has no header": table([HEADER, *ROWS]).replace('"Trees', "Trees"),
    "position of its own": (SAMPLES / "v2.json").read_text("utf-8").replace(": 15", ": 14"),
    "rules must be": f"Rules: gentle\n{PLAIN}",
    "broken at line 1, column": json.dumps(RECORDS)[:-9],
    "“words” is given twice": json.dumps(RECORDS).replace('"words"', '"words": [], "words"'),
    "empty": " \n",
    "No puzzle": "Dear diary",
    "PDF": "%PDF-1.7",
    "61 characters; the limit is 60": PLAIN.replace("OAK", "O" * 61),
    "5 MB": " " * (MAX_FILE_BYTES + 1),
    "32 levels": "[" * 33 + "1" + "]" * 33,
    "nested": "[" * 100_000,
    "100,000 lines": "a\n" * 100_001,
    "Line 1 has more than 5,000 characters": "a" * 5001,
    "first 200 lines": "Dear diary\n" * 201,
    "250,000 lists": "[" + "[]," * 250_000 + "[]]",
    "100 columns": "a," * 101,
    "15,000 puzzles": json.dumps([{"groups": [[]]}] * 15_001),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals(message):
    with pytest.raises(InputError, match=message):
        read_puzzles(REFUSALS[message].encode())


def test_the_examples_in_the_manual():
    manual = (Path(__file__).parents[3] / "docs" / "files.md").read_text("utf-8")
    text, small, nested, own = re.findall(r"```(?:text|yaml|json)\n(.*?)```", manual, re.DOTALL)
    assert (only(text).rules, groups_of(only(text))[:3]) == ("strict", GROUPS[:3])
    assert (only(small).shape, only(small).shown("pH")) == ((3, 3), "pH")
    assert groups_of(only(nested)) == groups_of(only(own))
    assert only(own).groups[0].kind == "kind"


def weekly(week):
    return [[f"{cell} {'abcdefghij'[week // 10]}{week % 10}" for cell in row] for row in ROWS]


WEEKS = [weekly(week) for week in range(60)]
ALL_ROWS = [row for week in WEEKS for row in week]
ARCHIVES = {
    "rows": table([HEADER, *ALL_ROWS]),
    "rows, no header": table([["Quizzes"], *ALL_ROWS], ";"),
    "words": table([["Word", "Group"], *([w, label] for label, *ws in ALL_ROWS for w in ws)]),
    "columns": "\n".join(table(zip(*week, strict=True)) for week in WEEKS),
    "lines": "Quizzes\n" + "\n".join(f"{label}: {', '.join(ws)}" for label, *ws in ALL_ROWS),
}


@pytest.mark.parametrize("form", ARCHIVES)
def test_files_longer_than_the_sample_that_tells_their_format(form):
    found = read_puzzles(ARCHIVES[form].encode())
    assert [[[g.label, *g.words] for g in puzzle.groups] for puzzle in found.puzzles] == WEEKS


@pytest.mark.parametrize(
    ("as_typed", "label"),
    [
        ('"Hello there!"', '"Hello there!"'),
        ('"Oh, no"', "Oh, no"),
        ('"Title"', "Title"),
        ("“Oh, no”", "“Oh, no”"),
        ('"""Oh, no"""', '"Oh, no"'),
    ],
)
def test_quotes_stay_in_a_label_where_they_protect_nothing(as_typed, label):
    rest = typed("{label}: {words}", order=(1, 2, 3))
    assert only(f"{as_typed}: HI, HEY, YO, HOWDY\n{rest}").groups[0].label == label


def test_quotes_around_every_label_come_off():
    assert groups_of(only(typed('"{label}": {words}'))) == GROUPS
