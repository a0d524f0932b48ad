from dataclasses import replace

from grouping.engine.consultation import Consultation, Guess, SolverHint
from grouping.engine.solver import Advice, Candidate

WORDS = tuple("ABCDEFGHIJKL")


def group(words, probability, kind="kind", level=0, confirmed=False):
    return Candidate(tuple(words), probability, f"the link of {words}", kind, level, confirmed)


def advice_of(*groups, pairs=None):
    def affinity(a, b):
        together = sum(g.probability for g in groups if a in g.words and b in g.words)
        return 1 if a == b else (pairs or {}).get("".join(sorted(a + b)), together)

    best = max((g for g in groups if not g.confirmed), key=lambda g: g.probability, default=None)
    matrix = tuple(tuple(affinity(a, b) for b in WORDS) for a in WORDS)
    return Advice(groups, 0.1, best.words if best else (), (), (), (), matrix)


FIRST = advice_of(
    group("ABCD", 0.4),
    group("EFGH", 0.8, "before", 1),
    group("IJKL", 0.3, "", 2),
    pairs={"FG": 0.9, "GH": 0.95},
)
CHANGED = advice_of(group("ABCG", 0.6), group("DEFH", 0.5, "name", 1), group("IJKL", 0.3, "", 2))


def after(count, advice=FIRST):
    consultation = Consultation(WORDS)
    for _ in range(count):
        consultation = consultation.take_hint(advice)
    return consultation


def test_steps_through_the_surest_group_by_its_safest_words():
    assert [after(count).hints for count in (1, 2, 3, 4)] == [
        (SolverHint("before", tuple(words)),) for words in ("", "G", "GH", "GHFE")
    ]
    assert [hint.step for hint in after(4).hints[0].steps] == ["kind", "word", "pair", "group"]


def test_goes_on_to_the_next_surest_and_stops_at_the_end():
    assert after(6).hints[-1] == SolverHint("kind", ("A",))
    assert after(11).has_hint(FIRST)
    assert not after(12).has_hint(FIRST)
    assert after(13) == after(12)


def test_puts_a_guess_forward_only_once_it_is_told_or_asked_for():
    assert after(3).to_try(FIRST) == ()
    assert after(4).to_try(FIRST) == tuple("EFGH")
    assert after(4).to_try(CHANGED) == ()
    assert after(0).suggest(CHANGED).to_try(CHANGED) == tuple("ABCG")
    assert replace(after(0), shows_all=True).to_try(FIRST) == tuple("EFGH")


def test_an_overturned_hint_is_withdrawn_and_does_not_pass_its_steps_to_another_group():
    assert after(3).standing(CHANGED) == {}
    assert after(3).take_hint(CHANGED).hints == (SolverHint("kind"),)


def test_a_hint_stays_with_its_group_when_another_becomes_surer():
    advice = advice_of(group("ABCD", 0.9), *FIRST.groups[1:])
    assert after(1).take_hint(advice).hints == (SolverHint("before", ("E",)),)


def test_a_confirmed_group_needs_no_more_hints():
    advice = advice_of(FIRST.groups[0], group("EFGH", 1, "before", 1, True), FIRST.groups[2])
    assert after(2).open_hints(advice) == {}
    assert len(after(2).standing(advice)) == 1
    assert after(2).take_hint(advice).hints[-1] == SolverHint("kind")


def test_a_hint_that_named_no_word_ends_with_its_group_and_not_with_an_earlier_one():
    def found(consultation, words):
        return consultation.report(Guess(tuple(words), "correct"))

    def advice_with(*confirmed):
        groups = [("ABCD", 0.9), ("EFGH", 0.8), ("IJKL", 0.7)]
        return advice_of(*(group(w, p, confirmed=w in confirmed) for w, p in groups))

    one, two = advice_with("ABCD"), advice_with("ABCD", "EFGH")
    first = found(after(1, advice_with()), "ABCD")
    assert first.open_hints(one) == {}
    second = first.take_hint(one)
    assert [g.words for g in second.open_hints(one).values()] == [tuple("EFGH")]
    assert found(second, "EFGH").open_hints(two) == {}
    assert found(second.undo(0), "EFGH").open_hints(advice_with("EFGH")) == {}


def test_reports_once_and_undoes_any():
    first, second = Guess(tuple("ABCD"), "wrong"), Guess(tuple("ABCE"), "one_away")
    consultation = after(0).report(first).report(second).report(Guess(tuple("DCBA"), "wrong"))
    assert consultation.guesses == (first, second)
    assert consultation.undo(0).guesses == (second,)
