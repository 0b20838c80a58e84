"""Checks a widget's settings against its manifest, and writes them as HTML has them."""

import json
import re
from collections.abc import Mapping
from numbers import Real

from fourfold.bundles import Attribute, common_attributes, manifests
from fourfold.content import Content
from fourfold.counts import whole_count
from fourfold.faults import Mistake, unknown
from fourfold.registry.model import GENERAL
from fourfold.registry.terms import field_id, in_general_terms, terms_by_field
from fourfold.words.locales import standard_tag
from fourfold.words.phrase import Numeral


def options_of(attribute: Attribute, content: Content) -> dict[str, str]:
    """The name of each id that a choice takes."""
    if not attribute.source:
        return {option: option for option in attribute.options}
    registry = content.registry
    if attribute.source == "terms":
        titles = {id: each.title for id, each in terms_by_field(registry).items()}
        titles[GENERAL] = content.say("page.names.general")
        return {id: title[0].upper() + title[1:] for id, title in titles.items()}
    entries = {
        "metrics": {id: entry.name for id, entry in registry.metrics.items()},
        "presets": {id: entry.name for id, entry in registry.presets.items()},
        "samples": {id: entry.name for id, entry in content.samples.scores.items()},
        "splits": {id: entry.name for id, entry in content.samples.splits.items()},
        "tables": {id: entry.setting for id, entry in content.stories.tables.items()},
        "challenges": {
            id: in_general_terms(entry.name, registry) for id, entry in content.challenges.items()
        },
    }
    return entries[attribute.source]


def lacking_metrics(kind: str, content: Content) -> list[str]:
    """What this widget, or one that it holds, needs and the registry does not have."""
    manifest = manifests()[kind]
    own = [id for id in manifest.metrics if id not in content.registry.metrics]
    return own + [id for held in manifest.holds for id in lacking_metrics(held, content)]


def require_metrics(kind: str, content: Content) -> None:
    if lacking := lacking_metrics(kind, content):
        raise Mistake(
            f"the {kind} widget needs {', '.join(map(repr, lacking))}, which the registry lacks",
            "Put it back under metrics, or do without this widget.",
        )


def ids_in(value: object) -> list[str]:
    """Ids in a list, or with spaces or commas between them."""
    written = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return re.findall(r"""[^\s,\[\]"']+""", written.lower())


def attribute_texts(content: Content, kind: str, settings: Mapping[str, object]) -> dict[str, str]:
    """Ids and Python's numbers are checked here. Any other text is the widget's to read."""
    if kind not in manifests():
        raise unknown("widget", kind, manifests())
    require_metrics(kind, content)
    attributes = {**manifests()[kind].attributes, **common_attributes()}
    texts = {}
    for keyword, value in settings.items():
        name = keyword.replace("_", "-")
        if name not in attributes:
            raise unknown(f"{kind} attribute", name, attributes)
        written = _checked(name, attributes[name], _neutral(value), content)
        texts[name] = written if isinstance(written, str) else json.dumps(written, ensure_ascii=False)
    return texts


def _neutral(value: object) -> object:
    """A page may hand on what a macro wrote for the reader."""
    match value:
        case Numeral():
            return value.neutral
        case list() | tuple():
            return list(map(_neutral, value))
        case dict():
            return {name: _neutral(item) for name, item in value.items()}
    return value


def _checked(name: str, attribute: Attribute, value: object, content: Content) -> object:
    match attribute.type, value:
        case "choice", _ if attribute.source == "terms":
            if (field := field_id(str(value))) not in (fields := options_of(attribute, content)):
                raise unknown("field", value, fields)
            return field
        case (("choice" | "choices"), _):
            ids, options = ids_in(value), options_of(attribute, content)
            for id in ids:
                if id not in options:
                    what = attribute.source.removesuffix("s") or name
                    raise unknown(what, id, options, content.registry.ids_by_name)
            if attribute.type == "choice" and len(ids) != 1:
                raise Mistake(f"{name} takes one id, not {len(ids)}", f"Use one of: {', '.join(options)}.")
            return " ".join(ids)
        case _ if name == "lang" and value != "" and not standard_tag(str(value)):
            raise Mistake(
                f"{value!r} is no language's tag", f"Use one such as: {', '.join(content.languages)}."
            )
        case "labels", list() | tuple() as labels:
            return [str(label) for label in labels]
        case _, str():
            return value
        case "count", _:
            return whole_count(name, value)
        case (("whole" | "number"), _):
            _check_range(name, attribute, value)
    return value


def _check_range(name: str, attribute: Attribute, value: object) -> None:
    low, above, high = attribute.min, attribute.above, attribute.max
    number = float(value) if isinstance(value, Real) and not isinstance(value, bool) else float("nan")
    is_within = (low is None or number >= low) and (above is None or number > above)
    if not (is_within and high is not None and number <= high) or (attribute.type == "whole" and number % 1):
        kind = "whole number" if attribute.type == "whole" else "number"
        start = f"from {low}" if above is None else f"above {above}, up"
        raise Mistake(f"{name} cannot be {value!r}", f"Use a {kind} {start} to {high}.")
