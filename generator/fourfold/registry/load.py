"""Reads `registry.yml`: which fields each entry has, and what must hold between entries."""

import keyword
import re
from os import PathLike
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import MappingNode
from ruamel.yaml.nodes import Node as YamlNode

from fourfold.counts import Counts
from fourfold.faults import Mistake, unknown
from fourfold.formula.cells import COLUMNS, ROWS, cells_read
from fourfold.formula.parse import FUNCTIONS, parse
from fourfold.formula.tree import CELLS, VARIABLES, Node, names
from fourfold.registry.formulas import count_forms
from fourfold.registry.model import (
    GENERAL,
    Alias,
    AmbiguousName,
    Cell,
    Citation,
    Habits,
    Metric,
    Preset,
    Registry,
    Summary,
)
from fourfold.registry.nodes import is_empty, line_of
from fourfold.registry.readers import (
    Reader,
    count,
    flag,
    format_version,
    list_of,
    number,
    one_of,
    pair_of,
    text,
    unread,
)
from fourfold.registry.source import Source
from fourfold.registry.terms import field_id

REGISTRY_FILE = "registry.yml"

_SECTIONS = ("cells", "presets", "metrics", "summaries", "fields")
_CELL_NAMES = {"TP": "True positive", "FN": "False negative", "FP": "False positive", "TN": "True negative"}
_RESULTS = ("{value}", "{percent}")
# An id is also a name in formulas and the name of a page, beside metrics/index.
_RESERVED_IDS = {*VARIABLES, *FUNCTIONS, *keyword.kwlist, "index"}


def load_registry(file: str | PathLike[str]) -> Registry:
    """Read a registry file, or raise a `FourfoldError` that lists every fault in it."""
    return _RegistryReader(Source(Path(file))).read()


def _range(node: YamlNode) -> tuple[float, float]:
    low, high = pair_of(number)(node)
    if low >= high:
        raise Mistake("the range does not rise", "Write the lower bound first.")
    return low, high


def _reading(node: YamlNode) -> str:
    for placeholder in re.findall(r"\{.*?\}", text(node)):
        if placeholder not in _RESULTS:
            raise unknown("placeholder", placeholder, _RESULTS)
    return text(node)


def _code(node: YamlNode) -> str:
    """Text that keeps its lines."""
    return text(node) and str(node.value).strip()


def _family(count_form: Node) -> str:
    cells = cells_read(count_form)
    return "row" if cells in ROWS else "column" if cells in COLUMNS else "table"


_citations = list_of(lambda node: Citation(text(node), line_of(node)))


