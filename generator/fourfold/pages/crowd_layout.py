"""Where each case of a crowd stands. Every picture is WIDTH by HEIGHT, so that one can turn into the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count, pairwise
from math import ceil, hypot
from random import Random
from typing import NamedTuple

from fourfold.formula.cells import COLUMNS, ROWS

WIDTH, HEIGHT = 420, 360
UNCHECKED = ("?P", "?N")
"""Cases that have a prediction, and whose truth was never found out."""

_GAP, _PADDING, _HEADING, _GUTTER, _OUTLINE = 6, 8, 22, 32, 2
_LARGEST_PITCH = 30

type Point = tuple[float, float]
type Sizes = Mapping[str, int]


class Box(NamedTuple):
    name: str
    x: float
    y: float
    width: float
    height: float


@dataclass
class Layout:
    pitch: float
    """The distance between neighbouring marks."""
    boxes: list[Box] = field(default_factory=list)
    places: dict[str, list[Point]] = field(default_factory=dict)
    """By cell. A cell's last cases are the first to leave it."""


def mingled(sizes: Sizes) -> Layout:
    """Everyone together, in no order."""
    total = sum(sizes.values())
    # Each mark takes up a square of the picture, which rules out most pitches with no oval being laid out.
    possible = (each for each in _pitches() if total * each**2 <= WIDTH * HEIGHT)
    pitch = next(each for each in possible if len(_oval(each)) >= total)
    places = sorted(_oval(pitch)[:total], key=lambda place: place[::-1])
    return Layout(pitch, [], _dealt(sizes, places))


def by_prediction(sizes: Sizes) -> Layout:
    """Those predicted positive on the left, and the rest on the right."""
    width = (WIDTH - _GAP) / 2
    layout = Layout(_pitch_to_fit(max(sizes[a] + sizes[b] for a, b in COLUMNS), width, rows=1))
    for i, column in enumerate(COLUMNS):
        box = Box(column[0], i * (width + _GAP), _HEADING, width, HEIGHT - _HEADING)
        members = {cell: sizes[cell] for cell in column}
        layout.boxes.append(box)
        layout.places |= _dealt(members, _grid(sum(members.values()), _inside(box), layout.pitch))
    return layout


def by_cell(sizes: Sizes) -> Layout:
    """The matrix. Each row has room for all its cases in one cell, so a new prediction moves no wall."""
    rows = [row for row in (*ROWS, UNCHECKED) if row[0] in sizes]
    width = (WIDTH - _GUTTER - _GAP - _OUTLINE) / 2
    layout = Layout(_pitch_to_fit(sum(sizes.values()), width, len(rows)))
    depths = [_depth(sum(sizes[cell] for cell in row), width - 2 * _PADDING, layout.pitch) for row in rows]
    spare = (HEIGHT - _HEADING - _OUTLINE - sum(depths) + _GAP) / len(rows) - _GAP
    top: float = _HEADING
    for row, depth in zip(rows, depths, strict=True):
        for i, cell in enumerate(row):
            box = Box(cell, _GUTTER + i * (width + _GAP), round(top, 1), width, round(depth + spare, 1))
            layout.boxes.append(box)
            layout.places[cell] = _grid(sizes[cell], _inside(box), layout.pitch)
        top += depth + spare + _GAP
    return layout


def by_score(scores: Sequence[Sequence[int]], threshold: int, top: float, height: float) -> Layout:
    """A heap on each score, from 1 upwards: the positives above, the negatives below."""
    heap_width = WIDTH / len(scores[0])

    def depths(pitch: float) -> list[float]:
        return [_depth(max(row), heap_width - _GAP, pitch) for row in scores]

    pitch = next(each for each in _pitches() if sum(depths(each)) <= height - 2 * _HEADING)
    layout = Layout(pitch)
    spare = (height - sum(depths(pitch))) / 2
    for row, (flagged, passed), depth in zip(scores, ROWS, depths(pitch), strict=True):
        layout.boxes.append(Box(flagged, 0, round(top, 1), WIDTH, round(depth + spare, 1)))
        top += depth + spare
        rising = [
            (x, round(top - 2 - y, 1))
            for i, cases in enumerate(row)
            for x, y in _grid(cases, Box("", i * heap_width + _GAP / 2, 0, heap_width - _GAP, depth), pitch)
        ]
        below = sum(row[: threshold - 1])
        layout.places |= {flagged: rising[below:][::-1], passed: rising[:below]}
    return layout


def dotted(points: Sequence[Point]) -> str:
    """A path with a dash at each point, so short that only its cap is seen. Steps repeat, and so compress."""
    dash = 0.1
    return "".join(
        [_dash(x - dash - left, y - top) for (left, top), (x, y) in pairwise([(-dash, 0), *points])]
    )


@cache
def _dash(right: float, down: float) -> str:
    return f"m{round(right, 1):g} {round(down, 1):g}h.1"


def _pitches() -> Iterable[float]:
    """From the largest down, in fifths, so that every place needs one decimal at most."""
    return (fifths / 5 for fifths in count(_LARGEST_PITCH * 5, -1))


@cache
def _oval(pitch: float) -> list[Point]:
    """Staggered rows that fill an oval, from the middle outwards."""
    reach_x, reach_y = (WIDTH - pitch) / 2, (HEIGHT - pitch) / 2
    across, down = int(reach_x / pitch) + 1, int(reach_y / pitch)
    offsets = [
        ((column + row % 2 / 2) * pitch, row * pitch)
        for row in range(-down, down + 1)
        for column in range(-across, across + 1)
    ]
    ranked = sorted((hypot(x / reach_x, y / reach_y), x, y) for x, y in offsets)
    return [(WIDTH / 2 + x, HEIGHT / 2 + y) for distance, x, y in ranked if distance <= 1]


def _across(width: float, pitch: float) -> int:
    return max(1, int(width // pitch))


def _depth(cases: int, width: float, pitch: float) -> float:
    return ceil(cases / _across(width, pitch)) * pitch


def _pitch_to_fit(cases: int, width: float, rows: int) -> float:
    """The largest at which so many cases fit one column, however they are shared among its rows."""
    room = HEIGHT - _HEADING - rows * (_HEADING + _PADDING + _GAP)
    return next(
        each for each in _pitches() if _depth(cases, width - 2 * _PADDING, each) + (rows - 1) * each <= room
    )


def _inside(box: Box) -> Box:
    return Box(box.name, box.x + _PADDING, box.y + _HEADING + 2, box.width - 2 * _PADDING, box.height)


def _grid(cases: int, box: Box, pitch: float) -> list[Point]:
    across = _across(box.width, pitch)
    left, top = round(box.x + (box.width - (across - 1) * pitch) / 2, 1), round(box.y + pitch / 2, 1)
    return [(left + i % across * pitch, top + i // across * pitch) for i in range(cases)]


def _dealt(sizes: Sizes, places: list[Point]) -> dict[str, list[Point]]:
    cells = [cell for cell, size in sizes.items() for _ in range(size)]
    Random(4).shuffle(cells)
    return {cell: [place for place, its in zip(places, cells, strict=True) if its == cell] for cell in sizes}
