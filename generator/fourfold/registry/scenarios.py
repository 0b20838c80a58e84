"""Reads `scenarios.yml`, the settings of the quiz's questions. Its header explains each field."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from fourfold import packaged_files
from fourfold.bundles import manifests
from fourfold.counts import Counts
from fourfold.faults import Mistake
from fourfold.registry.readers import Reader, count, flag, list_of, one_of, pair_of, sentence, text, within
from fourfold.registry.source import Source

SCENARIOS_FILE = "scenarios.yml"


@dataclass(frozen=True, kw_only=True)
class Wording:
    unit: tuple[str, str]
    classes: tuple[str, str]
    verdicts: tuple[str, str]


@dataclass(frozen=True, kw_only=True)
class Table(Wording):
    setting: str
    counts: Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Scenario(Wording):
    setting: str
    costly: str
    stakes: str
    rare: bool = False


@dataclass(frozen=True, kw_only=True)
class Sorting:
    setting: str
    classes: tuple[str, ...]


@dataclass(frozen=True)
class Stories:
    scenarios: tuple[Scenario, ...]
    sortings: tuple[Sorting, ...]
    scenario_ids: tuple[str, ...]
    sorting_ids: tuple[str, ...]
    tables: Mapping[str, Table]
    plain: Wording


def _opposites(node: Node) -> tuple[str, str]:
    positive, negative = pair_of(text)(node)
    if positive.casefold() == negative.casefold():
        raise Mistake(f"both are '{positive}'", "Write two different words, the positive one first.")
    return positive, negative


def _three_classes(node: Node) -> tuple[str, ...]:
    classes = list_of(text)(node)
    if len(classes) != 3 or len({name.casefold() for name in classes}) != 3:
        raise Mistake("three different classes are needed", "Write them as [first, second, third].")
    return classes


_WORDING: dict[str, Reader[Any]] = {"unit": pair_of(text), "classes": _opposites, "verdicts": _opposites}
_SCENARIO: dict[str, Reader[Any]] = {
    "setting": sentence,
    **_WORDING,
    "costly": one_of("fp", "fn"),
    "stakes": sentence,
    "rare": flag,
}
_SORTING: dict[str, Reader[Any]] = {"setting": sentence, "classes": _three_classes}


def load_stories(folder: Path) -> Stories:
    """What an edition does not have comes from the packaged guide."""
    source = Source(packaged_files.own_or_packaged(folder, SCENARIOS_FILE))

    def counts(node: Node) -> Mapping[str, int]:
        most = int(manifests()["quiz"].attributes["tp"].max or 0)
        readers = dict.fromkeys(Counts._fields, within(0, most, count))
        return frozendict(source.record(node, readers, Counts._fields, "counts"))

    top = source.sections(["scenarios"], ["sortings", "tables", "plain"])
    scenarios = source.records(top.get("scenarios"), "scenario", _SCENARIO, ["rare"])
    sortings = source.records(top.get("sortings"), "sorting", _SORTING)
    table = {"setting": sentence, **_WORDING, "counts": counts}
    tables = source.records(top.get("tables"), "table", table, has_public_ids=True)
    plain = source.record(top["plain"], _WORDING, _WORDING, "plain") if "plain" in top else {}
    source.finish()
    packaged = cache(lambda: load_stories(packaged_files.DOCS))
    return Stories(
        tuple(Scenario(**fields) for fields in scenarios.values()),
        tuple(Sorting(**fields) for fields in sortings.values()) or packaged().sortings,
        tuple(scenarios),
        tuple(sortings) or packaged().sorting_ids,
        frozendict({id: Table(**fields) for id, fields in tables.items()}) or packaged().tables,
        Wording(**plain) if plain else packaged().plain,
    )
