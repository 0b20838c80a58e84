"""A page's title, as Markdown itself finds it."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from fourfold.pages.front_matter import FRONT_MATTER

_BEFORE_INLINE_MARKUP = 100
_UP_TO_A_HEADING = re.compile(r"(?:(?!<!--)[^`~])*?^# .*", re.MULTILINE)


class _HeadingAlone(Treeprocessor):
    """Most of Markdown's time goes on inline markup, which only the heading needs."""

    def run(self, root: Element) -> None:
        heading = root.find(".//h1")
        root.clear()
        if heading is not None:
            heading.tail = None
            root.append(heading)


@cache
def _reader() -> Markdown:
    reader = Markdown(extensions=["attr_list", "md_in_html", "pymdownx.superfences"])
    reader.treeprocessors.register(_HeadingAlone(reader), "heading", _BEFORE_INLINE_MARKUP)
    return reader


def title_of(page: str) -> str:
    """The plain text of the first top heading in a page whose macros have run. Empty if it has none."""
    body = FRONT_MATTER.sub("", page)
    # Outside code and comments, nothing that follows a heading can change it, so that is not parsed.
    opening = _UP_TO_A_HEADING.match(body)
    return (opening and _heading_in(opening[0])) or _heading_in(body)


def _heading_in(markdown: str) -> str:
    return Markup(_reader().reset().convert(markdown)).striptags()
