"""The short texts of an edition's content, each with the key under which a language file has it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fourfold.registry.model import GENERAL
from fourfold.registry.terms import Terms, field_id, terms_by_field
from fourfold.words.phrase import original_of

if TYPE_CHECKING:
    from fourfold.content import Content

type Rephrase = Callable[[str, str], str]
"""Takes a key and the edition's text, and gives the text to use."""


def content_texts(content: Content) -> dict[str, str]:
    texts: dict[str, str] = {}
    rephrased(content, texts.setdefault)
    return texts


def rephrased(content: Content, rephrase: Rephrase) -> Content:
    """The same content, with each of its short texts put through `rephrase`."""

    def walk(value: Any, key: str, fields: tuple[str, ...]) -> Any:
        """Goes into a list by place, and into a record by those of the fields that it has."""
        if isinstance(value, str):
            return value and rephrase(key, value)
        if isinstance(value, list | tuple):
            return tuple(walk(item, f"{key}.{place}", fields) for place, item in enumerate(value))
        record = value if isinstance(value, Mapping) else vars(value)
        changed = {name: walk(record[name], f"{key}.{name}", fields) for name in fields if name in record}
        return {**value, **changed} if isinstance(value, Mapping) else replace(value, **changed)

    def one[T](record: T, key: str, *fields: str) -> T:
        return walk(record, key, fields)  # type: ignore[no-any-return]

    def each[T](records: Mapping[str, T], section: str, *fields: str) -> Mapping[str, T]:
        # The cells alone have ids in capitals.
        keyed = {id: f"{section}.{id.lower() if section == 'cells' else id}" for id in records}
        return frozendict({id: one(record, keyed[id], *fields) for id, record in records.items()})

    def listed[T](ids: tuple[str, ...], records: tuple[T, ...], section: str, *fields: str) -> tuple[T, ...]:
        return tuple(each(dict(zip(ids, records, strict=True)), section, *fields).values())

    def field_name(field: str) -> str:
        return rephrase(f"fields.{field_id(original_of(field))}", field)

    def in_field(id: str, terms: Terms) -> Terms:
        return replace(
            terms,
            title=terms.title if id == GENERAL else field_name(terms.title),
            names=each(terms.names, f"terms.{id}"),
            abbreviations=each(terms.abbreviations, f"abbreviations.{id}"),
        )

    def audit_groups() -> Iterator[tuple[str, Any]]:
        for place, (name, counts) in enumerate(samples.audit.groups.items()):
            yield rephrase(f"sampleAudit.groups.{place}.name", name), counts

    registry, stories, samples = content.registry, content.stories, content.samples
    told = ("setting", "unit", "classes", "verdicts", "stakes")
    return replace(
        content,
        registry=replace(
            registry,
            cells=each(registry.cells, "cells", "name", "plural"),
            metrics=each(registry.metrics, "metrics", "name", "symbol", "question"),
            summaries=each(registry.summaries, "summaries", "name", "question"),
            presets=each(registry.presets, "presets", "name", "labels", "unit", "point"),
            field_names={field: field_name(field) for field in registry.alias_fields},
            terms={id: in_field(id, terms) for id, terms in terms_by_field(registry).items()},
        ),
        stories=replace(
            stories,
            scenarios=listed(stories.scenario_ids, stories.scenarios, "scenarios", *told),
            sortings=listed(stories.sorting_ids, stories.sortings, "sortings", *told),
            tables=each(stories.tables, "tables", *told),
            plain=one(stories.plain, "plainScenario", *told),
        ),
        challenges=each(content.challenges, "challenges", "name", "goal", "lesson"),
        samples=replace(
            samples,
            scores=each(samples.scores, "samples", "name"),
            splits=each(samples.splits, "splits", "name", "note", "labels", "groups"),
            classes=one(samples.classes, "sampleMatrix", "labels"),
            table=one(samples.table, "sampleTable", "name"),
            cases=one(samples.cases, "sampleCases", "setting", "labels"),
            risks=one(samples.risks, "sampleRisks", "setting", "labels"),
            audit=replace(
                one(samples.audit, "sampleAudit", "setting", "labels"), groups=dict(audit_groups())
            ),
        ),
    )
