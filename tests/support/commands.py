"""Runs the `fourfold` command, and reads what it wrote."""

from click.testing import CliRunner

from fourfold.cli import main
from fourfold.files import tree_of
from fourfold.output.manifest import MANIFEST
from fourfold.output.publishing import publish


def fourfold(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def put(folder, files):
    publish(folder, "site", files, edition=None)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def files_in(folder):
    return {path: file.read_bytes() for path, file in tree_of(folder).items() if path != MANIFEST}


def snapshot(folder):
    """All that is in a folder, with its hidden files and empty folders."""
    return {entry: entry.is_file() and entry.read_bytes() for entry in folder.rglob("*")}
