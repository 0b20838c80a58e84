"""Checks what a page gives to a figure, since a template would draw nonsense from it without a word."""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any

from fourfold.attributes import ids_in
from fourfold.faults import Mistake, unknown
from fourfold.formula.tree import CELLS
from fourfold.registry.model import Registry

ARGUMENTS = {
    "annotated": ("preset", "stories"),
    "cells": ("id",),
    "chooser": ("steps",),
    "costs": ("matrices", "prices"),
    "crowd": ("preset", "labels", "unit"),
    "emblem": ("id",),
    "gaps": ("preset", "gaps", "caption"),
    "luck": ("rate", "sizes"),
    "map": (),
    "matrix": ("preset",),
    "means": ("preset",),
    "mirrored": ("matrices", "labels", "metrics"),
    "odds": ("preset", "against"),
    "reading": ("preset", "metrics"),
    "scores": ("matrices", "metrics", "caption"),
    "summary": ("id",),
    "tree": ("preset",),
}

# A bar of a larger sample would be too thin to draw.
_LARGEST_SAMPLE = 10_000
_MOST_SCORES = 20

type _Test = Callable[[Any], bool]


def _number(low: float, high: float = inf) -> _Test:
    return lambda value: type(value) in (int, float) and low <= value <= high and value != inf


def _list_of(test: _Test, length: int | None = None) -> _Test:
    return lambda value: (
        isinstance(value, list | tuple | range)
        and (len(value) == length if length else len(value) > 0)
        and all(map(test, value))
    )


def _titled(test: _Test) -> _Test:
    return lambda value: isinstance(value, Mapping) and len(value) > 0 and all(map(test, value.values()))


def _is_text(value: object) -> bool:
    return isinstance(value, str | int | float)


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_look_up(each: object) -> bool:
    match each:
        case str() | (str(), Mapping()):
            return True
    return False


def _is_exit(way_out: object) -> bool:
    match way_out:
        case (_, [*metrics], _, _):
            return all(map(_is_look_up, metrics))
    return False


def _is_step(step: object) -> bool:
    match step:
        case {"question": _, "exits": [*exits], **rest} if rest.keys() <= {"onward"}:
            return all(map(_is_exit, exits))
    return False


# Each argument's test, what it takes, and the mend.
_FORMS: Mapping[str, tuple[_Test, str, str]] = {
    "against": (lambda value: _number(0)(value) and value > 0, "a number above 0", "For 1 to 99, write 99."),
    "caption": (_is_text, "text", "Put it in quotes."),
    "gaps": (
        _titled(_titled(_is_text)),
        "named formulas for each metric",
        'Write it as {"informedness": {"Ill": "recall", "Healthy": "fpr"}}.',
    ),
    "id": (_is_text, "the id of a metric or a cell", "Put it in quotes."),
    "labels": (_list_of(_is_text, 2), "two class names", 'Write them as ["Ill", "Healthy"].'),
    "light": (_is_text, "the id of a metric or a cell", "Put it in quotes."),
    "matrices": (_titled(bool), "a title for each matrix", 'Write it as {"Our test": "cancer"}.'),
    "metrics": (lambda value: bool(ids_in(value)), "one metric or more", 'Write them as ["recall", "f1"].'),
    "preset": (_is_text, "a preset's id", "Add these counts to the registry, and name them here."),
    "prices": (
        _titled(_list_of(_number(0), 2)),
        "a title for each pair of costs, which are 0 or more",
        'Write it as {"Screening": (10, 1)}.',
    ),
    "rate": (_number(0, 1), "a number from 0 to 1", "For 80%, write 0.8."),
    "scores": (
        lambda value: (
            _list_of(_list_of(_is_count), 2)(value) and len(value[0]) == len(value[1]) <= _MOST_SCORES
        ),
        f"how many positives, then negatives, have each of up to {_MOST_SCORES} scores",
        "Write it as [[1, 4, 5], [6, 3, 1]].",
    ),
    "sizes": (
        _list_of(lambda size: type(size) is int and 1 <= size <= _LARGEST_SAMPLE),
        f"a list of whole numbers from 1 to {_LARGEST_SAMPLE:,}",
        "Write it as [10, 100].",
    ),
    "steps": (
        _list_of(_is_step),
        "a list of steps",
        "Give each a question, its exits as (answer, metric ids, advice, reason), and perhaps onward.",
    ),
    "stories": (
        lambda value: _titled(_is_text)(value) and value.keys() >= set(CELLS),
        "a phrase for each of TP, FN, FP and TN",
        'Write it as {"TP": "Ill, and found", …}.',
    ),
    "threshold": (lambda value: _is_count(value) and value > 0, "a whole score from 1 up", "Write it as 3."),
    "title": (_is_text, "text", "Put it in quotes."),
    "unchecked": (_list_of(_is_count, 2), "two counts", "Write those predicted positive first: [166, 140]."),
    "unit": (_is_text, "text", "Put it in quotes."),
}


def check_form(keyword: str, value: object) -> None:
    test, takes, mend = _FORMS[keyword]
    if not test(value):
        raise Mistake(f"{keyword}= takes {takes}", mend)


def figure_arguments(name: str, given: Mapping[str, Any], registry: Registry) -> dict[str, Any]:
    """The arguments as the template takes them. Metrics may be written as a widget takes them."""
    if name not in ARGUMENTS:
        raise unknown("figure", name, ARGUMENTS)
    for keyword, value in given.items():
        if keyword not in ARGUMENTS[name]:
            raise unknown(f"{name} argument", keyword, ARGUMENTS[name])
        check_form(keyword, value)
    for keyword in ARGUMENTS[name]:
        if keyword not in given:
            raise Mistake(f"this figure needs {keyword}=", "Add it to the call.")
    arguments = dict(given) | ({"metrics": ids_in(given["metrics"])} if "metrics" in given else {})
    _check_ids(name, arguments, registry)
    return arguments


def _check_ids(name: str, arguments: Mapping[str, Any], registry: Registry) -> None:
    if name == "cells":
        registry.require_metric_or_cell(arguments["id"])
    if name == "summary" and arguments["id"] not in registry.summaries:
        raise unknown("summary", arguments["id"], registry.summaries, registry.ids_by_name)
    for id in (*arguments.get("metrics", ()), *arguments.get("gaps", ())):
        metric = registry.metric(id)
        if name == "reading" and not metric.denominator:
            raise Mistake(f"{id} is not a ratio of cells", "Name one that is, such as recall.")
