"""The counts that a widget is given, and the registry's values for them."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fourfold.attributes import ids_in
from fourfold.bundles import manifests
from fourfold.counts import Counts, whole_count
from fourfold.evaluation import MAX_BETA
from fourfold.fallback.dialect import Dialect
from fourfold.fallback.forms import Table

type Attributes = Mapping[str, str]
type Named = Sequence[tuple[str, Counts]]


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What is known of the lab's cases without its script."""

    sizes: Mapping[str, int]
    """Of each true class."""
    positive: str | None
    others: Sequence[str]
    counts: Named
    """Of each model, if there is a positive class."""
    matrices: Sequence[tuple[str, list[list[int]]]]
    """Of each model, if there is none."""
    scores: Sequence[str]
    group: str | None


def _count(written: object) -> int:
    """Any other spelling is for the widget's own reader."""
    text = str(written).strip()
    if not re.fullmatch(r"\d+(\.0)?|[1-9]\d{0,2}(,\d{3})+", text):
        raise ValueError(text)
    return whole_count("count", float(text.replace(",", "")))


def _counts(entry: Mapping[str, object]) -> Counts:
    return Counts(*(_count(entry[cell]) for cell in Counts._fields))


def _metrics(dialect: Dialect, kind: str, attributes: Attributes) -> list[str]:
    metrics = dialect.registry.metrics
    if named := attributes.get("metrics", manifests()[kind].attributes["metrics"].default):
        return [id for id in dict.fromkeys(ids_in(named)) if id in metrics]
    if attributes.get("all-metrics", "false").lower() != "false":
        return list(metrics)
    usual = dialect.terms.habits.first or [id for id, metric in metrics.items() if not metric.folded]
    return [id for id in metrics if id in usual or id == attributes.get("focus")]


def _values(dialect: Dialect, kind: str, attributes: Attributes, named: Named) -> Table:
    """A row for each metric, and a column for each matrix."""
    if not 0 < (beta := float(attributes.get("beta", 1))) <= MAX_BETA:
        raise ValueError(beta)
    registry = dialect.registry
    columns = [(counts, registry.program.run(counts, beta)) for _, counts in named]
    rows = [
        [
            dialect.metric_label(id, beta),
            *(dialect.value(registry.metrics[id], counts, values[id]) for counts, values in columns),
        ]
        for id in _metrics(dialect, kind, attributes)
    ]
    return [[dialect.say("ui.table.metric"), *(name for name, _ in named)], *rows]


def _fourfold(dialect: Dialect, counts: Counts, labels: Sequence[str], corner: str = "") -> Table:
    plain = [dialect.say("core.positive"), dialect.say("core.negative")]
    names = [label.strip() or usual for label, usual in zip(labels or plain, plain, strict=True)]
    return dialect.matrix([[counts.tp, counts.fn], [counts.fp, counts.tn]], names, corner)


def _side_by_side(dialect: Dialect, kind: str, attributes: Attributes, named: Named) -> list[Table]:
    if not named:
        return []
    cells = [cell for row in dialect.laid_out([["tp", "fn"], ["fp", "tn"]]) for cell in row]
    rows = [[dialect.cell_name(cell), *(dialect.count(each.of(cell)) for _, each in named)] for cell in cells]
    return [[["", *(name for name, _ in named)], *rows], _values(dialect, kind, attributes, named)]


def _classes(
    dialect: Dialect, attributes: Attributes, rows: list[list[int]], labels: Sequence[str], corner: str = ""
) -> list[Table]:
    """The matrix, and each class against the rest."""
    matrix, total = dialect.matrix(rows, labels, corner), sum(map(sum, rows))
    named = []
    for place, (label, column) in enumerate(zip(labels, zip(*rows, strict=True), strict=True)):
        tp, actual, called = column[place], sum(rows[place]), sum(column)
        named.append((label, Counts(tp, called - tp, actual - tp, total - actual - called + tp)))
    if "hide" in attributes:
        return [matrix]
    values = list(map(list, zip(*_values(dialect, "multiclass", attributes, named), strict=True)))
    values[0][0] = dialect.say("multiclass.report.class")
    return [matrix, values]


