"""Reads `scenarios.yml`, the settings of the quiz's questions. Its header explains each field."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from fourfold import packaged_files
from fourfold.faults import Mistake
from fourfold.registry.readers import Reader, flag, list_of, one_of, pair_of, sentence, text
from fourfold.registry.source import Source

SCENARIOS_FILE = "scenarios.yml"


@dataclass(frozen=True, kw_only=True)
class Scenario:
    setting: str
    unit: tuple[str, str]
    classes: tuple[str, str]
    verdicts: tuple[str, str]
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


_SCENARIO: dict[str, Reader[Any]] = {
    "setting": sentence,
    "unit": pair_of(text),
    "classes": _opposites,
    "verdicts": _opposites,
    "costly": one_of("fp", "fn"),
    "stakes": sentence,
    "rare": flag,
}
_SORTING: dict[str, Reader[Any]] = {"setting": sentence, "classes": _three_classes}


def load_stories(folder: Path) -> Stories:
    """What an edition does not have comes from the packaged guide."""
    source = Source(packaged_files.own_or_packaged(folder, SCENARIOS_FILE))
    top = source.sections(["scenarios"], ["sortings"])
    scenarios = source.records(top.get("scenarios"), "scenario", _SCENARIO, ["rare"])
    sortings = source.records(top.get("sortings"), "sorting", _SORTING)
    source.finish()
    packaged = None if sortings else load_stories(packaged_files.DOCS)
    return Stories(
        tuple(Scenario(**fields) for fields in scenarios.values()),
        packaged.sortings if packaged else tuple(Sorting(**fields) for fields in sortings.values()),
        tuple(scenarios),
        packaged.sorting_ids if packaged else tuple(sortings),
    )
