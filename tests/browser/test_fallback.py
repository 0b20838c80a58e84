"""What a widget leaves where scripts do not run."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from playwright.sync_api import expect

import fourfold
from tests.support.guests import HOSTILE_LABELS, KINDS, copied, loaded, markup, sample_state

DIALECTS = [
    {},
    {"terms": "medicine", "layout": "truth-columns", "format": "percent"},
    {"lang": "de-AT", "terms": "machine-learning", "format": "percent"},
    {"lang": "zh"},
]


def tables_in(html):
    return [
        [[cell.text for cell in row(["th", "td"])] for row in table("tr")]
        for table in BeautifulSoup(html, "html.parser")("table")
    ]


def from_markdown(text):
    return MarkdownIt("commonmark").enable("table").render(text)


def python_tables(shown):
    return tables_in(shown._repr_html_())


@pytest.mark.parametrize("dialect", DIALECTS)
def test_pythons_tables_are_the_calculators_own(new_page, dialect):
    page = new_page()
    for settings in [
        {},
        {"preset": "cancer", "fn": 7, "focus": "kappa"},
        {"tp": 0, "fp": 0, "fn": 10, "tn": 990, "all_metrics": True, "beta": 0.5},
        {"tp": 1, "fp": 0, "fn": 15, "tn": 80, "all_metrics": True, "labels": HOSTILE_LABELS},
        {"tp": 0, "fp": 0, "fn": 0, "tn": 0, "metrics": "mcc recall"},
    ]:
        shown = fourfold.widget(**settings, **dialect, intervals="off")
        page.set_content(shown._repr_html_())
        matrix, values = page.locator("fourfold-calculator").evaluate("el => el.tables()")
        ours = python_tables(shown)
        # The widget also has a row for its field of β.
        assert [row for row in values if row in ours[1] or "β" not in row[0]] == ours[1]
        # Its matrix has totals too, unless it is empty.
        assert [row[:3] for row in matrix[:3]] == ours[0]


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("kind", KINDS)
def test_every_widget_has_the_same_tables_in_html_markdown_and_text(kind, dialect):
    shown = fourfold.widget(kind, **sample_state(kind), **dialect)
    tables = python_tables(shown)
    assert tables or kind == "lab"
    assert tables_in(from_markdown(shown._repr_markdown_())) == tables
    assert all(cell in repr(shown) for table in tables for row in table for cell in row)


@pytest.mark.parametrize(
    ("kind", "settings", "rows"),
    [
        (
            "multiclass",
            {"matrix": [[5, 1], [2, 7]], "metrics": "recall"},
            "Actually Class 2|2|7; Class 1|0.833",
        ),
        ("compare", {"presets": "cancer finley"}, "True positive|45|28; Recall|0.957|0.549"),
        (
            "groups",
            {"groups": [{"name": "A", "tp": 1, "fp": 2, "fn": 3, "tn": 4000}]},
            "True negative|4,000; Recall|0.250",
        ),
        (
            "prevalence",
            {"recall": 0.8, "terms": "medicine", "format": "percent"},
            "Sensitivity|80%; Prevalence|1%",
        ),
        ("prevalence", {"subject": "hypotheses", "recall": "50%"}, "Power|50%"),
        ("sample-size", {"margin": 0.025, "lang": "de"}, "Einstellung|Wert; Konfidenzniveau|95\xa0%"),
        ("threshold", {"cases": [[0.9, 1], [0.2, 0]], "threshold": 0.3}, "Cases|2; Threshold|0.3"),
        ("quiz", {"topic": "f1 errors", "seed": 7}, "Topic|F1 and F-beta, Errors and their costs; Seed|7"),
        ("rebuild", {"total": 344, "others": {"f1": "0.90"}}, "Total|344; F1 score|0.90"),
        ("calculator", {"tp": "many", "preset": "cancer"}, "True positive|many"),
    ],
)
def test_the_rows_are_these(kind, settings, rows):
    found = ["|".join(row) for table in python_tables(fourfold.widget(kind, **settings)) for row in table]
    assert [row for row in rows.split("; ") if row not in found] == []


@pytest.mark.parametrize("kind", KINDS)
def test_embed_code_shows_the_results_until_its_script_runs_even_from_markdown(host, new_page, scripts, kind):
    widget = loaded(host(markup(kind, sample_state(kind)))).locator("[data-guest]")
    _, element = copied(widget, "Copy embed code").split("\n")
    assert not re.search(r"\{[{%#]", element)
    page = new_page()
    page.set_content(f"<!doctype html>{from_markdown(element)}")
    expect(page.locator("table").first).to_be_visible()
    shown = tables_in(page.content())
    page.add_script_tag(content=scripts["fourfold-all.js"])
    assert page.locator("body > div > *").evaluate("el => el.tables()") == shown
    assert page.evaluate("[...document.querySelectorAll('table')].some((each) => each.offsetHeight)") is False


def test_the_builders_snippet_and_file_hold_the_results(new_page, site, tmp_path):
    page = new_page()
    page.goto((site / "teach/index.html").as_uri())
    page.locator(".teach-form [name=labels]").fill("\n".join(HOSTILE_LABELS))
    page.locator("fourfold-calculator input[name=fn]").fill("15")
    wanted = page.locator("fourfold-calculator").evaluate("el => el.tables()")
    assert "0.750" in json.dumps(wanted)
    assert tables_in(page.locator("[name=snippet]").input_value()) == wanted
    with page.expect_download() as download:
        page.get_by_role("button", name="Download HTML file").click()
    download.value.save_as(tmp_path / "saved.html")
    blocked = new_page(java_script_enabled=False)
    blocked.goto((tmp_path / "saved.html").as_uri())
    expect(blocked.get_by_role("cell", name="0.750", exact=True).first).to_be_visible()
