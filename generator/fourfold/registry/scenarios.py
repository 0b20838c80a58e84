"""Reads `scenarios.yml`, the settings of the quiz's questions. Its header explains each field."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from fourfold import packaged_files
from fourfold.faults import Mistake
from fourfold.registry.load import format_version
from fourfold.registry.source import Reader, Source, flag, one_of, pair_of, text, unread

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


def _opposites(node: Node) -> tuple[str, str]:
    positive, negative = pair_of(text)(node)
    if positive.casefold() == negative.casefold():
        raise Mistake(f"both are '{positive}'", "Write two different words, the positive one first.")
    return positive, negative


def _sentence(node: Node) -> str:
    """Other sentences follow it, so it needs an end."""
    written = text(node)
    return written if written.rstrip("\"'”’)").endswith((".", "!", "?")) else f"{written}."


_REQUIRED: dict[str, Reader[Any]] = {
    "setting": _sentence,
    "unit": pair_of(text),
    "classes": _opposites,
    "verdicts": _opposites,
    "costly": one_of("fp", "fn"),
    "stakes": _sentence,
}


def load_scenarios(file: Path) -> tuple[Scenario, ...]:
    """A registry that stands alone, with no such file beside it, gets the packaged scenarios."""
    source = Source(file if file.exists() else packaged_files.DOCS / SCENARIOS_FILE)
    readers: dict[str, Reader[Any]] = {"version": format_version, "scenarios": unread}
    top = source.record(source.root, readers, readers)
    records = []
    if "scenarios" in top:
        records = [
            source.record(node, _REQUIRED | {"rare": flag}, _REQUIRED, id)
            for id, (_, node) in source.entries(top["scenarios"], "scenarios").items()
        ]
        with source.checking(top["scenarios"]):
            if not records and not source.faults:
                raise Mistake("there is no scenario", "Add one, or delete the file to use Fourfold's own.")
    source.finish()
    return tuple(Scenario(**fields) for fields in records)
