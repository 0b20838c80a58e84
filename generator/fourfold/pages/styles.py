"""Puts fonts inside the style sheets that name them, so that no heading or formula shifts as one arrives."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping

_FONT = re.compile(rb'url\("([^":]+\.woff2)"\)')


def with_fonts_inlined(assets: Mapping[str, bytes]) -> dict[str, bytes]:
    def inlined(sheet: str) -> bytes:
        def data_url(found: re.Match[bytes]) -> bytes:
            font = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), found[1].decode()))
            return (
                b'url("data:font/woff2;base64,%s")' % b64encode(assets[font]) if font in assets else found[0]
            )

        return _FONT.sub(data_url, assets[sheet])

    return {path: inlined(path) if path.endswith(".css") else content for path, content in assets.items()}
