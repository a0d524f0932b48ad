"""Words for a half-made group, and red herrings that fit two groups.

No word is offered that would give the puzzle a second solution, as far as the check can tell.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from grouping.engine import solver
from grouping.engine.generator import wordplay_themes
from grouping.engine.lexicon.base import load_categories
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.labels import asks_for_synonyms, is_bare_plural, named_rule, terms
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.membership import KNOWN
from grouping.engine.lexicon.spelling_rules import Rule, rules_among
from grouping.engine.lexicon.stated_rules import stated_rules
from grouping.engine.lexicon.vocabulary import everyday_words, forms, is_fit, singular
from grouping.engine.lexicon.word_classes import classes_named, subclasses_of
from grouping.engine.lexicon.wordplay import DEVICES
from grouping.engine.maker.additions import Additions
from grouping.engine.puzzle import Group
from grouping.engine.words import word_key

_NOT_MEANING = terms("before after starting ending homophones anagrams plus minus rhymes")
_MAX_IDEAS = 3
_MAX_WORDS = 12
_MAX_TRIED = 60
_PLENTY = 6
_NEAR = 40  # this many of the words nearest to a group may be taken for members of it


@dataclass(frozen=True)
class Idea:
    label: str  # the known link that the words fit; "" for words that are only near in meaning
    words: tuple[str, ...]  # in lower case


@dataclass(frozen=True)
class Herrings:
    """Words that fit the group in hand and another."""

    other_group: int
    words: tuple[str, ...]
    known: bool  # both by a known link; otherwise one side is only near in meaning


@dataclass(frozen=True)
class _Source:
    label: str
    terms: frozenset[str]
    members: tuple[str, ...]  # the best known first


def suggest_members(groups: Sequence[Group], number: int) -> list[Idea]:
    """Words for one group, from its label, its words so far, or both."""
    group, taken = groups[number], _taken(groups)
    if asks_for_synonyms(group.label):
        taken |= terms(group.label)
    is_safe = _additions(groups, number).is_safe
    ideas: list[Idea] = []
    for source in _sources_for(group)[:_MAX_IDEAS]:
        if words := _fresh(source.members, taken, is_safe):
            ideas.append(Idea(heading(source.label), words))
            taken = taken.union(words)
    are_few = sum(len(idea.words) for idea in ideas) < _PLENTY
    if are_few and (words := _fresh(_near(group), taken, is_safe)):
        ideas.append(Idea("", words))
    return ideas


def suggest_herrings(groups: Sequence[Group], number: int) -> list[Herrings]:
    taken = _taken(groups)
    listed = list(map(_members_of, groups))
    near = [_near(group) for group in groups]
    additions = _additions(groups, number)
    found = []
    for other in range(len(groups)):
        if other != number:
            is_safe = partial(additions.is_safe, also_fits=[other])
            sure = _fresh(_both(listed[number], listed[other]), taken, is_safe)
            likely = _both(listed[number], near[other]) + _both(near[number], listed[other])
            found.append(Herrings(other, sure, known=True))
            found.append(Herrings(other, _fresh(likely, taken.union(sure), is_safe), known=False))
    return sorted((each for each in found if each.words), key=lambda each: not each.known)


def _additions(groups: Sequence[Group], number: int) -> Additions:
    presumed = []
    for group in groups:
        listed = {word for source in _sources_for(group)[:1] for word in source.members}
        others = (_keys(other) for other in groups if other is not group)
        # A link that holds another whole group is their parent, and tells nothing apart.
        is_parent = any(len(keys) > 1 and listed.issuperset(keys) for keys in others)
        presumed.append(set() if is_parent else listed)
    return Additions(groups, number, presumed)


def _members_of(group: Group) -> list[str]:
    """A label with no words yet is taken in its plainest sense alone."""
    sources = _sources_for(group)[: _MAX_IDEAS if _keys(group) else 1]
    return [word for source in sources for word in source.members]


def _both(first: Sequence[str], second: Sequence[str]) -> list[str]:
    return list(filter(set(second).__contains__, first))


def _keys(group: Group) -> list[str]:
    return [key for key in map(word_key, group.words) if key]


def _taken(groups: Sequence[Group]) -> frozenset[str]:
    return frozenset(key for group in groups for key in _keys(group))


def _fresh(
    words: Iterable[str], taken: frozenset[str], is_safe: Callable[[str], bool]
) -> tuple[str, ...]:
    """Those that are fit for a classroom, and not on the board as a singular or a plural."""
    used = set(map(singular, taken))
    fresh = (word for word in dict.fromkeys(words) if singular(word) not in used and is_fit(word))
    return tuple(islice(filter(is_safe, islice(fresh, _MAX_TRIED)), _MAX_WORDS))


def _near(group: Group) -> list[str]:
    """Nothing where the link is not one of meaning, or the words are not English."""
    asked = terms(group.label)
    if named_rule(group.label) or not asked.isdisjoint(_NOT_MEANING):
        return []
    clues = [clue for clue in (*_keys(group), group.label) if clue]
    known = [clue for clue in clues if solver.knows(clue)]
    if 2 * len(known) <= len(clues):
        return []
    return [word for word in solver.related(known, _NEAR) if not forms(word) & forms(group.label)]


def _sources_for(group: Group) -> list[_Source]:
    """The known links that best fit the label and the words, best first."""
    if named := list(_named_sources(group)):
        return named
    asked, words = terms(group.label), _keys(group)
    scored = [(_fit(source, asked, words), source) for source in _candidates(group)]
    best = max((score for score, _ in scored), default=0)
    scored = [(score, source) for score, source in scored if score and score >= 0.7 * best]
    return [source for _, source in sorted(scored, key=lambda item: -item[0])]


def _named_sources(group: Group) -> Iterator[_Source]:
    """What the label names, in the senses that hold the most of the words so far."""
    asked, words = terms(group.label), _keys(group)
    senses = classes_named(group.label)
    if is_bare_plural(group.label) and not any(s.kind in ("kind", "name", "part") for s in senses):
        senses = subclasses_of(group.label) + senses
    elif asks_for_synonyms(group.label):
        # BIG is listed under "enormous" and under "fashionable". Its usual sense comes first.
        near = set(solver.related(asked, _NEAR))
        senses.sort(key=lambda sense: (terms(sense.label) != asked, -len(near & sense.listed)))
    held = [sum(map(sense.holds, words)) for sense in senses]
    for sense, count in zip(senses, held, strict=True):
        if count == max(held):
            yield _Source(sense.label, asked, sense.members)
    for rule in stated_rules(group.label):
        if members := tuple(word for word in rule.examples() if rule.fit(word) == KNOWN):
            yield _Source(rule.label, asked, members)


def _fit(source: _Source, asked: frozenset[str], words: Sequence[str]) -> float:
    """From 0, for no fit, to 3 for a link that the label names and that holds every word."""
    held = sum(word in source.members for word in words) / max(len(words), 1)
    if asked and asked == source.terms:
        return 2 + held
    # "___ ball" and "___ room" share a term, and nothing else.
    same_device = asked & _NOT_MEANING == source.terms & _NOT_MEANING
    shared = len(asked & source.terms - _NOT_MEANING) / len(asked | source.terms | {""})
    likeness = shared if same_device else 0
    # "Dogs" may mean dog breeds, but "African countries" does not mean any countries.
    if held > 0.7 or (likeness >= 0.25 and (held or (not words and asked < source.terms))):
        return held + likeness
    return 0


def _candidates(group: Group) -> Iterator[_Source]:
    asked, words = terms(group.label), _keys(group)
    homes = {category.label for word in words for category in categories_of(word)}
    yield from (s for s in _categories() if s.label in homes or not asked.isdisjoint(s.terms))
    devices = [device for device in DEVICES if terms(device.template) < asked]
    plays = [t for device in devices for t in wordplay_themes(device) if terms(t.label) == asked]
    named = named_rule(group.label)
    if plays:
        yield from (_Source(theme.label, asked, theme.words) for theme in plays)
    elif named and named.family != "anagram":
        yield _Source(named.label, asked, _obeying(named, words))
    elif len(words) > 1 and (named or not group.label):
        for rule in rules_among(words, minimum=len(words)):
            if rule.family in ("prefix", "suffix", "anagram") or len(words) > 2:
                yield _Source(rule.label, terms(rule.label), _obeying(rule, words))


def _obeying(rule: Rule, words: Sequence[str]) -> tuple[str, ...]:
    """Everyday words that follow a spelling rule, those that suit a tile first."""
    part = rule.part.lower()
    # Testing a word against a rule is slow, so most are ruled out by their letters first.
    likely = (w for w in (*words, *everyday_words()) if w != part and set(part) <= set(w))
    return tuple(sorted(filter(rule.matches, likely), key=lambda word: abs(len(word) - 5)))


@cache
def _categories() -> tuple[_Source, ...]:
    """Those that are not niche, the easiest first, so that a tie goes to the plainest."""
    return tuple(
        _Source(category.label, terms(category.label), category.members)
        for category in sorted(load_categories(), key=lambda category: category.difficulty)
        if is_fit(category.label) and not category.solver_only
    )
