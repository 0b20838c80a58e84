"""Pages are read to their end, from a server that counts every request."""

import pytest

from tests.support.weight import HEAVIEST_PAGE, MEDIAN_CHAPTER, files_of_page, median_chapter, weights_of


def test_chapters_keep_to_their_budgets(browser, server, site):
    weights = weights_of(browser, server, site, "guide")
    assert median_chapter(weights) <= MEDIAN_CHAPTER, weights
    assert max(weights.values()) <= HEAVIEST_PAGE, weights


def test_tool_pages_keep_to_their_budget(browser, server, site):
    weights = weights_of(browser, server, site, "widgets")
    assert max(weights.values()) <= HEAVIEST_PAGE, weights


@pytest.mark.parametrize(
    ("path", "parts"),
    [
        ("guide/columns.html", ["calculator", "closing-quiz", "shared", "topic-columns"]),
        ("widgets/compare.html", ["compare", "shared"]),
        ("bibliography.html", []),
    ],
)
def test_a_page_loads_its_own_widgets_once_and_nothing_of_the_search(browser, server, path, parts):
    files = files_of_page(browser, server, path)
    assert sorted(file.stem for file in files if file.parent.name.startswith("parts-")) == parts
    assert [file.name for file in files if "search" in file.name] == []


@pytest.mark.parametrize(
    ("kind", "asks"), [("calculator", True), ("groups", False), ("multiclass", False), ("rebuild", False)]
)
def test_only_a_script_that_shows_the_metrics_questions_has_them(site, kind, asks):
    script = (site / f"assets/fourfold-{kind}.js").read_text()
    assert ("what share was found?" in script) == asks
