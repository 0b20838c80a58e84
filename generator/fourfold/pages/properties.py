"""How each metric behaves, found by running its formula exactly on matrices that differ in one respect."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from fourfold.counts import Counts
from fourfold.formula import display
from fourfold.formula.exact import Exact
from fourfold.formula.tree import BETA, names
from fourfold.registry.model import Registry

# Unrelated primes in every order, so that each branch of a min, max or abs is taken.
_PROBES = [Counts(*order) for order in permutations((13, 271, 1009, 7919))]
# At 1, beta could drop out of a formula and make it look more even-handed than it is.
_BETA = 2


@dataclass(frozen=True)
class Properties:
    moves_with_prevalence: bool
    """Whether it changes when one row grows and the rates within both rows stay."""
    reads_tn: bool
    symmetric: bool
    """Whether it is unchanged when the other class is called positive."""
    mirror: str | None
    """The other metric that it turns into when the classes are swapped, if there is one."""
    uses_beta: bool


def metric_properties(registry: Registry) -> Mapping[str, Properties]:
    def values(change: Callable[[Counts], Counts]) -> dict[str, tuple[Fraction | str, ...]]:
        runs = [registry.program.run(change(counts), _BETA) for counts in _PROBES]
        return {id: tuple(_comparable(run[id]) for run in runs) for id in registry.metrics}

    plain = values(lambda counts: counts)
    commoner = values(lambda counts: counts._replace(tp=7 * counts.tp, fn=7 * counts.fn))
    more_tn = values(lambda counts: counts._replace(tn=7 * counts.tn))
    swapped = values(lambda counts: Counts(tp=counts.tn, fp=counts.fn, fn=counts.fp, tn=counts.tp))
    first_with = {found: id for id, found in reversed(plain.items())}
    return {
        id: Properties(
            moves_with_prevalence=commoner[id] != plain[id],
            reads_tn=more_tn[id] != plain[id],
            symmetric=swapped[id] == plain[id],
            mirror=None if swapped[id] == plain[id] else first_with.get(swapped[id]),
            uses_beta=BETA in names(metric.count_form),
        )
        for id, metric in registry.metrics.items()
    }


def _comparable(value: Exact) -> Fraction | str:
    if value[1]:
        return Fraction(*value)
    return display.decimal(value)
