"""A run that fails leaves the last good output, and one that is killed can be repeated."""

import errno
import os
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from fourfold.output import OutputError
from tests.support.commands import edit, files_in, fourfold, put, snapshot

OLD = {"same": b"0", "changed": b"1", "gone/page": b"2", "swap": b"3"}
NEW = {"same": b"0", "changed": b"4", "added/page": b"5", "swap/page": b"6"}


def run_with_little_room(command, room):
    """The kernel cuts a write short at this many bytes and then fails it, as it does on a full disk."""
    return subprocess.run(
        [sys.executable, "-B", "-m", "fourfold", *command.split()],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("command", ["export markdown", "export widgets", "export metrics", "new a/b"])
def test_a_command_with_no_room_changes_nothing_and_can_be_repeated(tiny, command):
    for _ in ["first output"] if command.startswith("new") else ["first output", "over an earlier one"]:
        edit(tiny / "docs/registry.yml", "Hits", "Hits again")
        before = snapshot(tiny)
        done = run_with_little_room(command, 300)
        assert (done.returncode, "File too large. Nothing was changed." in done.stderr) == (1, True)
        assert snapshot(tiny) == before
        assert fourfold(*command.split()).exit_code == 0


def test_a_build_with_no_room_leaves_the_last_good_site(tiny):
    fourfold("build")
    edit(tiny / "docs/registry.yml", "Hits", "Finds")
    before = snapshot(tiny)
    done = run_with_little_room("build", 50_000)
    assert (done.returncode, "There is no room to build in" in done.stderr) == (1, True)
    assert snapshot(tiny) == before
    assert fourfold("build").exit_code == 0


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("call", ["replace", "mkdir"])
def test_a_failure_at_any_step_is_undone(tmp_path, monkeypatch, call, error):
    put(tmp_path, OLD)
    before, real = snapshot(tmp_path), getattr(os, call)
    for step in count():
        calls = count()

        def failing(*arguments, calls=calls, step=step):
            if next(calls) == step:
                raise error
            real(*arguments)

        monkeypatch.setattr(os, call, failing)
        try:
            put(tmp_path, NEW)
            break
        except OutputError, KeyboardInterrupt:
            assert snapshot(tmp_path) == before
    assert step == {"replace": 7, "mkdir": 3}[call]
    assert files_in(tmp_path) == NEW


KILLED = f"""
import itertools, os, pathlib, sys
from fourfold.output.publishing import publish
moves = itertools.count()
sys.addaudithook(lambda event, _: event == "os.rename" and next(moves) == int(sys.argv[2]) and os._exit(9))
publish(pathlib.Path(sys.argv[1]), "site", {NEW}, edition=None)
"""


@pytest.mark.parametrize("step", range(7))
def test_the_run_after_one_that_was_killed_mends_the_output(tmp_path, step):
    put(tmp_path, OLD)
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(step)]).returncode == 9
    put(tmp_path, {"changed": b"7"})
    assert files_in(tmp_path) == {"changed": b"7"}


def test_runs_at_the_same_time_take_turns(tmp_path):
    versions = [{str(name): bytes([version]) for name in range(version, 60)} for version in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(put, [tmp_path] * 8, versions))
    assert files_in(tmp_path) in versions
