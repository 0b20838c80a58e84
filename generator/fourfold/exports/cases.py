"""The columns that `fourfold.lab` is given, checked and put as `widgets/src/lab/given.js` takes them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isclose
from numbers import Real
from typing import Any

from fourfold.bundles import lab_limits
from fourfold.exports.classes import (
    classes_of,
    counts_of,
    in_order,
    label_text,
    matrix_of,
    positive_of,
    some_of,
)
from fourfold.exports.columns import Column, Labels, is_table, named_parts, require_same_cases
from fourfold.fallback.results import Summary

MAX_ROWS = 500_000
"""A score takes 20 bytes a row, and the notebook has to hold them all."""

# Wide enough for probabilities that were rounded to two digits.
_SLACK_PER_CLASS = 0.0051


@dataclass(frozen=True)
class Cases:
    data: str
    """JSON that may stand in a script element."""
    summary: Summary


@dataclass(frozen=True)
class _Score:
    name: str
    values: list[float]
    of: int | None = None
    """The place of the class that it is the probability of, where there is no positive one."""


def _name(column: Column) -> str:
    return column.own_name if isinstance(column.own_name, str) and column.own_name else column.name


def _several(argument: str, given: Any, length: int) -> list[tuple[str, Column]]:
    """Each model's name, and its column."""
    if given is None:
        return []
    if not (isinstance(given, Mapping) or is_table(given)):
        return [(_name(column := Column(argument, given, length)), column)]
    if not (parts := named_parts(given)):
        raise ValueError(f"{argument} has no columns")
    return [(label_text(name), Column(f"{argument}[{name!r}]", part, length)) for name, part in parts]


def _add_up_to_one(columns: Sequence[list[float]]) -> bool:
    slack = _SLACK_PER_CLASS * len(columns)
    totals = list(map(sum, zip(*columns, strict=True)))
    return min(map(min, columns)) >= 0 and all(isclose(end(totals), 1, abs_tol=slack) for end in (min, max))


def _class_scores(name: str, shares: list[list[float]], classes: list[Any], positive: Any) -> list[_Score]:
    """From the probability of each class, in the order of the classes."""
    if positive is not None:
        return [_Score(name, shares[classes.index(positive)])]
    return [_Score(f"{name}: {label_text(classes[i])}", each, i) for i, each in enumerate(shares)]


def _scores(
    named: list[tuple[str, Column]], is_frame: bool, classes: list[Any], positive: Any
) -> list[_Score]:
    """Probabilities for each class are known by their sums, so they are never taken for several models."""
    names, texts = [name for name, _ in named], list(map(label_text, classes))
    if is_frame and len(classes) > 1:
        by_class = texts if sorted(names) == sorted(texts) else list(map(str, range(len(classes))))
        if sorted(names) == sorted(by_class):
            shares = [dict(named)[name].numbers() for name in by_class]
            if _add_up_to_one(shares):
                return _class_scores("y_score", shares, classes, positive)
    scores = []
    for name, column in named:
        shares = [part.numbers() for part in column.split()]
        if shares and (len(shares) != len(classes) or not _add_up_to_one(shares)):
            raise ValueError(
                f"{column.name} has {len(shares)} columns, which are not one probability for each of the "
                f"classes {some_of(classes)}, adding up to 1. Pass the positive class's column, as in "
                f"{column.name}[:, 1], or a mapping of names to scores for several models"
            )
        if positive is None and (not shares or len(named) > 1):
            raise ValueError(
                f"among the classes {some_of(classes)}, it is unclear which one {column.name} speaks for: "
                "pass that class as positive="
            )
        scores += (
            _class_scores(name, shares, classes, positive) if shares else [_Score(name, column.numbers())]
        )
    return scores


