import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import pytest

from fourfold.edition import find_guide
from tests.support.commands import edit, files_in, fourfold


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


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("build", "site/metrics/hits.html"),
        ("build --out ../../public", "public/metrics/hits.html"),
        ("export markdown", "fourfold-markdown/docs/metrics/hits.md"),
        ("export widgets", "fourfold-widgets/fourfold.js"),
        ("export metrics", "metrics.json"),
        ("export metrics --out here.json", "docs/deep/here.json"),
    ],
)
def test_commands_find_the_edition_from_any_folder_in_it(tiny, monkeypatch, command, written):
    (tiny / "docs/deep").mkdir()
    monkeypatch.chdir(tiny / "docs/deep")
    assert fourfold(*command.split()).stderr == f"Using the edition in {tiny}.\n"
    assert b"Hits" in (tiny / written).read_bytes()


def test_check_finds_the_editions_faults_from_its_docs_folder(tiny, monkeypatch):
    edit(tiny / "docs/registry.yml", "TP / N", "TP / M")
    monkeypatch.chdir(tiny / "docs")
    result = fourfold("check")
    assert (result.exit_code, "registry.yml:5: hits.formula" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("plugins", "is_edition"),
    [
        ("plugins:\n  - fourfold  # ours", True),
        ("plugins:\r\n- 'fourfold': {}\r\n", True),
        ("plugins: [search, fourfold]", True),
        ("plugins:\n  search: {}\n\n  fourfold: {}", True),
        ("plugins: [fourfold-widgets]\nnav:\n  - fourfold: a.md\nextra:\n  fourfold: 1", False),
    ],
)
@pytest.mark.parametrize("name", ["mkdocs.yml", "mkdocs.yaml"])
def test_an_edition_with_another_docs_dir_is_known_by_its_plugin(
    tmp_path, monkeypatch, name, plugins, is_edition
):
    (tmp_path / name).write_text(f"docs_dir: pages\n{plugins}")
    monkeypatch.chdir(tmp_path)
    assert find_guide().is_edition == is_edition


def test_the_packaged_guide_is_announced_and_never_replaces_an_editions_site(
    tiny, tmp_path_factory, monkeypatch
):
    fourfold("build")
    good = files_in(tiny / "site")
    monkeypatch.chdir(tmp_path_factory.mktemp("outside"))
    result = fourfold("build", "--out", tiny / "site")
    assert "Using the guide that ships with Fourfold" in result.stderr
    assert "was made from an edition" in result.stderr
    assert files_in(tiny / "site") == good


@pytest.mark.parametrize("command", ["build", "export markdown"])
@pytest.mark.parametrize("out", ["docs/site", "shared/site"])
def test_the_guide_is_never_written_into_its_own_sources(tiny, command, out):
    (tiny / "shared").mkdir()
    (tiny / "docs/shared").symlink_to(tiny / "shared")
    assert "would become part of the guide itself" in fourfold(*command.split(), "--out", out).stderr
    assert not (tiny / out).exists()


@pytest.mark.parametrize(
    ("folder", "command", "message"),
    [
        ("docs", "build --out site", "Name a folder outside {tiny}/docs.\n"),
        ("docs", "build --out .", "Error: {tiny}/docs is not empty"),
        ("docs", "export widgets --out ..", "Error: {tiny} is not empty"),
        ("empty", "export markdown --out .", "'zensical build' in {tiny}/empty\n"),
        ("empty", "new .", "'fourfold serve' in {tiny}/empty\n"),
    ],
)
def test_no_folder_is_named_by_dots_alone(tiny, monkeypatch, folder, command, message):
    (tiny / folder).mkdir(exist_ok=True)
    monkeypatch.chdir(tiny / folder)
    assert message.format(tiny=tiny) in fourfold(*command.split()).output


@pytest.mark.parametrize("path", ["syllabus.pdf", "index.html"])
def test_mkdocs_itself_does_not_empty_a_site_that_holds_someones_work(tiny, path):
    command = [sys.executable, "-m", "mkdocs", "build"]
    for _ in range(2):
        subprocess.run(command, check=True, capture_output=True)
    (tiny / "site" / path).write_text("Week 1")
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"site/{path}" in done.stderr
    assert (tiny / "site" / path).read_text() == "Week 1"


def test_a_dirty_build_by_mkdocs_does_not_claim_other_peoples_files(tiny):
    fourfold("build")
    (tiny / "site/CNAME").write_text("example.org")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--dirty"], check=True, capture_output=True)
    assert fourfold("build").exit_code == 0
    assert (tiny / "site/CNAME").read_text() == "example.org"


def test_serve_names_the_option_for_a_taken_port_before_it_builds(tiny):
    edit(tiny / "docs/registry.yml", "TP / N", "TP / M")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = fourfold("serve", "--port", port)
    assert f"Cannot serve on port {port}: Address already in use. Name another with --port." in result.stderr


def test_serve_shows_drafts_follows_edits_and_outlives_a_fault(tiny):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = tiny / "log"
    (tiny / "docs/own.js").touch()
    (tiny / "docs/guide").mkdir()
    for name in ("unfinished", "private"):
        (tiny / f"docs/guide/{name}.md").write_text(f"# {name.title()}")
    edit(
        tiny / "mkdocs.yml", "nav:", "draft_docs: unfinished.md\nexclude_docs: private.md\nnav:\n  - guide/*"
    )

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
        assert home_shows("1. Unfinished")
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/guide/unfinished.html", timeout=5) as draft:
            assert b"mkdocs-draft-marker" in draft.read()
        edit(tiny / "docs/registry.yml", "TP / N", "TP / M")
        assert eventually(lambda: "unknown name 'M'" in log.read_text())
        assert home_shows("Hits are 0.250")
        reloads = log.read_text().count("Documentation built")
        (tiny / "docs/own.js").unlink()
        assert eventually(lambda: log.read_text().count("Documentation built") > reloads)
        assert home_shows("Hits are 0.250")
        edit(tiny / "docs/registry.yml", "TP / M", "2 * TP / N")
        assert home_shows("Hits are 0.500")
    finally:
        server.terminate()
        server.wait()
    assert "Traceback" not in log.read_text()
