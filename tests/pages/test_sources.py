"""What an edition adds to `docs/`, drops from it or changes in it."""

import re
import shutil
import tracemalloc

import pytest
from playwright.sync_api import expect

from fourfold import FourfoldError
from fourfold.pages.navigation import expand_navigation
from fourfold.pages.project import load_project
from fourfold.pages.site import render_site
from fourfold.pages.stock import PRESET_COUNTS
from tests.support.commands import edit, files_in, fourfold


def add(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def rendered(edition):
    return render_site(load_project(edition / "docs"))


def test_downloads_a_hosts_hidden_files_and_linked_folders_are_published(tiny):
    public = [".nojekyll", ".well-known/security.txt", "files/.htaccess", "environment.yml"]
    private = [".env", ".git/config", "files/.DS_Store"]
    add(tiny / "docs", dict.fromkeys(public + private, "x"))
    add(tiny, {"shared/notes.pdf": "x", "shared/page.md": "# Shared"})
    (tiny / "docs/shared").symlink_to("../shared")
    assert fourfold("build").exit_code == 0
    built = files_in(tiny / "site").keys()
    assert built >= {*public, "shared/notes.pdf", "shared/page.html"}
    assert built.isdisjoint([*private, "registry.yml"])


def outputs(edition):
    for command in ("build", "export markdown"):
        result = fourfold(*command.split())
        assert result.exit_code == 0, result.output
    return files_in(edition / "site"), files_in(edition / "fourfold-markdown")


@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
def test_what_a_setting_leaves_out_is_as_good_as_deleted(tiny, setting):
    edit(tiny / "mkdocs.yml", "  - metrics/*\n", "  - metrics/*\n  - guide/*\n")
    # The default theme writes the time of the build into the home page.
    edit(tiny / "mkdocs.yml", "plugins:", "theme: material\nplugins:")
    add(tiny / "docs", {"index.md": '{{ chapter("f1", "F1") }}', "guide/rows.md": "# Rows"})
    expected = outputs(tiny)
    assert b"1. Rows" in expected[0]["index.html"]
    for folder in ("site", "fourfold-markdown"):
        shutil.rmtree(tiny / folder)
    left_out = {
        "guide/f1.md": "# Secret",
        "metrics/hits.md": "# In place of a generated page",
        "private/solutions.md": "{{ unfinished",
        "private/.htaccess": "x",
        "private/words.yml": "words:",
        "templates/page.md": "{{ unfinished",
    }
    add(tiny / "docs", left_out)
    (tiny / "docs/private/link").symlink_to("gone")
    patterns = "".join(f"  {each}\n" for each in ["guide/*", "!rows.md", "metrics/", "private/", "*.yml"])
    edit(tiny / "mkdocs.yml", "plugins:", f"{setting}: |\n{patterns}plugins:")
    assert outputs(tiny) == expected
    assert fourfold("export", "words").exit_code == 0


@pytest.mark.parametrize("setting", ["exclude_docs", "draft_docs"])
@pytest.mark.parametrize("link", ["[Answers](answers.md)", '{{ url("answers.html") }}'])
def test_a_link_to_a_page_that_is_left_out_is_a_fault(tiny, setting, link):
    add(tiny / "docs", {"index.md": link, "answers.md": "# Answers"})
    edit(tiny / "mkdocs.yml", "plugins:", f"{setting}: answers.md\nplugins:")
    assert "docs/index.md:1: " in fourfold("check").stderr


def test_editors_backups_are_passed_over(tiny):
    backups = ["a.md~", "#a.md#", "registry.yml.bak", "A.BAK", "a.md.orig", "a.swp", "b/~$a.docx", "~$a.md"]
    wanted = ["a.swf", "bak.txt", "a~b.txt", "c#.txt", "a.orig.png"]
    add(tiny / "docs", dict.fromkeys(backups + wanted, "x"))
    add(tiny / "look", {"main.html~": "x"})
    edit(tiny / "mkdocs.yml", "plugins:", "theme: {name: material, custom_dir: look}\nplugins:")
    site, export = outputs(tiny)
    for paths in (set(site), {path.partition("/")[2] for path in export}):
        assert paths & {*backups, *wanted, "main.html~"} == set(wanted)


@pytest.mark.parametrize(("target", "problem"), [("gone", "nowhere"), ("..", "to a folder that holds it")])
def test_a_link_that_cannot_be_followed_is_a_fault(tiny, target, problem):
    (tiny / "docs/link").symlink_to(target)
    assert f"docs/link:1: this link leads {problem}" in fourfold("check").stderr


@pytest.mark.parametrize(
    ("command", "copies"), [("build --out out", 1), ("export markdown --out out", 1), ("check", 0)]
)
def test_a_large_file_is_never_held_in_memory(tiny, command, copies):
    with (tiny / "docs/video.mp4").open("wb") as video:
        video.truncate(100_000_000)
    tracemalloc.start()
    try:
        assert fourfold(*command.split()).exit_code == 0
        assert tracemalloc.get_traced_memory()[1] < 80_000_000
    finally:
        tracemalloc.stop()
    assert [file.stat().st_size for file in (tiny / "out").rglob("video.mp4")] == [100_000_000] * copies


def test_chapters_with_one_file_name_are_two_chapters(tiny):
    links = "".join(f'{{{{ chapter("{name}", "x") }}}}' for name in ["f1", "week2/f1", "only", "week2/only"])
    add(tiny / "docs/guide", {"f1.md": "# One", "week2/f1.md": "# Two", "week2/only.md": "# Three"})
    add(tiny / "docs", {"index.md": links})
    site = rendered(tiny)
    assert expand_navigation(["guide/*"], site) == [
        {"1. One": "guide/f1.md"},
        {"2. Two": "guide/week2/f1.md"},
        {"3. Three": "guide/week2/only.md"},
    ]
    assert site.files["index.md"].decode() == "".join(
        f'<a href="guide/{name}.html">x</a>' for name in ["f1", "week2/f1", "week2/only", "week2/only"]
    )


@pytest.mark.parametrize(
    ("page", "title"),
    [
        ('{% set m = [1, 1, 1, 1] %}\n# Only {{ percent("hits", m) }} {#top}\n', "Only 25%"),
        ("Underlined\n==========\n\n```python\n# A comment\n```\n", "Underlined"),
        ('```python title="a.py"\n# A comment\n```\n\n<!--\n# Old\n-->\n\n# Real #\n', "Real"),
        ('<div markdown>\n\n# *Why* {{ metric("hits") }} & `a<b`\n\n</div>\n', "Why Hits &amp; a&lt;b"),
        ("No heading.\n", "one"),
    ],
)
def test_a_chapters_title_is_its_heading_as_a_reader_sees_it(tiny, page, title):
    add(tiny / "docs/guide", {"one.md": page, "a.md": "# A\n\n{{ chapters.one.title }}"})
    site = rendered(tiny)
    assert expand_navigation(["guide/*"], site)[1] == {f"2. {title}": "guide/one.md"}
    assert (
        site.files["guide/a.md"].decode().replace("&#38;", "&amp;").replace("&#60;", "&lt;").endswith(title)
    )


def test_a_dropped_chapter_of_fourfolds_leaves_its_links_as_text(tiny):
    add(tiny / "docs", {"index.md": '{{ chapter("f1", "F1") }} {{ page_link("reference/map", "map") }}'})
    assert rendered(tiny).files["index.md"] == b"F1 map"


def test_a_link_may_lead_to_a_file_of_the_theme(tiny):
    add(tiny, {"docs/index.md": '{{ url("sitemap.xml") }} {{ url("logo.png") }}', "look/logo.png": ""})
    edit(tiny / "mkdocs.yml", "plugins:", "theme: {name: material, custom_dir: look}\nplugins:")
    assert [fourfold(*command).exit_code for command in (["check"], ["export", "markdown"])] == [0, 0]


def test_citations_without_the_bibliography_are_faults_at_their_lines(project):
    (project / "docs/bibliography.md").unlink()
    add(project / "docs", {"extra.md": '# Extra\n\n{{ cite("finley1884") }}'})
    with pytest.raises(FourfoldError) as error:
        rendered(project)
    assert "extra.md:3: the site has no 'bibliography.html' to link to. Add docs/bibliography.md" in str(
        error.value
    )
    assert str(error.value).count("registry.yml") == 1


def test_a_widgets_page_that_is_deleted_is_a_fault_wherever_it_is_named(project):
    (project / "docs/widgets/threshold.md").unlink()
    add(project / "docs", {"extra.md": "# Extra\n\n[Thresholds](widgets/threshold.md)"})
    result = fourfold("check")
    assert result.exit_code == 1
    assert "docs/extra.md:3: " in result.stderr
    assert re.search(r"mkdocs.yml:\d+: .*'widgets/threshold.md'", result.stderr)


def test_links_to_a_dropped_page_of_a_widget_open_the_widget_alone(tiny, new_page):
    add(tiny / "docs", {"index.md": '{{ widget_link("calculator", "Try", tp=1, fp=1, fn=1, tn=5) }}'})
    edit(tiny / "mkdocs.yml", "plugins:", "theme: {name: material, font: false}\nplugins:")
    assert fourfold("build").exit_code == 0
    page = new_page()
    page.goto((tiny / "site/index.html").as_uri())
    page.get_by_role("link", name="Try").click()
    expect(page.locator("[data-metric=hits]")).to_contain_text("0.125")


def test_a_changed_preset_lists_the_pages_that_argue_from_it(project, registry):
    assert {id: preset.counts for id, preset in registry.presets.items()} == PRESET_COUNTS
    edit(project / "docs/registry.yml", "{tp: 45, fp: 8, fn: 2, tn: 45}", "{tp: 18, fp: 30, fn: 6, tn: 946}")
    names = "ending f1 likelihood-ratios trust which-metric"
    pages = ", ".join(f"guide/{name}.md" for name in names.split())
    assert fourfold("check").stdout == (
        f"These pages were written for other counts of 'cancer', so reread them: {pages}.\nNo faults.\n"
    )
