"""Runs MkDocs for the commands, and turns what it complains of into faults."""

import logging
import os
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
lazy from mkdocs.commands.build import build
lazy from mkdocs.commands.serve import serve

from fourfold.faults import Fault, FourfoldError, read_text
lazy from fourfold.plugin import GuidePlugin

_HOST = "127.0.0.1"

# The theme's notices about its own future are for us, not for those who run our commands.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")


def read_config(file: Path, site_dir: str | None = None) -> MkDocsConfig:
    with _faults_from_mkdocs(file):
        return load_config(str(file), site_dir=site_dir)


def build_site(file: Path, scratch: Path) -> list[str]:
    """Builds in a folder that MkDocs may empty. Gives the notes for the author, which are not faults."""
    return build_from(read_config(file, str(scratch)))


def build_from(config: MkDocsConfig) -> list[str]:
    with _faults_from_mkdocs(Path(config.config_file_path), Path(config.docs_dir)):
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
    plugin = config.plugins.get("fourfold")
    return plugin.notes if isinstance(plugin, GuidePlugin) else []


def serve_site(file: Path, port: int) -> None:
    # MkDocs would find this out only after a whole build.
    try:
        socket.create_server((_HOST, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise OSError(f"Cannot serve on port {port}: {reason}. Name another with --port.") from None
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    read_config(file)
    serve(str(file), dev_addr=f"{_HOST}:{port}", livereload=True)


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def _faults_from_mkdocs(config: Path, docs: Path | None = None) -> Iterator[None]:
    complaints = _Complaints()
    logger = logging.getLogger("mkdocs")
    logger.addHandler(complaints)
    try:
        yield
    except MkDocsException as error:
        if isinstance(ours := error.__context__ and error.__context__.__cause__, FourfoldError):
            raise ours from None
        complaints.messages = complaints.messages or [error.message]
    finally:
        logger.removeHandler(complaints)
    if complaints.messages:
        raise FourfoldError(_located(message, config, docs) for message in complaints.messages)


def _located(message: str, config: Path, docs: Path | None) -> Fault:
    """MkDocs names no line, so look for the link or setting that its message quotes."""
    problem = " ".join(message.split()).rstrip(".")
    quoted = re.findall(r"'([^']+)'", problem)
    file, mend = config, "Mend or remove that entry."
    if docs and problem.startswith("Doc file") and (docs / quoted[0]).exists():
        file, mend = docs / quoted.pop(0), "Mend or remove the link."
    if stated := re.search(r"line (\d+)", problem):
        return Fault(file, int(stated[1]), problem, mend)
    before, found, _ = read_text(file).partition(quoted[0]) if quoted else ("", "", "")
    return Fault(file, before.count("\n") + 1 if found else 1, problem, mend)
