"""Tables as HTML, as Markdown and as plain text. In each, a label stays text."""

import re
from dataclasses import dataclass
from unicodedata import combining, east_asian_width

from markupsafe import Markup

from fourfold.pages.markup import as_text, element

type Table = list[list[str]]
"""The first row is the header."""

# Pandoc reads these too: a citation, a superscript and a dash.
_PANDOC_MARKS = re.compile(r"[@^]|-(?=-)")


def _on_one_line(text: str) -> str:
    """A control character would end a row, or be obeyed by a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text)


def _in_markdown(text: str) -> str:
    return _PANDOC_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", as_text(_on_one_line(text)))


def _width(text: str) -> int:
    return sum(0 if combining(sign) else 2 if east_asian_width(sign) in "WF" else 1 for sign in text)


def _widths(table: Table) -> list[int]:
    return [max(map(_width, column)) for column in zip(*table, strict=True)]


def _html_table(table: Table) -> Markup:
    """Hosts that drop scripts drop style sheets too, so the look is in plain attributes."""

    def line(tag: str, row: list[str]) -> Markup:
        sides = ["left", *["right"] * len(row)]
        cells = (element(tag, {"align": sides[i]}, _on_one_line(cell)) for i, cell in enumerate(row))
        return element("tr", {}, *cells)

    head, body = line("th", table[0]), (line("td", row) for row in table[1:])
    # MathJax would set "$10 to $20" as a formula. Hosts differ in the class that keeps it out.
    look: dict[str, object] = {"cellpadding": 4, "class": "tex2jax_ignore mathjax_ignore"}
    return element("table", look, element("thead", {}, head), element("tbody", {}, *body))


def _markdown_table(table: Table) -> str:
    """Where lines are long, Pandoc shares the page among the columns by their dashes."""
    first, *others = ("-" * max(3, min(width, 30)) for width in _widths(table))
    header, *rows = (list(map(_in_markdown, row)) for row in table)
    lines = [header, [f":{first}", *(f"{dashes}:" for dashes in others)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _text_table(table: Table) -> str:
    rows = [list(map(_on_one_line, row)) for row in table]
    widths = _widths(rows)

    def padded(place: int, cell: str) -> str:
        room = " " * (widths[place] - _width(cell))
        return room + cell if place else cell + room

    return "\n".join("  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in rows)


@dataclass(frozen=True)
class Fallback:
    caption: str
    tables: list[Table]

    def html(self) -> Markup:
        """It goes inside the widget's element, whose shadow root hides it once the element is defined."""
        return Markup("").join([element("p", {}, self.caption), *map(_html_table, self.tables)])

    def markdown(self) -> str:
        return "\n\n".join([_in_markdown(self.caption), *map(_markdown_table, self.tables)]) + "\n"

    def text(self) -> str:
        return "\n\n".join([self.caption, *map(_text_table, self.tables)])
