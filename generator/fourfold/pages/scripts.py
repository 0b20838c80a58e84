"""Joins the bundled widget code with a compiled registry. `widgets/src/core/registry.js` has the types."""

import json
import re
from collections.abc import Iterable, Mapping

from fourfold import packaged_files
from fourfold.formula import notation
from fourfold.formula.cells import Zeros
from fourfold.formula.javascript import function_source
from fourfold.formula.tree import Operation
from fourfold.pages.practice import quiz_data
from fourfold.registry.model import Metric, Registry

SMALL_SCRIPT = "fourfold.js"
FULL_SCRIPT = "fourfold-all.js"


class _Code(str):
    """JavaScript source, where any other string is data."""


def widget_script(name: str, registry: Registry, site_url: str | None = None) -> str:
    """One self-contained script. It is ASCII and holds no "</script", so any page can take it inline."""
    code = (packaged_files.BUNDLES / name).read_text(encoding="utf-8")
    data = compiled_registry(registry, site_url, full=name == FULL_SCRIPT)
    return f"(FOURFOLD_REGISTRY=>{{{code}}})({data});\n"


def compiled_registry(registry: Registry, site_url: str | None = None, *, full: bool = True) -> str:
    """A JavaScript expression for the registry. The small script leaves out what its widgets do not read."""
    data: dict[str, object] = {
        "site": site_url and site_url.rstrip("/") + "/",
        "cells": {id.lower(): cell.name for id, cell in registry.cells.items()},
        "metrics": {id: _metric(metric) for id, metric in registry.metrics.items()},
        "presets": {
            id: {
                "name": preset.name,
                "counts": preset.counts._asdict(),
                "labels": preset.labels,
                "unit": preset.unit,
            }
            for id, preset in registry.presets.items()
        },
    }
    if full:
        data["summaries"] = {id: summary.name for id, summary in registry.summaries.items()}
        data["practice"] = quiz_data(registry)
    return _literal(data)


def _metric(metric: Metric) -> dict[str, object]:
    tree = metric.count_form
    lines = tree.operands if isinstance(tree, Operation) and tree.operator == "div" else (tree,)
    return {
        "name": metric.name,
        "question": metric.question or None,
        "family": metric.family,
        "better": metric.better,
        "range": metric.range,
        "compute": _Code(function_source(tree)),
        "working": [notation.text(line, {}) for line in lines],
        "numerator": _lower(metric.numerator),
        "denominator": _lower(metric.denominator),
        "proportion": metric.is_proportion or None,
        "undefinedWhen": _causes(metric.undefined_when),
        "infiniteWhen": _causes(metric.infinite_when),
        "convention": metric.convention,
        "interval": metric.interval or None,
        "folded": metric.folded or None,
    }


def _lower(cells: Iterable[str]) -> list[str]:
    return [cell.lower() for cell in cells]


def _causes(causes: Iterable[Zeros]) -> list[object] | None:
    return [[_lower(zeros.cells), zeros.meaning] for zeros in causes] or None


def _literal(value: object) -> str:
    match value:
        case _Code():
            return value
        case Mapping():
            return (
                "{"
                + ",".join(f"{_key(key)}:{_literal(item)}" for key, item in value.items() if item is not None)
                + "}"
            )
        case list() | tuple():
            return "[" + ",".join(map(_literal, value)) + "]"
    return json.dumps(value).replace("<", r"\u003c")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z]\w*", key, re.ASCII) else _literal(key)
