"""Reads `challenges.yml`, the playground's puzzles. Its header explains each field."""

import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import inf
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import Node

from fourfold import packaged_files
from fourfold.bundles import limits_of
from fourfold.counts import Counts
from fourfold.faults import Mistake
from fourfold.formula.exact import to_float
from fourfold.formula.program import Program
from fourfold.registry.model import Registry
from fourfold.registry.readers import Reader, count, flag, list_of, text, within
from fourfold.registry.source import Source

CHALLENGES_FILE = "challenges.yml"

_CONDITION = re.compile(r"(\w+) *(<=|>=|<|>|=) *(-?(?:\d+\.?\d*|\.\d+))")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
_TYPESET = str.maketrans({"≤": "<=", "≥": ">=", "−": "-"})

type Condition = tuple[str, str, float]


@dataclass(frozen=True, kw_only=True)
class Challenge:
    name: str
    goal: str
    positives: int
    solved_when: tuple[Condition, ...]
    lesson: str
    counts_moves: bool = False


def _check_condition(id: str, comparison: str, bound: float, registry: Registry) -> None:
    if id.upper() in registry.cells:
        raise Mistake(f"'{id}' is a count, not a metric", "Use a rate: recall = 1 means that FN is 0.")
    low, high = registry.metric(id).range or (-inf, inf)
    if not low <= bound <= high or (comparison, bound) in ((">", high), ("<", low)):
        raise Mistake(
            f"{id} runs from {low:g} to {high:g}", "Write a bound inside that, such as 0.9 for 90%."
        )


def _balls() -> int:
    return int(limits_of("playground", "positives")[1])


def _boards() -> Iterator[Counts]:
    """Every board that a reader can make. Coarse steps go first, as they solve most challenges at once."""
    balls = _balls()
    for step in (balls, 7, 1):
        for positives in range(balls + 1):
            negatives = balls - positives
            for tp, fp in product(*([*range(0, most, step), most] for most in (positives, negatives))):
                yield Counts(tp, fp, positives - tp, negatives - fp)


def _can_be_solved(conditions: Iterable[Condition], registry: Registry) -> bool:
    """Values are compared as floats, as the playground compares them."""
    tests = [
        (Program({"": registry.metrics[id].count_form}), _COMPARISONS[comparison], bound)
        for id, comparison, bound in conditions
    ]
    return any(
        all(holds(to_float(program.run(board)[""]), bound) for program, holds, bound in tests)
        for board in _boards()
    )


def load_challenges(folder: Path, registry: Registry) -> Mapping[str, Challenge]:
    """An edition with no such file gets those of the packaged challenges that its metrics allow."""
    file = packaged_files.own_or_packaged(folder, CHALLENGES_FILE)
    metrics = registry.metrics

    def condition(node: Node) -> Condition:
        if not (found := _CONDITION.fullmatch(text(node).translate(_TYPESET))):
            mend = (
                "Write a metric's id, then <, <=, =, >= or >, then a number with a point: precision < 0.15."
            )
            raise Mistake(f"'{text(node)}' is not a condition", mend)
        id, comparison, bound = found[1].lower(), found[2], float(found[3])
        if file.parent == folder:
            _check_condition(id, comparison, bound, registry)
        return id, comparison, bound

    def conditions(node: Node) -> tuple[Condition, ...]:
        if not (found := list_of(condition)(node)):
            raise Mistake("there is no condition", "Add one, such as: precision < 0.15.")
        if file.parent == folder and not _can_be_solved(found, registry):
            raise Mistake(
                f"no way of sorting the {_balls()} balls meets all of these conditions",
                "Loosen or remove one. To allow for rounding, write >= or <= in place of =.",
            )
        return found

    readers: dict[str, Reader[Any]] = {
        **dict.fromkeys(["name", "goal", "lesson"], text),
        "positives": within(*limits_of("playground", "positives"), count),
        "solved_when": conditions,
        "counts_moves": flag,
    }
    source = Source(file)
    node = source.sections(["challenges"]).get("challenges")
    records = source.records(node, "challenge", readers, ["counts_moves"], has_public_ids=True)
    source.finish()
    return {
        id: Challenge(**fields)
        for id, fields in records.items()
        if all(metric in metrics for metric, _, _ in fields["solved_when"])
    }