def _calculator(dialect: Dialect, attributes: Attributes) -> list[Table]:
    presets = dialect.registry.presets
    given = {cell: attributes[cell] for cell in Counts._fields if cell in attributes}
    opening = (
        dialect.terms.habits.preset if dialect.terms.habits.preset in presets else next(iter(presets), "")
    )
    preset = presets.get(attributes.get("preset", "" if given else opening))
    counts = _counts({**(preset.counts._asdict() if preset else {}), **given})
    labels = json.loads(attributes["labels"]) if "labels" in attributes else preset.labels if preset else ()
    values = _values(dialect, "calculator", attributes, [(dialect.say("ui.table.value"), counts)])
    return [_fourfold(dialect, counts, labels), values]


def _compare(dialect: Dialect, attributes: Attributes) -> list[Table]:
    presets = dialect.registry.presets
    usual = [] if "snapshots" in attributes else list(presets)[:2]
    named = [(presets[id].name, presets[id].counts) for id in ids_in(attributes.get("presets", usual))]
    for entry in json.loads(attributes.get("snapshots", "[]")):
        unnamed = dialect.say("ui.card.label", letter=chr(ord("A") + len(named)))
        named.append((str(entry.get("name") or unnamed), _counts(entry)))
    return _side_by_side(dialect, "compare", attributes, named)


def _groups(dialect: Dialect, attributes: Attributes) -> list[Table]:
    """Groups that have scores get their counts from a threshold, which is the widget's to find."""
    entries: list[Any]
    if "groups" in attributes:
        entries = json.loads(attributes["groups"])
    else:
        splits = dialect.content.samples.splits
        example = splits[attributes.get("example", next(iter(splits), ""))]
        entries = [*example.groups, *([{**example.ungrouped, "name": None}] if example.ungrouped else [])]

    def name(place: int, given: object) -> str:
        if given is None:
            return dialect.say("groups.noGroup")
        return str(given) or dialect.say("groups.unnamed", letter=chr(ord("A") + place))

    named = [(name(place, entry.get("name", "")), _counts(entry)) for place, entry in enumerate(entries)]
    return _side_by_side(dialect, "groups", attributes, named)


def _multiclass(dialect: Dialect, attributes: Attributes) -> list[Table]:
    given: dict[str, Any] = {} if "matrix" in attributes else dict(dialect.content.samples.classes)
    given |= {name: json.loads(attributes[name]) for name in ("matrix", "labels") if name in attributes}
    rows = [list(map(_count, row)) for row in given["matrix"]]
    labels = [
        str(label).strip() or dialect.say("multiclass.unnamed", number=place + 1)
        for place, label in enumerate(given.get("labels", [""] * len(rows)))
    ]
    return _classes(dialect, attributes, rows, labels)


_TABLES: Mapping[str, Callable[[Dialect, Attributes], list[Table]]] = {
    "calculator": _calculator,
    "compare": _compare,
    "groups": _groups,
    "multiclass": _multiclass,
}


def result_tables(dialect: Dialect, kind: str, attributes: Attributes) -> list[Table]:
    """Nothing unless the attributes plainly hold counts. The widget itself says what is wrong with them."""
    try:
        return _TABLES[kind](dialect, attributes) if kind in _TABLES else []
    except ValueError, LookupError, TypeError, AttributeError:
        return []


def summary_tables(dialect: Dialect, summary: Summary) -> list[Table]:
    """Curves, their areas and tests are written once, in JavaScript, so scores are only named."""
    say, tables = dialect.say, []
    for name, rows in summary.matrices:
        tables += _classes(dialect, {}, rows, list(summary.sizes), name)
    if summary.counts:
        others = say("lab.otherClasses") if summary.others[1:] else "".join(summary.others)
        labels = [summary.positive or "", others]
        tables += [_fourfold(dialect, counts, labels, name) for name, counts in summary.counts]
        tables.append(_values(dialect, "calculator", {}, summary.counts))
    if not tables:
        sizes = [[label, dialect.count(size)] for label, size in summary.sizes.items()]
        tables.append([[say("multiclass.report.class"), say("multiclass.report.cases")], *sizes])
    settings = [
        ("lab.positiveClass", summary.scores and summary.positive),
        ("lab.role.score", dialect.content.joined(summary.scores)),
        ("lab.split.menu", summary.group),
    ]
    if lines := [[say(key), str(text)] for key, text in settings if text]:
        tables.append([[say("page.fallback.setting"), say("ui.table.value")], *lines])
    return tables
