"""Reads the groups widget's examples, which `samples.yml` holds under `splits`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml.nodes import MappingNode, Node

from fourfold.counts import Counts
from fourfold.faults import Mistake
from fourfold.registry.readers import Reader, count, list_of, pair_of, text
from fourfold.registry.source import Source

MAX_GROUPS = 8

type Group = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Split:
    name: str
    note: str
    labels: tuple[str, str]
    groups: Sequence[Group]
    """As the widget's `groups` attribute takes them."""
    ungrouped: Group | None = None
    threshold: int | None = None


_COUNTED: dict[str, Reader[Any]] = dict.fromkeys(Counts._fields, count)
_SCORED: dict[str, Reader[Any]] = dict.fromkeys(["positives", "negatives"], list_of(count))


def _group(source: Source, node: Node, name: Mapping[str, Reader[Any]]) -> Group:
    has_scores = isinstance(node, MappingNode) and any(key.value in list(_SCORED) for key, _ in node.value)
    readers = {**name, **(_SCORED if has_scores else _COUNTED)}
    group = source.record(node, readers, readers, "group")
    with source.checking(node, "group"):
        sizes = [len(group[side]) for side in _SCORED if side in group]
        if len(set(sizes)) > 1 or 0 in sizes:
            raise Mistake("the two lists are not of one length", "Give each class a count for every score.")
    return group


def read_splits(source: Source, node: Node | None) -> dict[str, Split]:
    def groups(listed: Node) -> Sequence[Group]:
        found = list_of(lambda each: _group(source, each, {"name": text}))(listed)
        if not 2 <= len(found) <= MAX_GROUPS:
            raise Mistake(f"{len(found)} is not a usable number of groups", f"Give 2 to {MAX_GROUPS}.")
        return found

    readers: dict[str, Reader[Any]] = {
        "name": text,
        "note": text,
        "labels": pair_of(text),
        "groups": groups,
        "ungrouped": lambda each: _group(source, each, {}),
        "threshold": count,
    }
    found = source.records(node, "split", readers, ["ungrouped", "threshold"], has_public_ids=True)
    if node is None or source.faults:
        return {}
    splits = {id: Split(**fields) for id, fields in found.items()}
    for id, (key, _) in source.entries(node).items():
        with source.checking(key, id):
            every = filter(None, [*splits[id].groups, splits[id].ungrouped])
            if len({"positives" in group for group in every}) > 1:
                raise Mistake("some groups have scores and some have counts", "Give all of them one form.")
    return splits
