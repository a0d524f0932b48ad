from grouping.engine.generator import Link, links_among
from grouping.engine.lexicon.links import heading


def test_categories_wordplay_and_rules_are_all_found():
    board = "Oak ELM maple birch cheap mile reap lump kitten rabbit coffee balloon"
    words = board.split()
    links = {link.label: link for link in links_among(words)}
    assert links["Trees"] == Link("Trees", "kind", ("Oak", "ELM", "maple", "birch"))
    assert links["Anagrams of fruits"].kind == "anagram"
    assert links["Anagrams of fruits"].note.startswith("CHEAP (PEACH)")
    assert links["Two identical letters side by side"].tiles == tuple(words[8:])


def test_minimum_counts_different_words():
    words = ["oak", "OAK", "elm", "maple"]
    assert "Trees" not in [link.label for link in links_among(words)]
    assert "Trees" in [link.label for link in links_among(words, minimum=3)]


def test_unknown_words_have_no_links():
    assert links_among(["", "😀", "1234567", "qzx"]) == []


def test_headings():
    labels = ["trees", "___ ball", "iPhone models"]
    assert list(map(heading, labels)) == ["Trees", "___ BALL", "iPhone models"]
