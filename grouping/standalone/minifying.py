"""Templates and style sheets are laid out for people to read, and served without that layout."""

import re

from django.core.files.base import ContentFile, File
from django.template import Origin
from django.template.loaders import app_directories
from rcssmin import cssmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

_INDENT = re.compile(r"\n\s+")


class Loader(app_directories.Loader):
    """Drops the indents from a template's source. What it is given to show is left as it is."""

    def get_contents(self, origin: Origin) -> str:
        return _INDENT.sub("\n", super().get_contents(origin))


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Minifies style sheets as they are collected."""

    def _save(self, name: str, content: "File[bytes]") -> str:
        if name.endswith(".css"):
            small = cssmin(b"".join(content.chunks()))
            # Older browsers drop a custom property whose value is nothing, and not a space.
            content = ContentFile(small.replace(b":;", b": ;").replace(b":}", b": }"))
        return str(super()._save(name, content))
