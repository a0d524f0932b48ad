from django.urls import URLPattern, re_path

from grouping.create.views import drafts, editing, importing, sharing, term
from grouping.web.guards import View


def _with_token(prefix: str, view: View[...], name: str) -> list[URLPattern]:
    """The route, and one for a link that lost its slash or picked up punctuation."""
    return [
        re_path(rf"^{prefix}/(?P<token>[0-9A-Za-z-]+)/\Z", view, name=name),
        re_path(rf"^{prefix}/(?P<token>[0-9A-Za-z-]*)", sharing.with_debris, {"route": name}),
    ]


urlpatterns = [
    re_path(r"^\Z", editing.create, name="create"),
    re_path(r"^draft/\Z", drafts.keep_draft, name="keep_draft"),
    re_path(r"^draft/unsaved/\Z", drafts.unsaved, name="draft_unsaved"),
    re_path(r"^import/\Z", importing.settle, name="import"),
    re_path(r"^term/\Z", term.term, name="term"),
    *_with_token("edit", editing.edit, "edit"),
    *_with_token("preview", sharing.preview, "preview"),
    *_with_token("share", sharing.share, "share"),
    *_with_token("print", sharing.printable, "print"),
    *_with_token("poster", sharing.poster, "poster"),
    *_with_token("export/(?P<suffix>txt|csv|json)", sharing.export, "export"),
]
