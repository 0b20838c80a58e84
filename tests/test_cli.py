import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import pytest
from click.testing import CliRunner

from fourfold.cli import main
from fourfold.output import files_in


def fourfold(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """The least that a project can be, which builds in a moment."""
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text(
        "site_name: Tiny\nuse_directory_urls: false\nplugins:\n  - fourfold\n"
        "nav:\n  - index.md\n  - metrics/*\n"
    )
    (tmp_path / "docs/registry.yml").write_text(
        "version: 1\nmetrics:\n  hits:\n    name: Hits\n    formula: TP / N\n    explanation: Found.\n"
    )
    (tmp_path / "docs/index.md").write_text('# Home\n\nHits are {{ value("hits", [1, 1, 1, 1]) }}.\n')
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_new_copy_builds_the_same_site_as_the_packaged_guide(tmp_path, monkeypatch, site):
    assert fourfold("new", str(tmp_path / "mine")).exit_code == 0
    monkeypatch.chdir(tmp_path / "mine")
    assert fourfold("build").exit_code == 0
    assert files_in(tmp_path / "mine/site") == files_in(site)


def test_mkdocs_builds_the_guide_strictly_and_fourfold_may_follow(project):
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert fourfold("build").exit_code == 0


@pytest.mark.parametrize("command", [["new"], ["build", "--out"]])
def test_a_folder_that_holds_other_files_is_refused(tiny, command):
    before = files_in(tiny)
    result = fourfold(*command, "docs")
    assert (result.exit_code, "not empty" in result.output) == (1, True)
    assert files_in(tiny) == before


def test_a_rebuild_removes_its_old_pages_and_keeps_files_that_others_added(tiny):
    (tiny / "docs/old.md").write_text("# Old")
    fourfold("build")
    assert (tiny / "site/old.html").exists()
    (tiny / "site/CNAME").write_text("example.org")
    (tiny / "docs/old.md").unlink()
    fourfold("build")
    assert not (tiny / "site/old.html").exists()
    assert (tiny / "site/CNAME").read_text() == "example.org"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("docs/registry.yml", "TP / N", "TP / M", "docs/registry.yml:5: hits.formula: unknown name 'M'"),
        (
            "docs/registry.yml",
            "Found.",
            "Found.\n    references: x",
            "docs/registry.yml:7: hits: unknown citation",
        ),
        ("docs/index.md", '"hits"', '"hit"', "docs/index.md:3: unknown metric 'hit'. Did you mean 'hits'?"),
        ("docs/index.md", "Hits are", "[Gone](gone.md)", "docs/index.md:3: "),
        ("mkdocs.yml", "index.md", "gone.md", "mkdocs.yml:6: "),
        ("mkdocs.yml", "urls: false", "urls: false: no", "mkdocs.yml:2: "),
        ("mkdocs.yml", "urls: false", "urls: true", "mkdocs.yml:2: "),
    ],
)
@pytest.mark.parametrize("command", ["build", "check"])
def test_a_fault_is_placed_and_leaves_the_last_good_site(tiny, command, file, old, new, message):
    assert fourfold("build").exit_code == 0
    good = files_in(tiny / "site")
    edit(tiny / file, old, new)
    result = fourfold(command)
    assert result.exit_code == 1
    assert message in result.output
    assert files_in(tiny / "site") == good


def test_a_fault_under_mkdocs_itself_shows_no_traceback_and_leaves_the_site(tiny):
    fourfold("build")
    good = files_in(tiny / "site")
    edit(tiny / "docs/registry.yml", "TP / N", "TP / M")
    done = subprocess.run([sys.executable, "-m", "mkdocs", "build"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "registry.yml:5" in done.stderr
    assert "Traceback" not in done.stderr
    assert files_in(tiny / "site") == good


def test_serve_follows_edits_and_outlives_a_fault(tiny):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = tiny / "log"

    def eventually(holds):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with suppress(OSError):
                if holds():
                    return True
            time.sleep(0.2)
        return False

    def home_shows(text):
        return eventually(
            lambda: text in urllib.request.urlopen(f"http://127.0.0.1:{port}/", timeout=5).read().decode()
        )

    with log.open("w") as stream:
        server = subprocess.Popen(
            [sys.executable, "-m", "fourfold", "serve", "--port", str(port)], stderr=stream
        )
    try:
        assert home_shows("Hits are 0.250")
        edit(tiny / "docs/registry.yml", "TP / N", "TP / M")
        assert eventually(lambda: "unknown name 'M'" in log.read_text())
        assert home_shows("Hits are 0.250")
        edit(tiny / "docs/registry.yml", "TP / M", "2 * TP / N")
        assert home_shows("Hits are 0.500")
    finally:
        server.terminate()
        server.wait()
    assert "Traceback" not in log.read_text()
