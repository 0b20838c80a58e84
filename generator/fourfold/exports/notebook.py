"""Widgets as Python objects, which show themselves in a notebook."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from html import escape
from typing import Any

from markupsafe import Markup

from fourfold.attributes import attribute_texts
from fourfold.bundles import bundles, manifests
from fourfold.content import Content, load_content
from fourfold.evaluation import RegistrySource, packaged_registry, resolve_registry
from fourfold.exports.arrays import is_frame, plain, read_matrix
from fourfold.exports.cases import Cases, read_cases
from fourfold.exports.classes import goes_without_saying, in_order
from fourfold.fallback import fallback
from fourfold.fallback.forms import Fallback
from fourfold.faults import unknown
from fourfold.pages.markup import element
from fourfold.pages.standalone import inline_script, inline_words, standalone_page
from fourfold.registry.model import Registry
from fourfold.scripts.linker import Linker

# Quarto would look for tables to restyle in the scripts too, and cut them up.
_LEAVE_TABLES = "<!--| quarto-html-table-processing: none -->"
# Hosts that run no scripts drop this attribute, or the whole frame.
_SHOW_FRAME = "this.hidden=false;this.previousSibling?.remove()"


@dataclass(frozen=True, repr=False)
class Widget:
    """A widget with its settings. Make one with `widget`, `lab` or `from_sklearn`.

    Where scripts do not run, it shows as tables: of its counts and values, or else of its settings.
    """

    kind: str
    attributes: Mapping[str, str]
    content: Content
    _cases: Cases | None = None

    @property
    def registry(self) -> Registry:
        return self.content.registry

    def using(self, **attributes: object) -> Widget:
        """A copy with these attributes too. This is how a `lab` gets `lang`, `terms`, `layout` or `format`.

        >>> lab([1, 0], [1, 1]).using(lang="es").attributes
        {'lang': 'es'}
        """
        return replace(self, attributes={**self.attributes, **_texts(self.content, self.kind, attributes)})

    def page(self) -> str:
        """A self-contained HTML page."""
        return standalone_page(self.content, self.kind, self.attributes, self._script(), self._inside())

    def _script(self) -> str:
        return inline_script(Linker(self.content).script(manifests()[self.kind].script))

    def _fallback(self) -> Fallback:
        return fallback(
            self.content, self.kind, self.attributes, self._cases.summary if self._cases else None
        )

    def _inside(self) -> Markup:
        """The rows are no attribute, so no link or embed code can carry them."""
        if not self._cases:
            return self._fallback().html()
        rows = f'<script type="application/json" data-cases>{self._cases.data}</script>'
        return self._fallback().html() + Markup(rows + inline_script(bundles()["lab-given.js"].code))

    def __repr__(self) -> str:
        return self._fallback().text()

    def _repr_markdown_(self) -> str:
        """What Quarto and nbconvert take for PDF and Word. Every host that can show HTML prefers that."""
        return self._fallback().markdown()

    def _repr_html_(self) -> str:
        """Each output carries its script, so it works offline and outlives the cells around it."""
        spoken = self.content.in_language(self.attributes.get("lang", ""))
        inside = self._inside(), element("p", {}, spoken.say("page.noScript.notebook"))
        if self.content != _packaged_content():
            # The first script in a page defines the widgets, so another registry needs a page of its own.
            title, page = escape(spoken.say(f"{self.kind}.title")), escape(self.page())
            frame = (
                f'<iframe title="{title}" width="100%" height="600" frameborder="0" hidden '
                f'onload="{_SHOW_FRAME}" srcdoc="{page}"></iframe>'
            )
            return f"<div>{element('div', {}, *inside)}{frame}</div>{_LEAVE_TABLES}"
        shown = element(f"fourfold-{self.kind}", dict(self.attributes), *inside)
        scripts = inline_words(self.content, self.attributes) + self._script()
        # Without this attribute, JupyterLab takes keys that are typed in a widget as its own shortcuts.
        return f'<div data-lm-suppress-shortcuts="true">{shown}{scripts}{_LEAVE_TABLES}</div>'


@cache
def _packaged_content() -> Content:
    return load_content(packaged_registry())


def widget(kind: str = "calculator", /, *, registry: RegistrySource = None, **attributes: object) -> Widget:
    """Any widget, with its attributes as keywords. Lists, arrays and numbers are written as HTML needs them.

    >>> widget(tp=45, fp=2, fn=8, tn=45, metrics=["recall", "f1"]).attributes["metrics"]
    'recall f1'
    """
    content = _packaged_content() if registry is None else load_content(resolve_registry(registry))
    return Widget(kind, _texts(content, kind, attributes), content)


def _texts(content: Content, kind: str, attributes: Mapping[str, object]) -> dict[str, str]:
    settings = {name: _setting(name, value) for name, value in attributes.items() if value is not None}
    return attribute_texts(content, kind, settings)


def _setting(name: str, value: Any) -> object:
    """A data frame's named columns are the fields of each snapshot, group or case. A matrix has no fields."""
    if is_frame(value) and name != "matrix" and {"tp", "score"} & set(value.columns):
        rows = zip(*(plain(column) for _, column in value.items()), strict=True)
        return [dict(zip(plain(value.columns), row, strict=True)) for row in rows]
    return plain(value)


def lab(
    y_true: Any, y_pred: Any = None, *, y_score: Any = None, group: Any = None, positive: object = None
) -> Widget:
    """The lab, opened on true labels and predicted labels, scores or both. Its output holds all these rows.

    Each is a list, an array or a series. For several models, `y_pred` and `y_score` take a mapping of names
    to those, or a data frame. `y_score` also takes the result of `predict_proba`. `group` splits the results.
    `positive` is needed for two classes unless they are 0 and 1, −1 and 1, or False and True. Among more, it
    is set against all the rest. For another language, add `.using(lang="es")`.

    >>> lab([1, 1, 0, 0], y_score=[0.9, 0.4, 0.6, 0.1]).kind
    'lab'
    """
    return Widget("lab", {}, _packaged_content(), read_cases(y_true, y_pred, y_score, group, positive))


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
    Where sorting alone may have put it second, as "well" follows "ill", a warning says so.
    More classes give the multiclass widget. A data frame, as from `pandas.crosstab`, brings its own labels.

    >>> from_sklearn([[50, 2], [8, 40]]).attributes
    {'tp': '40', 'fp': '2', 'fn': '8', 'tn': '50'}
    """
    rows, own_labels = read_matrix(matrix, None if labels is None else plain(labels))
    classes = list(range(len(rows))) if own_labels is None else own_labels
    names = [str(label) for label in classes]
    if len(classes) != len(rows):
        raise ValueError(f"the matrix has {len(rows)} classes, but there are {len(classes)} labels")
    if len(rows) > 2:
        if positive is not None:
            raise ValueError(f"positive is for two classes, and the matrix has {len(rows)}")
        return widget("multiclass", registry=registry, matrix=rows, labels=names, **attributes)

    if positive is not None and positive not in classes:
        raise unknown("positive class", positive, map(repr, classes))
    if positive is None and classes == in_order(classes) and not goes_without_saying(classes):
        warnings.warn(
            f"{classes[1]!r} is taken as the positive class, only because it comes after {classes[0]!r}: "
            "pass the one that you want to detect as positive=",
            stacklevel=2,
        )
    yes = 1 if positive is None else classes.index(positive)
    no = 1 - yes
    return widget(
        registry=registry,
        tp=rows[yes][yes],
        fp=rows[no][yes],
        fn=rows[yes][no],
        tn=rows[no][no],
        labels=None if own_labels is None else [names[yes], names[no]],
        **attributes,
    )
