"""Copies of Fourfold that pip installed, run away from the checkout and with no Node."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from fourfold import packaged_files


def _run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, (done.stdout + done.stderr)[-3000:]
    return done.stdout


def _pip(verb, *arguments):
    """Dependencies and the build backend are borrowed from the test environment."""
    _run(sys.executable, "-m", "pip", verb, "--no-deps", "--no-build-isolation", "--no-index", *arguments)


@dataclass
class Install:
    folder: Path

    @property
    def environment(self):
        inherited = {name: text for name, text in os.environ.items() if name != "FOURFOLD_SITE_URL"}
        path = os.pathsep.join(map(str, [self.folder / "bin", Path(sys.executable).parent]))
        return inherited | {"PATH": path, "PYTHONPATH": str(self.folder)}

    def run(self, script, cwd):
        """Runs shell commands, and fails at the first that fails."""
        return _run("/bin/sh", "-ec", script, cwd=cwd, env=self.environment)


def _install(source, folder):
    _pip("install", "--no-compile", "--target", folder / "installed", source)
    install = Install(folder / "installed")
    in_use = install.run("python -c 'from fourfold.packaged_files import ROOT; print(ROOT)'", folder)
    assert Path(in_use.strip()) == (install.folder / "fourfold/packaged").resolve()
    assert shutil.which("fourfold", path=install.environment["PATH"]) == str(install.folder / "bin/fourfold")
    assert shutil.which("node", path=install.environment["PATH"]) is None
    return install


def from_wheel(folder):
    _pip("wheel", "--wheel-dir", folder, packaged_files.ROOT)
    return _install(next(folder.glob("*.whl")), folder)


def from_git(folder):
    """Commits the working tree to a new repository, so that whatever .gitignore hides is missing."""
    repository = folder / "repository"
    git = ["git", f"--git-dir={repository}", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    _run("git", "init", "--bare", repository)
    for command in (["add", "--all"], ["commit", "--no-gpg-sign", "--message=Test"]):
        _run(*git, "--work-tree=.", *command, cwd=packaged_files.ROOT)
    return _install(f"git+{repository.as_uri()}", folder)


def code_blocks(page, anchor=None):
    """(language, title, code) for each sample in a page of the Teach section, or in one of its sections."""
    text = (packaged_files.DOCS / "teach" / page).read_text(encoding="utf-8")
    if anchor:
        text = text.split(f"{{#{anchor}}}\n")[1]
    # A heading inside a sample ends no section.
    found = re.findall(r'^(`{3,})(\w+)(?: title="(.*?)")?\n(.*?)^\1$|^## ', text, re.MULTILINE | re.DOTALL)
    within = takewhile(any, found) if anchor else filter(any, found)
    return [block[1:] for block in within]
