"""Takes out of the theme's style sheets and script what nothing in a built site can use.

The theme ships the styles of every feature that it has. This goes by the class names and attributes that
the site holds, so a page that starts to use a feature gets its styles back.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import reduce
from hashlib import sha256
from itertools import chain, pairwise
from pathlib import Path

import tinycss2
from tinycss2.ast import AtRule, IdentToken, Node, QualifiedRule, SquareBracketsBlock

from fourfold.theme_features import idle_names, without_idle_cargo

_THEME_SHEETS = "assets/stylesheets/*.*.min.css"
_THEME_SCRIPTS = "assets/javascripts/*.js"
_THEME_BUNDLE = "assets/javascripts/bundle.*.min.js"
_CLASSES = re.compile(r"""(?:class|CLASS)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""")
_DATA = re.compile(r"""(d(?:ata-[\w-]+|ir(?<!\wdir)))\s*=\s*["']?([\w-]+)""")
_INLINE_SCRIPT = re.compile(r"<script[^>]*>(.*?)</script>", re.DOTALL)
_WORD = re.compile(r"[\w-]+")
_ICON = re.compile(r"""(--[\w-]+):url\("data:(?:[^"\\]|\\.)*"\);?""")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)")


def prune_theme(site: Path, scripts: Iterable[Path]) -> None:
    """`scripts` are those, besides the theme's, that may give classes to a page's elements."""
    pages = {page: _read(page) for page in site.rglob("*.html")}
    sheets = {sheet: _read(sheet) for sheet in site.rglob("*.css")}
    usage = Usage(pages.values(), map(_read, scripts), map(_read, site.glob(_THEME_SCRIPTS)))
    renamed = {}
    for sheet in list(site.glob(_THEME_SHEETS)):
        css = usage.pruned(sheets[sheet], [text for other, text in sheets.items() if other != sheet])
        renamed[sheet.name] = _rewrite(sheet, css)
    for bundle in list(site.glob(_THEME_BUNDLE)):
        # The source map would no longer fit.
        bundle.with_suffix(".js.map").unlink(missing_ok=True)
        renamed[bundle.name] = _rewrite(
            bundle, usage.lightened(_read(bundle).split("//# sourceMappingURL")[0])
        )
    for page, text in pages.items():
        if (updated := reduce(lambda text, names: text.replace(*names), renamed.items(), text)) != text:
            page.write_bytes(updated.encode(errors="surrogateescape"))


def _rewrite(file: Path, text: str) -> str:
    """Gives the file's new name, since a host may tell browsers to keep the theme's files for ever."""
    content = text.encode()
    name = f"{file.name.partition('.')[0]}.{sha256(content).hexdigest()[:8]}.min{file.suffix}"
    file.rename(file.with_name(name)).write_bytes(content)
    return name


class Usage:
    """The names that a site's pages and scripts hold."""

    def __init__(
        self, pages: Collection[str], scripts: Iterable[str], theme_scripts: Iterable[str] = ()
    ) -> None:
        # Most tags recur, as those of the navigation do on every page, and each needs only one reading.
        markup = "<".join(dict.fromkeys(chain.from_iterable(page.split("<") for page in pages)))
        pieces = {
            *scripts,
            *_CLASSES.findall(markup),
            *chain.from_iterable(map(_INLINE_SCRIPT.findall, pages)),
        }
        self._text = markup + "".join(pieces)
        self._variables: set[str] = set(_VARIABLE.findall(markup))
        self._data: set[tuple[str, str]] = set(_DATA.findall(markup))
        self._words = {word for piece in pieces for word in _WORD.findall(piece)}
        idle = idle_names(markup)
        self._words |= {
            word for script in theme_scripts for word in _WORD.findall(script) if not word.startswith(idle)
        }
        # A script may finish a name as it runs, as in `tabbed-control--${side}`.
        self._beginnings = tuple(word for word in self._words if re.fullmatch(r"\w.*(--|__)", word))

    def pruned(self, css: str, other_sheets: Iterable[str]) -> str:
        kept = "".join(_kept_rules(tinycss2.parse_stylesheet(css, skip_comments=True), self._may_match))
        variables = self._variables.union(self._words, *map(_VARIABLE.findall, [kept, *other_sheets]))
        return _ICON.sub(lambda icon: icon[0] if icon[1] in variables else "", kept)

    def lightened(self, theme_script: str) -> str:
        return without_idle_cargo(theme_script, self._text)

    def _may_match(self, selector: list[Node]) -> bool:
        return all(
            name in self._words or name.startswith(self._beginnings) for name in _classes(selector)
        ) and all((name, value) in self._data or value in self._words for name, value in _data(selector))


def _read(file: Path) -> str:
    """A teacher's own file may be in any encoding, and has to come back byte for byte."""
    return file.read_bytes().decode(errors="surrogateescape")


def _kept_rules(rules: Iterable[Node], may_match: Callable[[list[Node]], bool]) -> Iterator[str]:
    for rule in rules:
        if isinstance(rule, QualifiedRule):
            selectors = list(filter(may_match, _selectors(rule.prelude)))
            if selectors:
                yield f"{','.join(map(tinycss2.serialize, selectors))}{{{tinycss2.serialize(rule.content)}}}"
        elif isinstance(rule, AtRule) and rule.lower_at_keyword in ("media", "supports"):
            if inner := "".join(_kept_rules(tinycss2.parse_rule_list(rule.content), may_match)):
                yield f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}"
        else:
            yield rule.serialize()


def _selectors(prelude: Iterable[Node]) -> list[list[Node]]:
    selectors: list[list[Node]] = [[]]
    for token in prelude:
        if token == ",":
            selectors.append([])
        else:
            selectors[-1].append(token)
    return selectors


def _classes(selector: list[Node]) -> list[str]:
    """Those that it must match. One inside :not() or :is() is not among them."""
    return [name.value for dot, name in pairwise(selector) if dot == "." and isinstance(name, IdentToken)]


def _data(selector: list[Node]) -> list[tuple[str, str]]:
    """The data and `dir` attributes that it must match, each with its value."""
    tests = [
        tinycss2.serialize(token.content) for token in selector if isinstance(token, SquareBracketsBlock)
    ]
    return [pair for test in tests for pair in _DATA.findall(test)]
