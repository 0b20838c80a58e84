"""The matrix on a card. As in the site's mark, positives are round, negatives square, and errors hollow."""

from functools import cache
from typing import Literal

from PIL import Image, ImageDraw

from fourfold.formula.tree import CELLS
from fourfold.pages.cards.inks import blank, inked
from fourfold.pages.cards.lettering import Paragraph
from fourfold.registry.model import Cell, Entry, Metric

type _Role = Literal["counted", "read", "unread"]

_CASES = {"TP": 10, "FN": 3, "FP": 5, "TN": 15}
_TILE, _GAP, _PADDING = 196, 12, 20
_CASE, _PITCH, _IN_A_ROW = 24, 33, 5
_TINT = 26
# Pillow draws no smooth edges, so shapes are drawn this many times too large and then reduced.
_FINE = 4

SIDE = 2 * _TILE + _GAP


def matrix(entry: Entry | None) -> Image.Image:
    """Lights the cells that this entry is about, or all four."""
    picture = blank((SIDE, SIDE))
    for place, cell in enumerate(CELLS):
        picture.paste(_tile(cell, _role(cell, entry)), _corner(place, 2, _TILE + _GAP))
    return picture


@cache
def mark(side: int) -> Image.Image:
    """The site's mark: one case from each cell."""
    picture, case = blank((side, side)), round(side * 0.45)
    for place, cell in enumerate(CELLS):
        picture.paste(inked(_case(cell, case), cell.lower()), _corner(place, 2, side - case))
    return picture


def _role(cell: str, entry: Entry | None) -> _Role:
    match entry:
        case Cell():
            return "counted" if cell == entry.id else "unread"
        case Metric() if cell not in entry.cells:
            return "unread"
        case Metric() if entry.is_proportion and cell in entry.numerator:
            return "counted"
    return "read"


@cache
def _tile(cell: str, role: _Role) -> Image.Image:
    ground, marks = {"counted": (255, 0), "read": (_TINT, 255), "unread": (2 * _TINT, 255)}[role]
    fine = Image.new("L", (_TILE * _FINE,) * 2)
    ImageDraw.Draw(fine).rounded_rectangle((0, 0, fine.width - 1, fine.height - 1), 16 * _FINE, ground)
    tile = fine.reduce(_FINE)
    tile.paste(marks, (_PADDING, _PADDING - 6), Paragraph([cell], 42).coverage())
    top = _TILE - _PADDING - 2 * _PITCH - _CASE
    for place in range(_CASES[cell]):
        x, y = _corner(place, _IN_A_ROW, _PITCH)
        tile.paste(marks, (_PADDING + x, top + y), _case(cell, _CASE))
    return inked(tile, "line" if role == "unread" else cell.lower())


@cache
def _case(cell: str, side: int) -> Image.Image:
    is_positive, is_right = cell in ("TP", "FN"), cell in ("TP", "TN")
    fine = side * _FINE
    inset, radius = (0, fine / 2) if is_positive else (fine // 24, fine / 6)
    shape = Image.new("L", (fine, fine))
    ImageDraw.Draw(shape).rounded_rectangle(
        (inset, inset, fine - 1 - inset, fine - 1 - inset),
        radius,
        fill=255 if is_right else 0,
        outline=255,
        width=fine // 6,
    )
    return shape.reduce(_FINE)


def _corner(place: int, in_a_row: int, pitch: int) -> tuple[int, int]:
    row, column = divmod(place, in_a_row)
    return column * pitch, row * pitch
