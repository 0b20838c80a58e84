"""The generator's side of the quiz: the data that it needs, and the questions that end a chapter."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import PurePosixPath

from fourfold import packaged_files
from fourfold.faults import unknown
from fourfold.registry.model import Entry, Registry
from fourfold.registry.scenarios import SCENARIOS_FILE, load_scenarios

ROUND = 4


@cache
def topics() -> Mapping[str, list[str]]:
    """The skills of each topic."""
    entries = json.loads((packaged_files.BUNDLES / "topics.json").read_bytes())
    return {name: entry["skills"] for name, entry in entries.items()}


def quiz_data(registry: Registry) -> dict[str, object]:
    """`Practice` in `widgets/src/core/registry.js`. It has only the aliases that are asked about."""
    skills = {skill for each in topics().values() for skill in each}
    asked: list[Entry] = [metric for id, metric in registry.metrics.items() if f"name {id}" in skills]
    # A question on a name with two meanings would have two right answers.
    ambiguous = {entry.name.casefold() for entry in registry.ambiguous_names if len(entry.means) > 1}
    return {
        "scenarios": list(map(asdict, load_scenarios(registry.file.with_name(SCENARIOS_FILE)))),
        "aliases": {
            entry.id.lower(): [
                [alias.name, alias.fields[0]]
                for alias in entry.aliases
                if alias.fields[0] != "general"
                and not alias.name.isupper()
                and alias.name.casefold() not in {*ambiguous, entry.name.casefold()}
            ]
            for entry in [*registry.cells.values(), *asked]
        },
        "capitalised": [
            id
            for id, metric in registry.metrics.items()
            if metric.name.lower() not in [alias.name for alias in metric.aliases]
        ],
    }


def topic_names(written: str) -> list[str]:
    """Topics with spaces or commas between them, as in an attribute or a YAML list."""
    names = re.findall(r"""[^\s,\[\]"']+""", written.lower())
    for name in names:
        if name not in topics():
            raise unknown("quiz topic", name, topics())
    return names


def closing_questions(page: str, names: Sequence[str] | None, has_practice_page: bool) -> str:
    """The Jinja to add to a page: for a chapter that is named after a topic, or any page that names some."""
    path = PurePosixPath(page)
    if names is None and path.parent.name == "guide" and path.stem in topics():
        names = [path.stem]
    if not names:
        return ""
    practice = "../" * page.count("/") + "widgets/quiz.md"
    more = f"\nAnything that you miss comes back on the [practice page]({practice}).\n"
    quiz = f'{{{{ widget("quiz", topic="{" ".join(names)}", round={ROUND}) }}}}'
    return f"\n\n## Check yourself\n\n{quiz}\n{more if has_practice_page else ''}"
