"""The control with which a reader sets the terms, layout and format of the site's widgets."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from fourfold.bundles import common_attributes
from fourfold.content import Content
from fourfold.pages.front_matter import FRONT_MATTER
from fourfold.pages.markup import element
from fourfold.pages.search_text import LEFT_OUT
from fourfold.pages.theme import DIALECT_SCRIPT, DIALECT_SHEET
from fourfold.registry.model import GENERAL
from fourfold.registry.terms import terms_by_field

_REFERENCE = ("metrics/", "cells/", "reference/")
# The guide and the home page are left out, since their prose depends on their widgets' terms.
_FOLDERS = ("widgets/", "teach/", *_REFERENCE)
_TITLE = re.compile(rf"(?>{FRONT_MATTER.pattern})?\s*# [^\n]*\n", FRONT_MATTER.flags)
_BYLINE = re.compile(r'^<p class="byline">.*</p>\n', re.MULTILINE)
# It reads what site/dialect-control.js has stored, and runs as it is parsed, so the line moves nothing.
_SHOW_IF_CHOSEN = """try {
const { terms, layout } = JSON.parse(localStorage["fourfold-dialect " + new URL("ROOT", location).pathname]);
document.currentScript.previousSibling.hidden = terms == "general" && layout != "truth-columns";
} catch {}"""


class DialectControl:
    def __init__(self, content: Content) -> None:
        self._say = content.say
        fields = terms_by_field(content.registry)
        titles = {id: self._say("page.dialect.field", field=each.title) for id, each in fields.items()}
        titles[GENERAL] = self._say("page.dialect.general")
        terms = [
            element(
                "option",
                {"value": id, "data-layout": each.habits.layout, "data-format": each.habits.format},
                titles[id],
            )
            for id, each in fields.items()
        ]
        self._menus = Markup().join(
            [
                self._menu("terms", terms),
                *(self._menu(name, self._options(name)) for name in ("layout", "format")),
            ]
        )

    def added_to(self, path: str, page: str) -> str:
        """It follows the page's title, so that its script has run before any widget is drawn."""
        root = "../" * path.count("/")
        if path.startswith("guide/"):
            return _BYLINE.sub(lambda byline: f"{byline[0]}\n{self._guide_note(root)}\n", page, count=1)
        if not path.startswith(_FOLDERS) or not (title := _TITLE.match(page)):
            return page
        attributes: Mapping[str, object] = {
            "class": "dialect",
            "role": "group",
            "aria-label": self._say("page.dialect.title"),
        }
        # The reference speaks of rows and columns, and draws them, with the truth in the rows.
        note = self._note(self._say("page.dialect.keptLayout")) if path.startswith(_REFERENCE) else ""
        control = element(
            "div",
            {**attributes, **LEFT_OUT},
            element("link", {"rel": "stylesheet", "href": root + DIALECT_SHEET}).removesuffix("</link>"),
            self._menus,
            element("script", {"src": root + DIALECT_SCRIPT}),
        )
        return f"{title[0]}\n{note}\n{control}\n{page[title.end() :]}"

    def _guide_note(self, root: str) -> Markup:
        note = self._note(self._say("page.dialect.keptInGuide"))
        script = Markup(_SHOW_IF_CHOSEN.replace("ROOT", root.removesuffix("/")))
        return element("div", LEFT_OUT, note, element("script", {}, script))

    @staticmethod
    def _note(text: str) -> Markup:
        """Only for a reader whose choice the page does not follow."""
        return element("p", {"class": "byline kept", "hidden": True, **LEFT_OUT}, text)

    def _options(self, name: str) -> list[Markup]:
        return [
            element("option", {"value": id}, self._say(f"page.dialect.option.{id}"))
            for id in common_attributes()[name].options
        ]

    def _menu(self, name: str, options: list[Markup]) -> Markup:
        label = self._say(f"page.dialect.menu.{name}")
        return element(
            "select", {"id": f"dialect-{name}", "aria-label": label, "autocomplete": "off"}, *options
        )
