"""The summaries that compare one rate, or two, between groups."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fourfold.content import Content
from fourfold.counts import Counts
from fourfold.formula.tree import CELLS, Node, Operation
from fourfold.pages.worked.example import Sum, Worked, filled, ratio


@dataclass(frozen=True)
class Rate:
    """Some cells as a share of more. It is written out here, since an edition's registry may lack it."""

    id: str
    part: tuple[str, ...]
    whole: tuple[str, ...]

    def terms(self, counts: Counts) -> tuple[int, int]:
        return sum(map(counts.of, self.part)), sum(map(counts.of, self.whole))

    def of(self, counts: Counts) -> Sum:
        return Sum(ratio(*self.terms(counts)))


ALARM_RATE = Rate("predicted_positive_rate", ("TP", "FP"), CELLS)
RECALL = Rate("recall", ("TP",), ("TP", "FN"))
FPR = Rate("fpr", ("FP",), ("FP", "TN"))
PRECISION = Rate("precision", ("TP",), ("TP", "FP"))


def _gap(rate: Rate, groups: Mapping[str, Counts]) -> Node:
    first, second = (rate.of(counts).formula for counts in groups.values())
    return filled("abs(first - second)", first=first, second=second)


def parity(content: Content, *, criterion: str, rates: Sequence[Rate]) -> Worked:
    audit = content.samples.audit
    gaps = [_gap(rate, audit.groups) for rate in rates]
    facts = {"audit": audit, "criterion": criterion, "gaps": list(zip(rates, map(Sum, gaps), strict=True))}
    settings = {
        "groups": [{"name": name, **counts._asdict()} for name, counts in audit.groups.items()],
        "labels": audit.labels,
        "only": "cases rates",
    }
    largest = gaps[0] if len(gaps) == 1 else Operation("max", tuple(gaps))
    return Worked("parity", "groups", facts, Sum(largest), settings)
