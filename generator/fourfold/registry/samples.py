"""Reads `samples.yml`, the data with which widgets open and summaries are worked.

Its header explains each field.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from fourfold import packaged_files
from fourfold.bundles import limits_of
from fourfold.counts import Counts
from fourfold.faults import Mistake, read_text
from fourfold.registry.readers import Reader, count, list_of, number, pair_of, text, unread, within
from fourfold.registry.source import Source
from fourfold.registry.splits import Split, read_splits

SAMPLES_FILE = "samples.yml"
MAX_CLASSES = 30
# Each positive case is a row of a worked example and a term of its sum.
MAX_CASES = 20
# The table is part of the lab's script.
MAX_TABLE_BYTES = 200_000


@dataclass(frozen=True, kw_only=True)
class ScoreSample:
    name: str
    separation: float
    prevalence: float
    size: int = 50
    levels: int | None = None


@dataclass(frozen=True, kw_only=True)
class ScoredCases:
    setting: str
    labels: tuple[str, str]
    positive: tuple[float, ...]
    """The scores of the positive cases, highest first."""
    negative: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class Risks:
    setting: str
    labels: tuple[str, str]
    threshold: float
    levels: tuple[tuple[float, int, int], ...]
    """Each probability, with how many positive and negative cases were given it."""

    def counts_at(self, threshold: float) -> Counts:
        return Counts(
            tp=sum(positives for risk, positives, _ in self.levels if risk >= threshold),
            fp=sum(negatives for risk, _, negatives in self.levels if risk >= threshold),
            fn=sum(positives for risk, positives, _ in self.levels if risk < threshold),
            tn=sum(negatives for risk, _, negatives in self.levels if risk < threshold),
        )


@dataclass(frozen=True, kw_only=True)
class Audit:
    setting: str
    labels: tuple[str, str]
    groups: Mapping[str, Counts]
    """Two of them, by name."""


@dataclass(frozen=True)
class Samples:
    scores: Mapping[str, ScoreSample]
    classes: Mapping[str, object]
    """`labels` and `matrix`."""
    table: Mapping[str, str]
    """`name` and `text`."""
    cases: ScoredCases
    risks: Risks
    audit: Audit
    splits: Mapping[str, Split]


_SCORES: dict[str, Reader[Any]] = {
    "name": text,
    "separation": within(*limits_of("threshold", "separation"), number),
    "prevalence": within(*limits_of("threshold", "prevalence"), number),
    "size": within(1, 200, count),
    "levels": within(2, 100, count),
}


def _classes(source: Source, node: Node) -> dict[str, object]:
    readers: dict[str, Reader[Any]] = {"labels": list_of(text), "matrix": list_of(list_of(count))}
    fields = source.record(node, readers, readers, "classes")
    with source.checking(node, "classes"):
        if len(fields) == len(readers):
            size = len(fields["labels"])
            if not 2 <= size <= MAX_CLASSES:
                raise Mistake(f"there are {size} labels", f"Give 2 to {MAX_CLASSES}.")
            if [len(row) for row in fields["matrix"]] != [size] * size:
                raise Mistake("the matrix does not fit the labels", f"Give {size} rows of {size} counts.")
    return fields


def _table(source: Source, node: Node) -> dict[str, str]:
    def content(name: Node) -> str:
        file = source.file.parent / text(name)
        if not file.is_file() or not file.resolve().is_relative_to(source.file.parent.resolve()):
            raise Mistake(f"there is no file '{text(name)}' in this folder", "Give its path from here.")
        if file.stat().st_size > MAX_TABLE_BYTES:
            raise Mistake(f"'{text(name)}' is over {MAX_TABLE_BYTES // 1000} kB", "Keep fewer rows.")
        return read_text(file)

    fields = source.record(node, {"name": text, "file": content}, ["name", "file"], "table")
    return {"name": fields.get("name", ""), "text": fields.get("file", "")}


def _probabilities(node: Node) -> tuple[float, ...]:
    scores = list_of(within(0, 1, number))(node)
    if not 1 <= len(scores) <= MAX_CASES:
        raise Mistake(f"there are {len(scores)} scores", f"Give 1 to {MAX_CASES}.")
    return tuple(sorted(scores, reverse=True))


_CASES: dict[str, Reader[Any]] = {
    "setting": text,
    "labels": pair_of(text),
    "positive": _probabilities,
    "negative": _probabilities,
}


def _level(node: Node) -> tuple[float, int, int]:
    match list_of(unread)(node):
        case (probability, positives, negatives):
            return within(0, 1, number)(probability), count(positives), count(negatives)
    raise Mistake("a level needs three numbers", "Write it as [probability, positives, negatives].")


def _levels(node: Node) -> tuple[tuple[float, int, int], ...]:
    levels = list_of(_level)(node)
    if not any(positives + negatives for _, positives, negatives in levels):
        raise Mistake("there are no cases", "Give some level a count above 0.")
    return levels


_RISKS: dict[str, Reader[Any]] = {
    "setting": text,
    "labels": pair_of(text),
    "threshold": within(0.01, 0.99, number),
    "levels": _levels,
}


def _audit(source: Source, node: Node) -> dict[str, Any]:
    def groups(listed: Node) -> dict[str, Counts]:
        fields: dict[str, Reader[Any]] = {"name": text, **dict.fromkeys(Counts._fields, count)}
        found = list_of(lambda group: source.record(group, fields, fields, "audit"))(listed)
        if len(found) != 2:
            raise Mistake(f"two groups are needed, not {len(found)}", "Give each a name and its four counts.")
        if any(len(group) < len(fields) for group in found):
            return {}
        if found[0]["name"] == found[1]["name"]:
            raise Mistake("the two groups have the same name", "Rename one.")
        return {group["name"]: Counts(*(group[cell] for cell in Counts._fields)) for group in found}

    readers: dict[str, Reader[Any]] = {"setting": text, "labels": pair_of(text), "groups": groups}
    return source.record(node, readers, readers, "audit")


def load_samples(folder: Path) -> Samples:
    """What an edition does not have comes from the packaged guide."""
    source = Source(packaged_files.own_or_packaged(folder, SAMPLES_FILE))
    top = source.sections([], ["scores", "classes", "table", "cases", "risks", "audit", "splits"])
    scores = source.records(top.get("scores"), "sample", _SCORES, ["size", "levels"], has_public_ids=True)
    classes = _classes(source, top["classes"]) if "classes" in top else {}
    table = _table(source, top["table"]) if "table" in top else {}
    cases = source.record(top["cases"], _CASES, _CASES, "cases") if "cases" in top else {}
    risks = source.record(top["risks"], _RISKS, _RISKS, "risks") if "risks" in top else {}
    audit = _audit(source, top["audit"]) if "audit" in top else {}
    splits = read_splits(source, top.get("splits"))
    source.finish()
    own = {
        "scores": {id: ScoreSample(**fields) for id, fields in scores.items()},
        "classes": classes,
        "table": table,
        "cases": cases and ScoredCases(**cases),
        "risks": risks and Risks(**risks),
        "audit": audit and Audit(**audit),
        "splits": splits,
    }
    given: dict[str, Any] = {name: section for name, section in own.items() if section}
    return Samples(**given) if len(given) == len(own) else replace(load_samples(packaged_files.DOCS), **given)
