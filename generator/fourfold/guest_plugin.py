"""The MkDocs plugin that puts widgets in someone else's site, without the guide."""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import Environment, StrictUndefined, TemplateError
from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import STX
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from fourfold.attributes import attribute_texts
from fourfold.bundles import manifests, public_scripts
from fourfold.content import Content, load_content
from fourfold.evaluation import resolve_registry
from fourfold.fallback import fallback
from fourfold.faults import FourfoldError, Mistake
from fourfold.pages.markup import element
from fourfold.scripts.linker import Linker
from fourfold.scripts.words_files import words_file_name, words_files

_FOLDER = "assets/fourfold"
_CALL = r"\{\{\s*(fourfold\s*\(.*?\))\s*\}\}"
# A widget follows the lang of any element around it.
_LANGUAGE = re.compile(r"""<[^<>]*\slang=["']?([\w-]+)""")
_AFTER_CODE_SPANS = 185


class _Calls(InlineProcessor):
    """Markdown itself finds the calls, so that code samples and every other {{ }} are left alone."""

    def __init__(self, md: Markdown, expand: Callable[[str], str]) -> None:
        super().__init__(_CALL, md)
        self._expand = expand

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return self.md.htmlStash.store(self._expand(m[1])), m.start(), m.end()


class _CallsExtension(Extension):
    """Other plugins keep several converters alive at once, and each has a stash of HTML of its own."""

    def __init__(self, expand: Callable[[str], str]) -> None:
        super().__init__()
        self._expand = expand

    def extendMarkdown(self, md: Markdown) -> None:
        md.inlinePatterns.register(_Calls(md, self._expand), "fourfold", _AFTER_CODE_SPANS)


def _with_scripts(html: str, page: Page, content: Content) -> str:
    """Puts each script that is not there yet before the first widget that needs it."""
    languages = sorted(set(filter(None, map(content.other_language, _LANGUAGE.findall(html)))))
    needs = {words_file_name(tag): r"\w+" for tag in languages}
    needs |= {manifest.script: kind for kind, manifest in manifests().items()}
    for name, kind in needs.items():
        script = element("script", {"src": get_relative_url(f"{_FOLDER}/{name}", page.url)})
        if script not in html and (first := re.search(rf"<div>\s*<fourfold-{kind}[\s>]", html)):
            html = f"{html[: first.start()]}{script}{html[first.start() :]}"
    return html


class GuestOptions(Config):  # type: ignore[no-untyped-call]
    registry = config_options.Optional(config_options.File(exists=True))


class GuestPlugin(BasePlugin[GuestOptions]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        try:
            self._content = load_content(resolve_registry(self.config.registry))
        except FourfoldError as error:
            raise PluginError(str(error)) from error
        # Material has a setting of its own for the page's lang.
        self._language = str(config.theme.get("language") or config.theme.locale)
        if self.config.registry:
            config.watch.append(self.config.registry)
        extensions: list[Any] = config.markdown_extensions
        extensions.append(_CallsExtension(self._expand))
        # mkdocs-macros runs Jinja over whole pages before Markdown sees them, so it must know the call too.
        macros: Any = config.plugins.get("macros")
        if macros:
            macros.register_macros({"fourfold": self._widget})

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        linker = Linker(self._content)
        scripts = {name: linker.script(name) for name in public_scripts()} | words_files(self._content)
        for name, code in scripts.items():
            files.append(File.generated(config, f"{_FOLDER}/{name}", content=code))

    @event_priority(100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._page = page

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return _with_scripts(html, page, self._content)

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """A template may add widgets that were written in other pages, as a blog's excerpts do."""
        return _with_scripts(output, page, self._content)

    def _widget(self, kind: str, **attributes: object) -> str:
        texts = attribute_texts(self._content, kind, attributes)
        tables = fallback(self._content, kind, {"lang": self._language} | texts).html()
        return str(element("div", {}, element(f"fourfold-{kind}", dict(texts), tables)))

    def _expand(self, call: str) -> str:
        try:
            if STX in call:
                raise Mistake("Markdown read a part of this call as code", r"Write each backtick as \x60.")
            expression = Environment(undefined=StrictUndefined).compile_expression(call)
            return str(expression(fourfold=self._widget))
        except (Mistake, TemplateError, TypeError) as error:
            raise PluginError(f"{self._page.file.src_uri}: {call}: {error}") from error
