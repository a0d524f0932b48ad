"""The languages that the form offers for a puzzle's words."""

from django.conf.locale import LANG_INFO

# Django names the languages that it is translated into. Schools teach some more.
_MORE = {"la": "Latina", "grc": "Ἑλληνική (ἀρχαία)", "mi": "Māori"}
_BY_SCRIPT = ("zh-hans", "zh-hant")


def language_choices(chosen: str) -> list[tuple[str, str]]:
    """Each code with its own name for itself. An imported code that is not among them is added."""
    names = _MORE | {
        code: info["name_local"][:1].upper() + info["name_local"][1:]
        for code, info in LANG_INFO.items()
        if "name_local" in info and ("-" not in code or code in _BY_SCRIPT)
    }
    if chosen:
        names.setdefault(chosen, chosen)
    return sorted(names.items(), key=lambda choice: choice[1])
