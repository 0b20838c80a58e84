"""Writes each metric out in cells, and finds the cycles and sizes that would prevent it."""

from collections.abc import Callable, Mapping
from graphlib import CycleError, TopologicalSorter

from fourfold.faults import Mistake
from fourfold.formula.tree import Node, names, substitute, weight

MAX_WEIGHT = 300


def count_forms(formulas: Mapping[str, Node], report: Callable[[str, Mistake], None]) -> dict[str, Node]:
    """The count form of every formula that has one. `report` hears of each metric that has none."""
    uses = {id: [name for name in names(tree) if name in formulas] for id, tree in formulas.items()}
    while True:
        try:
            order = list(TopologicalSorter(uses).static_order())
            break
        except CycleError as error:
            cycle = error.args[1][::-1]
            problem = f"the formulas form a cycle: {' -> '.join(cycle)}"
            report(cycle[0], Mistake(problem, "Write one of them in TP, FP, FN and TN."))
            uses[cycle[0]] = []

    written: dict[str, Node] = {}
    for id in order:
        tree = substitute(formulas[id], written)
        if weight(tree) > MAX_WEIGHT:
            problem = f"written out in cells, the formula has over {MAX_WEIGHT} symbols"
            report(id, Mistake(problem, "Simplify it, or lower its powers."))
        else:
            written[id] = tree
    return written
