"""Tables and JSON whose names are unknown or misleading: read rightly, or asked about."""

import json

import pytest

from grouping.engine import InputError
from grouping.engine.formats import read_drafts, read_puzzles
from grouping.engine.formats.tables.reading import Choices, Review
from grouping.engine.shape import Shape
from tests.engine.formats.test_files import HEADER, table

POOL = [
    line.split(",")
    for line in (
        *("Trees,Oak,Elm,Ash,Pine", "Fish,Cod,Eel,Ray,Sole", "Planets,Mars,Venus,Earth,Saturn"),
        *("Flowers,Rose,Iris,Tulip,Daisy", "Metals,Iron,Tin,Zinc,Lead", "Birds,Wren,Owl,Crow,Swan"),
        *("Tools,Saw,File,Drill,Vice", "Dances,Jig,Tango,Polka,Waltz", "Gems,Ruby,Opal,Jade,Pearl"),
        *("Herbs,Mint,Sage,Dill,Basil", "Rivers,Nile,Rhine,Seine,Po", "Boats,Punt,Yawl,Ketch,Dhow"),
    )
]
ONE, TWO = POOL[:4], POOL[4:8]
WORDS = HEADER[1:]
BY_WORD = [(word, label, n) for n, (label, *words) in enumerate(ONE, 1) for word in words]


def rows_of(entries):
    return [[[group.label, *group.words] for group in entry.groups] for entry in entries]


def keyed(label, words, rows=ONE, **others):
    return [{label: row[0], words: row[1:], **others} for row in rows]


ONE_PUZZLE = {
    "a topic": table([["Topic", "Group", *WORDS], *(["Nature", *row] for row in ONE)]),
    "two topics": table(
        [["Theme", "Group", *WORDS], *([t, *r] for t, r in zip("aabb", ONE, strict=True))]
    ),
    "a broad category": table(
        [["Category", "Subcategory", *WORDS], *(["Nature", *r] for r in ONE)]
    ),
    "a topic, by word": table(
        [["Topic", "Group", "Word"], *(["Nature", a, w] for w, a, _ in BY_WORD)]
    ),
    "a numbered group": table(
        [["Group", "Heading", *WORDS], *([n, *r] for n, r in enumerate(ONE))]
    ),
    "a lettered group": table(
        [["Group", "Description", *WORDS], *(["ABCD"[n], *r] for n, r in enumerate(ONE))]
    ),
    "a numbered category": table(
        [["Category", "Name", *WORDS], *([n, *r] for n, r in enumerate(ONE))]
    ),
    "words parted by spaces": table([["Category", "Words"], *([a, " ".join(b)] for a, *b in ONE)]),
    "an unknown label": table([["Word", "Belongs under"], *([w, a] for w, a, _ in BY_WORD)]),
    "no known name": table([["Familia", "Cosa"], *([a, w] for w, a, _ in BY_WORD)]),
    "no known name, mixed": table(
        [["Thing", "Sort"], *([row[n], row[0]] for n in range(1, 5) for row in ONE)]
    ),
    "no known name, merged": table(
        [["Sort", "Thing"], *([a * (n % 4 == 0), w] for n, (w, a, _) in enumerate(BY_WORD))]
    ),
    "no known name, lists": table([["Rubrik", "Sachen"], *([a, "; ".join(b)] for a, *b in ONE)]),
    "ordinals": table([["Category", "First", "Second", "Third", "Fourth"], *ONE]),
    "answers are labels": table(
        [["Names", "Group", "Answer"], *([w, n, a] for w, a, n in BY_WORD)]
    ),
    "clues are words": table([["Clue", "Answer"], *([w, a] for w, a, _ in BY_WORD)]),
    "counted rows": table(
        [["#", "Vocab", "Set", "Solution"], *([i, w, n, a] for i, (w, a, n) in enumerate(BY_WORD))]
    ),
    "an unknown label key": json.dumps({"groups": keyed("tema", "words")}),
    "no known key": json.dumps({"nivel": 2, "grupos": keyed("tema", "cosas")}),
    "a topic in each group": json.dumps({"groups": keyed("name", "words", topic="Nature")}),
    "keys that vary": json.dumps(
        keyed("name", "items", ONE[:2]) + keyed("label", "words", ONE[2:])
    ),
    "a card for each word": json.dumps({"tiles": [{"text": w, "set": a} for w, a, _ in BY_WORD]}),
    "wrapped records": json.dumps({"rows": [{"word": w, "set": a} for w, a, _ in BY_WORD]}),
    "wrapped rows": json.dumps({"values": [HEADER, *ONE]}),
    "a global": f"window.game.data = {json.dumps({'groups': keyed('label', 'words')})};",
    "a callback": f"load({json.dumps(keyed('label', 'words'))});",
}


