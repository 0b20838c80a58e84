"""Keeps text as text in pages that are Markdown and HTML at once."""

import re
from functools import lru_cache
from string.templatelib import Template

from markupsafe import Markup

# Marks that mean something anywhere, then those that do only at the edge of a word or the start of a block.
_MARKS = re.compile(r"""[&<>"'\\`*\[\]{}|#~$]|(?<![^\W_])_|_(?![^\W_])|^[-+!?=:]|\.(?<=\d\.)(?= )""")


def as_text(value: object) -> Markup:
    """Markup as it is. Anything else with character references, which both languages leave alone."""
    return value if isinstance(value, Markup) else _referenced(str(value))


@lru_cache(maxsize=10_000)
def _referenced(text: str) -> Markup:
    return Markup(_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", text))


def html(template: Template) -> Markup:
    """The template's own text is markup, and each value in it stays text."""
    return Markup("".join(part if isinstance(part, str) else as_text(part.value) for part in template))


def element(tag: str, attributes: dict[str, object], *content: object) -> Markup:
    """An HTML element. An attribute that is True stands alone; False or None is left out."""
    written = "".join(
        f" {name}" if value is True else f' {name}="{as_text(value)}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{tag}{written}>{''.join(map(as_text, content))}</{tag}>")


def one_line(html: str) -> Markup:
    """Markdown reads indentation and blank lines, so generated HTML has none."""
    return Markup(" ".join(filter(None, map(str.strip, html.split("\n")))))
