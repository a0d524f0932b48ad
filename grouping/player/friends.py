"""What a player keeps for playing with others: their own name, and the results sent to them."""

from dataclasses import dataclass, replace

from grouping.engine.results import GameResult, tidy_name
from grouping.storage import result_codes
from grouping.storage.cookie_jar import PREFIX, CookieJar
from grouping.storage.packing import as_bytes, as_text

NAME = f"{PREFIX}name"
RECEIVED = f"{PREFIX}sent"
RECEIVED_BUDGET = 400  # bytes, which is six or seven ordinary results


@dataclass
class Friends:
    """Neither cookie is signed: a player may type any name, and codes are sealed already."""

    jar: CookieJar

    @property
    def own_name(self) -> str:
        try:
            return tidy_name(as_bytes(self._value(NAME), version="").decode())
        except ValueError:
            return ""

    def rename(self, typed: str) -> None:
        if name := tidy_name(typed):
            self.jar.set(NAME, as_text(name.encode(), version=""))
        else:
            self.jar.delete(NAME)

    @property
    def received(self) -> list[GameResult]:
        """Newest first."""
        return list(filter(None, map(result_codes.unseal, self._codes)))

    def receive(self, code: str) -> None:
        """Keeps a code that opens. It replaces the same game under another name, or the oldest."""
        if code in self._codes or not (new := result_codes.unseal(code)):
            return
        kept = [code]
        for other in self._codes:
            old = result_codes.unseal(other)
            fits = len(".".join([*kept, other])) <= RECEIVED_BUDGET
            if old and fits and replace(old, name=new.name) != new:
                kept.append(other)
        self.jar.set(RECEIVED, ".".join(kept))

    @property
    def _codes(self) -> list[str]:
        return self._value(RECEIVED)[: result_codes.MAX_CODE_LENGTH].split(".")

    def _value(self, name: str) -> str:
        return "".join(self.jar.values(name)[-1:])
