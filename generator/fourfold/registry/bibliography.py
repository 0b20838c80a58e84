"""Reads `references.yml`, the works that pages and the registry may cite."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, product
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from ruamel.yaml.nodes import Node as YamlNode

from fourfold.faults import Mistake
from fourfold.registry.readers import Reader, list_of, text
from fourfold.registry.source import Source

BIBLIOGRAPHY_FILE = "references.yml"


@dataclass(frozen=True, kw_only=True)
class Work:
    key: str
    authors: tuple[str, ...]
    year: str
    """With a letter after it where another work would be cited in the same words."""
    title: str
    journal: str = ""
    publisher: str = ""
    volume: str = ""
    issue: str = ""
    pages: str = ""
    doi: str = ""
    url: str = ""

    @property
    def surnames(self) -> list[str]:
        return [author.split(",")[0] for author in self.authors]

    @property
    def cited_authors(self) -> tuple[str | None, ...]:
        """The surnames that a citation gives. None stands for "et al."."""
        return tuple(self.surnames) if len(self.authors) <= 2 else (self.surnames[0], None)


def _address(node: YamlNode) -> str:
    if not text(node).startswith(("https://", "http://")):
        raise Mistake(f"'{text(node)}' is not a web address", "Start it with https://.")
    return text(node)


def _told_apart(works: Iterable[Work]) -> dict[str, Work]:
    by_key = {work.key: work for work in works}
    alike = defaultdict(list)
    for work in by_key.values():
        alike[work.cited_authors, work.year].append(work)
    for group in alike.values():
        if len(group) > 1:
            letters = chain(ascii_lowercase, map("".join, product(ascii_lowercase, repeat=2)))
            for work, letter in zip(
                sorted(group, key=lambda work: work.title.casefold()), letters, strict=False
            ):
                by_key[work.key] = replace(work, year=work.year + letter)
    return by_key


def load_bibliography(file: Path) -> Mapping[str, Work]:
    if not file.exists():
        return {}
    source = Source(file)
    readers: dict[str, Reader[Any]] = {
        "authors": list_of(text),
        "url": _address,
        **dict.fromkeys(["year", "title", "journal", "publisher", "volume", "issue", "pages", "doi"], text),
    }
    works = {
        key: source.record(node, readers, ["authors", "year", "title"], key)
        for key, (_, node) in source.entries(source.root).items()
    }
    source.finish()
    return _told_apart(Work(key=key, **fields) for key, fields in works.items())
