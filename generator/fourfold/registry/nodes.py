"""YAML text -> nodes that know their line.

libyaml reads what it can, being many times as fast. The rest is left to ruamel, which knows YAML 1.2 and
says more about a slip.
"""

import re
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from fourfold.faults import Fault, FourfoldError

# The two differ on some uses of these: a tab or a rare line end, an anchor, and a tag.
_FOR_RUAMEL = (r"[\t\x85\u2028\u2029\ufeff]", r"&\S", r"!(?<=[\s\[{,]!)")

# YAML's own messages name a symptom. These are the usual causes, as they look in the text.
_SLIPS = [
    (r"^ *\t", "a tab in the indentation", "Indent with spaces."),
    (r"^( *|[^#]*:)\xa0", "a no-break space, as in text pasted from a web page", "Type the spaces again."),
    (r"^ *```", "a Markdown code fence", "Delete this line."),
    (r"^ *[a-z_]+:[^\s/]", "no space after the colon", "Add one."),
]
_YAML_MEND = (
    "Line up this line and the one above with their neighbours, and put text that holds ': ' "
    "or starts with a symbol in quotes."
)


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1


def is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.value.strip()


def composed(file: Path, content: str) -> Node:
    """Raises a `FourfoldError` if the file's content is not YAML."""
    try:
        root: Node | None = _from_libyaml(content) or YAML(typ="safe", pure=True).compose(content)
    except MarkedYAMLError as error:
        raise FourfoldError([_syntax_fault(file, content, error)]) from None
    except ReaderError as error:
        line = content.count("\n", 0, error.position) + 1
        raise FourfoldError([Fault(file, line, "a control character", "Delete it.")]) from None
    if root is None:
        raise FourfoldError([Fault(file, 1, "the file is empty", "Restore its content.")])
    return root


def _from_libyaml(content: str) -> Node | None:
    if not yaml.__with_libyaml__ or any(re.search(sign, content) for sign in _FOR_RUAMEL):
        return None
    try:
        root = yaml.compose(content, yaml.CBaseLoader)
    except yaml.YAMLError:
        return None
    return None if root is None else _as_ruamel(root)


def _as_ruamel(node: Any) -> Node:
    marks = node.start_mark, node.end_mark
    if isinstance(node, yaml.ScalarNode):
        return ScalarNode(node.tag, node.value, *marks, style=node.style)
    if isinstance(node, yaml.SequenceNode):
        return SequenceNode(node.tag, list(map(_as_ruamel, node.value)), *marks)
    return MappingNode(node.tag, [(_as_ruamel(key), _as_ruamel(item)) for key, item in node.value], *marks)


def _syntax_fault(file: Path, content: str, error: MarkedYAMLError) -> Fault:
    # An open quote or bracket is only noticed later, so point at where it began.
    unclosed = error.context_mark and "block" not in error.context
    line = (error.context_mark if unclosed else error.problem_mark).line + 1
    above = [
        (place, written) for place, written in enumerate(content.split("\n")[:line], 1) if written.strip()
    ]
    for place, written in above[-2:]:
        for pattern, cause, mend in _SLIPS:
            if re.match(pattern, written):
                return Fault(file, place, f"bad YAML: {cause}", mend)
    return Fault(file, line, f"bad YAML: {error.problem}", _YAML_MEND)
