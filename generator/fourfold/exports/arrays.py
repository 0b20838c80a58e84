"""Reads NumPy's and pandas' values, without importing either."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from fourfold.counts import whole_count

type Rows = list[list[int]]

OWN_TYPES = frozenset({bool, int, float, str})

_MARGINS_NAME = "All"


def array_of(value: Any) -> Any:
    """NumPy's form of it. A masked array would lose its mask."""
    return value if hasattr(type(value), "filled") else value.__array__()


def plain(value: Any) -> Any:
    """The same value in Python's own types, at any depth."""
    if hasattr(value, "__array__"):
        array = array_of(value)
        if array.dtype.kind in "mM":
            return _times(array.astype(str).tolist())
        # Widened digit by digit, or a 32-bit score of 0.7 would fall below a threshold of 0.7.
        is_narrow = array.dtype.kind == "f" and array.dtype.itemsize < 8
        value = (array.astype(str).astype(float) if is_narrow else array).tolist()
        if array.dtype.kind != "O":
            return value
    if type(value) in OWN_TYPES:
        return value
    if type(value) is list and set(map(type, value)) <= OWN_TYPES:
        return value.copy()
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return [plain(item) for item in value]
    # pandas has a missing value of its own, which is null to a widget.
    return None if type(value).__name__ == "NAType" else value


def _times(texts: Any) -> Any:
    """Dates and durations as text, since the finest of them would otherwise be bare integers."""
    return list(map(_times, texts)) if isinstance(texts, list) else None if texts == "NaT" else texts


def is_frame(value: object) -> bool:
    return all(hasattr(value, name) for name in ("index", "columns", "to_dict"))


def read_matrix(matrix: Any, labels: list[Any] | None) -> tuple[Rows, list[Any] | None]:
    """A square of counts, with the labels that were given, or else those of a data frame."""
    rows = plain(matrix)
    if is_frame(matrix) and _has_labels(matrix):
        rows, labels = _by_label(_counts(rows), plain(matrix.index), plain(matrix.columns), labels)
    if not isinstance(rows, list) or any(not isinstance(row, list) or len(row) != len(rows) for row in rows):
        raise ValueError("the matrix must be square, with a row and a column for each class")
    if len(rows) < 2:
        raise ValueError("the matrix needs two classes or more: pass labels= to confusion_matrix")
    return _counts(rows), labels


def _counts(rows: list[list[object]]) -> Rows:
    try:
        return [[whole_count("each cell", cell) for cell in row] for row in rows]
    except ValueError as error:
        raise ValueError(f"{error}: call confusion_matrix without normalize= or sample_weight=") from None


def _has_labels(frame: Any) -> bool:
    return all(axis.name is not None or plain(axis) != list(range(len(axis))) for axis in frame.axes)


def _by_label(
    rows: Rows, truths: list[Any], predictions: list[Any], labels: list[Any] | None
) -> tuple[Rows, list[Any] | None]:
    """A cross-tabulation has no column for a class that was never predicted, and may end in totals."""
    if _ends_in_totals(rows, truths, predictions) and truths[-1] not in (labels or ()):
        rows, truths, predictions = [row[:-1] for row in rows[:-1]], truths[:-1], predictions[:-1]
    if not any(label in truths for label in predictions):
        # Labels such as "Truly ill" and "Called ill" cannot be matched, so only their order is known.
        return rows, labels
    classes = truths + [label for label in predictions if label not in truths]
    if len(classes) > len(truths):
        with suppress(TypeError):
            classes.sort()
    if labels and all(label in labels for label in classes):
        classes = labels

    def count(truth: object, prediction: object) -> int:
        is_there = truth in truths and prediction in predictions
        return rows[truths.index(truth)][predictions.index(prediction)] if is_there else 0

    return [[count(truth, prediction) for prediction in classes] for truth in classes], labels or classes


def _ends_in_totals(rows: Rows, truths: list[Any], predictions: list[Any]) -> bool:
    """Under any name. But four equal counts also add up, so they need the name that pandas gives."""
    if not rows or truths[-1:] != predictions[-1:] or not isinstance(truths[-1], str):
        return False
    adds_up = all(line[-1] == sum(line[:-1]) for line in (*rows, *zip(*rows, strict=True)))
    return adds_up and (truths[-1] == _MARGINS_NAME or max(len(truths), len(predictions)) > 2)
