"""Under a translation that brackets whatever it is asked for, no interface text is left bare."""

import ast
import io
import re
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from django.utils.translation.trans_real import DjangoTranslation

from grouping import engine
from grouping.engine import InputError, translation
from grouping.engine.formats import read_puzzles, read_words, write_csv, write_json, write_text
from grouping.storage import sealed_links
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, ONE_AWAY, WRONG
from tests.together.samples import link_to

ENGINE = Path(engine.__file__).parent
READ_ATTRIBUTES = ("alt", "aria-label", "aria-description", "label", "placeholder", "title")
# What a translator leaves alone. It stays outside the brackets, so that English which is put into
# a translated sentence still shows.
KEPT = re.compile(r"(<[^<>]*>|%\(\w+\)[sd]|%[sd%]|&#?\w+;)")
BRACKETED = re.compile(r"⟦[^⟦⟧]*⟧")
CONTENT = (
    "Word Grouping",
    "fx",  # a spreadsheet's sign for a formula
    "UTC",
    *("WhatsApp", "Telegram", "Bluesky", "Threads", "Reddit", "Facebook"),
    GARDEN.title,
    *(group.label for group in GARDEN.groups),
    *GARDEN.words,
)
TYPED = write_text(GARDEN)


def bracketed(message):
    parts = KEPT.split(message.rpartition("\x04")[2])  # without pgettext()'s context
    return "".join(part if n % 2 or not part else f"⟦{part}⟧" for n, part in enumerate(parts))


@pytest.fixture(autouse=True)
def _pseudo_translation(monkeypatch, samples, set_clock):
    set_clock("2026-12-25T12:00")
    monkeypatch.setattr(DjangoTranslation, "gettext", lambda _, message: bracketed(message))
    monkeypatch.setattr(
        DjangoTranslation, "ngettext", lambda _, one, many, n: bracketed(one if n == 1 else many)
    )


def bare(shown, content=()):
    """The words that are neither translated nor a puzzle's or a user's own."""
    rest = BRACKETED.sub(" ", shown.replace("\xad", ""))
    for own in sorted((*CONTENT, *content), key=len, reverse=True):
        rest = re.sub(rf"(?<!\w){re.escape(own)}(?!\w)", " ", rest)
    return re.findall(r"[^\W\d_]{2,}", re.sub(r"https?://\S+", " ", rest))


def untranslated(page, content=()):
    # Zones have fixed names, and each language is named in its own words.
    own_names = "[name=zone] option:not([value]), [name=language] option:not([value=''])"
    for tag in page.select(f"wbr, {own_names}"):
        tag.decompose()
    page.smooth()
    texts = [tag[name] for name in READ_ATTRIBUTES for tag in page.select(f"[{name}]")]
    texts += [tag["content"] for tag in page.select("meta[name=description]")]
    texts += [tag.get_text(" ") for tag in page.select("title, body")]
    assert any("⟦" in shown for shown in texts)
    return [word for shown in texts for word in bare(shown, content)]


def press(player, move, words=None):
    player.client.post(player.form["action"], player.fields(move, words))
    player.open(player.response.request["PATH_INFO"])


def submit(client, path, **fields):
    return soup_of(client.post(path, fields))


def imported(client, paste):
    return submit(client, "/create/", action="import", paste=paste)


@pytest.mark.parametrize(
    "path", ["/archive/", "/stats/", "/practice/", "/solve/", "/create/", "/results/"]
)
def test_plain_pages(client, path):
    response = client.get(path)
    assert response.status_code == 200
    assert untranslated(soup_of(response)) == []


@pytest.mark.parametrize("path", ["/", "/classic/"])
def test_fresh_boards(path):
    player = Player(path)
    assert untranslated(player.page, player.words) == []


@pytest.mark.parametrize("ending", [ANSWERS[1:], WRONG[:3]], ids=["won", "lost"])
def test_a_board_in_play_and_finished(ending):
    player = Player("/puzzles/garden/")
    moves = [("submit", ONE_AWAY), *[("hint", ())] * 4, ("shuffle", ()), ("submit", ANSWERS[0])]
    for move, words in moves if ending[0] in ANSWERS else moves[:-1]:
        press(player, move, words)
        assert untranslated(player.page) == []
    for words in ending:
        press(player, "submit", words)
        assert untranslated(player.page) == []
    assert player.words == []
    player.open(player.page.select_one("a[href^='/review/']")["href"])
    assert untranslated(player.page) == []


def test_an_invitation_and_the_comparison():
    player = Player(link_to("puzzles/garden", [ONE_AWAY, *ANSWERS]))
    assert player.page.select(".wg-invitation")
    assert untranslated(player.page) == []
    for words in (ONE_AWAY, *ANSWERS):
        press(player, "submit", words)
    assert "This caught you both." in player.page.text
    assert untranslated(player.page) == []


