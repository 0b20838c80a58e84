"""An edition's data in the form that `widgets/src/core/registry.js` describes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from typing import Any

from fourfold.bundles import Bundle, Manifest
from fourfold.content import Content
from fourfold.formula import notation
from fourfold.formula.cells import Cells
from fourfold.formula.javascript import function_source
from fourfold.formula.tree import Operation
from fourfold.registry.model import GENERAL, Entry, Metric, Registry
from fourfold.registry.terms import terms_by_field
from fourfold.scripts.literal import Code
from fourfold.words.phrase import original_of


def registry_data(registry: Registry) -> dict[str, Any]:
    fields = terms_by_field(registry).items()
    return {
        "cells": {
            id.lower(): {"name": cell.name, "plural": cell.plural or None}
            for id, cell in registry.cells.items()
        },
        "metrics": {id: _metric(metric) for id, metric in registry.metrics.items()},
        "terms": {id: terms.names for id, terms in fields},
        "abbreviations": {id: terms.abbreviations or None for id, terms in fields},
        "firstMetrics": {id: terms.habits.first or None for id, terms in fields},
        "firstPresets": {id: terms.habits.preset or None for id, terms in fields},
        "presets": {
            id: {"name": preset.name, "counts": preset.counts._asdict(), "labels": preset.labels}
            for id, preset in registry.presets.items()
        },
    }


def named_in(code: str, data: Mapping[str, Any]) -> dict[str, object]:
    """The sections of a registry's data, and the fields of its metrics, that this code names.

    The minifier renames no property, so what the code never names is never read. A name counts after
    a dot, in a pattern or in quotes, and so not in font-family.
    """
    fields = {name for metric in data["metrics"].values() for name in metric}
    read = {name for name in (*data, *fields) if re.search(rf"{name}\b(?<=[.{{,\"'`]{name})", code)}
    metrics = {
        id: {name: value for name, value in metric.items() if name in read}
        for id, metric in data["metrics"].items()
    }
    return {name: section for name, section in {**data, "metrics": metrics}.items() if name in read}


def content_data(content: Content, reader: Manifest | Bundle) -> dict[str, object]:
    """The parts that this widget or script asks for."""
    parts: dict[str, Callable[[], object]] = {
        "scenarios": lambda: list(map(asdict, content.stories.scenarios)),
        "sortings": lambda: list(map(asdict, content.stories.sortings)),
        "tables": lambda: {id: vars(table) for id, table in content.stories.tables.items()},
        "plainScenario": lambda: asdict(content.stories.plain),
        "aliases": lambda: _aliases(content.registry, reader.aliases),
        "challenges": lambda: _challenges(content),
        "samples": lambda: {id: asdict(sample) for id, sample in content.samples.scores.items()},
        "splits": lambda: {id: asdict(split) for id, split in content.samples.splits.items()},
        "sampleMatrix": lambda: content.samples.classes,
        "sampleTable": lambda: content.samples.table,
    }
    return {name: parts[name]() for name in reader.content}


def _metric(metric: Metric) -> dict[str, object]:
    tree = metric.count_form
    lines = tree.operands if isinstance(tree, Operation) and tree.operator == "div" else (tree,)
    working = [notation.text(line, {}) for line in lines]
    return {
        "name": metric.name,
        "keepsCase": metric.keeps_case or None,
        "question": metric.question or None,
        "family": metric.family,
        "better": metric.better,
        "range": metric.range,
        "compute": Code(function_source(tree)),
        "working": working,
        "hasBeta": any("β" in line for line in working) or None,
        "numerator": _lower(metric.numerator),
        "denominator": _lower(metric.denominator),
        "proportion": metric.is_proportion or None,
        "share": metric.share or None,
        "undefinedWhen": list(map(_lower, metric.undefined_when)) or None,
        "infiniteWhen": list(map(_lower, metric.infinite_when)) or None,
        "convention": metric.convention,
        "interval": metric.interval or None,
        "folded": metric.folded or None,
    }


def _lower(cells: Cells) -> list[str]:
    return [cell.lower() for cell in cells]


def _aliases(registry: Registry, ids: Iterable[str]) -> Mapping[str, object]:
    """The other names of the cells and of these metrics that a question can be asked about."""
    entries: list[Entry] = [
        *registry.cells.values(),
        *(registry.metrics[id] for id in ids if id in registry.metrics),
    ]
    # A question on a name with two meanings would have two right answers.
    ambiguous = {entry.name.casefold() for entry in registry.ambiguous_names if len(entry.means) > 1}
    return {
        entry.id.lower(): [
            [alias.name, registry.field_names.get(alias.fields[0], alias.fields[0])]
            for alias in entry.aliases
            if alias.fields[0] != GENERAL
            and not alias.name.isupper()
            and alias.name.casefold() not in {*ambiguous, original_of(entry.name).casefold()}
        ]
        for entry in entries
    }


def _challenges(content: Content) -> Mapping[str, object]:
    return {
        id: {
            "name": challenge.name,
            "goal": challenge.goal,
            "lesson": challenge.lesson,
            "positives": challenge.positives,
            "solvedWhen": challenge.solved_when,
            "countsMoves": challenge.counts_moves,
        }
        for id, challenge in content.challenges.items()
    }
