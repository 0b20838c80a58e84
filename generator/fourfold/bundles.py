"""What `widgets/bundler` wrote: the scripts, the manifests and the widgets' English words."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import Any

from fourfold import packaged_files

SMALL_SCRIPT = "fourfold.js"
FULL_SCRIPT = "fourfold-all.js"


@dataclass(frozen=True, kw_only=True)
class Attribute:
    """`widgets/src/core/attributes.js` has the types."""

    type: str
    default: str = ""
    resets: Sequence[str] = ()
    options: Sequence[str] = ()
    source: str = ""
    """The part of the edition whose ids are the options."""
    min: float | None = None
    above: float | None = None
    max: float | None = None
    is_local: bool = False
    is_progress: bool = False


@dataclass(frozen=True, kw_only=True)
class Manifest:
    kind: str
    order: float
    attributes: Mapping[str, Attribute]
    holds: Sequence[str] = ()
    metrics: Sequence[str] = ()
    content: Sequence[str] = ()
    aliases: Sequence[str] = ()
    parts: Sequence[str] = ()
    """What a page may name in `only`."""

    @property
    def script(self) -> str:
        return f"fourfold-{self.kind}.js"


@dataclass(frozen=True)
class Bundle:
    name: str
    content: Sequence[str]
    aliases: Sequence[str]
    """Like `content`, as in the manifests of the widgets that it holds."""
    words: Sequence[str]

    @property
    def code(self) -> str:
        return (packaged_files.BUNDLES / self.name).read_text(encoding="utf-8")


@cache
def _catalogue() -> Any:
    return json.loads((packaged_files.BUNDLES / "catalogue.json").read_bytes())


def _attribute(fields: Mapping[str, Any]) -> Attribute:
    renamed = {"from": "source", "isLocal": "is_local", "isProgress": "is_progress"}
    return Attribute(**{renamed.get(name, name): value for name, value in fields.items()})


@cache
def manifests() -> Mapping[str, Manifest]:
    return frozendict(
        (
            kind,
            Manifest(**fields | {"attributes": {n: _attribute(a) for n, a in fields["attributes"].items()}}),
        )
        for kind, fields in _catalogue()["widgets"].items()
    )


@cache
def common_attributes() -> Mapping[str, Attribute]:
    """Those that every widget has, beside the ones in its manifest."""
    return frozendict((name, _attribute(fields)) for name, fields in _catalogue()["common"].items())


def limits_of(kind: str, name: str) -> tuple[float, float]:
    """The least and the most that a numeric attribute takes."""
    attribute = manifests()[kind].attributes[name]
    return -inf if attribute.min is None else attribute.min, inf if attribute.max is None else attribute.max


def lab_limits() -> Mapping[str, int]:
    """The most `classes`, `models` and different `texts` in a column that the lab takes."""
    return frozendict(_catalogue()["labLimits"])


@cache
def bundles() -> Mapping[str, Bundle]:
    return frozendict((name, Bundle(name, **fields)) for name, fields in _catalogue()["scripts"].items())


def short_key(key: str) -> str:
    """What the bundles call a message."""
    return str(_catalogue()["shortKeys"].get(key, key))


def short_keys() -> dict[str, str]:
    return dict(_catalogue()["shortKeys"])


def public_scripts() -> list[str]:
    """The self-contained scripts, which other people's pages load."""
    return [SMALL_SCRIPT, FULL_SCRIPT, *(manifest.script for manifest in manifests().values())]


def part_address(name: str) -> str:
    """Where one of the site's own parts is published, within `assets/`."""
    return f"parts-{_catalogue()['partsVersion']}/{name}.js"


def also_given(key: str) -> Sequence[str]:
    """The arguments that a translation of a message may use, though English does not."""
    return tuple(_catalogue()["alsoGiven"].get(key, ()))


def widget_words() -> Mapping[str, str]:
    return frozendict(_catalogue()["words"])
