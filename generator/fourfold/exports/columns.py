"""One column of a data set, as a list, an array or a series has it, read as labels or as numbers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set, Sized
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice
from math import isfinite
from numbers import Number
from typing import Any

from fourfold.exports.arrays import OWN_TYPES, array_of, plain

BYTE = 256


@dataclass(frozen=True)
class Labels:
    name: str
    distinct: Sequence[Any]
    codes: Sequence[int] = ()
    """For each row, its label's place in `distinct`. They are bytes if they fit, which is much quicker."""

    def recoded(self, numbers: Mapping[Any, int], otherwise: int = 0) -> Sequence[int]:
        """For each row, the number that its label has here."""
        table = [numbers.get(label, otherwise) for label in self.distinct]
        if isinstance(self.codes, bytes):
            return self.codes.translate(bytes(table).ljust(BYTE))
        return [table[code] for code in self.codes]

    def rows_with(self, label: object) -> int:
        """A bit for each row that has this label, so that `&` and `bit_count` count without a loop."""
        return int.from_bytes(bytes(self.recoded({label: 1})))


def is_table(value: object) -> bool:
    """A data frame of pandas or of Polars. A series may have a row of this name, so its type is asked."""
    return hasattr(type(value), "columns")


def named_parts(value: Any) -> list[tuple[Any, Any]]:
    """The columns of a mapping or a data frame, with their names."""
    return list(value.items()) if hasattr(value, "items") else [(name, value[name]) for name in value.columns]


def _is_missing(value: Any) -> bool:
    """NaN and NaT differ from themselves. A blank is what a CSV reader gives for an empty cell."""
    return value is None or value != value or (isinstance(value, str) and not value.strip())


class Column:
    """Takes only one value beyond `most` from an iterator, so that an endless one is refused at once."""

    def __init__(self, name: str, values: Any, most: int | None = None) -> None:
        self.name = name
        if is_table(values):
            if len(parts := named_parts(values)) != 1:
                raise ValueError(f"{name} has {len(parts)} columns: choose one")
            values = parts[0][1]
        is_array = hasattr(values, "__array__")
        is_ordered = isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set)
        if not (is_array or is_ordered) or getattr(values, "shape", None) == ():
            raise TypeError(
                f"{name} must have a value for each case, as a list, an array or a series does, "
                f"but it is of type {type(values).__name__}"
            )
        self.index = values.index if hasattr(getattr(values, "index", None), "equals") else None
        self.own_name = getattr(values, "name", None)
        self.is_whole = isinstance(values, Sized)
        self._values = values if self.is_whole else list(islice(values, None if most is None else most + 1))
        self.length = len(self._values)
        self.is_whole |= most is None or self.length <= most

    @cached_property
    def _array(self) -> Any:
        return array_of(self._values) if hasattr(self._values, "__array__") else None

    @cached_property
    def _rows(self) -> tuple[list[Any], set[type]]:
        """In Python's own types, and which those are. A row of one value is that value."""
        values = self._values
        if self._array is not None:
            values = plain(self._array.ravel() if self._array.shape[1:] == (1,) else self._array)
        types = set(map(type, values))
        if types <= OWN_TYPES:
            return list(values), types
        rows = [row[0] if type(row) is list and len(row) == 1 else row for row in map(plain, values)]
        rows = [row.decode(errors="backslashreplace") if isinstance(row, bytes) else row for row in rows]
        return rows, set(map(type, rows))

    def split(self) -> list[Column]:
        """Its own columns, if each row is a list. Otherwise nothing."""
        if self._array is not None and self._array.ndim == 2 and self._array.shape[1] > 1:
            parts = list(self._array.T)
        elif list in self._rows[1]:
            if self._rows[1] != {list} or len(set(map(len, self._rows[0]))) > 1:
                raise ValueError(f"the rows of {self.name} differ in length")
            parts = list(zip(*self._rows[0], strict=True))
        else:
            parts = []
        return [Column(f"{self.name}[:, {place}]", part) for place, part in enumerate(parts)]

    def labels(self) -> Labels:
        if small := self._small_numbers():
            return small
        rows, types = self._rows
        if list in types:
            raise ValueError(
                f"{self.name} has several values for each case, and needs one label. "
                f"Pass probabilities as y_score, or take classes[{self.name}.argmax(axis=1)]"
            )
        places: dict[Any, int] = defaultdict(count().__next__)
        try:
            codes = list(map(places.__getitem__, rows))
        except TypeError as error:
            raise TypeError(f"{self.name} holds a value that cannot be a label: {error}") from None
        if any(map(_is_missing, places)):
            raise self._missing()
        return Labels(self.name, list(places), bytes(codes) if len(places) <= BYTE else codes)

    def numbers(self) -> list[float]:
        rows, types = self._rows
        if complex not in types and all(issubclass(each, Number) for each in types):
            numbers = rows if types == {float} else list(map(float, rows))
            if all(map(isfinite, numbers)):
                return numbers
        if any(map(_is_missing, rows)):
            raise self._missing()
        place, value = next(
            (place, value)
            for place, value in enumerate(rows)
            if not isinstance(value, Number) or isinstance(value, complex) or not isfinite(value)  # type: ignore[arg-type]
        )
        raise ValueError(f"{self.name} must hold finite numbers, but has {value!r} at position {place}")

    def _small_numbers(self) -> Labels | None:
        """Most labels are an array of a few small whole numbers, which need no Python object for each row."""
        array = self._array
        if (
            array is None
            or hasattr(array, "mask")
            or array.dtype.kind not in "biuf"
            or array.size != self.length
        ):
            return None
        low, high = array.min().item(), array.max().item()
        if not (low > -BYTE and high < BYTE and high - low < BYTE and low % 1 == 0):
            return None
        shifted = array.astype(float) - low if low else array
        small = shifted.astype("u1")
        if not (small == shifted).all():
            return None
        codes = small.tobytes()
        present = [code for code in range(int(high - low) + 1) if code in codes]
        places = bytes.maketrans(bytes(present), bytes(range(len(present))))
        return Labels(self.name, [type(low)(low + code) for code in present], codes.translate(places))

    def _missing(self) -> ValueError:
        places = [place for place, value in enumerate(self._rows[0]) if _is_missing(value)]
        found = "a missing value" if len(places) == 1 else f"{len(places):,} missing values, the first"
        return ValueError(
            f"{self.name} has {found} at position {places[0]}. "
            "Drop such cases from every column, as DataFrame.dropna does, or fill them in"
        )


def require_same_cases(columns: Sequence[Column]) -> None:
    """Rows are matched by position, so indexes that disagree with that are refused."""
    first = columns[0]
    if not first.length:
        raise ValueError(f"{first.name} is empty")
    for column in columns:
        if column.length != first.length:
            length = f"{column.length:,}" if column.is_whole else "more"
            raise ValueError(
                f"{first.name} has {first.length:,} values and {column.name} has {length}: "
                "each needs one for every case"
            )
    indexed = [(column.name, column.index) for column in columns if column.index is not None]
    for name, index in indexed[1:]:
        if not index.equals(indexed[0][1]):
            raise ValueError(
                f"{indexed[0][0]} and {name} have different indexes, so their rows may not match. "
                f"To match them by index, pass {name}.loc[{indexed[0][0]}.index]; "
                f"by position, {name}.to_numpy()"
            )
