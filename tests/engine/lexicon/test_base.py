import pytest

from grouping.engine.lexicon.base import (
    REFERENCE_FOLDER,
    Category,
    base_faults,
    load_categories,
    parse_category,
    read_categories,
    with_reference,
)

TREES = "trees | kind | 1 | oak, elm, ash, pine | yew"


def test_the_base_has_no_faults():
    assert base_faults() == base_faults(REFERENCE_FOLDER) == []


def test_a_reference_category_is_new_or_adds_members_that_are_never_dealt():
    more, new = "Trees | kind | 3 | lime, oak | box, fir, bay", "fish | kind | 1 | a, b, c, d | e"
    fish, trees = with_reference([parse_category(TREES)], map(parse_category, (more, new)))
    assert (trees.label, trees.well_known) == ("trees", ("oak", "elm", "ash", "pine"))
    assert trees.others == ("yew", "lime", "box", "fir", "bay")
    assert fish == parse_category(f"{new} | solver-only")


def test_the_generator_and_the_proofs_do_not_read_the_reference():
    assert set(read_categories(REFERENCE_FOLDER)).isdisjoint(load_categories())


def test_the_base_is_large_enough():
    categories = load_categories()
    assert len(categories) >= 2_500
    assert sum(len(category.members) for category in categories) >= 30_000


def test_a_line_is_read():
    assert parse_category(f"{TREES} | solver-only", "nature") == Category(
        "trees", "kind", 1, ("oak", "elm", "ash", "pine"), ("yew",), "nature", solver_only=True
    )


def test_a_file_saved_on_windows_is_clean(tmp_path):
    (tmp_path / "a.txt").write_bytes(f"\ufeff# Nature\r\n\r\n{TREES}\r\n".encode())
    assert base_faults(tmp_path) == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Trees | kind | 1 | a, b, c, d | e", "repeats the label of a.txt:1"),
        ("woods | kind | 2 | yew, pine, ash | elm, oak", "repeats the members of a.txt:1"),
        ("x | kind | 1 | a, b, c, d | a", "listed twice: a"),
        ("x | kind | 1 | a, b, c | d", "4 members; a category needs 5"),
        ("x | kind | 1 | a, b, c, d, e", "expected label | kind"),
        ("x | kind | 1 | a, b, c, d | e | secret", "expected label | kind"),
        (" | kind | 1 | a, b, c, d | e", "the label must have"),
        ("x | sort | 1 | a, b, c, d | e", "the kind “sort”"),
        ("x | kind | 5 | a, b, c, d | e", "the difficulty “5”"),
        ("x | kind | 1 | a, b, , c, d | e", "a member is empty"),
        (f"x | kind | 1 | a, b, c, d | {'e' * 61}", "over 60 characters"),
        ("fire ___ | before | 3 | a, b, c, d | e", "a before label reads"),
        ("ball | after | 3 | a, b, c, d | e", "a before label reads"),
    ],
)
def test_each_kind_of_fault_is_reported_with_its_place(tmp_path, line, fault):
    (tmp_path / "a.txt").write_text(TREES, "utf-8")
    (tmp_path / "b.txt").write_text(f"# Topic\n{line}\n", "utf-8")
    (found,) = base_faults(tmp_path)
    assert found.startswith("b.txt:2: ")
    assert fault in found
