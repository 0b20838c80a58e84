"""A project -> every file of its site, as plain Markdown and assets."""

from fourfold import packaged_files
from fourfold.faults import FourfoldError
from fourfold.pages.project import Project
from fourfold.pages.renderer import Renderer
from fourfold.pages.scripts import FULL_SCRIPT, SMALL_SCRIPT, widget_script
from fourfold.pages.standalone import teaching_files


def render_site(project: Project, site_url: str | None = None) -> dict[str, bytes]:
    """Raises a `FourfoldError` that lists every fault in the pages."""
    registry = project.registry
    if faults := project.citation_faults():
        raise FourfoldError(faults)

    renderer = Renderer(project)
    texts = {}
    for id, cell in registry.cells.items():
        path = f"cells/{id.lower()}.md"
        texts[path] = renderer.generated(path, "cell.md", entry=cell)
    for id, measure in registry.measures.items():
        path = f"metrics/{id}.md"
        texts[path] = renderer.generated(path, "metric.md", entry=measure)
    texts |= {path: renderer.authored(path) for path in project.pages}
    if renderer.faults:
        raise FourfoldError(renderer.faults)

    texts |= {
        f"assets/{name}": widget_script(name, registry, site_url) for name in (SMALL_SCRIPT, FULL_SCRIPT)
    }
    texts |= teaching_files(registry, site_url)
    return {
        **{path: text.encode() for path, text in texts.items()},
        **{
            f"assets/{name}": (packaged_files.BUNDLES / name).read_bytes()
            for name in ("site.js", "palette.css")
        },
        **{path: (project.docs / path).read_bytes() for path in project.assets},
    }
