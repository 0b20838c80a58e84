"""Widgets as Python objects, which show themselves in a notebook."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any

from fourfold.counts import Counts, whole_count
from fourfold.evaluation import RegistrySource, packaged_registry, resolve_registry
from fourfold.faults import unknown
from fourfold.pages.markup import element
from fourfold.pages.scripts import widget_script
from fourfold.pages.standalone import inline_script, standalone_page
from fourfold.pages.widgets import attribute_texts, catalogue
from fourfold.registry.model import Registry


@dataclass(frozen=True)
class Widget:
    """A widget with its settings. Make one with `widget` or `from_sklearn`."""

    kind: str
    attributes: Mapping[str, str]
    registry: Registry = field(repr=False)

    def page(self) -> str:
        """A self-contained HTML page."""
        return standalone_page(self.kind, self.attributes, self._script())

    def _script(self) -> str:
        return inline_script(widget_script(catalogue()[self.kind].script, self.registry))

    def _repr_html_(self) -> str:
        """Each output carries its script, so it works offline and outlives the cells around it."""
        if self.registry is not packaged_registry():
            # The first script in a page defines the widgets, so another registry needs a page of its own.
            title, page = catalogue()[self.kind].title, escape(self.page())
            return (
                f'<iframe title="{title}" width="100%" height="600" frameborder="0" srcdoc="{page}"></iframe>'
            )
        untrusted = "To see this widget, run the cell or trust the notebook."
        shown = element(f"fourfold-{self.kind}", dict(self.attributes), untrusted)
        # Without this attribute, JupyterLab takes keys that are typed in a widget as its own shortcuts.
        return f'<div data-lm-suppress-shortcuts="true">{shown}{self._script()}</div>'


def widget(kind: str = "calculator", /, *, registry: RegistrySource = None, **attributes: object) -> Widget:
    """Any widget, with its attributes as keywords. Lists, arrays and numbers are written as HTML needs them.

    >>> widget(tp=45, fp=2, fn=8, tn=45, metrics=["recall", "f1"]).attributes["metrics"]
    'recall f1'
    """
    resolved = resolve_registry(registry)
    settings = {
        name: whole_count(name, value) if _is_count(name, value) else _plain(value)
        for name, value in attributes.items()
        if value is not None
    }
    return Widget(kind, attribute_texts(resolved, kind, settings), resolved)


def from_sklearn(
    matrix: Iterable[Iterable[float]],
    labels: Iterable[object] | None = None,
    *,
    positive: object = None,
    registry: RegistrySource = None,
    **attributes: object,
) -> Widget:
    """The result of `sklearn.metrics.confusion_matrix`, in its own order, with `labels` in that order too.

    Two classes give the calculator: the second is the positive one, unless `positive` names the first.
    More classes give the multiclass widget.

    >>> from_sklearn([[50, 2], [8, 40]]).attributes
    {'tp': '40', 'fp': '2', 'fn': '8', 'tn': '50'}
    """
    rows = _square_of_counts(matrix)
    classes = list(range(len(rows)) if labels is None else _plain(labels))
    names = [str(label) for label in classes]
    if len(classes) != len(rows):
        raise ValueError(f"the matrix has {len(rows)} classes, but there are {len(classes)} labels")
    if len(rows) > 2:
        if positive is not None:
            raise ValueError(f"positive is for two classes, and the matrix has {len(rows)}")
        return widget("multiclass", registry=registry, matrix=rows, labels=names, **attributes)

    if positive is not None and positive not in classes:
        raise unknown("positive class", positive, map(repr, classes))
    yes = 1 if positive is None else classes.index(positive)
    no = 1 - yes
    return widget(
        registry=registry,
        tp=rows[yes][yes],
        fp=rows[no][yes],
        fn=rows[yes][no],
        tn=rows[no][no],
        labels=None if labels is None else [names[yes], names[no]],
        **attributes,
    )


def _is_count(name: str, value: object) -> bool:
    """Text such as "1,000" is the widget's to read, as it is in HTML."""
    return name in Counts._fields and not isinstance(value, str)


def _plain(value: Any) -> Any:
    """NumPy's and pandas' values as Python's own, without importing either."""
    if hasattr(value, "__array__"):
        value = value.__array__().tolist()
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _square_of_counts(matrix: object) -> list[list[int]]:
    rows = _plain(matrix)
    if not isinstance(rows, list) or any(not isinstance(row, list) or len(row) != len(rows) for row in rows):
        raise ValueError("the matrix must be square, with a row and a column for each class")
    if len(rows) < 2:
        raise ValueError("the matrix needs two classes or more: pass labels= to confusion_matrix")
    try:
        return [[whole_count("each cell", cell) for cell in row] for row in rows]
    except ValueError as error:
        raise ValueError(f"{error}: call confusion_matrix without normalize= or sample_weight=") from None
