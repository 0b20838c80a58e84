"""The `fourfold` command."""

import atexit
import errno
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
lazy from mkdocs.config.defaults import MkDocsConfig

from fourfold import packaged_files
from fourfold.attributes import lacking_metrics
from fourfold.bundles import manifests
from fourfold.content import Content, load_content
from fourfold.edition import Guide, find_guide
from fourfold.exports.metrics import write_definitions
from fourfold.exports.widgets import widget_files
from fourfold.exports.words import language_yaml, words_yaml
from fourfold.faults import FourfoldError, shown_path
from fourfold.files import tree_of
from fourfold.output import OutputError
from fourfold.output.publishing import create, earlier_output, publish
from fourfold.pages.sources import Selection, read_sources
from fourfold.registry.load import REGISTRY_FILE, load_registry
from fourfold.words.locales import standard_tag
lazy from fourfold import engine
lazy from fourfold.exports.markdown import markdown_project
lazy from fourfold.pages.project import load_project
lazy from fourfold.site_language import language_of

_PATH = click.Path(path_type=Path)


def _as_shown(_context: click.Context, _parameter: click.Parameter, path: Path) -> Path:
    """Many messages repeat a path that was typed, so it gets its clear form as it comes in."""
    return shown_path(path)


def _as_tag(_context: click.Context, _parameter: click.Parameter, written: str | None) -> str | None:
    if written is not None and not standard_tag(written):
        raise click.BadParameter(f"'{written}' is not a language's tag. Write one such as fr or pt-BR.")
    return written and standard_tag(written)


class _Commands(click.Group):
    """Shows what the user can mend as a message, never as a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FourfoldError as error:
            click.echo(error, err=True)
            count = len(error.faults)
            raise click.ClickException(f"{count} fault{'s' * (count > 1)}. Nothing was written.") from None
        except (OutputError, OSError) as error:
            raise click.ClickException(str(error)) from None


def _out_option[F: Callable[..., Any]](what: str, name: str) -> Callable[[F], F]:
    """A path that is typed starts from the working folder, and the default from the edition's."""
    return click.option(
        "--out",
        type=_PATH,
        default=lambda: find_guide().home / name,
        callback=_as_shown,
        help=f"The {what} to write.  [default: {name}, beside the edition's mkdocs.yml]",
    )


def _announced_guide() -> Guide:
    guide = find_guide()
    click.echo(f"Using {guide}.", err=True)
    return guide


@contextmanager
def _scratch() -> Iterator[Path]:
    """A folder to build in, whose disk may be another than the output's."""
    with TemporaryDirectory() as folder:
        try:
            yield Path(folder)
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                raise
            raise OutputError(
                f"There is no room to build in {Path(folder).parent}: {error.strerror}. Nothing was changed. "
                "Free some space there, or set TMPDIR to another folder."
            ) from None


def _selection(config: MkDocsConfig) -> Selection:
    return Selection(config.exclude_docs, config.draft_docs)


def _content(config: MkDocsConfig) -> Content:
    docs = Path(config.docs_dir)
    read_sources(docs, _selection(config))  # It finds the data files that are in the wrong folder.
    return load_content(docs / REGISTRY_FILE, language_of(config))


def _require_outside_sources(out: Path, config: MkDocsConfig) -> None:
    """A copy of the whole guide inside the guide would be copied again by each later run."""
    sources = read_sources(Path(config.docs_dir), _selection(config))
    for folder in (*sources.folders, *map(Path, config.theme.dirs)):
        if out.resolve().is_relative_to(folder.resolve()):
            raise OutputError(
                f"{out} would become part of the guide itself. Name a folder outside {shown_path(folder)}."
            )


def _tell_of(copies: Path | None) -> None:
    if copies:
        click.echo(
            "The earlier output had no record that would show an edit, so what was replaced is kept in "
            f"{shown_path(copies)}. Delete that folder if you had changed nothing."
        )


