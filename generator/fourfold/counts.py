"""The four counts of a confusion matrix."""

from numbers import Real
from typing import NamedTuple

MAX_COUNT = 10**15


class Counts(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def total(self) -> int:
        return sum(self)

    def of(self, cell: str) -> int:
        """The count in a cell that is named as formulas name it, such as "TP"."""
        return self[self._fields.index(cell.lower())]


def whole_count(name: str, value: object) -> int:
    """A count as an int. NumPy's numbers and floats such as 12.0 are counts too."""
    if type(value) is int and 0 <= value <= MAX_COUNT:
        return value
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if value < 0 or not value <= MAX_COUNT or value % 1:
        raise ValueError(f"{name} must be a whole number from 0 to 10^15, not {value!r}")
    return int(float(value))


def checked_counts(tp: object, fp: object, fn: object, tn: object) -> Counts:
    return Counts(whole_count("tp", tp), whole_count("fp", fp), whole_count("fn", fn), whole_count("tn", tn))
