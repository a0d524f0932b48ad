"""The hint helper and solver. Its whole state travels in the form."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.conf import get_config
from grouping.engine import InputError
from grouping.engine.consultation import Consultation
from grouping.engine.formats import MAX_PASTE_BYTES
from grouping.solve import forms
from grouping.solve import messages as say
from grouping.solve.display import display
from grouping.solve.forms import Action
from grouping.web.field_limits import TooLongError
from grouping.web.guards import BusyError, as_busy, busy_message, guarded_form, heavy_work
from grouping.web.htmx import is_htmx

if TYPE_CHECKING:
    from grouping.engine.solver import Advice

EXAMPLE = (
    "Mercury, Oak, Snow, Copper\nBasket, Venus, Zinc, Maple\n"
    "Nickel, Meat, Birch, Saturn\nWillow, Iron, Neptune, Foot"
)

Context = dict[str, Any]


def _too_long(request: HttpRequest, error: TooLongError) -> HttpResponse:
    if error.field not in ("", "words"):
        return _page(request, {"alert": error}, 400)
    message = _("The text is over the limit of %(size)d KB. Paste only the words.")
    return _page(request, {"alert": message % {"size": MAX_PASTE_BYTES // 1024}}, 413)


@guarded_form(_too_long)
@require_http_methods(["GET", "HEAD", "POST"])
def solve(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        if "unanswered" in request.GET:
            return _unanswered(request)
        return _page(request, {"text": EXAMPLE if "example" in request.GET else ""})
    form = request.POST
    action = forms.read_action(form)
    if action.verb == "edit":
        return _page(request, _box(form) | {"focus": "words"})
    try:
        consultation = forms.read_consultation(form)
    except InputError as error:
        return _page(request, _box(form) | {"words_error": error, "focus": "words"}, 400)
    return _consult(request, action, consultation)


def _consult(request: HttpRequest, action: Action, before: Consultation) -> HttpResponse:
    form, context = request.POST, Context()
    try:
        consultation, done = _act(form, action, before)
    except InputError as error:
        consultation, done, context = before, "", {"guess_error": error}
    try:
        with heavy_work():
            advice = consultation.advice(get_config()["SOLVER_MODEL"])
    except BusyError:
        context = _state(form, consultation) if "view" in form else _box(form)
        retry = action.verb if action.verb in ("hint", "suggest") else "show"
        return _page(request, context | {"alert": busy_message(), "retry": retry}, 503)
    except InputError as error:
        # Feedback at odds stays in the list: only the player knows which report to undo.
        if consultation.guesses:
            return _page(request, _state(form, consultation) | {"conflict": error}, 400)
        return _page(request, _box(form) | {"alert": error}, 400)

    consultation, told = _tell(action, consultation, advice)
    if len(before.guesses) < len(form.getlist("guess")):
        context["note"] = _("Guesses with words that are no longer on the board were dropped.")
    reported = action.verb == "ticked" and not context.get("guess_error")
    ticked = () if reported else forms.read_ticked(form, consultation.words)
    context |= _state(form, consultation) | display(consultation, advice, ticked)
    context |= {"done": done, "status": f"{done} {told}".strip(), "ticked": ticked}
    context["focus"] = _focus(action, context)
    return _page(request, context, 400 if "guess_error" in context else 200)


def _act(form: QueryDict, action: Action, before: Consultation) -> tuple[Consultation, str]:
    """The part of an action that needs no solver, and what to say of it."""
    if action.verb in ("hint", "hide", "solve"):
        return replace(before, shows_all=action.verb == "solve"), ""
    if action.verb in ("suggested", "ticked"):
        guess = forms.read_guess(form, action, before)
        after = before.report(guess)
        message = _("Already noted. %(guess)s.") if after == before else _("Noted. %(guess)s.")
        return after, message % {"guess": say.guess_text(guess)}
    if action.verb == "undo":
        for place, guess in enumerate(before.guesses):
            if action.detail == str(place):
                return before.undo(place), _("Undone. %(guess)s.") % {
                    "guess": say.guess_text(guess)
                }
    return before, ""


def _tell(action: Action, consultation: Consultation, advice: Advice) -> tuple[Consultation, str]:
    """Reveals what the action asks for, and gives the sentence that announces it."""
    if action.verb == "hint" and consultation.has_hint(advice):
        consultation = consultation.take_hint(advice)
        hint = consultation.hints[-1]
        group = consultation.standing(advice)[hint]
        return consultation, f"{say.hint_text(hint, group)} {say.warning(group)}"
    if action.verb == "suggest" or consultation.shows_all:
        consultation = consultation.suggest(advice)
    return consultation, say.outlook(consultation, advice)


def _focus(action: Action, context: Context) -> str:
    """The part of the page that answers the action. The button pressed has been replaced."""
    if "guess_error" in context:
        return "guess"
    if context["finished"]:
        return "next"
    if action.verb == "solve":
        return "groups"
    if action.verb == "hint" and context["ladder"]:
        return "hint"
    return "next" if context["to_try"] else "hint"


def _box(form: QueryDict) -> Context:
    """The box to paste in. Guesses ride along, so that mending a typo loses none."""
    fields = [("guess", value) for value in form.getlist("guess")]
    return {"text": forms.read_text(form), "fields": fields}


def _state(form: QueryDict, consultation: Consultation) -> Context:
    return {
        "consulting": True,
        "shows_all": consultation.shows_all,
        "fields": forms.hidden_fields(forms.read_text(form), consultation),
        "guesses": [
            {"words": say.listed(words), "feedback": said, "name": say.FEEDBACK_NAMES[said]}
            for words, said in consultation.guesses
        ],
    }


def _page(request: HttpRequest, context: Context, status: int = 200) -> HttpResponse:
    context |= {"section": "solve", "try_first": say.TRY_FIRST, "feedback": say.FEEDBACK_NAMES}
    if request.method == "POST" and is_htmx(request):
        # Always 200: htmx 2 throws away the body of an error, and the body is the message.
        return TemplateResponse(request, "grouping/solve/update.html", context)
    response = TemplateResponse(request, "grouping/solve/page.html", context, status=status)
    return as_busy(response) if status == 503 else response


def _unanswered(request: HttpRequest) -> HttpResponse:
    """Fetched ahead and cached, so that it can be shown when the server is down."""
    alert = _("The solver did not answer. Nothing on this page is lost, so try again.")
    headers = {"Cache-Control": "private, max-age=86400"}
    return TemplateResponse(request, "grouping/solve/alert.html", {"alert": alert}, headers=headers)
