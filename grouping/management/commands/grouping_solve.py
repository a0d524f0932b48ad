import json
import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from django.core.management.base import CommandError

from grouping.conf import get_config
from grouping.engine import InputError
from grouping.engine.bounded_read import STANDARD_INPUT, read_bounded
from grouping.engine.consultation import Consultation, Guess
from grouping.engine.feedback import Feedback
from grouping.engine.formats import MAX_PASTE_BYTES, Paste
from grouping.engine.formats.decoding import decode
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT
from grouping.engine.screenshot import MAX_PICTURE_BYTES, is_picture, read_picture
from grouping.engine.words import capitals, tidy, word_key
from grouping.management.text_command import TextCommand
from grouping.solve import messages as say
from grouping.solve import terminal
from grouping.solve.forms import read_board
from grouping.solve.uploads import doubts

_MAX_FILE_BYTES = 4 * MAX_PASTE_BYTES + 4  # the longest paste, saved as UTF-32
_SOLVED_WORD = "?"  # in a guess, a word of a solved group that is left off the board
_BETWEEN_WORDS = re.compile(r"[\s,;|]+")
_FILE_ENDING = re.compile(r"\.(txt|csv|json|png|jpe?g|webp)\Z", re.IGNORECASE)
_GAP = re.compile(r"[\s,;]+|\Z")
_REPORT = re.compile(r"(correct|one[-_ ]away|wrong)\b[\s:]*(.*)", re.IGNORECASE)
_COMMANDS = """\
  hint                        one more step
  guess                       the best guess
  solve                       every group
  why                         the reasoning behind every group, and the heat map
  correct | one away | wrong  what the game said of the suggested guess
  wrong OAK, ELM, ASH, MARS   what it said of any four words; ? stands for a solved word
  undo [NUMBER]               take back the last report, or that one
  help, quit"""


class _TypedFeedback(NamedTuple):
    feedback: Feedback
    text: str


