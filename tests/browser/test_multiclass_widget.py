import json

import pytest

from tests.support.chromium import axe_violations

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
NEVER_FOX = """labels='["Cat", "Dog", "Fox"]' matrix="[[54, 6, 0], [4, 26, 0], [2, 8, 0]]" """


def cell(page, truth, prediction):
    return page.get_by_label(f"Actually {truth}, predicted {prediction}", exact=True)


def shown(page, id):
    return page.locator(f"[data-metric={id}]").all_inner_texts()


def test_typing_a_count_updates_the_values_and_the_state(show):
    widget = show("multiclass")
    page = widget.page
    cell(page, "Fox", "Fox").fill("1,003")
    assert shown(page, "recall") == ["0.900", "0.833", "0.993"]
    assert cell(page, "Fox", "Fox").input_value() == "1,003"
    assert widget.evaluate("el => el.values.accuracy") == 1082 / 1100


def test_a_bad_count_is_marked_and_leaves_no_stale_result(show):
    widget = show("multiclass")
    page = widget.page
    cell(page, "Dog", "Cat").fill("-4")
    assert (
        page.get_by_role("alert").inner_text() == "Actually Dog, predicted Cat: A count cannot be negative."
    )
    assert cell(page, "Dog", "Cat").get_attribute("aria-invalid") == "true"
    assert not page.locator("[data-metric=accuracy]").is_visible()
    assert widget.evaluate("el => el.values") == {}
    cell(page, "Dog", "Cat").fill("4")
    assert shown(page, "accuracy") == ["0.820"]


def test_shares_divide_by_the_row_or_the_column(show):
    page = show("multiclass", 'view="rows"').page
    assert cell(page, "Fox", "Fox").input_value() == "30%"
    page.get_by_label("Show").select_option("columns")
    assert cell(page, "Fox", "Fox").input_value() == "60%"


def test_choosing_a_class_folds_the_table(show):
    page = show("multiclass").page
    page.get_by_role("button", name="Dog", exact=True).click()
    assert page.locator(".count").all_inner_texts() == ["25", "5", "10", "60"]


def test_the_screen_says_how_an_undefined_value_enters_an_average(show):
    page = show("multiclass", NEVER_FOX).page
    assert shown(page, "precision") + shown(page, "precision_macro") == [
        "0.900",
        "0.650",
        "undefined",
        "0.775",
    ]
    assert page.get_by_text("The averages above leave such a value out.").is_visible()
    page.locator("[name=gaps]").select_option("zero")
    assert shown(page, "precision_macro") == ["0.517"]


def test_a_pasted_table_replaces_the_matrix_until_it_is_undone(show):
    widget = show("multiclass")
    page = widget.page
    cell(page, "Cat", "Cat").evaluate(PASTE, "\t<b>\tno\n<b>\t1\t3\nno\t0\t2\n")
    assert shown(page, "f1_macro") == ["0.486"]
    assert widget.evaluate("el => el.tables()[0][1]") == ["Actually <b>", "1", "3"]
    page.get_by_role("button", name="Undo").click()
    assert shown(page, "accuracy") == ["0.820"]


def test_a_ragged_paste_gets_a_message_and_loses_nothing(show):
    page = show("multiclass").page
    cell(page, "Cat", "Cat").evaluate(PASTE, "5\t1\n2")
    assert "Row 2 has 1 count" in page.get_by_role("alert").inner_text()
    assert page.get_by_label("Table to read").input_value() == "5\t1\n2"
    assert shown(page, "accuracy") == ["0.820"]


def test_classes_can_be_added_renamed_and_removed(show):
    widget = show("multiclass")
    page = widget.page
    page.get_by_role("button", name="Add class").click()
    assert shown(page, "f1_macro") == ["0.690"]
    page.get_by_label("Name of class 4").fill("Wolf")
    page.get_by_role("button", name="Dog", exact=True).click()
    page.get_by_role("button", name="Remove Dog").click()
    assert widget.evaluate("el => el.state") == {
        "labels": '["Cat","Fox","Wolf"]',
        "matrix": "[[54,1,0],[2,3,0],[0,0,0]]",
    }


def test_a_host_is_told_when_names_and_rows_do_not_match(show):
    page = show("multiclass", """labels='["a", "b", "c"]' matrix="[[1, 2], [3, 4]]" """).page
    assert "Give 2 names" in page.get_by_role("alert").inner_text()


def test_thirty_classes_scroll_inside_a_phone_and_work_by_keyboard(show):
    matrix = json.dumps([[9 if i == j else 0 for j in range(30)] for i in range(30)])
    widget = show("multiclass", f'matrix="{matrix}"', viewport={"width": 320, "height": 640})
    page = widget.page
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_label("Show").focus()
    for key in ["Tab", *["ArrowDown"] * 29, "ArrowRight", "ArrowRight", "3", "0"]:
        page.keyboard.press(key)
    assert cell(page, "Class 30", "Class 2").input_value() == "30"
    assert widget.evaluate("el => el.values.accuracy") == 0.9
    page.keyboard.press("Tab")
    assert widget.evaluate("el => el.shadowRoot.activeElement.textContent") == "Remove Class 30"


@pytest.mark.parametrize("colours", ["", "background: #111; color: #eee"])
def test_the_darkest_cells_pass_axe(host, colours):
    widgets = "".join(
        f'<fourfold-multiclass matrix="[[9, 9], [9, 9]]" fold="{fold}"></fourfold-multiclass>'
        for fold in [0, 1]
    )
    assert axe_violations(host(f'<div style="{colours}">{widgets}</div>')) == []


def test_the_keyboard_keeps_its_place_when_a_button_goes_out_of_use(show):
    widget = show("multiclass")
    page = widget.page
    for name, place in [("Remove Fox", "Paste a table"), ("Undo", "Undo"), ("Redo", "Undo")]:
        page.get_by_role("button", name=name).press("Enter")
        assert widget.evaluate("el => el.shadowRoot.activeElement?.textContent") == place


def test_a_host_can_leave_out_the_report_and_keep_the_folded_table(show):
    page = show("multiclass", 'hide="report" fold="3"').page
    assert not page.get_by_text("macro average").is_visible()
    assert page.get_by_text("True negative").is_visible()


@pytest.mark.parametrize(
    ("view", "rows", "columns"),
    [
        ("counts", ["6", "0"], ["5", "1"]),
        ("rows", ["100%", "–"], ["", ""]),
        ("columns", ["", ""], ["100%", "100%"]),
    ],
)
def test_shares_have_totals_only_on_the_side_that_adds_up(host, view, rows, columns):
    page = host(f'<fourfold-multiclass matrix="[[5, 1], [0, 0]]" view="{view}"></fourfold-multiclass>')
    assert page.locator(".heat tr:has(input) > :last-child").all_text_contents() == rows
    assert page.locator(".heat tr:last-child td").all_text_contents()[:2] == columns
