"""Macros that put widgets in a page, and links that set them."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from urllib.parse import urlencode

from markupsafe import Markup

from fourfold import packaged_files
from fourfold.faults import Mistake, unknown
from fourfold.pages.links import Links
from fourfold.pages.markup import element
from fourfold.pages.practice import topic_names
from fourfold.pages.scripts import FULL_SCRIPT
from fourfold.registry.model import Registry

LINK_VERSION = 1
BUILDER_SCRIPT = "builder.js"
WORKSHEET_SCRIPT = "worksheet-form.js"


@dataclass(frozen=True)
class WidgetKind:
    script: str
    title: str
    summary: str
    attributes: Mapping[str, str]


@cache
def catalogue() -> Mapping[str, WidgetKind]:
    entries = json.loads((packaged_files.BUNDLES / "catalogue.json").read_bytes())
    return {kind: WidgetKind(**entry) for kind, entry in entries.items()}


def attribute_texts(registry: Registry, kind: str, attributes: Mapping[str, object]) -> dict[str, str]:
    """A widget's attributes as HTML has them, once their names and the ids in them are checked."""
    if kind not in catalogue():
        raise unknown("widget", kind, catalogue())
    ids: dict[str, tuple[str, Mapping[str, object]]] = {
        **dict.fromkeys(["preset", "presets"], ("preset", registry.presets)),
        **dict.fromkeys(["metrics", "focus"], ("metric", registry.metrics)),
    }
    texts = {}
    for keyword, value in attributes.items():
        name = keyword.replace("_", "-")
        if name not in catalogue()[kind].attributes:
            raise unknown(f"{kind} attribute", name, catalogue()[kind].attributes)
        if name in ids and isinstance(value, list | tuple):
            value = " ".join(value)
        if name == "topic":
            value = " ".join(topic_names(str(list(value) if isinstance(value, tuple) else value)))
        if name == "labels" and isinstance(value, list | tuple):
            value = [str(label) for label in value]
        texts[name] = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for id in re.findall(r"[^\s,]+", texts[name]) if name in ids else []:
            if id not in ids[name][1]:
                raise unknown(ids[name][0], id, ids[name][1], registry.ids_by_name)
    return texts


class Widgets:
    def __init__(self, registry: Registry, links: Links, page: str) -> None:
        self._registry = registry
        self._links = links
        self._page = page
        self._kinds: list[str] = []

    def widget(self, kind: str, *, eager: bool = False, **attributes: object) -> Markup:
        """A live widget. Set `eager` for one on the first screen, so that the page does not shift."""
        texts = attribute_texts(self._registry, kind, attributes)
        entry = catalogue()[kind]
        self._kinds.append(kind)
        hooks = {
            "id": f"widget-{len(self._kinds)}",
            "data-script": entry.script,
            "data-opens-links": self._page == f"widgets/{kind}.md" and self._kinds.count(kind) == 1,
        }
        fallback = element("p", {}, f"{entry.title}: {entry.summary} This part needs JavaScript.")
        script = self._script(entry.script) if eager else ""
        return element(
            "div", {"class": "widget"}, script, element(f"fourfold-{kind}", {**hooks, **texts}, fallback)
        )

    def try_this(self, text: str, **attributes: object) -> Markup:
        """A link that puts the last widget above it in this state."""
        if not self._kinds:
            raise Mistake("try_this has no widget to set", "Put a widget() call above it.")
        state = self._fragment(self._kinds[-1], attributes)
        target = f"#widget-{len(self._kinds)}"
        return element("a", {"class": "try", "href": target, "data-try": state}, text)

    def widget_link(self, kind: str, text: str, **attributes: object) -> Markup:
        """A link that opens a widget's own page in this state."""
        state = self._fragment(kind, attributes)
        address = self._links.url(f"widgets/{kind}.html") + (f"#{state}" if attributes else "")
        return element("a", {"href": address}, text)

    def builder(self) -> Markup:
        """The form in which a teacher sets up any widget in the catalogue and takes it away."""
        entries = json.dumps({kind: asdict(entry) for kind, entry in catalogue().items()})
        fallback = element("p", {}, "The builder needs JavaScript.")
        form = element("div", {"class": "builder", "data-catalogue": entries}, fallback)
        return element("div", {}, form, self._script(FULL_SCRIPT), self._script(BUILDER_SCRIPT))

    def worksheet_form(self) -> Markup:
        """The form in which a teacher makes worksheets and a question bank."""
        form = element("div", {"id": "worksheet-form"}, element("p", {}, "This form needs JavaScript."))
        return element("div", {}, form, self._script(FULL_SCRIPT), self._script(WORKSHEET_SCRIPT))

    def _fragment(self, kind: str, attributes: Mapping[str, object]) -> str:
        return urlencode(attribute_texts(self._registry, kind, attributes) | {"v": LINK_VERSION})

    def _script(self, name: str) -> Markup:
        return element(
            "script", {"src": self._links.url(f"assets/{name}"), "data-site": self._links.url("./")}
        )