class _RegistryReader:
    def __init__(self, source: Source) -> None:
        self.source = source
        readers: dict[str, Reader[Any]] = dict.fromkeys([*_SECTIONS, "ambiguous_names"], unread)
        self.top = source.record(source.root, {"version": format_version, **readers}, ["version", "metrics"])
        self.sections = {
            name: source.entries(self.top[name], name) if name in self.top else {} for name in _SECTIONS
        }
        self.measure_ids = [*self.sections["metrics"], *self.sections["summaries"]]
        # Every name and alias met so far, with the id that owns it and its line.
        self.owners: dict[str, tuple[str, int]] = {}

    def read(self) -> Registry:
        cells, presets, metrics, summaries = self.cells(), self.presets(), self.metrics(), self.summaries()
        ambiguous = (
            list_of(self.ambiguous_name)(self.top["ambiguous_names"]) if "ambiguous_names" in self.top else ()
        )
        habits = self.habits(metrics)
        self.source.finish()
        return Registry(
            file=self.source.file,
            cells=frozendict({id: Cell(id=id, **fields) for id, fields in cells.items()}),
            presets=frozendict({id: Preset(id=id, **fields) for id, fields in presets.items()}),
            metrics=frozendict({id: Metric(id=id, **fields) for id, fields in metrics.items()}),
            summaries=frozendict({id: Summary(id=id, **fields) for id, fields in summaries.items()}),
            ambiguous_names=tuple(AmbiguousName(**fields) for fields in ambiguous),
            fields=frozendict(habits) if "fields" in self.top else None,
        )

    def cells(self) -> dict[str, dict[str, Any]]:
        cells: dict[str, dict[str, Any]] = {id: {"name": _CELL_NAMES[id]} for id in CELLS}
        for id, (key, node) in self.sections["cells"].items():
            with self.source.checking(key):
                if id not in CELLS:
                    raise unknown("cell", id, CELLS)
                cells[id] |= self.source.record(node, self.entry_readers(id) | {"plural": text}, [], id)
        return cells

    def presets(self) -> dict[str, dict[str, Any]]:
        readers: dict[str, Reader[Any]] = {
            "name": text,
            "counts": self.counts,
            "labels": pair_of(text),
            "unit": text,
            "point": text,
            "references": _citations,
        }
        self.source.check_ids(self.sections["presets"], "preset")
        return {
            id: self.source.record(node, readers, ["name", "counts"], id)
            for id, (_, node) in self.sections["presets"].items()
        }

    def metrics(self) -> dict[str, dict[str, Any]]:
        readers: dict[str, Reader[Any]] = {
            "formula": self.formula,
            "symbol": text,
            "forms": list_of(self.formula),
            "family": one_of("row", "column", "table"),
            "convention": number,
            "interval": one_of("log"),
            "example": self.id_among("preset", list(self.sections["presets"])),
            "reading": _reading,
            "folded": flag,
            "share": flag,
        }
        metrics = self.measures("metrics", readers, ["formula"])
        formulas = {id: fields["formula"] for id, fields in metrics.items() if "formula" in fields}
        for id, tree in count_forms(formulas, self.report_formula).items():
            defaults = {"symbol": metrics[id].get("name"), "family": _family(tree)}
            metrics[id] = defaults | metrics[id] | {"count_form": tree}
        return metrics

    def summaries(self) -> dict[str, dict[str, Any]]:
        readers: dict[str, Reader[Any]] = {
            "needs": one_of("scores", "classes", "groups"),
            "latex": text,
            "notation": text,
            "python": _code,
            "covers": list_of(text),
        }
        return self.measures("summaries", readers, ["needs", "latex"])

    def habits(self, metrics: dict[str, dict[str, Any]]) -> dict[str, Habits]:
        aliases = [alias for metric in metrics.values() for alias in metric.get("aliases", ())]
        known = sorted({field_id(field) for alias in aliases for field in alias.fields} - {GENERAL})
        readers: dict[str, Reader[Any]] = {
            "first": list_of(self.id_among("metric", list(metrics))),
            "layout": one_of("truth-rows", "truth-columns"),
            "format": one_of("decimal", "percent"),
            "preset": self.id_among("preset", list(self.sections["presets"])),
        }
        habits = {}
        for name, (key, node) in self.sections["fields"].items():
            with self.source.checking(key):
                if field_id(name) not in known:
                    raise unknown("field of the aliases", name, known)
                habits[field_id(name)] = Habits(**self.source.record(node, readers, [], name))
        return habits

    def ambiguous_name(self, node: YamlNode) -> dict[str, Any]:
        means = list_of(self.id_among("metric", [*self.measure_ids, *CELLS]))
        readers: dict[str, Reader[Any]] = {"name": text, "means": means, "note": text}
        return self.source.record(node, readers, readers, "ambiguous_names")

    def measures(
        self, section: str, own: dict[str, Reader[Any]], required: list[str]
    ) -> dict[str, dict[str, Any]]:
        shared: dict[str, Reader[Any]] = {
            **dict.fromkeys(["question", "origin", "use_when", "misleads", "scikit_learn"], text),
            "range": _range,
            "better": one_of("higher", "lower", "neither"),
            "related": list_of(self.id_among("metric", self.measure_ids)),
            "references": _citations,
        }
        measures = {}
        for id, (key, node) in self.sections[section].items():
            with self.source.checking(key):
                if not re.fullmatch(r"[a-z][a-z0-9_]*", id) or id in _RESERVED_IDS:
                    mend = "Use a-z, digits and _, starting with a letter, and no word that formulas reserve."
                    raise Mistake(f"'{id}' cannot be a metric's id", mend)
                if section == "summaries" and id in self.sections["metrics"]:
                    raise Mistake(f"'{id}' is both a metric and a summary", "Rename one.")
            readers = self.entry_readers(id) | own | shared
            measures[id] = self.source.record(node, readers, ["name", *required, "explanation"], id)
        return measures

    def entry_readers(self, id: str) -> dict[str, Reader[Any]]:
        return {
            "name": lambda node: self.claim(id, node),
            "explanation": text,
            "aliases": lambda node: self.aliases(id, node),
        }

    def claim(self, id: str, node: YamlNode) -> str:
        """A name or alias, which may lead to one entry only."""
        name = text(node)
        owner, line = self.owners.setdefault(name.casefold(), (id, line_of(node)))
        if owner != id:
            raise Mistake(
                f"duplicate name or alias '{name}' ({owner} has it on line {line})",
                "Remove one; a name with two meanings belongs under ambiguous_names.",
            )
        return name

    def aliases(self, id: str, node: YamlNode) -> tuple[Alias, ...]:
        """A mapping of each alias to its fields, or a plain list of aliases that belong to no field."""
        if isinstance(node, MappingNode):
            written = self.source.entries(node, id).values()
            pairs = [(key, () if is_empty(value) else list_of(text)(value)) for key, value in written]
        else:
            pairs = [(key, ()) for key in list_of(unread)(node)]
        aliases: dict[str, Alias] = {}
        for key, fields in pairs:
            with self.source.checking(key, id):
                name = self.claim(id, key)
                if name.casefold() in aliases:
                    raise Mistake(f"duplicate alias '{name}'", "Remove one.")
                aliases[name.casefold()] = Alias(name, fields or (GENERAL,))
        return tuple(aliases.values())

    def counts(self, node: YamlNode) -> Counts | None:
        counts = self.source.record(node, dict.fromkeys(Counts._fields, count), Counts._fields, "counts")
        return Counts(**counts) if len(counts) == len(Counts._fields) else None

    def formula(self, node: YamlNode) -> Node:
        tree = parse(text(node))
        for name in names(tree):
            if name not in VARIABLES and name not in self.sections["metrics"]:
                raise unknown("name", name, [*VARIABLES, *self.sections["metrics"]])
        return tree

    def report_formula(self, id: str, mistake: Mistake) -> None:
        key, _ = self.source.entries(self.sections["metrics"][id][1], id)["formula"]
        self.source.faults.append(mistake.at(self.source.file, line_of(key), id))

    @staticmethod
    def id_among(kind: str, ids: list[str]) -> Reader[str]:
        def read(node: YamlNode) -> str:
            if text(node) not in ids:
                raise unknown(kind, text(node), ids)
            return text(node)

        return read
