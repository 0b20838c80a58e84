"""Names and numbers in one widget's language, terms, layout and format, as `ui/speaker.js` puts them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from fourfold.content import Content
from fourfold.counts import Counts
from fourfold.fallback.forms import Table
from fourfold.formula import display
from fourfold.formula.exact import Exact
from fourfold.formula.tree import BETA, CELLS, names
from fourfold.registry.model import GENERAL, Metric
from fourfold.registry.terms import terms_by_field
from fourfold.words.locales import ENGLISH, conventions, standard_tag


class Dialect:
    def __init__(self, content: Content, attributes: Mapping[str, str]) -> None:
        wanted = attributes.get("lang", "")
        self.content = content.in_language(wanted) if content.other_language(wanted) else content
        self.registry = self.content.registry
        self._field = attributes.get("terms", GENERAL)
        self._layout = attributes.get("layout", "truth-rows")
        self.is_percent = attributes.get("format") == "percent"
        self.terms = terms_by_field(self.registry)[self._field]
        language, tag = self.content.language, standard_tag(wanted) or ""
        # A region has its own marks, but English has the neutral form in every region.
        is_regional = language != ENGLISH and tag.startswith(f"{language}-")
        self.number = conventions(tag if is_regional else language).number

    def say(self, key: str, **arguments: object) -> str:
        own = {f"{id}Name": self.metric_name(id) for id in self.terms.names}
        return self.content.say(key, **own | {"terms": self._field, "layout": self._layout} | arguments)

    def metric_name(self, id: str) -> str:
        term = self.terms.names.get(id)
        return term[0].upper() + term[1:] if term else self.registry.metrics[id].name

    def metric_label(self, id: str, beta: float = 1) -> str:
        name = self.metric_name(id)
        if id in self.terms.abbreviations:
            name = self.say("core.abbreviated", name=name, abbreviation=self.terms.abbreviations[id])
        if BETA in names(self.registry.metrics[id].count_form):
            return self.say("core.withBeta", metric=name, beta=self.number(f"{beta:g}"))
        return name

    def cell_name(self, cell: str) -> str:
        return self.registry.cells[cell.upper()].name

    def laid_out[T](self, rows: Sequence[Sequence[T]]) -> list[list[T]]:
        """From rows that are the truth."""
        return list(map(list, zip(*rows, strict=True) if self._layout == "truth-columns" else rows))

    def matrix(self, rows: Sequence[Sequence[int]], labels: Sequence[str], corner: str = "") -> Table:
        heading = [corner, *(self.say("core.predicted", label=label) for label in labels)]
        lines = [
            [self.say("core.actually", label=label), *map(self.count, row)]
            for label, row in zip(labels, rows, strict=True)
        ]
        return self.laid_out([heading, *lines])

    def count(self, count: int) -> str:
        return self.number(f"{count:,}")

    def share(self, share: Fraction) -> str:
        """A rate that was given, with all its digits."""
        return self.number(f"{float(share * 100):.12g}%" if self.is_percent else f"{float(share):.12g}")

    def value(self, metric: Metric, counts: Counts, value: Exact) -> str:
        """With the reason, if it is undefined or infinite."""
        is_share = self.is_percent and (metric.is_proportion or metric.share)
        text = display.percent(value, 1) if is_share else display.decimal(value)
        if value[1]:
            return self.number(text)
        causes = metric.infinite_when if value[0] else metric.undefined_when
        empty = (cells for cells in causes if not any(map(counts.of, cells)))
        zeros = next(empty, None) if counts.total else CELLS
        key = "-".join(cell for cell in ("tp", "fn", "fp", "tn") if cell.upper() in (zeros or ()))
        why = self.say(
            f"core.zeros.{key}" if key else "core.dividesByZero" if value[0] else "core.hasNoValue"
        )
        if not value[0] and metric.convention is not None:
            why = self.say("core.byConvention", cause=why, convention=self.number(f"{metric.convention:g}"))
        return self.say("ui.valueWithReason", value=text if value[0] else self.say("core.undefined"), why=why)
