import subprocess
import sys

import pytest
import yaml
from click.testing import CliRunner

from fourfold.cli import main
from tests.support.commands import edit


def export(out):
    return CliRunner().invoke(main, ["export", "markdown", "--out", str(out)])


def pages_in(site):
    return {file.relative_to(site) for file in site.rglob("*.html")}


@pytest.mark.parametrize("builder", ["mkdocs", "zensical"])
def test_the_export_builds_without_fourfold(builder, project, site, tmp_path):
    out = tmp_path / "plain"
    assert export(out).exit_code == 0
    assert "- fourfold" not in (out / "mkdocs.yml").read_text(encoding="utf-8")
    assert not (out / "docs/registry.yml").exists()

    done = subprocess.run([sys.executable, "-m", builder, "build", "--strict"], cwd=out, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert pages_in(out / "site") == pages_in(site)
    recall = (out / "site/metrics/recall.html").read_text(encoding="utf-8")
    for part in [
        "<mn>0.895</mn>",
        "<fourfold-calculator",
        "/calculator.js",
        "styles/fourfold.css",
        "site.js",
        "cells/tp.html",
    ]:
        assert part in recall
    assert (out / "site/assets/fourfold.js").read_bytes() == (site / "assets/fourfold.js").read_bytes()


@pytest.mark.parametrize("builder", ["mkdocs", "zensical"])
def test_widgets_and_search_work_from_disk_in_what_the_export_builds(builder, project, tmp_path, new_page):
    out = tmp_path / "plain"
    assert export(out).exit_code == 0
    subprocess.run([sys.executable, "-m", builder, "build"], cwd=out, check=True, capture_output=True)
    page = new_page(viewport={"width": 1280, "height": 800})
    page.goto((out / "site/metrics/recall.html").as_uri())
    assert "0.895" in page.locator("[data-metric=recall]").inner_text()
    page.locator(".md-search").first.click()
    page.locator("input:focus").press_sequentially("nomogram")
    page.locator("a[href*='guide/prevalence.html#']:visible").first.wait_for()


def test_zensical_stops_in_an_edition_and_names_the_export(tmp_path):
    CliRunner().invoke(main, ["new", str(tmp_path)])
    done = subprocess.run([sys.executable, "-m", "zensical", "build"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"Run 'fourfold export markdown'" in done.stderr) == (1, True)
    assert not (tmp_path / "site").exists()


def test_files_that_mkdocs_would_drop_reach_the_site_that_the_export_builds(tiny):
    (tiny / "docs/.nojekyll").touch()
    (tiny / "docs/templates").mkdir()
    (tiny / "docs/templates/report.docx").touch()
    edit(tiny / "mkdocs.yml", "plugins:", "exclude_docs: '!/templates/'\nplugins:")
    assert export("plain").exit_code == 0
    subprocess.run([sys.executable, "-m", "mkdocs", "build"], cwd="plain", check=True, capture_output=True)
    assert (tiny / "plain/site/.nojekyll").exists()
    assert (tiny / "plain/site/templates/report.docx").exists()


def test_an_editions_pages_and_theme_overrides_are_exported(project, tmp_path):
    (project / "docs/guide/extra.md").write_text('# Extra\n\n{{ value("recall", [1, 0, 3, 0]) }}\n')
    (project / "look").mkdir()
    (project / "look/main.html").write_text('{% extends "base.html" %}')
    config = project / "mkdocs.yml"
    config.write_text(config.read_text("utf-8").replace("theme:\n", "theme:\n  custom_dir: look\n"), "utf-8")
    out = tmp_path / "plain"
    assert export(out).exit_code == 0
    assert (out / "docs/guide/extra.md").read_text() == "# Extra\n\n0.250\n"
    assert (out / "overrides/main.html").exists()
    settings = (out / "mkdocs.yml").read_text(encoding="utf-8")
    assert "Extra: guide/extra.md" in settings
    assert "custom_dir: overrides" in settings


@pytest.mark.parametrize(
    ("out", "reason"), [(".", "is not empty"), ("docs/plain", "part of the guide itself")]
)
def test_the_export_never_writes_over_or_into_its_source(out, reason, project):
    before = (project / "mkdocs.yml").read_bytes()
    result = export(out)
    assert result.exit_code == 1
    assert reason in result.output
    assert (project / "mkdocs.yml").read_bytes() == before
    assert not (project / "docs/plain").exists()


def test_text_that_mkdocs_would_read_as_a_truth_value_stays_text(tiny):
    (tiny / "docs/languages").mkdir()
    (tiny / "docs/languages/no.yml").write_text("version: 1\nname: Norsk\n")
    (tiny / "docs/index.md").write_text("---\ntitle: 'Yes'\n---\n")
    edit(tiny / "mkdocs.yml", "site_name: Tiny", 'site_name: "On"\ntheme: {name: material, language: no}')
    assert export("plain").exit_code == 0
    settings = yaml.safe_load((tiny / "plain/mkdocs.yml").read_bytes())
    assert (settings["site_name"], settings["theme"]["language"]) == ("On", "no")
    assert settings["nav"][0] == {"Yes": "index.md"}
