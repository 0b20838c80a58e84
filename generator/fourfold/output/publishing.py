"""What commands write: a new folder, a folder that is kept up to date, or one file."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path

from fourfold.files import Tree, digest_of, tree_of
from fourfold.output import OutputError
from fourfold.output.manifest import MANIFEST, Kind, Manifest, read_manifest
from fourfold.output.origin import other_maker, way_to
from fourfold.output.ownership import survey
from fourfold.output.transaction import is_empty, transaction

_MOST_LISTED = 10


def create(folder: Path, files: Tree) -> None:
    """Fills a new or empty folder, which is then its owner's."""
    _require_folder(folder)
    with transaction(folder) as change:
        if not is_empty(folder):
            raise OutputError(f"{folder} is not empty. Name a new or empty folder.")
        change.apply(write=files)


def earlier_output(folder: Path, kind: Kind, *, edition: Path | None) -> Manifest:
    """What an earlier run of this kind wrote. Refuses a folder that holds something else.

    `edition` is the folder of the one that is to be written, or None for the packaged guide.
    """
    _require_folder(folder)
    if is_empty(folder):
        return Manifest(kind)
    earlier = read_manifest(folder)
    if not earlier or earlier.kind != kind:
        raise OutputError(
            f"{folder} is not empty and holds no {kind} from Fourfold. Name a new or empty folder."
        )
    if earlier.from_edition and not edition:
        raise OutputError(
            f"{folder} was made from an edition, and the packaged guide would take its place. "
            "Run this command in that edition, or name a new folder."
        )
    if maker := other_maker(folder, earlier, edition):
        raise OutputError(
            f"{folder} was made from the edition in {maker}, and this guide would take its place. "
            "Run this command in that edition, or name a new folder."
        )
    return earlier


def publish(folder: Path, kind: Kind, files: Tree, *, edition: Path | None) -> Path | None:
    """Replaces an earlier output of the same kind. Files that someone else added stay.

    The first release kept no digests, so what is replaced of its output is copied to the folder returned.
    """
    _require_folder(folder)
    wanted = {path: digest_of(data) for path, data in files.items()}
    with transaction(folder) as change:
        earlier = earlier_output(folder, kind, edition=edition)
        found = survey(folder, earlier, wanted)
        if found.obstacles:
            raise _refusal(folder, found.obstacles)
        copies = _place_for_copies(folder) if found.unproven else None
        if copies:
            change.keep_copies(found.unproven, copies)
        digests = {path: [digest] for path, digest in wanted.items()}
        done = Manifest(kind, edition is not None, digests, way_to_edition=way_to(edition, folder))
        # This goes in first, so that if the run is killed, the next knows both the old files and the new.
        midway = {
            path: [each[path] for each in (found.ours, wanted) if path in each]
            for path in found.ours | wanted
        }
        changed = {
            path: data
            for path, data in files.items()
            if path not in earlier.files or found.ours.get(path) != wanted[path]
        }
        change.apply(
            first={MANIFEST: bytes(replace(done, files=midway))},
            remove=[path for path in found.ours if path not in wanted],
            write=changed | {MANIFEST: bytes(done)},
        )
    return copies


def require_nothing_to_lose(site: Path) -> None:
    """MkDocs empties a site of all but the hidden entries at its top, whoever wrote the rest."""
    if earlier := read_manifest(site):
        doomed = [path for path in tree_of(site) if not path.startswith(".")]
        lost = survey(site, earlier, dict.fromkeys(doomed, "")).obstacles
        if lost := {path: reason for path, reason in lost.items() if not path.startswith(".")}:
            raise _refusal(site, lost, "--site-dir")


def modification_times(folder: Path) -> dict[str, int]:
    return {path: file.stat().st_mtime_ns for path, file in tree_of(folder).items()}


def adopt(site: Path, times_before: Mapping[str, int], edition: Path) -> None:
    """Records as Fourfold's the files that MkDocs has written in a site since those times were taken."""
    times, earlier = modification_times(site), read_manifest(site) or Manifest("site")
    kept = {path: digests for path, digests in earlier.files.items() if path in times}
    written = {path: [digest_of(site / path)] for path in times if times[path] != times_before.get(path)}
    if written:
        manifest = Manifest("site", True, kept | written, earlier.listed_at, way_to(edition, site))
        with transaction(site) as change:
            change.apply(write={MANIFEST: bytes(manifest)})


def replace_file(file: Path, content: bytes, *, keeps_copy: bool) -> Path | None:
    """Gives the folder that has the copy of the old file, if one was asked for."""
    file = file.resolve()
    with transaction(file.parent) as change:
        copies = _place_for_copies(file) if keeps_copy else None
        if copies:
            change.keep_copies([file.name], copies)
        change.apply(write={file.name: content})
    return copies


def _require_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise OutputError(f"{folder} is a file. Name a folder.")


def _refusal(folder: Path, obstacles: dict[str, str], option: str = "--out") -> OutputError:
    lines = [f"  {folder / path} {reason}" for path, reason in sorted(obstacles.items())]
    if len(lines) > _MOST_LISTED:
        lines[_MOST_LISTED:] = [f"  and {len(lines) - _MOST_LISTED} more"]
    mend = f"Move these away, delete them if you do not need them, or name a new folder with {option}."
    return OutputError("\n".join(["Nothing was written, because work would be lost:", *lines, mend]))


def _place_for_copies(output: Path) -> Path:
    output = output.resolve()
    places = (output.with_name(f"{output.stem}-before-upgrade{f'-{n}' * (n > 1)}") for n in count(1))
    return next(place for place in places if not place.exists())
