"""Python values as JavaScript source. It is ASCII and holds no "<", so any page can take it inline."""

import json
import re
from collections.abc import Mapping

_IDENTIFIER = re.compile(r"[A-Za-z]\w*", re.ASCII)


class Code(str):
    """JavaScript source, where any other string is data."""


def literal(value: object) -> str:
    """An entry whose value is None is left out."""
    if isinstance(value, str):
        return value if isinstance(value, Code) else _string(value)
    if isinstance(value, list | tuple):
        return f"[{','.join(map(literal, value))}]"
    if isinstance(value, Mapping):
        entries = [f"{_key(key)}:{literal(item)}" for key, item in value.items() if item is not None]
        return f"{{{','.join(entries)}}}"
    return json.dumps(value)


def _string(text: str) -> str:
    return json.dumps(text).replace("<", r"\u003c")


def _key(key: str) -> str:
    return key if _IDENTIFIER.fullmatch(key) else _string(key)