class Command(TextCommand):
    help = "Gives hints for a board of 4, 8, 12, 16 or 20 words, or solves it."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "words",
            nargs="*",
            help="the words, a file of them, a screenshot, or - for standard input",
        )
        amount = parser.add_mutually_exclusive_group()
        amount.add_argument(
            "--hints", type=int, metavar="COUNT", help="give this many hints, and spoil no more"
        )
        amount.add_argument("--why", action="store_true", help="add the reasoning and the heat map")
        amount.add_argument(
            "-i", "--interactive", action="store_true", help="take hints and report guesses in turn"
        )
        for feedback in Feedback:
            parser.add_argument(
                f"--{feedback.replace('_', '-')}",
                action="append",
                dest="reports",
                type=partial(_TypedFeedback, feedback),
                metavar="A,B,C,D",
                help=f"a guess that the game called {feedback.replace('_', ' ')}; may be repeated",
            )
        parser.add_argument(
            "--model",
            help="all-mpnet-base-v2, by hub name or folder, for tiles that the lexicon lacks",
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        self._model = options["model"] or get_config()["SOLVER_MODEL"]
        hints, interactive = options["hints"], options["interactive"]
        if hints is not None and hints < 1:
            raise CommandError("--hints takes a count of 1 or more.")
        if interactive and (options["json"] or options["words"] == [STANDARD_INPUT]):
            raise CommandError("--interactive is a conversation, so it takes neither - nor --json.")
        try:
            paste = self._board(options["words"], interactive)
            self._show_reading(paste.words, paste.notes)
            consultation = Consultation(tuple(paste.words))
            for feedback, text in options["reports"] or ():
                consultation = consultation.report(_guess(text, feedback, consultation.words))
            advice = consultation.advice(self._model)
        except InputError as error:
            raise CommandError(error) from error
        if interactive:
            self._converse(consultation)
            return
        consultation = replace(consultation, shows_all=hints is None)
        # Four steps tell four words, so a board has as many hints as words.
        for _ in range(min(hints or 0, len(consultation.words))):
            consultation = consultation.take_hint(advice)
        if options["json"]:
            self.stdout.write(json.dumps(terminal.as_data(consultation, advice), indent=2))
            return
        if options["why"]:
            self.stdout.write(f"{terminal.why(consultation, advice)}\n\n")
        self.stdout.write(terminal.as_text(consultation, advice))

    def _show_reading(self, words: Sequence[str], notes: Sequence[str]) -> None:
        """On standard error, so that standard output holds only the answer."""
        listed = " | ".join(map(capitals, words))
        for line in (f"{say.words_read(len(words))} {listed}", *notes):
            self.stderr.write(line, style_func=str)

    def _board(self, arguments: list[str], interactive: bool) -> Paste:
        if len(arguments) > 1:
            # The shell split at spaces. If there are commas, only they separate the tiles.
            # So many bare words may hold tiles of two, which the reader joins within a line.
            has_commas = any(a.endswith(",") for a in arguments)
            may_join = len(arguments) > TILE_COUNT and all(map(str.isalpha, arguments))
            separator = " " if has_commas or may_join else "\n"
            return read_board(separator.join(arguments))
        if arguments:
            return _read(arguments[0])
        if not interactive:
            raise CommandError(
                "Give the words, a file of them, a screenshot, or - for standard input."
            )
        self.stdout.write("Paste the words, then an empty line.")
        return read_board("\n".join(takewhile(bool, self._lines(""))))

    def _lines(self, prompt: str) -> Iterator[str]:
        """Typed lines, until the input ends or the player presses Ctrl-C."""
        try:
            while True:
                self.stdout.write(prompt, ending="")
                self.stdout.flush()
                if not (line := sys.stdin.readline()):
                    return
                yield line.strip()
        except KeyboardInterrupt:
            self.stdout.write("")

    def _converse(self, consultation: Consultation) -> None:
        self.stdout.write(f"{say.TRY_FIRST}\n{_COMMANDS}")
        for line in filter(None, self._lines("> ")):
            if line.lower() in ("quit", "exit", "q"):
                return
            try:
                consultation = _act(line, consultation)
                if _REPORT.match(line) or line.lower().startswith("undo"):
                    self.stdout.write(terminal.guesses(consultation) or "No guesses are left.")
                consultation = self._answer(line.lower(), consultation)
            except InputError as error:
                self.stdout.write(str(error))

    def _answer(self, line: str, consultation: Consultation) -> Consultation:
        advice = consultation.advice(self._model)
        if line == "hint":
            if not consultation.has_hint(advice):
                self.stdout.write("That is every hint.")
            consultation = consultation.take_hint(advice)
        elif line == "guess" or consultation.shows_all:
            consultation = consultation.suggest(advice)
        if line == "why":
            self.stdout.write(f"{terminal.why(consultation, advice)}\n\n")
        if text := terminal.as_text(consultation, advice):
            self.stdout.write(text)
        return replace(consultation, suggested=consultation.to_try(advice))


def _act(line: str, consultation: Consultation) -> Consultation:
    """The part of a typed command that needs no solver."""
    verb, _, rest = line.lower().partition(" ")
    if report := _REPORT.match(line):
        feedback = Feedback(re.sub("[- ]", "_", report[1].lower()))
        if report[2]:
            return consultation.report(_guess(report[2], feedback, consultation.words))
        if not consultation.suggested:
            raise InputError("No guess has been suggested, so name the four words.")
        return consultation.report(Guess(consultation.suggested, feedback))
    if verb == "undo":
        numbers = [str(number) for number in range(1, len(consultation.guesses) + 1)]
        if (number := rest.strip() or str(len(numbers))) not in numbers:
            raise InputError("There is no such guess to undo.")
        return consultation.undo(int(number) - 1)
    if verb in ("hint", "guess", "solve", "why") and not rest:
        return replace(consultation, shows_all=verb in ("solve", "why"))
    raise InputError(f"The commands are:\n{_COMMANDS}")


def _guess(text: str, feedback: Feedback, words: Sequence[str]) -> Guess:
    picked = _pick(text, [*words, _SOLVED_WORD])
    guess = Guess(tuple(word for word in picked if word in words), feedback)
    if not guess.is_possible:
        raise InputError("A guess that held a word of another group cannot have been correct.")
    return guess


def _pick(text: str, words: Sequence[str]) -> tuple[str, ...]:
    """Four words of the board. A tile may hold commas and spaces, so they are matched whole."""
    spelling = {word_key(word): word for word in words}

    def readings(rest: str, taken: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
        yield taken, rest
        for key, word in spelling.items():
            fits = len(taken) < GROUP_SIZE and word not in taken and rest.startswith(key)
            if fits and (gap := _GAP.match(rest, len(key))):
                yield from readings(rest[gap.end() :], (*taken, word))

    taken, rest = min(readings(word_key(text), ()), key=lambda r: (len(r[1]), -len(r[0])))
    if rest or len(taken) != GROUP_SIZE:
        cause = f"it goes wrong at “{rest[:60]}”" if rest else f"it has {len(taken)}"
        raise InputError(
            f"A guess is four different words of the board. In “{tidy(text)[:250]}” {cause}."
        )
    return taken


def _read(argument: str) -> Paste:
    """Standard input, a file, or the words themselves in one argument."""
    is_several = len(_BETWEEN_WORDS.findall(argument)) >= GROUP_SIZE - 1
    if is_several and not os.path.exists(argument) and not _FILE_ENDING.search(argument):
        return read_board(argument)
    try:
        data = read_bounded(argument, MAX_PICTURE_BYTES)
    except OSError as error:
        raise CommandError(f"Cannot read {argument}: {error.strerror}.") from error
    if is_picture(data):
        return _read_picture(data)
    if len(data) > _MAX_FILE_BYTES:
        raise InputError(f"The text is over the limit of {MAX_PASTE_BYTES // 1024} KB.")
    return read_board(decode(data))


def _read_picture(data: bytes) -> Paste:
    tiles, warning = read_picture(data)
    words = [tile.text for tile in tiles]
    if warning or not all(words):
        seen = ", ".join(word or "???" for word in words)
        cause = warning or "Some tiles could not be read."
        raise InputError(f"{cause} Mend these, and give them as words: {seen}")
    note = doubts([tile.text for tile in tiles if tile.doubtful])
    return Paste(words, [note] if note else [])
