"""What Fourfold reads from the YAML at the top of a page."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from fourfold.faults import Mistake
from fourfold.pages.practice import topic_names
from fourfold.registry.nodes import is_empty
from fourfold.registry.readers import Reader, flag, list_of, number, text
from fourfold.registry.source import Source

FRONT_MATTER = re.compile(r"\A(---[ \t]*\n.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class FrontMatter:
    order: float = math.inf
    part: str = ""
    numbered: bool = True
    quiz: tuple[str, ...] | None = None
    """The topics of the page's closing questions, or None if it does not say."""
    title: str = ""
    description: str = ""
    names: tuple[str, ...] = ()
    """What the search finds the page by."""


def _optional_text(node: Node) -> str:
    return "" if is_empty(node) else text(node)


def _quiz(node: Node) -> tuple[str, ...]:
    written = "" if is_empty(node) else " ".join(list_of(text)(node))
    if written.lower() in ("false", "no"):
        return ()
    if not (names := topic_names(written)):
        raise Mistake("quiz has no topic", "Name one, or write 'quiz: false'.")
    return tuple(names)


def read_front_matter(file: Path, page: str) -> FrontMatter:
    """MkDocs would silently print front matter that is not good YAML as part of the page."""
    if not (found := FRONT_MATTER.match(page)):
        return FrontMatter()
    source = Source(file, found[1])
    readers: dict[str, Reader[Any]] = {"order": number, "part": text, "numbered": flag, "quiz": _quiz}
    fields = {}
    readers |= {"title": _optional_text, "description": _optional_text, "names": list_of(text)}
    for name, (key, value) in source.entries(source.root, "front matter").items():
        with source.checking(key):
            if name in readers:
                fields[name] = readers[name](value)
    source.finish()
    return FrontMatter(**fields)
