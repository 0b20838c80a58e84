"""Which count stands where, with the truth in the rows and in the columns."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations
from tests.support.guests import copied, saved
from tests.support.reader import paste, press_button

TURNED = "truth-columns"
ORDER = {"truth-rows": ["tp", "fn", "fp", "tn"], TURNED: ["tp", "fp", "fn", "tn"]}
COUNTS = {"tp": 11, "fn": 22, "fp": 33, "tn": 44}
CALCULATOR = """tp=11 fn=22 fp=33 tn=44 labels='["ill", "well"]'"""
PETS = """labels='["Cat", "Dog", "Fox"]' matrix="[[50, 10, 0], [4, 26, 0], [2, 8, 10]]" """
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}

in_both = pytest.mark.parametrize("layout", ORDER)


@pytest.fixture
def lay_out(show):
    def open_widget(kind, attributes="", layout=TURNED, **options):
        return show(kind, f'layout="{layout}" {attributes}', **options)

    return open_widget


def as_seen(parts, read="el => el.value ?? el.textContent"):
    """In the order of their places on screen, which must also be the order that Tab takes."""
    found = parts.evaluate_all(
        f"all => all.map((el) => [el.getBoundingClientRect().y, el.getBoundingClientRect().x, ({read})(el)])"
    )
    assert found == sorted(found)
    return [value for _, _, value in found]


def cells_of(scope):
    return as_seen(scope.locator(".matrix:visible").first.locator(".cell"), "el => el.dataset.cell")


def tables_of(widget):
    return widget.evaluate("el => el.tables()")


def drawn(svg, pattern):
    """The texts of a picture that match, from top to bottom and then from left to right."""
    found = []
    for text in ElementTree.fromstring(svg).findall("{*}text"):
        a, b, c, d, e, f = map(float, re.findall(r"[-\d.]+", text.attrib["transform"]))
        x, y = float(text.get("x", 0)), float(text.get("y", 0))
        if re.fullmatch(pattern, text.text or ""):
            found.append((b * x + d * y + f, a * x + c * y + e, text.text))
    return [text for _, _, text in sorted(found)]


@in_both
def test_the_calculators_cells_totals_glyphs_and_headings(lay_out, layout):
    widget = lay_out("calculator", f'{CALCULATOR} focus="recall"', layout)
    turned = layout == TURNED
    assert as_seen(widget.locator(".cell input")) == [str(COUNTS[cell]) for cell in ORDER[layout]]
    totals = ["44", "66", "33", "77", "110"] if turned else ["33", "77", "44", "66", "110"]
    assert as_seen(widget.locator("td.total")) == totals
    lit = [True, not turned, turned, False]
    assert as_seen(widget.locator(".cell"), "el => el.matches('.denominator')") == lit
    assert as_seen(widget.locator("[data-metric=recall] .glyph i"), "el => el.matches('.below')") == lit
    for heading, metric in [("Along a row", "precision"), ("Down a column", "recall")]:
        group = widget.get_by_role("group", name=heading)
        expect(group.locator(f"[data-metric={metric}]")).to_have_count(int(turned))
    rows = "prediction" if turned else "truth"
    table = widget.get_by_role("table", name=f"rows are the {rows}")
    expect(table.get_by_role("rowheader").first).to_contain_text("Predicted" if turned else "Actually")
    assert widget.evaluate("el => el.values.recall") == 1 / 3
    assert axe_violations(widget.page) == []


def test_every_export_of_the_calculator(lay_out):
    widget = lay_out("calculator", CALCULATOR)
    assert copied(widget, "Copy table").splitlines()[:3] == [
        "\tActually ill\tActually well\tTotal",
        "Predicted ill\t11\t33\t44",
        "Predicted well\t22\t44\t66",
    ]
    assert "| Predicted ill | 11 | 33 |" in copied(widget, "Copy Markdown")
    assert "Predicted ill & 11 & 33" in copied(widget, "Copy LaTeX")
    assert b'"Predicted ill",11,33' in saved(widget, "Save CSV")
    picture = drawn(saved(widget, "Save SVG"), r"\d+|Actually|Predicted")
    assert picture == [*["Actually"] * 2, "Predicted", "11", "33", "Predicted", "22", "44"]


@in_both
@pytest.mark.parametrize("kind", ["playground", "threshold"])
def test_a_widget_exports_its_matrix_as_it_shows_it(lay_out, kind, layout):
    widget = lay_out(kind, layout=layout)
    assert cells_of(widget) == ORDER[layout]
    _, first, second = tables_of(widget)[0]
    assert first[1:] + second[1:] == widget.locator(".cell .count").all_inner_texts()
    names = drawn(saved(widget, "Save SVG"), r"False (positive|negative)(: \d+)?")
    assert names[0].startswith("False positive" if layout == TURNED else "False negative")


@in_both
def test_the_prevalence_widgets_table(lay_out, layout):
    widget = lay_out("prevalence", 'prevalence="0.1" recall="0.8" specificity="0.9"', layout)
    _, first, second = tables_of(widget)[1]
    counts = {"tp": "80", "fn": "20", "fp": "90", "tn": "810"}
    assert first[1:] + second[1:] == [counts[cell] for cell in ORDER[layout]]


@in_both
@pytest.mark.parametrize(("kind", "attribute"), [("compare", "snapshots"), ("groups", "groups")])
def test_cards(lay_out, kind, attribute, layout):
    matrices = '[{"name":"A","tp":11,"fn":22,"fp":33,"tn":44},{"name":"B","tp":1,"fn":2,"fp":3,"tn":4}]'
    widget = lay_out(kind, f"{attribute}='{matrices}'", layout)
    expected = [str(COUNTS[cell]) for cell in ORDER[layout]]
    assert as_seen(widget.locator(".card").first.locator(".cells input")) == expected
    table = tables_of(widget)[0]
    assert (table[1][1:] if kind == "groups" else [row[1] for row in table[1:]]) == expected


def test_stacked_bins_take_balls_up_and_down(lay_out):
    widget = lay_out("playground", "tp=10 fp=10")
    page, found = widget.page, widget.locator("[data-cell=tp] .count")
    expect(widget.get_by_label("Move all: True positive")).to_have_text("all ↓")
    widget.locator(".tray-tp .ball").first.focus()
    for key, count in [("ArrowRight", 10), ("ArrowUp", 10), ("ArrowDown", 9), ("ArrowUp", 10)]:
        page.keyboard.press(key)
        expect(found).to_have_text(str(count))
    for target, count in [("fp", 10), ("fn", 9)]:
        widget.locator(".tray-tp .ball").first.hover()
        page.mouse.down()
        box = widget.locator(f".tray-{target}").bounding_box()
        page.mouse.move(box["x"] + 20, box["y"] + 10, steps=3)
        page.mouse.up()
        expect(found).to_have_text(str(count))


def test_the_grid_of_many_classes(lay_out):
    widget = lay_out("multiclass", f"{PETS} fold=2")
    fields = widget.locator(".heat td input")
    assert as_seen(fields) == ["50", "4", "2", "10", "26", "8", "0", "0", "10"]
    assert widget.locator(".heat td:not(:has(input))").all_inner_texts()[1:7] == [
        *["56", "44", "10"],
        *["60", "30", "20"],
    ]
    assert as_seen(widget.locator(".count")) == ["26", "18", "4", "62"]
    assert tables_of(widget)[0][1] == ["Predicted Cat", "50", "4", "2"]
    assert drawn(saved(widget, "Save SVG"), r"\d+|Actually")[:4] == ["Actually", "50", "4", "2"]
    fields.first.press("ArrowDown")
    expect(widget.get_by_label("Actually Cat, predicted Dog")).to_be_focused()
    widget.page.keyboard.type("x")
    expect(fields.nth(3)).to_have_attribute("aria-invalid", "true")
    fields.nth(3).fill("7")
    assert widget.evaluate("el => el.state.matrix") == "[[50,7,0],[4,26,0],[2,8,10]]"
    press_button(widget, "Transpose")
    expect(fields.nth(1)).to_have_value("7")


def test_the_shares_of_each_true_class_run_down_the_columns(lay_out):
    widget = lay_out("multiclass", f'{PETS} view="rows"')
    expect(widget.locator("[name=view] option:checked")).to_have_text("Column shares")
    assert tables_of(widget)[0][:2] == [
        ["Column shares", "Actually Cat", "Actually Dog", "Actually Fox"],
        ["Predicted Cat", "83%", "13%", "10%"],
    ]
    assert as_seen(widget.locator(".heat tr:last-child td:visible"))[:3] == ["100%"] * 3


@in_both
def test_a_pasted_matrix_stands_as_it_was_written_and_a_copied_one_comes_back(lay_out, layout):
    text = copied(lay_out("multiclass", PETS, layout, **CLIPBOARD), "Copy table")
    widget = lay_out("multiclass", **CLIPBOARD)
    fields = widget.locator(".heat td input")
    paste(fields.first, "5\t1\n2\t7")
    expect(fields).to_have_count(4)
    assert as_seen(fields) == ["5", "1", "2", "7"]
    paste(fields.first, text)
    expect(fields).to_have_count(9)
    assert widget.evaluate("el => el.state.matrix") == "[[50,10,0],[4,26,0],[2,8,10]]"


def test_the_lab_and_its_report(lay_out):
    lab = lay_out("lab")
    rows = ["1,1"] + ["1,0"] * 2 + ["0,1"] * 3 + ["0,0"] * 4
    lab.evaluate("(el, text) => el.load(text)", "\n".join(["truth,predicted", *rows]))
    assert as_seen(lab.locator(".cell input")) == ["1", "3", "2", "4"]
    assert drawn(re.search("<svg.*?</svg>", report_of(lab), re.DOTALL)[0], "[2-4]") == ["3", "2", "4"]
    lab.evaluate("(el, text) => el.load(text)", "truth,predicted\na,a\na,b\na,b\nb,b\nc,c\nc,a")
    expect(lab.locator(".heat")).to_be_visible()
    assert "<tr><td>Predicted b</td><td>2</td><td>1</td><td>0</td></tr>" in report_of(lab)


def report_of(lab):
    with lab.page.expect_download() as download:
        lab.locator(".report-form button").click()
    return download.value.path().read_text()


def test_what_was_typed_in_a_blank_matrix_stays_in_its_cell_when_it_turns(lay_out):
    quiz = lay_out("quiz", 'review="fill" seed=3', "truth-rows")
    quiz.locator("[name=tp]").fill("5")
    quiz.locator("[name=tn]").fill("6")
    quiz.evaluate("el => el.setAttribute('layout', 'truth-columns')")
    expect(quiz.get_by_text("Rows are the prediction and columns the truth.").first).to_be_attached()
    assert cells_of(quiz) == ORDER[TURNED]
    press_button(quiz, "Check")
    expect(quiz.locator("[name=fp]")).to_be_focused()
    quiz.locator("[name=fp]").fill("7")
    quiz.evaluate("el => el.setAttribute('layout', 'truth-rows')")
    expect(quiz.locator(".cell input").nth(2)).to_have_value("7")


def test_the_quiz_turns_a_table_of_three_classes(lay_out):
    quiz = lay_out("quiz", 'review="macro recall" seed=3')
    expect(quiz.locator(".data tr").first).to_contain_text("Actually")
    assert tables_of(quiz)[1][1] == quiz.locator(".data tr").nth(1).locator("> *").all_inner_texts()


def test_the_worksheet_form_takes_a_layout_and_keeps_it(new_page, server):
    page = new_page()
    page.goto(f"{server.root}teach/worksheets.html")
    page.get_by_label("Layout of a matrix").select_option(TURNED)
    for _ in range(2):
        expect(page.frame_locator("#worksheet-form iframe").locator("body")).to_contain_text(
            "Rows are the prediction"
        )
        expect(page.get_by_label("Reading a column")).to_have_attribute("value", "rows")
        page.reload()
