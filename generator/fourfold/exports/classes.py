"""The classes that columns of labels hold, which one is positive, and how often each meets each."""

from collections.abc import Iterable, Sequence
from numbers import Number
from typing import Any

from fourfold.counts import Counts
from fourfold.exports.arrays import plain
from fourfold.exports.columns import Column, Labels, require_same_cases

_MOST_NAMED = 6


def label_text(label: object) -> str:
    """1.0 is the class 1."""
    return str(int(label)) if isinstance(label, float) and label.is_integer() else str(label)


def some_of(labels: Sequence[object]) -> str:
    return ", ".join([*map(repr, labels[:_MOST_NAMED]), *["…"] * (len(labels) > _MOST_NAMED)])


def in_order(labels: Iterable[Any]) -> list[Any]:
    """Sorted as scikit-learn sorts them, if they can be."""
    distinct = list(dict.fromkeys(labels))
    try:
        return sorted(distinct)
    except TypeError:
        return distinct


def classes_of(truth: Labels, models: Sequence[Labels]) -> list[Any]:
    columns = [truth, *models]
    for column in columns:
        for label in column.distinct:
            if isinstance(label, Number) and (isinstance(label, complex) or label % 1):  # type: ignore[operator]
                raise ValueError(
                    f"{column.name} holds {label!r}, which is no class. "
                    "Compare scores with a threshold, or pass them to fourfold.lab as y_score"
                )
    kinds = {isinstance(label, str): (each.name, label) for each in columns for label in each.distinct}
    if len(kinds) > 1:
        (first, text), (second, other) = kinds[True], kinds[False]
        raise ValueError(
            f"{first} has the text {text!r} and {second} has {other!r}, which is no text: "
            "write all the labels in one way"
        )
    for model in models:
        if set(model.distinct).isdisjoint(truth.distinct) and len(model.distinct) + len(truth.distinct) > 2:
            raise ValueError(
                f"{truth.name} has {some_of(in_order(truth.distinct))} and {model.name} has "
                f"{some_of(in_order(model.distinct))}: they need the same labels"
            )
    return in_order(label for column in columns for label in column.distinct)


def goes_without_saying(classes: Sequence[Any]) -> bool:
    """Whether the positive class does: only 1 beside 0 or −1, and True beside False."""
    return set(classes) <= {0, 1} or set(classes) <= {-1, 1}


def positive_of(classes: Sequence[Any], positive: object) -> Any:
    """A lone class may be negative."""
    if positive is None:
        if goes_without_saying(classes):
            return next((each for each in classes if each == 1), isinstance(classes[0], bool) or 1)
        purpose = "set against the rest" if len(classes) > 2 else "detect"
        raise ValueError(
            f"it is unclear which of {some_of(classes)} is the positive class: "
            f"pass the one that you want to {purpose} as positive="
        )
    wanted = plain(positive)
    if wanted in classes:
        return classes[classes.index(wanted)]
    is_alike = isinstance(wanted, str if isinstance(classes[0], str) else Number)
    if len(classes) > 1 or not is_alike:
        raise ValueError(f"positive is {wanted!r}, but the classes are {some_of(classes)}")
    return wanted


def counts_of(truth: Labels, model: Labels, positive: object) -> Counts:
    actual, called = truth.rows_with(positive), model.rows_with(positive)
    tp = (actual & called).bit_count()
    fp, fn = called.bit_count() - tp, actual.bit_count() - tp
    return Counts(tp, fp, fn, len(truth.codes) - tp - fp - fn)


def matrix_of(truth: Labels, model: Labels, classes: Sequence[object]) -> list[list[int]]:
    called = list(map(model.rows_with, classes))
    return [[(actual & each).bit_count() for each in called] for actual in map(truth.rows_with, classes)]


def tally(y_true: Any, y_pred: Any, *, positive: object = None) -> dict[str, int]:
    """The four counts of true and predicted labels, as keywords for `evaluate` or `widget`.

    `positive` is needed unless the labels are 0 and 1, −1 and 1, or False and True. Among more than two
    classes, it is set against all the rest.

    >>> tally([1, 1, 1, 0, 0], [1, 0, 0, 0, 0])
    {'tp': 1, 'fp': 0, 'fn': 2, 'tn': 2}
    """
    first = Column("y_true", y_true)
    second = Column("y_pred", y_pred, first.length)
    require_same_cases([first, second])
    truth, model = first.labels(), second.labels()
    return counts_of(truth, model, positive_of(classes_of(truth, [model]), positive))._asdict()
