"""The guide as a plain MkDocs project, which Zensical builds too."""

import io
import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from fourfold.faults import Fault, FourfoldError, read_text
from fourfold.files import Data, Tree, tree_of
from fourfold.pages.listings import Listing
from fourfold.pages.navigation import expand_navigation
from fourfold.pages.project import Project
from fourfold.pages.site import render_site
from fourfold.pages.sources import is_backup, patterns_to_keep
from fourfold.pages.theme import with_head_script, with_page_script, with_sheets
from fourfold.site_language import THEME_LANGUAGES, theme_language, translate_toggles
from fourfold.words.locales import ENGLISH, nearest_tag

_PLUGIN = "fourfold"


def markdown_project(
    config: Path, project: Project, site_url: str | None, theme_folders: Sequence[str], repo_url: str | None
) -> Tree:
    """Every file of the project. Settings keep their comments and tags, such as !ENV."""
    site = render_site(project, site_url, theme_folders, repo_url)
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    settings = yaml.load(read_text(config))
    if "INHERIT" in settings:
        raise FourfoldError(
            [Fault(config, 1, "an export cannot follow INHERIT", "Copy those settings into this file.")]
        )

    _drop_plugin(settings.get("plugins", []))
    # The export has only what is published, so the edition's patterns could only drop generated files.
    for key in ("docs_dir", "exclude_docs", "draft_docs"):
        settings.pop(key, None)
    if patterns := patterns_to_keep(site.files):
        settings["exclude_docs"] = patterns
    settings["extra_css"] = with_sheets(settings.get("extra_css") or [], project.assets)
    settings["extra_javascript"] = with_page_script(settings.get("extra_javascript") or [])
    extra = settings["extra"] = settings.get("extra") or {}
    extra["polyfills"] = with_head_script(extra.get("polyfills") or [])
    if settings.get("nav"):
        settings["nav"] = _labelled(
            expand_navigation(settings["nav"], site, project.content.setting_label), site.listings
        )
    theme = settings.get("theme")
    overrides: dict[str, Data] = {}
    if isinstance(theme, dict):
        # Zensical's name for the look that our styles extend. MkDocs ignores it.
        theme.setdefault("variant", "classic")
        if "custom_dir" in theme:
            overrides |= tree_of(config.parent / theme["custom_dir"])
        translate_toggles(theme.get("palette"), project.content)
        if "language" in theme:
            overrides |= _settle_language(theme, project.content.language, theme_folders)
        if overrides or "custom_dir" in theme:
            theme["custom_dir"] = "overrides"

    text = io.BytesIO()
    yaml.dump(settings, text)
    return {
        "mkdocs.yml": text.getvalue(),
        **{f"docs/{path}": content for path, content in site.files.items()},
        **{f"overrides/{path}": content for path, content in overrides.items() if not is_backup(path)},
    }


def _settle_language(theme: dict[str, Any], tag: str, theme_folders: Sequence[str]) -> dict[str, bytes]:
    """Sets a language that the theme has, and gives the file that it needs for one that it lacks."""
    theme["language"] = theme_language(str(theme["language"]), theme_folders)
    if tag == ENGLISH or nearest_tag(tag, [theme["language"]]) or nearest_tag(theme["language"], [tag]):
        return {}
    theme["language"] = _kept_as_text(tag)
    # The theme takes from English each word that this does not give.
    macro = '{% macro t(key) %}{{ "TAG" if key == "language" else "" }}{% endmacro %}\n'
    return {f"{THEME_LANGUAGES}/{tag}.html": macro.replace("TAG", tag).encode()}


def _labelled(item: Any, listings: Mapping[str, Listing]) -> Any:
    """Without the plugin, the navigation would show each page's full title."""
    match item:
        case str() if item in listings and listings[item].title:
            return {_kept_as_text(escape(listings[item].label, quote=False)): item}
        case list():
            return [_labelled(each, listings) for each in item]
        case dict():
            return {
                _kept_as_text(label): each if isinstance(each, str) else _labelled(each, listings)
                for label, each in item.items()
            }
    return item


def _kept_as_text(value: object) -> object:
    """ruamel writes YAML 1.2, and MkDocs reads 1.1, where these are no texts unless they have quotes."""
    if isinstance(value, str) and re.fullmatch(r"yes|no|on|off|[\d:]+", value, re.IGNORECASE):
        return DoubleQuotedScalarString(value)
    return value


def _drop_plugin(plugins: Any) -> None:
    """MkDocs takes a mapping of plugins, or a list of names and one-entry mappings."""
    if isinstance(plugins, dict):
        plugins.pop(_PLUGIN, None)
        return
    for plugin in list(plugins):
        if plugin == _PLUGIN or (isinstance(plugin, dict) and _PLUGIN in plugin):
            plugins.remove(plugin)