@pytest.mark.parametrize("action", ["hint", "solve"])
def test_the_solver_at_work(client, action):
    from grouping.engine.solver import solve

    page = submit(client, "/solve/", action=action, words=", ".join(GARDEN.tiles))
    assert page.select(".wg-answer-words") if action == "solve" else page.select("[name=hint]")
    # Reasons come from the solver's knowledge, which is English.
    advice = solve(GARDEN.tiles)
    answers = (advice, *advice.runners_up, *advice.herrings)
    groups = [group for answer in answers for group in answer.groups]
    reasons = [link for group in groups for link in BRACKETED.split(group.reason) if link]
    assert untranslated(page, reasons + [r[:1].upper() + r[1:] for r in reasons]) == []


def test_a_paste_that_is_no_board(client):
    page = submit(client, "/solve/", action="solve", words="OAK, ELM, OAK, PALM")
    assert "is there twice" in page.text
    assert untranslated(page) == []


@pytest.mark.parametrize(
    ("paste", "expected"),
    [
        ("OAK", "No puzzle was found"),
        ('{"OAK": ', "The JSON is broken"),
        (TYPED.replace("ELM, ", "").replace("Title: Garden", ""), "Trees"),
        ((TYPED + "\n" + TYPED.replace("ELM, ", "")).replace("Title: Garden", ""), "it needs"),
    ],
    ids=["no puzzle", "broken JSON", "a short group", "one broken of two"],
)
def test_import_errors(client, paste, expected):
    page = imported(client, paste)
    assert expected in page.text
    assert untranslated(page) == []


@pytest.mark.parametrize("route", ["edit", "preview", "share", "print"])
def test_the_pages_of_a_made_puzzle(client, route):
    response = client.get(f"/create/{route}/{sealed_links.seal(GARDEN, 'edit')}/", follow=True)
    assert response.status_code == 200
    page = soup_of(response)
    embed_code = [str(code) for code in page(string=re.compile("^<iframe"))]
    assert untranslated(page, ["CSV", "JSON", *embed_code]) == []


def workbook():
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "OAK"
    book.create_sheet("ELM")
    for group in GARDEN.groups:
        book.active.append([group.label, *group.words[:3], "#DIV/0!"])
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        b"%PDF",
        b"OAK \x81\x8d",
        b"OAK" * 2000,
        b"OAK\n" * 300,
        b"[" * 40 + b"]" * 40,
        b'{"groups": [{"label": [1], "words": []}]}',
        TYPED.replace("ELM", "YEN").encode(),
        TYPED.replace("Trees: OAK, ELM, BIRCH, PALM", "").encode(),
        "\n".join(map(",".join, ANSWERS)).encode(),
        workbook(),
    ],
    ids=range(10),
)
def test_what_the_reader_says_of_a_file(data):
    with pytest.raises(InputError) as raised:
        read_puzzles(data)
    assert (
        bare(
            str(raised.value),
            ["DIV", "Shape: 3 groups of 4", "Category, Word 1, Word 2, Word 3, Word 4"],
        )
        == []
    )


@pytest.mark.parametrize("write", [write_text, write_csv, write_json])
def test_files_are_the_same_in_every_language(write):
    puzzle = replace(GARDEN, rules="strict", hints=False, layout=GARDEN.tiles, date="2026-01-05")
    assert "⟦" not in write(puzzle)
    (back,) = read_puzzles(write(puzzle).encode()).puzzles
    assert write(back) == write(puzzle)


def test_the_engine_raises_no_message_that_is_written_in_place():
    names = (
        "puzzle.py",
        "game.py",
        "daily.py",
        "validation.py",
        "consultation.py",
        "formats/**/*.py",
        "maker/*.py",
    )
    written = [
        f"{path.name}:{call.lineno}"
        for name in names
        for path in ENGINE.glob(name)
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "InputError"
        for part in (
            call.args[0].values if isinstance(call.args[0], ast.JoinedStr) else call.args[:1]
        )
        if isinstance(part, ast.Constant) and part.value.strip()
    ]
    assert written == []


def test_english_from_the_engine_is_noticed(client, monkeypatch):
    monkeypatch.setattr(translation, "_translate", translation.gettext_noop)
    assert "found" in untranslated(imported(client, "OAK"))
    with pytest.raises(InputError, match=r"^No words were found"):
        read_words("")


@pytest.mark.parametrize("markup", ["<p>Stray</p>", '<a title="Stray"></a>'])
def test_english_in_a_template_is_noticed(client, markup):
    response = client.get("/practice/")
    response.content = response.content.replace(b"</main>", f"{markup}</main>".encode())
    assert untranslated(soup_of(response)) == ["Stray"]


def test_english_put_into_a_translated_sentence_is_noticed():
    assert bare(bracketed("See %(place)s.") % {"place": "line 3"}) == ["line"]
