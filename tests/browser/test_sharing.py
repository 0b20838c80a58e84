"""Links, embed code and exports, for every widget."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
from markdown import markdown
from playwright.sync_api import expect

from fourfold.bundles import manifests
from tests.support.guests import (
    EVERY_WIDGET,
    HOSTILE_LABELS,
    KINDS,
    copied,
    each,
    for_all,
    loaded,
    markup,
    sample_state,
    saved,
)
from tests.support.scripts import widget_script

RESULTS = "el => JSON.stringify([el.state, el.values])"
SHAREABLE = [kind for kind in KINDS if manifests()[kind].attributes]


def open_link(page, site, address):
    page.goto(f"{site.as_uri()}/{address}")
    widget = page.locator("[data-opens-links]")
    widget.locator(".frame").first.wait_for()
    return widget


@pytest.mark.parametrize("kind", SHAREABLE)
def test_a_link_and_embed_code_each_bring_back_the_whole_state(host, site, kind):
    page = host(markup(kind))
    address = page.url
    widget = page.locator("[data-guest]")
    widget.evaluate("(el, state) => el.edit(state)", sample_state(kind))
    wanted = widget.evaluate(RESULTS)
    link, code = copied(widget, "Copy link"), copied(widget, "Copy embed code")
    assert page.url == address

    script, element = code.split("\n")
    assert script == f'<script src="https://example.org/fourfold/assets/{manifests()[kind].script}"></script>'
    page.evaluate("(element) => document.body.innerHTML = element", element)
    assert page.locator("body > div > *").evaluate(RESULTS) == wanted

    assert link.startswith(f"https://example.org/fourfold/widgets/{kind}.html#")
    opened = open_link(page, site, link.removeprefix("https://example.org/fourfold/"))
    assert opened.evaluate(RESULTS) == wanted
    assert opened.locator("img").count() == 0


def test_this_format_1_link_opens_for_ever(new_page, site):
    link = (
        "widgets/calculator.html#tp=30&fn=10&fp=20&tn=940&labels=%5B%22Malade%22%2C%22En+sant%C3%A9%22%5D"
        "&metrics=recall+f_beta&focus=recall&beta=2&v=1"
    )
    widget = open_link(new_page(), site, link)
    expect(widget.locator("[data-metric=recall]")).to_contain_text("0.750")
    expect(widget.locator("[data-metric=f_beta]")).to_contain_text("0.714")
    expect(widget.get_by_label("Name of the negative class")).to_have_value("En santé")
    expect(widget.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_link_gives_a_message_and_a_working_widget(new_page, site, kind):
    page = new_page()
    widget = open_link(page, site, f"widgets/{kind}.html")
    fresh = widget.evaluate(RESULTS)
    damage = {
        "seed=1": "end is missing",
        "v=2": "format 2",
        "%E0%A4%A": "missing",
        "__proto__=1&v=1": "setting",
    }
    damage |= {f"{name}=-5+nonsense&v=1": name for name in list(manifests()[kind].attributes)[:1]}
    for fragment, cause in damage.items():
        page.evaluate("(fragment) => location.hash = fragment", fragment)
        expect(widget.get_by_role("alert").first).to_have_text(re.compile(f"This link is damaged.*{cause}"))
        assert widget.evaluate(RESULTS) == fresh


def test_every_link_in_the_lesson_opens_its_widget(new_page, site):
    page = new_page()
    page.goto((site / "teach/lesson.html").as_uri())
    links = page.locator("article a[href$='v=1']").evaluate_all("all => all.map((link) => link.href)")
    assert len(links) == 8
    for link in links:
        page.goto("about:blank")
        widget = open_link(page, site, link.removeprefix(f"{site.as_uri()}/"))
        assert widget.evaluate("el => Object.keys(el.state).length") > 0
        assert widget.locator(".notice").first.text_content() == ""


def test_a_widget_ignores_the_address_of_its_host(host):
    page = host(markup("calculator", {"preset": "finley"}))
    page.goto(page.url + "#preset=cancer&v=1")
    page.reload()
    assert each(page, "(el) => el.state") == {"calculator": {"preset": "finley"}}


def test_a_script_with_no_site_address_has_no_link_button(host, registry):
    page = host(EVERY_WIDGET, script="data:,")
    page.add_script_tag(content=widget_script("fourfold-all.js", registry))
    first = each(page, "(el, frame) => frame.querySelector('.share button').textContent")
    assert first == for_all("Copy embed code")
    assert each(page, "(el) => el.embedCode")["calculator"].startswith(
        '<script src="fourfold-calculator.js">'
    )


def test_copying_fills_the_clipboard_or_else_selects_the_text(host):
    page = host(markup("calculator", {"preset": "finley"}), permissions=["clipboard-read", "clipboard-write"])
    widget = page.locator("[data-guest]")
    copied(widget, "Copy link")
    expect(widget.locator(".share [role=status]")).to_have_text("Copied.")
    link = "https://example.org/fourfold/widgets/calculator.html#preset=finley&v=1"
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.evaluate("delete Navigator.prototype.clipboard")
    copied(widget, "Copy link")
    expect(widget.get_by_label("Text to copy")).to_be_focused()


def test_the_tables_of_a_matrix_are_these(host):
    state = {"tp": "1", "fn": "3", "fp": "2", "tn": "0", "metrics": "recall informedness"}
    widget = host(markup("calculator", state)).locator("[data-guest]")
    assert copied(widget, "Copy Markdown").startswith(
        "|  | Predicted Positive | Predicted Negative | Total |\n| --- | --: | --: | --: |\n"
        "| Actually Positive | 1 | 3 | 4 |\n| Actually Negative | 2 | 0 | 2 |\n| Total | 3 | 3 | 6 |\n"
    )
    assert "Informedness & $-$0.750" in copied(widget, "Copy LaTeX")
    assert b'\r\n"Informedness",-0.750' in saved(widget, "Save CSV")


@pytest.mark.parametrize("kind", KINDS)
def test_every_export_holds_the_results_and_keeps_labels_as_text(host, kind):
    state = sample_state(kind)
    widget = loaded(host(markup(kind, state))).locator("[data-guest]")
    tables = widget.evaluate("el => el.tables()")
    rows = [row for table in tables for row in table]
    assert len(rows) > 1
    assert not re.search(r"\bNaN\b|Infinity", json.dumps(rows))

    rendered = markdown(copied(widget, "Copy Markdown"), extensions=["tables"])
    shown = ElementTree.fromstring(f"<div>{rendered}</div>")
    assert [[cell.text or "" for cell in row] for row in shown.iter("tr")] == rows

    latex = copied(widget, "Copy LaTeX")
    lines = [line for line in latex.splitlines() if line.endswith(r"\\")]
    # A table that is too wide comes in pieces, each of which repeats the first column.
    assert sum(len(re.findall(r"(?<!\\)&", line)) for line in lines) == sum(len(row) - 1 for row in rows)
    assert not re.search(r"\\input|(?<!\\)[%#_]", latex)
    # pdfLaTeX stops at a character that its standard fonts lack.
    assert set(re.findall(r"[^\x00-\xff–—‘’“”…]", latex)) == set()

    sheet = [row for row in csv.reader(io.StringIO(saved(widget, "Save CSV").decode("utf-8-sig"))) if row]
    assert [len(row) for row in sheet] == [len(row) for row in rows]
    assert [cell for row in sheet for cell in row if re.match(r"\s*([=+@]|-(?![\d.e-]+$))", cell)] == []

    picture = ElementTree.fromstring(saved(widget, "Save SVG"))
    tags = {shape.tag.partition("}")[2] for shape in picture}
    assert {"title", "text"} <= tags <= {"title", "text", "rect", "circle", "line", "path"}
    # Drawing programs know neither CSS variables nor the newer colour functions.
    paints = {shape.get(name, "none") for shape in picture for name in ("fill", "stroke")}
    assert [paint for paint in paints if not re.match(r"none|rgba?\(", paint)] == []
    if "labels" in state:
        assert any(HOSTILE_LABELS[0] in cell for row in rows for cell in row)
        assert HOSTILE_LABELS[0][:6] in "".join(picture.itertext())