@pytest.mark.parametrize("form", ONE_PUZZLE)
def test_the_cells_settle_what_the_names_do_not(form):
    assert rows_of(read_puzzles(ONE_PUZZLE[form].encode()).puzzles) == [ONE]


@pytest.mark.parametrize("name", ["Week", "Tydzień", "Round", None])
@pytest.mark.parametrize("merged", [False, True])
def test_a_column_of_weeks_keeps_the_weeks_apart(name, merged):
    rows = [["" if merged and n % 3 else f"W{n // 3}", *row] for n, row in enumerate(POOL)]
    data = table([[name, *HEADER], *rows] if name else rows).encode()
    assert rows_of(read_drafts(data)) == [POOL[n : n + 3] for n in range(0, 12, 3)]
    with pytest.raises(InputError, match="Shape: 3 groups of 4"):
        read_puzzles(data)


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("turned", [False, True])
def test_five_groups_of_three_are_not_read_sideways(case, turned):
    rows = [[case(cell) for cell in row[:4]] for row in POOL[:5]]
    assert rows_of(read_drafts(table(zip(*rows, strict=True) if turned else rows).encode())) == [
        rows
    ]


ASKED = {
    "labels could be in “tema” or “pista”": json.dumps(
        {"groups": [g | {"pista": f"Not {g['tema']}"} for g in keyed("tema", "words")]}
    ),
    "words could be in “English” or “Loud”": table(
        [["English", "Loud", "Sort"], *([w, w.upper(), a] for w, a, _ in BY_WORD)]
    ),
    "a whole board, and not": table(
        [
            ["words", "labels"],
            [", ".join(w for w, _, _ in BY_WORD), "Trees, Fish, Planets, Flowers"],
        ]
    ),
    "seems to hold a whole board": table([HEADER * 4, *[[cell for row in ONE for cell in row]]])
    .replace("Category", "Category 1", 1)
    .replace("Category,", "Category 2,", 1)
    .replace("Category,", "Category 3,", 1)
    .replace("Category,", "Category 4,", 1),
    "whole board": table([[c for row in rows for c in row] for rows in (ONE, TWO)]),
    "save the data as JSON": "window.P = [{groups: makeGroups()}];",
}


@pytest.mark.parametrize("message", ASKED)
def test_what_is_unclear_is_asked(message):
    with pytest.raises(InputError, match=message):
        read_puzzles(ASKED[message].encode())


@pytest.mark.parametrize(
    ("question", "roles"),
    [
        ("labels could be in “tema” or “pista”", ["label", "words", "skip"]),
        ("words could be in “English” or “Loud”", ["word", "skip", "label"]),
        ("a whole board, and not", ["words", "label"]),
        ("seems to hold a whole board", ["label", *["word"] * 4] * 4),
    ],
)
def test_the_author_settles_it(question, roles):
    drafts = read_drafts(ASKED[question].encode(), Review(choices={0: Choices(roles)}))
    assert rows_of(draft.puzzle() for draft in drafts) == [ONE]


def test_the_author_can_turn_a_table_and_give_it_a_shape():
    review = Review(Shape(5, 3), {0: Choices(runs_down=True)})
    (draft,) = read_drafts(table(ONE).encode(), review)
    assert rows_of([draft.puzzle()]) == [list(map(list, zip(*ONE, strict=True)))]
    assert review.previews[0].roles == ["label", "word", "word", "word"]


def test_a_note_is_kept_and_a_hint_is_named():
    rows = [[*row, f"All {row[0]}", "Look around"] for row in ONE]
    header = [*HEADER, "Note", "Hint"]
    records = [{"label": a, "words": b, "note": n, "hint": h} for a, *b, n, h in rows]
    for text in (table([header, *rows]), json.dumps({"groups": records})):
        found = read_puzzles(text.encode())
        assert found.puzzles[0].groups[1].note == "All Fish"
        assert ["“hint”" in problem.lower() for problem in found.problems] == [True]


@pytest.mark.parametrize(
    "document",
    [
        {"hint": "Think", "game": {"groups": keyed("label", "words")}},
        {"groups": [{"label": a, "words": [{"text": w, "hint": "?"} for w in b]} for a, *b in ONE]},
    ],
)
def test_a_hint_around_a_puzzle_or_on_a_card_is_named(document):
    assert "hint”" in read_puzzles(json.dumps(document).encode()).problems[0]


def test_a_topic_that_must_stand_in_for_the_labels_is_pointed_out():
    found = read_puzzles(table([["Topic", *WORDS], *(["Nature", *r[1:]] for r in ONE)]).encode())
    assert found.problems == ["Lines 2–5: Every group has the same label."]
