"""Writes results to a folder without ever removing a file that Fourfold did not put there."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

MANIFEST = ".fourfold"


class OutputError(Exception):
    """The place that was named for the output cannot take it."""


def files_in(folder: Path) -> dict[str, bytes]:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.name != MANIFEST
    }


def write_manifest(folder: Path, kind: str, paths: Iterable[str]) -> None:
    (folder / MANIFEST).write_text("\n".join([kind, *sorted(paths)]) + "\n", encoding="utf-8")


def earlier_output(folder: Path, kind: str) -> list[str]:
    """The files that an earlier run of this kind wrote. Refuses a folder that holds something else."""
    if folder.exists() and not folder.is_dir():
        raise OutputError(f"{folder} is a file. Name a folder.")
    if not folder.exists() or not any(folder.iterdir()):
        return []
    manifest = folder / MANIFEST
    lines = manifest.read_text(encoding="utf-8").splitlines() if manifest.is_file() else []
    if lines[:1] != [kind]:
        raise OutputError(
            f"{folder} is not empty and holds no {kind} from Fourfold. Name a new or empty folder."
        )
    return lines[1:]


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def publish(folder: Path, kind: str, files: Mapping[str, bytes]) -> None:
    """Replace an earlier output of the same kind. Files that someone else added stay."""
    earlier = earlier_output(folder, kind)
    folder.mkdir(parents=True, exist_ok=True)
    # Claim the folder first, so that a run that is cut short can be repeated.
    write_manifest(folder, kind, {*earlier, *files})
    write_files(folder, files)
    for path in set(earlier) - set(files):
        if (file := folder / path).resolve().is_relative_to(folder.resolve()):
            file.unlink(missing_ok=True)
            with suppress(OSError):
                file.parent.rmdir()
    write_manifest(folder, kind, files)
