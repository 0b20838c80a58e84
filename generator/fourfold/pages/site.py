"""A project -> every file of its site, as plain Markdown and assets."""

import json
from html import escape

from fourfold import packaged_files
from fourfold.faults import FourfoldError
from fourfold.pages.names import entries, names_of, names_script, page_of
from fourfold.pages.project import Project
from fourfold.pages.renderer import Renderer
from fourfold.pages.standalone import published_widgets
from fourfold.pages.styles import with_fonts_inlined
from fourfold.registry.model import Cell, Entry, Metric, Summary

_TEMPLATES: dict[type[Entry], str] = {Cell: "cell.md", Metric: "metric.md", Summary: "summary.md"}


def render_site(project: Project, site_url: str | None = None) -> dict[str, bytes]:
    """Raises a `FourfoldError` that lists every fault in the pages."""
    registry = project.registry
    renderer = Renderer(project)
    authored = {path: renderer.authored(path) for path in project.pages}
    # An entry's own page would repeat a bad citation, with no line to point at.
    if faults := project.citation_faults():
        raise FourfoldError(faults + renderer.faults)

    texts = {}
    for entry in entries(registry).values():
        path = f"{page_of(entry)}.md"
        texts[path] = _front_matter(entry) + renderer.generated(path, _TEMPLATES[type(entry)], entry=entry)
    texts |= authored
    if renderer.faults:
        raise FourfoldError(renderer.faults)

    texts |= published_widgets(registry, site_url)
    texts["assets/names.js"] = names_script(registry)
    return {
        **{path: text.encode() for path, text in texts.items()},
        **{
            f"assets/{name}": (packaged_files.BUNDLES / name).read_bytes()
            for name in ("site.js", "palette.css", "worksheet-form.js")
        },
        **with_fonts_inlined({path: (project.docs / path).read_bytes() for path in project.assets}),
    }


def _front_matter(entry: Entry) -> str:
    """The theme writes each of these into pages and search results as HTML, so they are escaped here."""
    fields = {
        "title": escape(entry.name, quote=False),
        "description": escape(entry.explanation),
        "tags": [escape(name.text, quote=False) for name in names_of(entry)[1:]],
        "hide": ["tags"],
    }
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in fields.items() if value]
    return "\n".join(["---", *lines, "---", "", ""])
