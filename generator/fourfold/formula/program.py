"""Syntax trees -> values in Python."""

from collections.abc import Callable, Mapping

from fourfold.counts import Counts
from fourfold.formula import exact
from fourfold.formula.exact import Exact
from fourfold.formula.tree import VARIABLES, Name, Node, Number, Operation, has_root, walk


class Program:
    """Formulas over the cells, flattened into steps so that a part they share is computed once."""

    def __init__(self, formulas: Mapping[str, Node]) -> None:
        numbers = {
            part: None for tree in formulas.values() for part in walk(tree) if isinstance(part, Number)
        }
        self._constants = [exact.number(number.value) for number in numbers]
        inputs: list[Node] = [*map(Name, VARIABLES), *numbers]
        self._slots = {node: slot for slot, node in enumerate(inputs)}
        self._steps: list[tuple[Callable[..., Exact], int, int | None]] = []
        self._results = [(id, self._slot(tree), has_root(tree)) for id, tree in formulas.items()]

    def _slot(self, node: Node) -> int:
        if isinstance(node, Operation) and node not in self._slots:
            first, *second = map(self._slot, node.operands)
            self._steps.append((exact.OPERATIONS[node.operator], first, second[0] if second else None))
            self._slots[node] = len(self._slots)
        return self._slots[node]

    def run(self, counts: Counts, beta: float = 1) -> dict[str, Exact]:
        slots = [(count, 1) for count in (counts.tp, counts.fn, counts.fp, counts.tn, counts.total)]
        slots += [exact.number(beta), *self._constants]
        for apply, first, second in self._steps:
            slots.append(apply(slots[first]) if second is None else apply(slots[first], slots[second]))
        return {
            id: exact.settle(slots[slot]) if rooted else slots[slot] for id, slot, rooted in self._results
        }
