"""Macros that put widgets in a page, and links that set them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from markupsafe import Markup

from fourfold import packaged_files
from fourfold.faults import Mistake, unknown
from fourfold.pages.links import Links
from fourfold.pages.markup import element
from fourfold.registry.model import Registry

LINK_VERSION = 1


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
        texts[name] = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        for id in re.findall(r"[^\s,]+", texts[name]) if name in ids else []:
            if id not in ids[name][1]:
                raise unknown(ids[name][0], id, ids[name][1])
    return texts


class Widgets:
    def __init__(self, registry: Registry, links: Links, page: str) -> None:
        self._registry = registry
        self._links = links
        self._page = page
        self._kinds: list[str] = []

    def widget(self, kind: str, eager: bool = False, **attributes: object) -> Markup:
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
        source = {"src": self._links.url(f"assets/{entry.script}"), "data-site": self._links.url("./")}
        script = element("script", dict(source)) if eager else ""
        return element(
            "div", {"class": "widget"}, script, element(f"fourfold-{kind}", {**hooks, **texts}, fallback)
        )

    def try_this(self, text: str, **attributes: object) -> Markup:
        """A link that puts the last widget above it in this state."""
        if not self._kinds:
            raise Mistake("try_this has no widget to set", "Put a widget() call above it.")
        state = attribute_texts(self._registry, self._kinds[-1], attributes) | {"v": LINK_VERSION}
        target = f"#widget-{len(self._kinds)}"
        return element("a", {"class": "try", "href": target, "data-try": urlencode(state)}, text)
