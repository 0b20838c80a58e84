"""One picture of a crowd: what a page may ask for, and what the template needs to draw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from math import ceil
from typing import Any, Self

from fourfold.attributes import ids_in
from fourfold.counts import Counts
from fourfold.faults import Mistake, unknown
from fourfold.formula.tree import CELLS
from fourfold.pages import crowd_layout
from fourfold.pages.crowd_layout import UNCHECKED, Layout
from fourfold.pages.figures import check_form
from fourfold.pages.numbers import Matrix, Numbers
from fourfold.registry.model import Registry

VIEWS = ("unknown", "truth", "columns", "cells", "line", "roc")
_SCORED_VIEWS = ("line", "roc")
_LINE_TOP_AND_HEIGHT = {"line": (20, 296), "roc": (0, 152)}


@dataclass(frozen=True)
class Scene:
    """The fields are the arguments of `crowd` and `step`, which docs/teach/macros.md explains."""

    matrix: Matrix | None = None
    scores: Sequence[Sequence[int]] = ()
    threshold: int = 1
    view: str = "cells"
    labels: Sequence[str] = ()
    title: str = ""
    light: str = ""
    metrics: Sequence[str] = ()
    stories: Mapping[str, str] = field(default_factory=dict)
    unchecked: Sequence[int] = ()

    def changed(self, changes: Mapping[str, Any], registry: Registry) -> Self:
        names = [each.name for each in fields(self)]
        for name, value in changes.items():
            if name not in names:
                raise unknown("crowd argument", name, names)
            if name not in ("matrix", "view"):
                check_form(name, value)
        scene = replace(self, **changes)
        scene = replace(scene, metrics=ids_in(scene.metrics))
        scene._check(registry)
        return scene

    def _check(self, registry: Registry) -> None:
        if self.view not in VIEWS:
            raise unknown("view", self.view, VIEWS)
        if self.view in _SCORED_VIEWS and (self.matrix is not None or not self.scores):
            raise Mistake(f"the view '{self.view}' is drawn from scores", "Give scores=, and no matrix.")
        if self.matrix is None and not self.scores:
            raise Mistake("a crowd needs cases", "Give it a matrix, or scores=.")
        if self.scores and self.threshold > (most := len(self.scores[0]) + 1):
            raise Mistake(f"the threshold {self.threshold} is off the scale", f"Use one from 1 to {most}.")
        if self.unchecked and self.view != "cells":
            raise Mistake("only the matrix has a row for unchecked cases", 'Use view="cells".')
        for id in self.metrics:
            registry.metric(id)
        if self.light:
            registry.require_metric_or_cell(self.light)


class Drawing:
    """What `templates/scene.html` reads."""

    def __init__(self, scene: Scene, numbers: Numbers, registry: Registry) -> None:
        self.scene = scene
        self.counts = self.at(scene.threshold) if scene.matrix is None else numbers.counts(scene.matrix)
        self.sizes = {cell: self.counts.of(cell) for cell in CELLS}
        self.sizes |= dict(zip(UNCHECKED, scene.unchecked, strict=False))
        self._registry = registry

    def at(self, threshold: int) -> Counts:
        positives, negatives = self.scene.scores
        below = threshold - 1
        return Counts(
            sum(positives[below:]), sum(negatives[below:]), sum(positives[:below]), sum(negatives[:below])
        )

    @cached_property
    def labels(self) -> Sequence[str]:
        """Empty where neither the page nor a preset names the classes."""
        matrix = self.scene.matrix
        return self.scene.labels or (self._registry.presets[matrix].labels if isinstance(matrix, str) else ())

    @cached_property
    def lit(self) -> tuple[Sequence[str], Sequence[str]]:
        """The cells that are counted, and those that they are a share of. Both are empty if none is lit."""
        light = self.scene.light
        if metric := self._registry.metrics.get(light):
            return metric.numerator or metric.cells, metric.denominator or metric.cells
        return ([light], [light]) if light else ([], [])

    def layout(self, per: int) -> Layout:
        """With one mark for every `per` cases."""
        view = self.scene.view
        if view in _SCORED_VIEWS:
            heaps = [[ceil(cases / per) for cases in row] for row in self.scene.scores]
            return crowd_layout.by_score(heaps, self.scene.threshold, *_LINE_TOP_AND_HEIGHT[view])
        arrange = {"columns": crowd_layout.by_prediction, "cells": crowd_layout.by_cell}.get(
            view, crowd_layout.mingled
        )
        return arrange({cell: ceil(size / per) for cell, size in self.sizes.items()})
