"""What a registry holds. The header of `docs/registry.yml` explains each field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from fourfold.counts import Counts
from fourfold.faults import unknown
from fourfold.formula import cells
from fourfold.formula.cells import Cells
from fourfold.formula.program import Program
from fourfold.formula.tree import Node
from fourfold.words.phrase import original_of

if TYPE_CHECKING:
    from fourfold.registry.terms import Terms

GENERAL = "general"
"""The field that keeps every default name."""


@dataclass(frozen=True)
class Alias:
    name: str
    fields: tuple[str, ...]


@dataclass(frozen=True)
class Citation:
    """A key of the bibliography, which is checked when a site is built."""

    key: str
    line: int


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    name: str
    explanation: str = ""
    aliases: tuple[Alias, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Cell(Entry):
    plural: str = ""


@dataclass(frozen=True, kw_only=True)
class Measure(Entry):
    """What metrics and summaries have in common: each has a reference page."""

    question: str = ""
    origin: str = ""
    range: tuple[float, float] | None = None
    better: str = "neither"
    use_when: str = ""
    misleads: str = ""
    related: tuple[str, ...] = ()
    scikit_learn: str = ""
    references: tuple[Citation, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Metric(Measure):
    formula: Node
    count_form: Node
    """The formula with every other metric written out in cells."""
    symbol: str
    family: str
    forms: tuple[Node, ...] = ()
    convention: float | None = None
    interval: str = ""
    example: str = ""
    reading: str = ""
    folded: bool = False
    share: bool = False

    @property
    def keeps_case(self) -> bool:
        """Only an alias can show that a name is no proper one, as that of Cohen's kappa is."""
        return original_of(self.name).lower() not in [alias.name for alias in self.aliases]

    @cached_property
    def cells(self) -> Cells:
        return cells.cells_read(self.count_form)

    @cached_property
    def numerator(self) -> Cells:
        return cells.fraction_cells(self.count_form)[0]

    @cached_property
    def denominator(self) -> Cells:
        return cells.fraction_cells(self.count_form)[1]

    @cached_property
    def is_proportion(self) -> bool:
        return cells.is_proportion(self.count_form)

    @cached_property
    def undefined_when(self) -> tuple[Cells, ...]:
        return cells.undefined_when(self.count_form)

    @cached_property
    def infinite_when(self) -> tuple[Cells, ...]:
        return cells.infinite_when(self.count_form)


@dataclass(frozen=True, kw_only=True)
class Summary(Measure):
    """A measure of scores, of many classes or of groups. Its formula is for display only."""

    needs: str
    latex: str
    notation: str = ""
    python: str = ""
    covers: tuple[str, ...] = ()
    """Terms that its page explains, though they are not names for it."""


@dataclass(frozen=True, kw_only=True)
class Preset:
    id: str
    name: str
    counts: Counts
    labels: tuple[str, str] = ("Positive", "Negative")
    unit: str = "cases"
    point: str = ""
    references: tuple[Citation, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AmbiguousName:
    name: str
    means: tuple[str, ...]
    note: str


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How a field usually presents a matrix."""

    first: tuple[str, ...] = ()
    layout: str = "truth-rows"
    format: str = "decimal"
    preset: str = ""


@dataclass(frozen=True, kw_only=True)
class Registry:
    file: Path
    cells: Mapping[str, Cell] = field(repr=False)
    presets: Mapping[str, Preset] = field(repr=False)
    metrics: Mapping[str, Metric] = field(repr=False)
    summaries: Mapping[str, Summary] = field(repr=False)
    ambiguous_names: tuple[AmbiguousName, ...] = field(repr=False)
    fields: Mapping[str, Habits] | None = field(default=None, repr=False)
    """By each field's id. None if the registry has no such section."""
    field_names: Mapping[str, str] = field(default=frozendict(), repr=False, compare=False)
    """What a reader sees for each of `alias_fields`, once the registry is in a language."""
    terms: Mapping[str, Terms] | None = field(default=None, repr=False, compare=False)
    """What `terms_by_field` gives, once the registry is in a language."""

    def metric(self, id: str) -> Metric:
        """Raises a `Mistake` that suggests the nearest, if there is none with this id."""
        if id not in self.metrics:
            raise unknown("metric", id, self.metrics, self.ids_by_name)
        return self.metrics[id]

    def require_metric_or_cell(self, id: str) -> None:
        if id not in (known := [*self.cells, *self.metrics]):
            raise unknown("metric or cell", id, known, self.ids_by_name)

    @cached_property
    def alias_fields(self) -> tuple[str, ...]:
        """Those that use some alias, apart from "general"."""
        entries: list[Entry] = [*self.cells.values(), *self.measures.values()]
        named = (name for entry in entries for alias in entry.aliases for name in alias.fields)
        return tuple(name for name in dict.fromkeys(named) if name != GENERAL)

    @cached_property
    def measures(self) -> Mapping[str, Measure]:
        return frozendict({**self.metrics, **self.summaries})

    @cached_property
    def ids_by_name(self) -> Mapping[str, str]:
        """The measure that each name or alias, with its case folded, stands for."""
        return {
            name.casefold(): id
            for id, measure in self.measures.items()
            for name in (original_of(measure.name), measure.name, *(alias.name for alias in measure.aliases))
        }

    @cached_property
    def symbols(self) -> Mapping[str, str]:
        return {id: metric.symbol for id, metric in self.metrics.items()}

    @cached_property
    def program(self) -> Program:
        return Program({id: metric.count_form for id, metric in self.metrics.items()})