@click.group(cls=_Commands)
@click.version_option(package_name="fourfold")
def main() -> None:
    """Build and preview a guide to the confusion matrix.

    In any folder of an edition, commands use that edition. Elsewhere they use the guide that ships in the
    package.
    """
    # A command makes millions of small objects and few cycles, so frequent collections are wasted.
    # So is the one that Python makes as it exits.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Preview the site, and reload it as pages and the registry change."""
    engine.serve_site(_announced_guide().config, port)


@main.command()
@_out_option("folder", "site")
def build(out: Path) -> None:
    """Write the static site."""
    guide = _announced_guide()
    # A wrong folder is refused before the wait for a build.
    earlier_output(out, "site", edition=guide.edition)
    with _scratch() as scratch:
        config = engine.read_config(guide.config, str(scratch))
        _require_outside_sources(out, config)
        for note in engine.build_from(config):
            click.echo(note)
        _tell_of(publish(out, "site", tree_of(scratch), edition=guide.edition))
    click.echo(f"Built the site. Open {out / 'index.html'}")


@main.command()
def check() -> None:
    """List every fault in the registry and the pages."""
    with _scratch() as scratch:
        for note in engine.build_site(_announced_guide().config, scratch):
            click.echo(note)
    click.echo("No faults.")


@main.command()
@click.argument("folder", type=_PATH, callback=_as_shown)
def new(folder: Path) -> None:
    """Make an editable copy of the guide in FOLDER."""
    settings = {file.name: file for file in (packaged_files.CONFIG, packaged_files.ZENSICAL_STOP)}
    create(folder, settings | {f"docs/{path}": file for path, file in tree_of(packaged_files.DOCS).items()})
    click.echo(f"Copied the guide. To preview it, run 'fourfold serve' in {folder}")


@main.group()
def export() -> None:
    """Write parts of the guide for use elsewhere."""


@export.command("widgets")
@_out_option("folder", "fourfold-widgets")
def export_widgets(out: Path) -> None:
    """Write the scripts and a self-contained page for each widget."""
    guide = _announced_guide()
    config = engine.read_config(guide.config)
    content = _content(config)
    _tell_of(publish(out, "widgets", widget_files(content, config.site_url), edition=guide.edition))
    for kind in manifests():
        if lacking := lacking_metrics(kind, content):
            click.echo(
                f"There is no {kind}.html, because that widget needs {', '.join(lacking)} in the registry."
            )
    click.echo(f"Wrote the widgets. Open {out / 'calculator.html'}")


@export.command("metrics")
@_out_option("file", "metrics.json")
def export_metrics(out: Path) -> None:
    """Write every metric's definition, with LaTeX, as JSON."""
    config = engine.read_config(_announced_guide().config)
    file = out / "metrics.json" if out.is_dir() else out
    _tell_of(write_definitions(file, load_registry(Path(config.docs_dir, REGISTRY_FILE))))
    click.echo(f"Wrote {file}")


@export.command("words")
@click.option(
    "--lang", metavar="TAG", callback=_as_tag, help="Print a language file to edit, such as fr or pt-BR."
)
@click.option("--missing", is_flag=True, help="Print only what that language lacks.")
def export_words(lang: str | None, missing: bool) -> None:
    """Print every message that a reader sees, with its key."""
    content = _content(engine.read_config(_announced_guide().config))
    if lang or missing:
        printed = language_yaml(content, lang or content.language, only_missing=missing)
    else:
        printed = words_yaml(content.words)
    # As bytes, so that a file that this is sent to is UTF-8 on any system.
    click.echo(printed.encode(), nl=False)


@export.command("markdown")
@_out_option("folder", "fourfold-markdown")
def export_markdown(out: Path) -> None:
    """Write a project that MkDocs or Zensical builds without Fourfold."""
    guide = _announced_guide()
    config = engine.read_config(guide.config)
    _require_outside_sources(out, config)
    project = load_project(Path(config.docs_dir), _selection(config), language_of(config))
    files = markdown_project(guide.config, project, config.site_url, config.theme.dirs, config.repo_url)
    _tell_of(publish(out, "markdown", files, edition=guide.edition))
    click.echo(f"Wrote the project. To build it, run 'mkdocs build' or 'zensical build' in {out}")