def _group(column: Column, taken: list[str]) -> dict[str, object]:
    """The lab cuts many numbers into bands, and finds its group by name."""
    name, labels = _name(column), column.labels()
    while name in taken:
        name += "_"
    is_numeric = all(isinstance(each, Real) and not isinstance(each, bool) for each in labels.distinct)
    if is_numeric:
        return {"name": name, "role": "group", "values": column.numbers()}
    if len(labels.distinct) > (most := lab_limits()["texts"]):
        raise ValueError(
            f"group has {len(labels.distinct):,} different labels: pool them to {most:,} at most"
        )
    order = in_order(labels.distinct)
    codes = {label: place for place, label in enumerate(order)}
    values = [codes[labels.distinct[code]] for code in labels.codes]
    return {"name": name, "role": "group", "labels": list(map(label_text, order)), "values": values}


def _require_at_most(limit: str, found: int, what: str, mend: str) -> None:
    if found > (most := lab_limits()[limit]):
        raise ValueError(f"the lab takes at most {most} {what}, not {found:,}: {mend}")


def read_cases(y_true: Any, y_pred: Any, y_score: Any, group: Any, positive: Any) -> Cases:
    if y_pred is None and y_score is None:
        raise TypeError("the lab needs predicted labels as y_pred, scores as y_score, or both")
    first = Column("y_true", y_true, MAX_ROWS)
    if first.length > MAX_ROWS:
        raise ValueError(
            f"the lab takes at most {MAX_ROWS:,} rows here, since the notebook holds them all. "
            "Take a sample, count them with fourfold.tally, or open a CSV file in fourfold.widget('lab')"
        )
    predicted, scored = _several("y_pred", y_pred, first.length), _several("y_score", y_score, first.length)
    grouped = [] if group is None else [Column("group", group, first.length)]
    _require_at_most("models", len(predicted), "columns in y_pred", "choose some")
    require_same_cases([first, *(column for _, column in predicted + scored), *grouped])

    truth, models = first.labels(), [(name, column.labels()) for name, column in predicted]
    classes = classes_of(truth, [labels for _, labels in models])
    _require_at_most("classes", len(classes), "classes", "pool some, or count one with fourfold.tally")
    if positive is not None or len(classes) <= 2:
        positive = positive_of(classes, positive)
    if scored and positive is not None and (positive not in truth.distinct or len(truth.distinct) < 2):
        raise ValueError(
            f"a score needs both positive and negative cases, but y_true has only {some_of(truth.distinct)}"
        )
    scores = _scores(scored, is_table(y_score), classes, positive)
    if positive is not None:
        _require_at_most("models", len(scores), "columns in y_score", "choose some")

    places = {label: place for place, label in enumerate(classes)}
    texts = list(map(label_text, classes))

    def labelled(name: str, role: str, labels: Labels) -> dict[str, object]:
        return {"name": name, "role": role, "labels": texts, "values": list(labels.recoded(places))}

    columns: list[Mapping[str, object]] = [
        labelled(_name(first), "truth", truth),
        *(labelled(name, "predicted", labels) for name, labels in models),
        *({"name": each.name, "role": "score", "of": each.of, "values": each.values} for each in scores),
    ]
    columns += [_group(column, [str(each["name"]) for each in columns]) for column in grouped]
    given = {"positive": None if positive is None else places.get(positive, len(places)), "columns": columns}

    rest = [label for label in classes if label != positive]
    summary = Summary(
        sizes={text: truth.rows_with(label).bit_count() for text, label in zip(texts, classes, strict=True)},
        positive=None if positive is None else label_text(positive),
        others=list(map(label_text, rest)),
        counts=[(name, counts_of(truth, each, positive)) for name, each in models if positive is not None],
        matrices=[(name, matrix_of(truth, each, classes)) for name, each in models if positive is None],
        scores=[each.name for each in scores],
        group=str(columns[-1]["name"]) if grouped else None,
    )
    return Cases(json.dumps(given, separators=(",", ":")).replace("<", r"\u003c"), summary)
