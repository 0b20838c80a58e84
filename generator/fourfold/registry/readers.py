"""Readers, each of which turns a node of YAML into a checked value.

Scalars stay text until a field's reader asks for something else, so `No`, `1e6` and `1.10` mean what
the field needs them to mean.
"""

import math
import re
from collections.abc import Callable

from ruamel.yaml.nodes import Node, ScalarNode, SequenceNode

from fourfold.counts import whole_count
from fourfold.faults import Mistake, unknown
from fourfold.registry.nodes import is_empty

FORMAT_VERSION = "1"

type Reader[T] = Callable[[Node], T]


def unread(node: Node) -> Node:
    return node


def text(node: Node) -> str:
    if not isinstance(node, ScalarNode) or is_empty(node):
        raise Mistake(
            "this is not text", "Write text here, in quotes if it starts with [ or { or holds ': '."
        )
    return " ".join(node.value.split())


def number(node: Node) -> float:
    written = text(node)
    try:
        value = float(written.lower().replace(".inf", "inf"))
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise Mistake(f"'{written}' is not a number", "Write one such as 1000, 0.5 or .inf.")
    return value


def count(node: Node) -> int:
    if re.fullmatch(r"\d{1,3}\.\d{3}", text(node)):
        raise Mistake(f"'{text(node)}' is ambiguous", "Write a whole number with no point or comma.")
    try:
        return whole_count("a count", number(node))
    except ValueError:
        raise Mistake(f"'{text(node)}' is not a count", "Write a whole number from 0 to 10^15.") from None


def within[T: float](low: float, high: float, read: Reader[T]) -> Reader[T]:
    def read_within(node: Node) -> T:
        if not low <= (value := read(node)) <= high:
            raise Mistake(f"{text(node)} is out of range", f"Write a number from {low} to {high}.")
        return value

    return read_within


def sentence(node: Node) -> str:
    """Other sentences follow it, so it needs an end."""
    written = text(node)
    return written if written.rstrip("\"'”“’»«)」）").endswith(tuple(".!?。！？।؟")) else f"{written}."


def format_version(node: Node) -> None:
    if text(node) != FORMAT_VERSION:
        raise Mistake(
            f"this Fourfold cannot read format version {text(node)}",
            f"Write 'version: {FORMAT_VERSION}', or upgrade Fourfold.",
        )


def one_of(*options: str) -> Reader[str]:
    def read(node: Node) -> str:
        if (value := text(node).lower()) not in options:
            raise unknown("value", text(node), options)
        return value

    return read


def flag(node: Node) -> bool:
    return one_of("true", "false", "yes", "no")(node) in ("true", "yes")


def list_of[T](read: Reader[T]) -> Reader[tuple[T, ...]]:
    """A list, where one item may also stand alone."""
    return lambda node: tuple(map(read, node.value if isinstance(node, SequenceNode) else [node]))


def pair_of[T](read: Reader[T]) -> Reader[tuple[T, T]]:
    def read_pair(node: Node) -> tuple[T, T]:
        items = list_of(read)(node)
        if len(items) != 2:
            raise Mistake(f"two values are needed, not {len(items)}", "Write them as [first, second].")
        return items[0], items[1]

    return read_pair
