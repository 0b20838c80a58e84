"""The styles, fonts and scripts that every page has. They are packaged, so that fixes reach editions."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Collection, Iterable
from pathlib import Path

from rcssmin import cssmin

from fourfold import packaged_files
from fourfold.files import Data, Tree, bytes_of, tree_of

_ASSETS = Path(__file__).parent / "assets"
_FONT = re.compile(rb'url\("([^":]+\.woff2)"\)')
_LIGHT_COLOUR = re.compile(r"--([\w-]+):[^;]*light-dark\((#\w+)")

_PALETTE = "assets/palette.css"
_SHEETS = (
    _PALETTE,
    *(
        f"assets/styles/{name}.css"
        for name in ("theme", "prose", "figures", "figure-matrices", "figure-charts")
    ),
)
# The first release listed this in `extra_css`. The chooser now brings it.
_CHOOSER_SHEET = "assets/styles/chooser.css"
_JOINED = "assets/styles/fourfold.css"

PAGE_SCRIPT = "assets/site.js"
STEPS_SCRIPT = "assets/steps.js"
DIALECT_SCRIPT = "assets/dialect.js"
DIALECT_SHEET = "assets/styles/dialect.css"
SEARCH_SCRIPT = "assets/search.js"
# Material's offline plugin loads a shim from another host, unless a polyfill has this in its name.
_SHIM = "iframe-worker"
HEAD_SCRIPT = f"assets/{_SHIM}-on-demand.js"


def theme_files(own: Tree) -> dict[str, Data]:
    """An edition's own files, over those of the package."""
    files = {f"assets/{path}": file.read_bytes() for path, file in tree_of(_ASSETS).items()}
    files[_PALETTE] = (packaged_files.BUNDLES / "palette.css").read_bytes()
    files = {path: cssmin(content) if path.endswith(".css") else content for path, content in files.items()}
    if _sheets(own) == [_JOINED]:
        files[_JOINED] = b"".join([files.pop(path) for path in _SHEETS])
    files[PAGE_SCRIPT] = (packaged_files.BUNDLES / "site.js").read_bytes()
    files[STEPS_SCRIPT] = (packaged_files.BUNDLES / "steps.js").read_bytes()
    files[DIALECT_SCRIPT] = (packaged_files.BUNDLES / "dialect.js").read_bytes()
    files[HEAD_SCRIPT] = (packaged_files.BUNDLES / "defer-search.js").read_bytes()
    return _with_fonts_inlined({**files, **own})


def light_colours() -> dict[str, str]:
    """Each colour that the theme names, such as "ff-ink", as it is on a light page."""
    sheets = (packaged_files.BUNDLES / "palette.css", _ASSETS / "styles/theme.css")
    return dict(found for sheet in sheets for found in _LIGHT_COLOUR.findall(sheet.read_text("utf-8")))


def with_sheets[T](listed: Iterable[T], own: Collection[str]) -> list[T | str]:
    """`extra_css`, with the theme's sheets first so that an edition's can override them."""
    sheets = _sheets(own)
    spare = [_CHOOSER_SHEET] if _CHOOSER_SHEET not in own and sheets == [_JOINED] else []
    return [*sheets, *(path for path in listed if path not in (*_SHEETS, _JOINED, *spare))]


def with_page_script[T](listed: Iterable[T]) -> list[T | str]:
    """`extra_javascript`."""
    return [PAGE_SCRIPT, *(script for script in listed if str(script) != PAGE_SCRIPT)]


def with_head_script(listed: Iterable[str]) -> list[str]:
    """`extra.polyfills`, which Material puts in the head."""
    return [HEAD_SCRIPT, *(script for script in listed if _SHIM not in script)]


def _sheets(own: Collection[str]) -> list[str]:
    """One request, unless the edition has its own version of a sheet: that must keep its place."""
    return list(_SHEETS) if any(path in own for path in _SHEETS) else [_JOINED]


def _with_fonts_inlined(assets: Tree) -> dict[str, Data]:
    """A font inside its sheet arrives with it, so no heading or formula shifts."""

    def inlined(sheet: str) -> bytes:
        def data_url(found: re.Match[bytes]) -> bytes:
            font = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), found[1].decode()))
            if font not in assets:
                return found[0]
            return b'url("data:font/woff2;base64,%s")' % b64encode(bytes_of(assets[font]))

        return _FONT.sub(data_url, bytes_of(assets[sheet]))

    return {path: inlined(path) if path.endswith(".css") else content for path, content in assets.items()}
