"""The registry's definitions as JSON."""

import json
from math import isfinite
from pathlib import Path

from fourfold.formula import notation
from fourfold.output import OutputError
from fourfold.registry.model import Measure, Metric, Registry

FORMAT = "fourfold-metrics"


def definitions(registry: Registry) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": 1,
        "metrics": {id: _metric(metric, registry) for id, metric in registry.metrics.items()},
        "summaries": {
            id: _measure(summary) | {"needs": summary.needs, "latex": summary.latex}
            for id, summary in registry.summaries.items()
        },
    }


def write_definitions(file: Path, registry: Registry) -> None:
    """Replaces an earlier export, and no other file."""
    if file.exists() and not _is_export(file):
        raise OutputError(f"{file} exists and is not an export of metrics from Fourfold. Name a new file.")
    file.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(definitions(registry), indent=2, ensure_ascii=False, allow_nan=False)
    file.write_text(text + "\n", encoding="utf-8")


def _is_export(file: Path) -> bool:
    try:
        content = json.loads(file.read_bytes())
    except ValueError:
        return False
    return isinstance(content, dict) and content.get("format") == FORMAT


def _measure(measure: Measure) -> dict[str, object]:
    return {
        "name": measure.name,
        "aliases": {alias.name: alias.fields for alias in measure.aliases},
        "question": measure.question,
        "explanation": measure.explanation,
        # JSON has no infinity, so an open end is null.
        "range": measure.range and [bound if isfinite(bound) else None for bound in measure.range],
        "better": measure.better,
        "use_when": measure.use_when,
        "misleads": measure.misleads,
        "related": measure.related,
        "scikit_learn": measure.scikit_learn,
    }


def _metric(metric: Metric, registry: Registry) -> dict[str, object]:
    return _measure(metric) | {
        "formula": notation.text(metric.formula, registry.symbols),
        "latex": notation.latex(metric.formula, registry.symbols),
        "latex_in_counts": notation.latex(metric.count_form, {}),
        "convention": metric.convention,
    }
