"""What each field calls the metrics, worked out from their aliases."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from fourfold.registry.model import GENERAL, Alias, Habits, Metric, Registry
from fourfold.words.messages import filled
from fourfold.words.phrase import forms_of

# For a registry with no section `fields`, such as those of the first release.
_USUAL_HABITS = {
    "medicine": Habits(
        first=("recall", "specificity", "precision", "npv", "lr_positive", "lr_negative"),
        layout="truth-columns",
        format="percent",
    )
}


@dataclass(frozen=True)
class Terms:
    """No alias belongs to two entries, so no two metrics can come to have one name."""

    title: str
    names: Mapping[str, str]
    """Only those that differ from the default, each written as it is inside a sentence."""
    abbreviations: Mapping[str, str]
    habits: Habits


def field_id(field: str) -> str:
    """As `terms` takes it: "machine-learning"."""
    return re.sub(r"[\s_-]+", "-", field.strip().lower())


def terms_by_field(registry: Registry) -> dict[str, Terms]:
    """The general terms, then those of each field that a metric's alias names."""
    if registry.terms is not None:
        return dict(registry.terms)
    metrics = registry.metrics.values()
    titles = {field_id(field): field for each in metrics for alias in each.aliases for field in alias.fields}
    habits = _USUAL_HABITS if registry.fields is None else registry.fields
    terms = {GENERAL: Terms(GENERAL, {}, {}, Habits())}
    for id in sorted(titles.keys() - {GENERAL}):
        names, abbreviations = {}, {}
        for metric in metrics:
            if not (alias := _alias_in(metric, id)):
                continue
            if alias.name.casefold() != metric.name.casefold():
                names[metric.id] = alias.name
            following = dict(pairwise(metric.aliases)).get(alias)
            if following and following.name.isupper() and _is_used_in(following, id):
                abbreviations[metric.id] = following.name
        usual = habits.get(id, Habits())
        first = tuple(each for each in usual.first if each in registry.metrics)
        terms[id] = Terms(titles[id], names, abbreviations, replace(usual, first=first))
    return terms


def in_general_terms(text: str, registry: Registry) -> str:
    """Fills each placeholder such as {recallName, lower}, as the widgets do where no field is chosen."""

    def name(found: re.Match[str]) -> str:
        if not (metric := registry.metrics.get(found[1])):
            return found[0]
        is_kept = found[2] == ", lower" and metric.keeps_case and not forms_of(metric.name)
        return metric.name if is_kept else filled(f"{{name{found[2] or ''}}}", {"name": metric.name})

    return re.sub(r"\{(\w+)(?:Name|Short)(, \w+(?: lower)?)?\}", name, text)


def _alias_in(metric: Metric, field: str) -> Alias | None:
    """The metric's own name if the field uses that, or else the field's first name for it."""
    used = [alias for alias in metric.aliases if _is_used_in(alias, field)]
    own = [alias for alias in used if alias.name.casefold() == metric.name.casefold()]
    return next(iter(own or [alias for alias in used if _is_spelt_out(alias.name)]), None)


def _is_used_in(alias: Alias, field: str) -> bool:
    """An alias that is general in the first place is one that the field knows, but does not lead with."""
    ids = [field_id(each) for each in alias.fields]
    return field in ids and ids[0] != GENERAL


def _is_spelt_out(name: str) -> bool:
    """Unlike "PPV", "IoU" or "1 − β"."""
    return any(all(sign.isalpha() and not sign.isupper() for sign in pair) for pair in pairwise(name))
