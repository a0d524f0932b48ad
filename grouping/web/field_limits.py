"""The most that each field of each form may hold. `guarded` checks it before any view runs."""

import codecs
import io
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.engine.formats import MAX_FILE_BYTES, MAX_PASTE_BYTES
from grouping.engine.screenshot import MAX_PICTURE_BYTES
from grouping.engine.translation import figure
from grouping.storage.sealed_links import MAX_TOKEN_LENGTH

KB = 1024
# In characters, for all the values that come under one name.
USUAL_LIMIT = 1000
FIELD_LIMITS = {
    # A board's
    "wg-board": MAX_TOKEN_LENGTH + 100,
    "wg-host": 4 * KB,
    "next": 4 * KB,
    # The record's
    "code": 8 * KB,
    # The solver's. A line break may come as two characters.
    "words": 2 * MAX_PASTE_BYTES,
    "guess": 16 * KB,
    "hint": 2 * KB,
    "was": 2 * KB,
    "state": MAX_TOKEN_LENGTH,
    # The maker's
    "paste": MAX_FILE_BYTES,
    "entry": 32 * KB,
    "draft": MAX_TOKEN_LENGTH,
    "term": 256 * KB,
    "source": 2_000_000,  # an upload, which the import page carries compressed
    "group": 64 * KB,
    # A class's results
    "results": 1_000_000,
    "edit": MAX_TOKEN_LENGTH,
    "puzzle": MAX_TOKEN_LENGTH + 100,
}
# In bytes. A file under any other name is not kept.
UPLOAD_LIMITS = {"file": MAX_FILE_BYTES, "picture": MAX_PICTURE_BYTES}
# Undoing %-escapes is slow. The forms that take more than this are sent as multipart.
MAX_URLENCODED_BYTES = 256 * KB
KEPT_OF_A_LONG_FIELD = 20 * KB


class UnreadableFormError(InputError):
    def __init__(self) -> None:
        super().__init__(_("The form must be sent in UTF-8. Nothing was changed."))


class TooLongError(InputError):
    """A request over a limit.

    `field` names the field, and `form` is what was sent, cut short enough to show again.
    Both are empty if the form was too large to read.
    """

    def __init__(self, field: str = "", form: QueryDict | None = None) -> None:
        self.field, self.form = field, form or QueryDict()
        message = _("More was sent than this form takes. Nothing was changed.")
        if field:
            message = _("A field of the form is over its limit of %(limit)s characters.")
            message %= {"limit": figure(FIELD_LIMITS.get(field, USUAL_LIMIT))}
        super().__init__(message)


def check_fields(request: HttpRequest) -> None:
    """Raises TooLongError or UnreadableFormError."""
    if request.encoding and not _is_plain_text(request.encoding):
        raise UnreadableFormError
    if len(request.META.get("QUERY_STRING", "")) > USUAL_LIMIT:
        for name in _long_fields(request.GET):
            if name in FIELD_LIMITS:  # a link may carry a host's parameters, which we never read
                raise TooLongError(name)
    if request.method != "POST":
        return
    if request.content_type != "multipart/form-data" and 0 < body_length(request) <= USUAL_LIMIT:
        return  # such as a move: no field of it can be too long
    if long_fields := _long_fields(_read_form(request)):
        form = request.POST.copy()
        for name in long_fields:
            form[name] = str(form[name])[: min(_limit(name), KEPT_OF_A_LONG_FIELD)]
        raise TooLongError(long_fields[0], form)


def body_length(request: HttpRequest) -> int:
    length = str(request.META.get("CONTENT_LENGTH", ""))
    return int(length) if length.isdecimal() else 0


def _is_plain_text(charset: str) -> bool:
    """Django takes any of Python's codecs, and some, like UTF-7, yield text that cannot be sent."""
    ours = codecs.lookup(settings.DEFAULT_CHARSET).name
    return codecs.lookup(charset).name in (ours, "utf-8", "ascii", "iso8859-1", "cp1252")


def _read_form(request: HttpRequest) -> QueryDict:
    if request.content_type == "multipart/form-data":
        with suppress(AttributeError):  # a host's middleware has read the form already
            request.upload_handlers = [_BoundedUpload(request)]
    elif body_length(request) > MAX_URLENCODED_BYTES:
        raise TooLongError
    try:
        return request.POST
    except (RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent):
        raise TooLongError from None


def _limit(field: str) -> int:
    return FIELD_LIMITS.get(field, USUAL_LIMIT)


def _long_fields(form: QueryDict) -> list[str]:
    return [name for name, values in form.lists() if sum(map(len, values)) > _limit(name)]


class _BoundedUpload(FileUploadHandler):
    """Keeps an upload off the disk, and holds just enough to tell that it is over the limit."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.room = {name: limit + 1 for name, limit in UPLOAD_LIMITS.items()}
        self.kept = io.BytesIO()

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        if room := self.room.get(self.field_name):
            self.room[self.field_name] -= self.kept.write(raw_data[:room])

    def file_complete(self, file_size: int) -> "UploadedFile[bytes]":
        kept, self.kept = self.kept, io.BytesIO()
        size = kept.tell()
        kept.seek(0)
        return UploadedFile(kept, self.file_name, size=size)
