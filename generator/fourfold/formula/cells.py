"""What a formula does with the four cells: which it reads, and which zeros leave it without a value."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from fourfold.counts import Counts
from fourfold.formula.exact import UNDEFINED, Exact
from fourfold.formula.program import Program
from fourfold.formula.tree import CELLS, TOTAL, Name, Node, Operation, names

type Cells = tuple[str, ...]

ROWS: tuple[Cells, ...] = (("TP", "FN"), ("FP", "TN"))
COLUMNS: tuple[Cells, ...] = (("TP", "FP"), ("FN", "TN"))


# Unrelated primes, so that a sum or product of cells is zero only when the cells themselves are.
_GENERIC = {"TP": 1009, "FN": 271, "FP": 557, "TN": 7919}


def cells_read(tree: Node) -> Cells:
    used = names(tree)
    return tuple(cell for cell in CELLS if cell in used or TOTAL in used)


def fraction_cells(tree: Node) -> tuple[Cells, Cells]:
    """The cells above and below the line, in the outermost fractions that divide by a cell."""
    match tree:
        case Operation("div", (top, bottom)) if cells_read(bottom):
            return cells_read(top), cells_read(bottom)
        case Operation(_, operands):
            tops, bottoms = zip(*map(fraction_cells, operands), strict=True)
            return _union(tops), _union(bottoms)
    return cells_read(tree), ()


def is_proportion(tree: Node) -> bool:
    """Whether the formula is k out of n: some cells as a share of a set of cells that holds them."""
    match tree:
        case Operation("div", (top, bottom)):
            part, whole = _summed(top), _summed(bottom)
            distinct = len(set(part)) == len(part) and len(set(whole)) == len(whole)
            return distinct and set(part) < set(whole) <= set(CELLS)
    return False


# Each language has its own copy of a metric, and all of them have the same formula.
@cache
def undefined_when(tree: Node) -> tuple[Cells, ...]:
    return _fewest_zeros(tree, lambda value: value == UNDEFINED)


@cache
def infinite_when(tree: Node) -> tuple[Cells, ...]:
    return _fewest_zeros(tree, lambda value: value != UNDEFINED and not value[1])


def _union(groups: tuple[Cells, ...]) -> Cells:
    return tuple(cell for cell in CELLS if any(cell in group for group in groups))


def _summed(tree: Node) -> Cells:
    """The terms of a plain sum. A term that is no cell is given as an empty name."""
    match tree:
        case Name(id):
            return CELLS if id == TOTAL else (id,)
        case Operation("add", (left, right)):
            return _summed(left) + _summed(right)
    return ("",)


def _fewest_zeros(tree: Node, holds: Callable[[Exact], bool]) -> tuple[Cells, ...]:
    program = Program({"": tree})
    found: list[Cells] = []
    for size in range(1, len(CELLS) + 1):
        for zeros in combinations(CELLS, size):
            counts = Counts(**{cell.lower(): 0 if cell in zeros else _GENERIC[cell] for cell in CELLS})
            if not any(set(fewer) < set(zeros) for fewer in found) and holds(program.run(counts)[""]):
                found.append(zeros)
    return tuple(found)
