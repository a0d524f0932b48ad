"""The hint helper and solver. Its whole state travels in the form and the address."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from grouping.conf import get_config
from grouping.engine import InputError
from grouping.engine.bounded_read import read_bounded
from grouping.engine.consultation import Consultation
from grouping.engine.formats import MAX_PASTE_BYTES
from grouping.engine.puzzle import TILE_COUNT
from grouping.engine.screenshot import MAX_PICTURE_BYTES, can_read_screenshots
from grouping.engine.words import capitals
from grouping.solve import addresses, forms, uploads
from grouping.solve import messages as say
from grouping.solve.display import display
from grouping.solve.forms import Action
from grouping.web.field_limits import TooLongError
from grouping.web.guards import (
    RETRY_AFTER_SECONDS,
    BusyError,
    as_busy,
    busy_message,
    guarded_form,
    heavy_work,
    see_other,
)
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
        return _page(request, _box(error.form) | {"alert": error}, 400)
    message = _("The text is over the limit of %(size)d KB. Paste only the words.")
    alert = message % {"size": MAX_PASTE_BYTES // 1024}
    return _page(request, _box(error.form) | {"alert": alert}, 413)


@guarded_form(_too_long)
@require_http_methods(["GET", "HEAD", "POST"])
def solve(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _post(request, forms.own_fields(request.POST))
    if "unanswered" in request.GET:
        return _unanswered(request)
    if addresses.PARAMETER not in request.GET:
        return _page(request, {"text": EXAMPLE if "example" in request.GET else ""})
    try:
        form = addresses.form_in(request.GET.get(addresses.PARAMETER, ""))
    except InputError as error:
        return _page(request, {"alert": error}, 400)
    return _page(request, *_answer(form))


def _post(request: HttpRequest, form: QueryDict) -> HttpResponse:
    """Our page asks for a redirect, so that Back works. Other callers get the page at once."""
    picture = request.FILES.get("picture")
    if picture or form.get("action") == "picture":
        data = read_bounded(picture, MAX_PICTURE_BYTES) if picture else None
        try:
            form = uploads.with_picture(form, data)
        except BusyError:
            return _page(request, _box(form) | {"alert": busy_message()}, 503)
    if "redirect" in request.GET and (address := addresses.address_of(form)):
        return see_other(address)
    context, status = _answer(form)
    if not is_htmx(request) or "alert" in context or not (address := addresses.address_of(form)):
        return _page(request, context, status)
    header = "HX-Push-Url"
    if "consulting" in context and forms.is_from_box(form):
        # Back must find the text in the box, so the box's entry in the history gets an address
        # that holds it. A response can set one address, so the page adds the answer's itself.
        context["next_address"] = address
        header, address = "HX-Replace-Url", addresses.address_of(forms.as_typed(form)) or address
    response = _page(request, context, status)
    response[header] = address
    return response


def _answer(form: QueryDict) -> tuple[Context, int]:
    """The page that follows from a form, whether it was posted or came in the address."""
    action = forms.read_action(form)
    if action.verb == "edit":
        context = _box(form) | {"focus": "words"} | uploads.picture_context(form)
        return context, 400 if "picture_error" in context else 200
    try:
        consultation, notes = forms.read_with_notes(form)
    except InputError as error:
        return _box(form) | {"words_error": error, "focus": "words"}, 400
    if action.verb == "respell":
        return _answer(forms.respelt(form, action, consultation.words))
    if forms.is_from_box(form):
        form = forms.with_tiles_parted(form, consultation.words)
    context, status = _consult(form, action, consultation)
    return context | {"notes": notes}, status


def _consult(form: QueryDict, action: Action, before: Consultation) -> tuple[Context, int]:
    context = Context()
    try:
        consultation, done = _act(form, action, before)
    except InputError as error:
        consultation, done = before, ""
        context = {"guess_error": error, "held_solved": "solved" in form}
    try:
        with heavy_work():
            advice = consultation.advice(get_config()["SOLVER_MODEL"])
    except BusyError:
        context = _box(form) if forms.is_from_box(form) else _state(form, consultation)
        retry = action.verb if action.verb in ("hint", "suggest") else "show"
        return context | {"alert": busy_message(), "retry": retry}, 503
    except InputError as error:
        # Feedback at odds stays in the list: only the player knows which report to undo.
        if consultation.guesses:
            return _state(form, consultation) | {"conflict": error}, 400
        return _box(form) | {"alert": error}, 400

    consultation, told = _tell(action, consultation, advice)
    reported = action.verb == "ticked" and not context.get("guess_error")
    ticked = () if reported else forms.read_ticked(form, consultation.words)
    context |= _state(form, consultation) | display(consultation, advice, ticked)
    context |= {"done": done, "status": f"{done} {told}".strip(), "ticked": ticked}
    context["focus"] = _focus(action, context)
    return context, 400 if "guess_error" in context else 200


def _act(form: QueryDict, action: Action, before: Consultation) -> tuple[Consultation, str]:
    """The part of an action that needs no solver, and what to say of it."""
    if action.verb in ("hint", "suggest", "hide", "solve"):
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
    """Which part of the page takes the focus, since the button that had it is replaced."""
    if "guess_error" in context:
        return "guess"
    if context["finished"]:
        return "next"
    if action.verb == "solve" or (action.verb == "show" and context["shows_all"]):
        return "groups"
    if action.verb == "hint" and context["ladder"]:
        return "hint"
    return "next" if context["to_try"] else "hint"


def _box(form: QueryDict) -> Context:
    """The box to paste in. Reports and hints ride along, so that mending a typo loses none."""
    fields = forms.box_fields(form)
    resumes = any(name == "was" for name, _value in fields)
    return {"text": forms.read_text(form), "fields": fields, "resumes": resumes}


def _state(form: QueryDict, consultation: Consultation) -> Context:
    return {
        "consulting": True,
        "shows_all": consultation.shows_all,
        "fields": forms.hidden_fields(forms.read_text(form), consultation),
        "words_read": say.words_read(len(consultation.words)),
        "words": [capitals(word) for word in consultation.words],
        "lacks_groups": len(consultation.words) < TILE_COUNT,
        "guesses": [
            {
                "words": say.guessed_words(guess),
                "feedback": guess.feedback,
                "name": say.FEEDBACK_NAMES[guess.feedback],
            }
            for guess in consultation.guesses
        ],
    }


def _page(request: HttpRequest, context: Context, status: int = 200) -> HttpResponse:
    context |= {"section": "solve", "try_first": say.TRY_FIRST, "feedback": say.FEEDBACK_NAMES}
    if can_read_screenshots():
        context["picture_limit"] = MAX_PICTURE_BYTES // 2**20
    if is_htmx(request):
        # Always 200: htmx 2 throws away the body of an error, and the body is the message.
        # A GET is htmx going Back, for which it wants the whole page.
        template = "update" if request.method == "POST" else "page"
        pause = {"Retry-After": str(RETRY_AFTER_SECONDS)} if status == 503 else {}
        return TemplateResponse(request, f"grouping/solve/{template}.html", context, headers=pause)
    response = TemplateResponse(request, "grouping/solve/page.html", context, status=status)
    return as_busy(response) if status == 503 else response


def _unanswered(request: HttpRequest) -> HttpResponse:
    """The "no answer" alert. The page fetches it on load, to have it when the server is down."""
    alert = _("The solver did not answer. Nothing on this page is lost, so try again.")
    headers = {"Cache-Control": "private, max-age=86400"}
    return TemplateResponse(request, "grouping/solve/alert.html", {"alert": alert}, headers=headers)
