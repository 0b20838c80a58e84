"""The questions that end a chapter."""

import json
import re
from functools import cache
from pathlib import PurePosixPath

from fourfold import packaged_files
from fourfold.faults import Mistake, unknown

ROUND = 4


@cache
def topics() -> tuple[str, ...]:
    return tuple(json.loads((packaged_files.BUNDLES / "topics.json").read_bytes()))


def topic_names(written: str) -> list[str]:
    """Topics with spaces or commas between them, as in an attribute or a YAML list."""
    names = re.findall(r"""[^\s,\[\]"']+""", written.lower())
    for name in names:
        if name not in topics():
            raise unknown("quiz topic", name, topics())
    return names


def quiz_setting(source: str) -> tuple[int, str] | None:
    """The line and the value of `quiz:` in a page's front matter."""
    front_matter = re.match(r"---\s*\n(.*?\n)---", source, re.DOTALL)
    found = front_matter and re.search(r"^quiz:(.*(?:\n *- .*)*)", front_matter[0], re.MULTILINE)
    if not found:
        return None
    return source.count("\n", 0, found.start()) + 1, re.sub(r"#.*|\n *- ", " ", found[1]).strip()


def closing_questions(page: str, source: str, has_practice_page: bool) -> str:
    """The Jinja to add to a page: for a chapter that is named after a topic, or any page that asks."""
    path, setting = PurePosixPath(page), quiz_setting(source)
    if setting is None:
        names = [path.stem] if path.parent.name == "guide" and path.stem in topics() else []
    elif setting[1].lower() in ("false", "no"):
        names = []
    elif not (names := topic_names(setting[1])):
        raise Mistake("quiz has no topic", "Name one, or write 'quiz: false'.")
    if not names:
        return ""
    practice = "../" * page.count("/") + "widgets/quiz.md"
    more = f"\nAnything that you miss comes back on the [practice page]({practice}).\n"
    quiz = f'{{{{ widget("quiz", topic="{" ".join(names)}", round={ROUND}) }}}}'
    return f"\n\n## Check yourself\n\n{quiz}\n{more if has_practice_page else ''}"
