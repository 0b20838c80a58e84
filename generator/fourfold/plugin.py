"""The MkDocs plugin that builds a Fourfold guide."""

import logging
from html import escape
from pathlib import Path

from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from fourfold.faults import FourfoldError
from fourfold.files import Data
from fourfold.output import OutputError
from fourfold.output.publishing import adopt, modification_times, require_nothing_to_lose
from fourfold.pages import theme
from fourfold.pages.cards import card_path
from fourfold.pages.head import Head
from fourfold.pages.language_notes import language_notes
from fourfold.pages.navigation import expand_navigation
from fourfold.pages.project import load_project
from fourfold.pages.search_text import searchable
from fourfold.pages.site import render_site
from fourfold.pages.sources import Selection, is_backup
from fourfold.pages.stock import pages_to_reread
from fourfold.pruning import prune_theme
from fourfold.site_language import language_of, theme_language, translate_toggles, with_language
from fourfold.theme_markup import without_indents, without_repository_facts
lazy from fourfold.pages.cards.card import card

log = logging.getLogger("mkdocs.plugins.fourfold")


class GuideOptions(Config):  # type: ignore[no-untyped-call]
    """The plugin takes no options."""


class GuidePlugin(BasePlugin[GuideOptions]):  # type: ignore[no-untyped-call]
    _has_built = False
    _is_dirty = False
    _shows_drafts = False
    _site_before: tuple[Path, dict[str, int]] | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this event, MkDocs keeps the same plugin, and so the last good files, between reloads."""
        self._has_built = False
        self._is_dirty = dirty
        self._shows_drafts = command == "serve"
        self._site_before = None

    @property
    def notes(self) -> list[str]:
        return [*pages_to_reread(self._project), *language_notes(self._project.content, self._language)]

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        """Render here, because MkDocs empties the last good site right after this event."""
        if config.use_directory_urls:
            raise PluginError("Fourfold links to pages by file name, so 'use_directory_urls' must be false")
        selection = Selection(config.exclude_docs, None if self._shows_drafts else config.draft_docs)
        self._language = language_of(config)
        try:
            project = load_project(Path(config.docs_dir), selection, self._language)
            site = render_site(project, config.site_url, config.theme.dirs, config.repo_url)
            self._site, self._project = site, project
        except FourfoldError as error:
            if not self._has_built:
                raise PluginError(str(error)) from error
            # After a failed reload the preview server would answer nothing until the next good one.
            log.error("%s\nThe preview shows the last good site.", error)
        self._has_built = True
        for note in self.notes:
            log.info(note)
        if "language" in config.theme:
            config.theme["language"] = theme_language(self._language, config.theme.dirs)
        translate_toggles(config.theme.get("palette"), self._project.content)
        config.extra_css = theme.with_sheets(config.extra_css, self._project.assets)
        config.extra_javascript = theme.with_page_script(config.extra_javascript)
        config.extra["polyfills"] = theme.with_head_script(config.extra.get("polyfills", []))
        if config.nav:
            config.nav = expand_navigation(config.nav, self._site, self._project.content.setting_label)
        return config

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        try:
            if not self._is_dirty:
                require_nothing_to_lose(Path(config.site_dir))
        except OutputError as error:
            raise PluginError(str(error)) from error

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        self._edition = Path(config.config_file_path).parent
        self._site_before = Path(config.site_dir), modification_times(Path(config.site_dir))
        # The last good site may name a file that has been deleted since.
        ours = {
            path: data for path, data in self._site.files.items() if isinstance(data, bytes) or data.exists()
        }
        # No tag can point to a picture until the site has an address.
        if config.site_url:
            for path, listing in self._site.listings.items():
                if card_path(path) not in ours:
                    ours[card_path(path)] = card(listing, config.site_name)
        themes = [
            file
            for file in files
            if file.src_dir != config.docs_dir and file.src_uri not in ours and not is_backup(file.src_uri)
        ]
        return Files([*(self._file(config, path, data) for path, data in ours.items()), *themes])

    def _file(self, config: MkDocsConfig, path: str, data: Data) -> File:
        """Pages already link to each of these, so MkDocs is not left to choose among them again."""
        inclusion = InclusionLevel.INCLUDED
        if path in self._project.pages and config.draft_docs and config.draft_docs.match_file(path):
            inclusion = InclusionLevel.DRAFT
        elif config.not_in_nav and config.not_in_nav.match_file(path):
            inclusion = InclusionLevel.NOT_IN_NAV
        if isinstance(data, bytes):
            return File.generated(config, path, content=data, inclusion=inclusion)
        return File.generated(config, path, abs_src_path=str(data), inclusion=inclusion)

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        """The navigation and the header show `title`, so it is the short one until the page is written."""
        if listing := self._site.listings.get(page.file.src_uri):
            # The theme writes both as HTML.
            if listing.title:
                page.meta["title"] = escape(listing.label, quote=False)
            if listing.description:
                page.meta["description"] = escape(listing.description)

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return searchable(html)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if listing := self._site.listings.get(page.file.src_uri):
            head = Head(config.site_name, config.site_description or "", config.site_url or "")
            output = head.completed(output, page.file.src_uri, listing)
        return without_indents(without_repository_facts(with_language(output, self._project.content)))

    def on_post_template(self, output_content: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return without_repository_facts(with_language(output_content, self._project.content))

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        # A dirty build keeps pages of the last one, which name its style sheet.
        if not self._is_dirty:
            own = [
                site / path for path in (*self._project.assets, theme.SEARCH_SCRIPT) if path.endswith("js")
            ]
            prune_theme(site, filter(Path.exists, own))

    def on_shutdown(self) -> None:
        """Marks what MkDocs wrote, so that `fourfold build` may follow. Other plugins write until now."""
        if self._site_before:
            adopt(*self._site_before, self._edition)
