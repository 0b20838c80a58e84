"""The registry's definitions as JSON."""

import json
from contextlib import suppress
from math import isfinite
from pathlib import Path

from fourfold.files import digest_of
from fourfold.formula import notation
from fourfold.output import OutputError
from fourfold.output.publishing import replace_file
from fourfold.registry.model import Measure, Metric, Registry

FORMAT = "fourfold-metrics"


def definitions(registry: Registry) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": 1,
        "metrics": {id: _metric(metric, registry) for id, metric in registry.metrics.items()},
        "summaries": {
            id: _measure(summary)
            | {"needs": summary.needs, "latex": summary.latex}
            | ({"python": summary.python} if summary.python else {})
            for id, summary in registry.summaries.items()
        },
    }


def write_definitions(file: Path, registry: Registry) -> Path | None:
    """Replaces an earlier export that has not been edited, and no other file.

    The first release wrote no checksum, so a file of its time that differs is copied to the folder returned.
    """
    content = definitions(registry)
    checksum, is_unproven = _checksum(content), False
    if file.exists():
        earlier = _read_export(file)
        recorded = earlier.pop("checksum", None)
        if recorded not in (None, _checksum(earlier)):
            raise OutputError(f"{file} has been changed since Fourfold wrote it. Name a new file with --out.")
        is_unproven = recorded is None and _checksum(earlier) != checksum
    text = json.dumps(content | {"checksum": checksum}, indent=2, ensure_ascii=False, allow_nan=False)
    return replace_file(file, f"{text}\n".encode(), keeps_copy=is_unproven)


def _checksum(content: dict[str, object]) -> str:
    return digest_of(json.dumps(content).encode())


def _read_export(file: Path) -> dict[str, object]:
    with suppress(ValueError):
        content = json.loads(file.read_bytes()) if file.is_file() else None
        if isinstance(content, dict) and content.get("format") == FORMAT:
            return content
    raise OutputError(f"{file} exists and is not an export of metrics from Fourfold. Name a new file.")


def _finite(number: float | None) -> float | None:
    """JSON has no infinity, so that is null."""
    return number if number is not None and isfinite(number) else None


def _measure(measure: Measure) -> dict[str, object]:
    return {
        "name": measure.name,
        "aliases": {alias.name: alias.fields for alias in measure.aliases},
        "question": measure.question,
        "explanation": measure.explanation,
        "range": measure.range and list(map(_finite, measure.range)),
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
        "convention": _finite(metric.convention),
    }
