"""Pages that hold one widget and nothing else: for iframes, notebooks and files that are passed around."""

import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from fourfold.pages.markup import as_text, element
from fourfold.pages.scripts import widget_script
from fourfold.pages.widgets import BUILDER_SCRIPT, catalogue
from fourfold.registry.model import Registry

_TEMPLATE = Path(__file__).parent / "templates" / "standalone.html"


def inline_script(code: str) -> str:
    return f"<script>{code}</script>"


def standalone_page(kind: str, attributes: Mapping[str, str], script_tag: str) -> str:
    return _page(catalogue()[kind].title, element(f"fourfold-{kind}", dict(attributes)), script_tag)


def published_widgets(registry: Registry, site_url: str | None) -> dict[str, str]:
    """Both scripts, the builder of the Teach section, and a page to frame for each widget."""
    names = {entry.script for entry in catalogue().values()}
    files = {
        f"assets/{name}": widget_script(name, registry, site_url) for name in [*sorted(names), BUILDER_SCRIPT]
    }
    for kind, entry in catalogue().items():
        script = element("script", {"src": f"../assets/{entry.script}", "data-site": "../"})
        files[f"embed/{kind}.html"] = standalone_page(kind, {}, script)
    # A page that is opened from disk cannot fetch, but it can run a script. These hand the builder the
    # text of an empty self-contained page.
    for name in sorted(names):
        page = _page("", "", inline_script(files[f"assets/{name}"]))
        files[f"assets/standalone/{name}"] = f"document.currentScript.dataset.page = {json.dumps(page)};\n"
    return files


def _page(title: str, widget: str, script_tag: str) -> str:
    template = Template(_TEMPLATE.read_text(encoding="utf-8"))
    return template.substitute(title=as_text(title), widget=widget, script=script_tag)
