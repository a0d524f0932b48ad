import json
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandError

from grouping.engine import InputError, Puzzle
from grouping.engine.bounded_read import read_bounded
from grouping.engine.formats import MAX_FILE_BYTES, Draft, puzzle_to_dict, read_drafts
from grouping.management.text_command import TextCommand

_UNJUDGED = {
    "shape": "it knows only groups of four words",
    "case": "it cannot tell apart words that differ only in case",
    "words": "it knows too few of the words",
}
_VERDICTS = {
    "unfair": "Proved: there is a second solution.",
    "doubtful": "Estimated: there may be a second solution.",
    "mislabelled": "Estimated: a label may not fit its words.",
    "proved": "Proved: the known categories and rules allow one solution.",
    "fair": "Estimated: no second solution was found.",
    "unjudged": "It can be played, but the checker knows too little to judge it.",
}


class Command(TextCommand):
    help = "Checks puzzle files, and exits with status 1 if any entry cannot be played."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- reads standard input")
        parser.add_argument(
            "--errors-only", action="store_true", help="skip the advice, which runs the solver"
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        files = []
        for name in options["files"]:
            files.append(_check_file(name, advise=not options["errors_only"]))
            if not options["json"]:
                self.stdout.write("\n".join(_lines(files[-1])))
        if options["json"]:
            self.stdout.write(json.dumps({"files": files}, indent=2))
        if count := sum(len(file["errors"]) for file in files):
            raise CommandError(f"{count} error{'s' * (count > 1)} found.")


def _check_file(name: str, advise: bool) -> dict[str, Any]:
    puzzles, errors, warnings = [], [], []
    drafts: list[Draft] = []
    try:
        drafts = read_drafts(_read(name))
    except InputError as error:
        errors.append(str(error))
    for draft in drafts:
        warnings += [f"{draft.place}: {warning}" for warning in draft.warnings]
        try:
            puzzle = draft.puzzle()
        except InputError as error:
            errors.append(str(error))
        else:
            advice = _advice(puzzle) if advise else None
            puzzles.append(
                {"place": draft.place, "puzzle": puzzle_to_dict(puzzle), "advice": advice}
            )
    return {"file": name, "errors": errors, "warnings": warnings, "puzzles": puzzles}


def _read(name: str) -> bytes:
    try:
        return read_bounded(name, MAX_FILE_BYTES)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.") from error


def _advice(puzzle: Puzzle) -> dict[str, Any]:
    from grouping.engine.maker.checking import check

    report = check(puzzle)
    labels = [group.label for group in puzzle.groups]
    return {
        "verdict": report.verdict,
        "proved": report.proved,
        "known_links": [link or None for link in report.proofs],
        "also_fits": [
            {"word": overlap.word, "group": labels[overlap.group]} for overlap in report.overlaps
        ],
        "false_groups": list(map(asdict, report.false_groups)),
        "rival": [{"label": group.label, "words": group.words} for group in report.rival],
        "rival_proved": report.rival_proved,
        "stops_share": report.stops_share,
        "swaps": [{"words": swap.words, "proved": swap.known} for swap in report.swaps],
        "loose_rival": [{"label": g.label, "words": g.words} for g in report.loose_rival],
        "mislabelled": [labels[number] for number in report.mislabelled],
        "unlisted": [
            {"word": word, "group": label}
            for label, words in zip(labels, report.unlisted, strict=True)
            for word in words
        ],
        "cannot_judge": [labels[number] for number in report.beyond_us],
        "english": report.is_english,
        "unjudged": report.unjudged or None,
        "unknown": report.unknown,
        "difficulty": report.difficulty,
        "solver_mistakes": report.mistakes if report.turns else None,
    }


def _lines(file: dict[str, Any]) -> Iterator[str]:
    name = "standard input" if file["file"] == "-" else file["file"]
    count = len(file["puzzles"])
    yield f"{name}: {count} playable puzzle{'s' * (count != 1)}"
    for entry in file["puzzles"]:
        if entry["advice"]:
            yield f"  {entry['place']}"
            yield from (f"    {line}" for line in _advice_lines(entry["puzzle"], entry["advice"]))
    yield from (f"{name}: warning: {warning}" for warning in file["warnings"])
    yield from (f"{name}: error: {error}" for error in file["errors"])


def _advice_lines(puzzle: dict[str, Any], advice: dict[str, Any]) -> Iterator[str]:
    def basis(proved: bool) -> str:
        return "Proved" if proved else "Estimated"

    yield _VERDICTS[advice["verdict"]]
    yield from (f"  {g['label']}: {', '.join(g['words'])}" for g in advice["rival"])
    for group, link in zip(puzzle["groups"], advice["known_links"], strict=True):
        known = f"all fit “{link}”" if link else "not a known set"
        if group["label"] in advice["cannot_judge"]:
            known = "cannot judge"
        yield f"{group['label']}: {', '.join(group['words'])} ({known})"
    for label in advice["mislabelled"]:
        yield f"Estimated: the label “{label}” does not fit its words."
    for entry in advice["unlisted"]:
        yield f"The checker’s list for “{entry['group']}” lacks {entry['word']}."
    if advice["loose_rival"]:
        yield "Estimated: the words can also be sorted in this weaker way:"
        yield from (f"  {g['label']}: {', '.join(g['words'])}" for g in advice["loose_rival"])
    for swap in advice["swaps"]:
        can = "can" if swap["proved"] else "may be able to"
        yield f"{basis(swap['proved'])}: {' and '.join(swap['words'])} {can} swap."
    for fit in advice["also_fits"]:
        yield f"Proved: {fit['word']} also fits “{fit['group']}”."
    for false in advice["false_groups"]:
        yield f"Proved: {', '.join(false['words'])} all fit “{false['label']}”."
    if advice["difficulty"]:
        yield f"Estimated: {advice['difficulty']} (solver’s mistakes: {advice['solver_mistakes']})."
    else:
        yield f"The solver did not play: {_UNJUDGED[advice['unjudged']]}."
    if advice["unknown"]:
        yield f"Not known to the checker: {', '.join(advice['unknown'])}."
