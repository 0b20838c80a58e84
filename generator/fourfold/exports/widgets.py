"""Both scripts, and a self-contained page for each widget."""

from fourfold.pages.scripts import FULL_SCRIPT, SMALL_SCRIPT, widget_script
from fourfold.pages.standalone import inline_script, standalone_page
from fourfold.pages.widgets import catalogue
from fourfold.registry.model import Registry


def widget_files(registry: Registry, site_url: str | None) -> dict[str, bytes]:
    scripts = {name: widget_script(name, registry, site_url) for name in (SMALL_SCRIPT, FULL_SCRIPT)}
    pages = {
        f"{kind}.html": standalone_page(kind, {}, inline_script(scripts[entry.script]))
        for kind, entry in catalogue().items()
    }
    return {path: text.encode() for path, text in (scripts | pages).items()}
