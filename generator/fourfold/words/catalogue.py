"""Fourfold's own messages, and an edition's `words.yml` over them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from fourfold.bundles import also_given, widget_words
from fourfold.faults import Mistake, unknown
from fourfold.registry.nodes import is_empty
from fourfold.registry.source import Source
from fourfold.words.messages import ALWAYS_GIVEN, check_message, placeholders

WORDS_FILE = "words.yml"

_PAGE_WORDS = Path(__file__).parents[1] / "pages" / "words.en.yml"


def leaves(source: Source, node: Node, prefix: str = "") -> Iterator[tuple[str, Node, Node]]:
    """Each whole key, whether the file nests or writes dots, with its node and that of its message."""
    for name, (key, value) in source.entries(node, prefix.rstrip(".")).items():
        # YAML reads a message such as {count}, if it has no quotes, as a mapping with no values.
        if isinstance(value, MappingNode) and not all(is_empty(each) for _, each in value.value):
            yield from leaves(source, value, f"{prefix}{name}.")
        else:
            yield prefix + name, key, value


def _message(node: Node) -> str:
    if not isinstance(node, ScalarNode) or is_empty(node):
        raise Mistake(
            "this is not a message", "Write text here, in quotes if it starts with { or holds ': '."
        )
    return str(node.value).strip()


def written_text(source: Source, key: str, node: Node) -> str:
    """What an author wrote under a key."""
    is_plain = isinstance(node, ScalarNode) and not node.style
    if is_plain and re.match(r"\s+#\S", source.lines[node.end_mark.line][node.end_mark.column :]):
        raise Mistake("YAML reads all from the # as a comment", "Put the message in quotes.")
    # A line break would end a heading, a table's row or a question of the bank. A no-break space stays.
    return (
        _message(node) if "\n" in english().get(key, "") else re.sub(r"[^\S\xa0\u202f]+", " ", _message(node))
    )


@cache
def _page_source() -> Source:
    return Source(_PAGE_WORDS)


@cache
def _pages_also_given() -> Mapping[str, list[str]]:
    """As in the widgets' files, a comment above a message or a group names what English ignores."""
    source = _page_source()

    def walk(node: Node, key: str, given: list[str]) -> Iterator[tuple[str, list[str]]]:
        yield key, given
        for name, value in node.value if isinstance(node, MappingNode) else ():
            more = re.match(r" *# Also given: (.+)", source.lines[name.start_mark.line - 1])
            yield from walk(value, f"{key}.{name.value}", given + (more[1].split(", ") if more else []))

    return dict(walk(source.root, "page", []))


@cache
def english() -> Mapping[str, str]:
    source = _page_source()
    pages = {key: _message(value) for key, _, value in leaves(source, source.root, "page.")}
    return frozendict({**widget_words(), **pages})


@cache
def arguments_of(key: str) -> tuple[str, ...]:
    """What a message is given, and so what any wording of it may use."""
    return tuple(
        dict.fromkeys([*placeholders(english()[key]), *also_given(key), *_pages_also_given().get(key, ())])
    )


def implied_arguments(content_keys: Iterable[str]) -> frozenset[str]:
    """What any message may use without being given it: each metric's name, the field and the layout."""
    ids = [found[1] for key in content_keys if (found := re.fullmatch(r"metrics\.(\w+)\.name", key))]
    return frozenset([*ALWAYS_GIVEN, *(id + ending for id in ids for ending in ("Name", "Short"))])


def load_words(folder: Path, forms: Collection[str] = (), implied: Collection[str] = ()) -> Mapping[str, str]:
    """The messages that an edition rewords. They may use these forms, which its language has."""
    if not (folder / WORDS_FILE).exists():
        return {}
    source = Source(folder / WORDS_FILE)
    top = source.sections([], ["words"])
    words, known = {}, english()
    for key, key_node, node in leaves(source, top["words"]) if "words" in top else ():
        with source.checking(key_node, key if key in known else ""):
            if key not in known:
                raise unknown("key", key, known, otherwise="Run 'fourfold export words' to see them all.")
            words[key] = written_text(source, key, node)
            check_message(words[key], arguments_of(key), forms, implied=implied)
    source.finish()
    return frozendict(words)
