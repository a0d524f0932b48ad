"""Deals spelling puzzles: rules of different families that can be checked by eye."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from grouping.engine.generator.dice import Dice
from grouping.engine.generator.proving import Avoid, Deal, proved_puzzle
from grouping.engine.generator.reserved import spoils_a_daily
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.spelling_rules import SHAPES, Rule, letters_sorted, only_vowel, rule
from grouping.engine.lexicon.vocabulary import are_akin, everyday_words, forms, gives_away
from grouping.engine.puzzle import GROUP_SIZE, Group
from grouping.engine.shape import STANDARD, Shape

MAX_LENGTH = 11
_ATTEMPTS = 25  # for each plan
_AFFIXES = ("prefix", "suffix")
_WORD_ENDINGS = ("al", "or", "ive", "age", "ment", "able")  # besides those that `forms` knows
_PLAINEST = ("doubled", "palindrome", "no-vowel", "contains")
_PLAIN = (*_PLAINEST, "two-doubles")
_SUBTLE = ("same-ends", "one-vowel", "anagram", "vowel-run", "same-pair")
_SLY = ("in-order", "reverse-order", "alphabet-run", "four-times", "all-vowels", "top-row")
# The families that each group may come from, easiest first.
LEVELS = {
    1: (("prefix",), ("suffix",), _PLAINEST, _PLAINEST),
    2: (_AFFIXES, (*_AFFIXES, "contains"), _PLAIN, _SUBTLE),
    3: (_AFFIXES, _PLAIN, _SUBTLE, _SLY),
}
OVERLAPS = {1: 0, 2: 1, 3: 2}  # words that obey two of the rules
# Short words that are worth finding inside longer ones.
_PARTS = """
    ace act age air ant ape arc arm art ash back ball band bar bat bed bell bit board book box bug
    cap car cat cow cup day den dog door ear egg end eye fan fire fish foot fur gold ham hand hat
    head hen home horse house ice imp ink key king lack lad lamb land lap late leg let life light
    line lip lock log low man map mar mark mat moon net night not oak oat oil old one out owl pad
    pal pan paper par pass pat pea pen pet pie pig pin place play pop port post pot rain ram ran
    rat red rest rib ring rip road rock room rose rot row sand sea set ship side sign sky
    snow son star stone sun table tail tan tar tea ten tie time tin tip ton top urn van war water
    way win wind wood word work
"""


@dataclass(frozen=True)
class SpellingPlan:
    families: tuple[str, ...]
    overlaps: int
    size: int = GROUP_SIZE


def plan(difficulty: int, dice: Dice, shape: Shape = STANDARD) -> SpellingPlan:
    families: list[str] = []
    *easier, third, last = LEVELS[difficulty]
    for allowed in (*easier, *[third] * (shape.groups - len(easier) - 1), last):
        families.append(dice.pick([family for family in allowed if family not in families]))
    return SpellingPlan(tuple(families), OVERLAPS[difficulty], shape.size)


def deals(plan: SpellingPlan, dice: Dice, avoid: Avoid) -> Iterator[Deal]:
    return filter(None, (_attempt(plan, dice, avoid) for _ in range(_ATTEMPTS)))


def _attempt(plan: SpellingPlan, dice: Dice, avoid: Avoid) -> Deal | None:
    rules = [dice.pick(list(pools(family))) for family in plan.families]
    if any(one.label in avoid.sources for one in rules):
        return None
    obeying = {one: frozenset(pools(one.family)[one]) for one in rules}
    tiles: dict[Rule, list[str]] = {one: [] for one in rules}

    def place(word: str, home: Rule, rivals: int) -> bool:
        fair = (
            len(tiles[home]) < plan.size
            and word not in avoid.words
            and sum(one.matches(word) for one in rules) == 1 + rivals
            and not _is_monotonous([*tiles[home], word], home)
            and not spoils_a_daily([*tiles[home], word])
            and not any(_named_by(one, word) for one in rules)
            and not any(are_akin(word, other) for words in tiles.values() for other in words)
        )
        if fair:
            tiles[home].append(word)
        return fair

    shared = [
        (word, home)
        for home in rules
        for other in rules
        if plan.overlaps and other != home
        for word in dice.order(sorted(obeying[home] & obeying[other])[:40])[:2]
    ]
    placed = 0
    for word, home in dice.order(shared):
        placed += placed < plan.overlaps and place(word, home, rivals=1)
    if placed < plan.overlaps:
        return None
    for home in rules:
        pool = pools(home.family)[home]
        for word in dice.order(pool) if len(pool) < 30 else (dice.pick(pool) for _ in range(30)):
            place(word, home, rivals=0)
        if len(tiles[home]) < plan.size:
            return None
    groups = [
        Group(heading(one.label), tuple(sorted(word.upper() for word in words)), "spelling")
        for one, words in tiles.items()
    ]
    puzzle = proved_puzzle(groups, decoy_kinds=("spelling",) if plan.overlaps else ())
    if not puzzle or len(puzzle.decoys) > plan.overlaps + 1:
        return None
    return Deal(puzzle, tuple(one.label for one in rules))


def _is_monotonous(words: list[str], home: Rule) -> bool:
    """Whether the last word shares so many letters with another as to suggest a second rule."""
    # Past a shared prefix or suffix, the next letter must differ: not ACTIVATE with ACTIVITY.
    start = len(home.part) + 1 if home.family == "prefix" else 3
    end = len(home.part) + 1 if home.family == "suffix" else 3
    *others, last = words
    # A long run in common is likely one root, as in REDEFINE and INDEFINITE.
    size = max(len(home.part) + 2, 5)
    runs = [last[at : at + size] for at in range(len(last) - size + 1)]
    return any(
        word[:start] == last[:start] or word[-end:] == last[-end:] or any(r in word for r in runs)
        for word in others
    )


def _named_by(one: Rule, word: str) -> bool:
    # SUNRISE must show its SUN, but no tile is SUN itself, or a form of it such as SUNNY.
    part = one.part.lower()
    if part and (part in forms(word) or word.removeprefix(part) in _WORD_ENDINGS):
        return True
    return gives_away(one.label.replace(one.part or "\n", ""), word)


@cache
def pools(family: str) -> dict[Rule, tuple[str, ...]]:
    """The rules of a family that can be dealt, and the everyday words that show each well."""
    found = defaultdict(list)
    for word in everyday_words():
        if len(word) <= MAX_LENGTH:
            for part in _parts_shown(word, family):
                found[part].append(word)
    enough = GROUP_SIZE if family == "anagram" else GROUP_SIZE + 2
    return {rule(family, p): tuple(found[p]) for p in sorted(found) if len(found[p]) >= enough}


@cache
def _part_set() -> frozenset[str]:
    return frozenset(_PARTS.split())


def _parts_shown(word: str, family: str) -> set[str]:
    """The `part` of each rule in the family that the word is a good example of."""
    text, sizes = word.upper(), range(3, min(len(word) - 1, 6))
    if family in SHAPES:
        return {""} if SHAPES[family][1](text) else set()
    if family == "prefix":
        return {word[:size] for size in sizes} & _part_set()
    if family == "suffix":
        return {word[-size:] for size in sizes} & _part_set()
    if family == "contains":
        inner = {word[at : at + size] for size in sizes for at in range(1, len(word) - size)}
        return inner & _part_set()
    if family == "one-vowel":
        return set() if "Y" in text else {only_vowel(text)} - {""}
    return {letters_sorted(text)}
