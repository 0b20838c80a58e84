"""A widget's settings, under the names that its own controls have."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from fourfold.attributes import ids_in, options_of
from fourfold.bundles import Attribute, manifests
from fourfold.counts import Counts
from fourfold.fallback.dialect import Dialect
from fourfold.fallback.forms import Table

# The messages that may name a setting, or one of its options, with * for the attribute or the option.
# A setting that none of them names is a metric, a cell, or else goes by its whole meaning.
_NAMES = {
    "sample-size.margin": "sample-size.*",
    "sample-size.level": "sample-size.*",
    "threshold.sample": "threshold.*",
    "threshold.separation": "threshold.*",
    "threshold.threshold": "threshold.table.*",
    "threshold.pinned": "threshold.table.*",
    "threshold.miss-cost": "threshold.missCost",
    "threshold.alarm-cost": "threshold.alarmCost",
    "threshold.need": "threshold.need.menu",
    "threshold.at-least": "threshold.need.atLeast",
    "calibration.threshold": "ui.decision.*",
    "calibration": "calibration.dial.*.name",
    "groups.example": "ui.*",
    "groups.groups": "groups.title",
    "groups.equal": "groups.equal.title",
    "groups.threshold": "groups.table.*",
    "playground": "playground.*",
    "quiz.topic": "quiz.topicMenu",
    "rebuild": "rebuild.sum.*",
    "calculator.preset": "ui.example",
}
_OPTIONS = {"topic": "quiz.topic.*", "equal": "groups.equal.*", "second": "prevalence.second.when.*"}
# These choose what is on show, which means nothing where the widget is not.
_OF_THE_VIEW = {"metrics", "all-metrics", "focus", "hide", "view", "linear", "subject", "intervals", "taught"}
# A default that does not hold once this is given.
_OVERRULED = {"alpha": {"specificity"}, "cases": {"sample", "prevalence"}, "groups": {"example"}}
_PLAIN_NUMBER = re.compile(r"\d+(\.\d+)?(e-\d\d?)?%?")


def _defaults(dialect: Dialect, kind: str, given: Mapping[str, str]) -> dict[str, str]:
    """Those of the numbers and the example that the widget starts from."""
    if given.get("subject") == "hypotheses":
        return {}
    defaults = {}
    for name, attribute in manifests()[kind].attributes.items():
        if attribute.source in ("samples", "splits"):
            defaults[name] = next(iter(options_of(attribute, dialect.content)), "")
        elif attribute.type in ("rate", "number") and (name != "at-least" or "need" in given):
            defaults[name] = attribute.default
    overruled = {name for each in given for name in _OVERRULED.get(each, ())}
    return {name: text for name, text in defaults.items() if text and name not in overruled}


def _with_table_spelt_out(dialect: Dialect, given: Mapping[str, str]) -> dict[str, str]:
    """The quiz's named table stands for its story, classes and counts, which a reader on paper needs."""
    texts = dict(given)
    if table := dialect.content.stories.tables.get(texts.pop("table", "")):
        counts = {cell: str(count) for cell, count in table.counts.items()}
        return {"story": table.setting, "labels": json.dumps(table.classes), **counts} | texts
    return texts


def _name(dialect: Dialect, kind: str, name: str, subject: str) -> str:
    keys = [_NAMES.get(f"{kind}.{name}", _NAMES.get(kind, "")), "page.fallback.*"]
    is_metric = (id := name.replace("-", "_")) in dialect.registry.metrics
    if kind == "prevalence" and not (is_metric and subject == "patients"):
        control = "second.label" if name == "second" else "rate.*"
        keys = [f"prevalence.about.{each}.{control}" for each in (subject, "patients", "hypotheses")]
    for key in (each.replace("*", name) for each in keys):
        if key in dialect.content.words:
            return dialect.say(key)
    if name in Counts._fields:
        return dialect.cell_name(name)
    return dialect.metric_label(id) if is_metric else dialect.say(f"{kind}.attributes.{name}")


def _option(dialect: Dialect, name: str, attribute: Attribute, id: str) -> str:
    if (key := _OPTIONS.get(name, "").replace("*", id)) in dialect.content.words:
        return dialect.say(key)
    if not attribute.source and id in dialect.registry.metrics:
        return dialect.metric_name(id)
    return options_of(attribute, dialect.content)[id]


def _listed(dialect: Dialect, text: str) -> str:
    """Names as they are, and cases by their number alone."""
    entries = json.loads(text)
    if isinstance(entries, dict):
        return dialect.count(len(entries["score"]))
    names: list[Any] = [entry.get("name") if isinstance(entry, dict) else entry for entry in entries]
    is_named = all(isinstance(name, str) for name in names)
    return dialect.content.joined(names) if is_named else dialect.count(len(entries))


def _value(dialect: Dialect, name: str, attribute: Attribute, text: str) -> str:
    if attribute.type in ("choice", "choices"):
        return dialect.content.joined(_option(dialect, name, attribute, id) for id in ids_in(text))
    if attribute.type in ("json", "labels"):
        with suppress(ValueError, LookupError, TypeError):
            return _listed(dialect, text)
    if not _PLAIN_NUMBER.fullmatch(text):
        return text
    if attribute.type == "rate" and not text.endswith("%") and Fraction(text) <= 1:
        return dialect.share(Fraction(text))
    return dialect.number(f"{text.removesuffix('%')}%" if name == "level" else text)


def _other_figures(dialect: Dialect, text: str) -> Iterator[list[str]]:
    """The metrics that the rebuilding widget has no attribute for."""
    with suppress(ValueError, LookupError, AttributeError):
        for id, printed in json.loads(text).items():
            yield [dialect.metric_label(id), dialect.number(str(printed))]


def settings_table(dialect: Dialect, kind: str, given: Mapping[str, str]) -> Table:
    texts = _defaults(dialect, kind, given) | _with_table_spelt_out(dialect, given)
    subject = given.get("subject", "patients")
    rows = [[dialect.say("page.fallback.setting"), dialect.say("ui.table.value")]]
    for name, attribute in manifests()[kind].attributes.items():
        if not texts.get(name) or name in _OF_THE_VIEW or attribute.is_local or attribute.is_progress:
            continue
        if name == "others":
            rows += _other_figures(dialect, texts[name])
        else:
            rows.append([_name(dialect, kind, name, subject), _value(dialect, name, attribute, texts[name])])
    return rows
