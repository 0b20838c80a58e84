"""From a table that someone really has to an answer that they can pass on."""

import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations
from tests.support.reader import (
    main_widget,
    paste,
    press,
    press_button,
    replace_page,
    retype,
    saved_text,
    value_of,
)

SCORES = "truth,score,other\n1,0.4,2.5\n0,0.1,1.5\n0,0.4,3.5\n1,0.8,4.5\n"
# 14 cases that only the new test gets right, and 4 that only the old one does.
TWO_TESTS = "disease,new_test,old_test\n" + "1,1,1\n" * 30 + "1,1,0\n" * 14 + "1,0,1\n" * 4 + "0,0,0\n" * 52


@pytest.fixture
def lab_with(visit):
    def open_lab(text, screen="laptop", **options):
        lab = main_widget(visit("widgets/lab.html", screen, **options))
        press_button(lab, "Paste a table")
        paste(lab.get_by_label("Your table"), text)
        return lab

    return open_lab


def open_reading(widget):
    if not widget.locator("details.reading[open]").count():
        press(widget.locator(".reading > summary").first)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_question_shows_no_number_until_it_is_answered(lab_with, screen, scheme):
    lab = lab_with("y_true,y_pred\n1,-1\n1,-1\n0,1\n0,1\n0,-1\n1,1\n", screen, color_scheme=scheme)
    expect(lab.locator(".asking")).to_contain_text("coded unlike the truth")
    expect(lab.get_by_role("group", name="The first rows")).to_contain_text("y_pred")
    assert lab.evaluate("(el) => el.values") == {}
    assert axe_violations(lab.page) == []
    assert lab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press_button(lab, "-1")
    expect(value_of(lab, "recall")).to_have_text("0.667")
    open_reading(lab)
    lab.get_by_role("group", name="Labels in y_true").get_by_label("0 (3)").select_option(label="Left out")
    expect(lab.locator(".notes")).to_contain_text("3 rows left out")


@pytest.mark.parametrize(
    ("codec", "answer"), [("cp1252", "Western (Excel on Windows)"), ("utf-16", "UTF-16 (“Unicode text”)")]
)
def test_another_encoding_is_read_after_one_choice(visit, codec, answer):
    lab = main_widget(visit("widgets/lab.html"))
    file = {
        "name": "cases.csv",
        "mimeType": "text/csv",
        "buffer": "truth;Größe\n1;0,4\n0;0,1\n".encode(codec),
    }
    lab.locator("input[type=file]").set_input_files(file)
    press_button(lab, answer)
    expect(lab.get_by_role("row", name="Größe").last).to_contain_text("1.000")


def test_a_second_paste_replaces_the_first(lab_with, visit):
    lab = lab_with(SCORES)
    paste(lab.get_by_label("Your table"), TWO_TESTS)
    expect(lab.locator(".source")).to_have_text("Pasted table: 100 cases")
    expect(lab.get_by_label("Your table")).to_have_value(TWO_TESTS)

    widget = main_widget(visit("widgets/multiclass.html"))
    press(widget.get_by_text("Paste a table"))
    for text in ("\tA\tB\nA\t5\t1\nB\t2\t7", "[[50 1]\n [2 9]]"):
        paste(widget.get_by_label("Table to read"), text)
    assert widget.evaluate("(el) => el.state") == {"labels": '["0","1"]', "matrix": "[[50,1],[2,9]]"}


def test_the_threshold_and_costs_outlast_another_score(lab_with):
    lab = lab_with(SCORES)
    retype(lab.locator("[name=threshold]"), "0.3")
    retype(lab.get_by_label("A miss costs"), "7")
    open_reading(lab)
    role = lab.get_by_label("Role of other")
    role.focus()
    role.select_option(label="Score")
    expect(lab.get_by_role("row", name="score against other")).to_be_visible()
    expect(role).to_be_focused()
    expect(lab.locator("[name=threshold]")).to_have_value("0.3")
    lab.get_by_label("Explore").select_option(label="Thresholds of other")
    expect(lab.get_by_label("A miss costs")).to_have_value("7")


def test_two_tests_on_the_same_cases_get_a_paired_answer(lab_with, screen):
    lab = lab_with(TWO_TESTS, screen)
    expect(lab.get_by_role("row", name="Recall: new_test against old_test")).to_contain_text("0.031")
    expect(lab.get_by_text("“new_test” beats “old_test” by 0.100")).to_be_visible()
    accuracy = lab.evaluate("(el) => el.comparisons")[0]
    assert (accuracy["a"], accuracy["b"], accuracy["metric"]) == ("new_test", "old_test", "accuracy")
    assert (accuracy["difference"], accuracy["p"]) == pytest.approx((0.1, 0.030884), abs=1e-6)


def test_indeterminate_results_show_their_best_and_worst_case(lab_with):
    lab = lab_with(
        "reference,index test\npos,pos\npos,indeterminate\nneg,neg\nneg,pos\npos,neg\nneg,neg\npos,pos\n"
    )
    press_button(lab, "Leave out")
    table = lab.get_by_role("group", name="Indeterminate results of index test")
    expect(table.get_by_role("row", name="Recall").locator("td")).to_have_text(["0.667", "0.500", "0.750"])


def test_a_report_says_in_plain_words_what_was_found_and_why_this_threshold(visit):
    lab = main_widget(visit("widgets/lab.html"))
    press_button(lab, "Try the sample")
    retype(lab.get_by_label("A miss costs"), "5")
    retype(lab.get_by_label("A false alarm costs"), "")
    press_button(lab, "▲ Cheapest")
    counts = lab.locator("fourfold-threshold").evaluate("(el) => el.counts")
    press(lab.get_by_text("Title, names and metrics"))
    retype(lab.get_by_label("Title", exact=True), "Sepsis alert")
    retype(lab.get_by_label("Name of the positive class"), "septic")
    lab.get_by_role("group", name="Metrics").get_by_label("F1 score").uncheck()
    cheapest = saved_text(lab, "Save a report")

    lab.get_by_label("Need").select_option("recall")
    retype(lab.get_by_label("of at least"), "99%")
    assert lab.evaluate("(el) => el.values.recall") >= 0.99
    assert "meets the need for recall of at least 99%" in saved_text(lab, "Save a report")
    retype(lab.get_by_label("A miss costs"), "lots")
    press_button(lab, "Save a report")
    expect(lab.get_by_text("so that the report is whole")).to_be_visible()

    page = lab.page
    replace_page(page, cheapest)
    expect(page.locator("h1")).to_have_text("Sepsis alert")
    summary = page.locator("section")
    expect(summary).to_contain_text(f"“septic” cases, it finds {counts['tp']} (")
    expect(summary).to_contain_text("It has the lowest total cost. A miss costs 5 and a false alarm 1")
    expect(summary).to_contain_text(f"cost {5 * counts['fn'] + counts['fp']} in all")
    assert page.locator("table").first.locator("tr").count() == 1 + 5


@pytest.mark.parametrize("cost", ["A miss costs", "A false alarm costs"])
def test_a_report_has_its_matrix_while_a_cost_is_blank(visit, cost):
    lab = main_widget(visit("widgets/lab.html"))
    press_button(lab, "Try the sample")
    retype(lab.get_by_label(cost), "")
    report = saved_text(lab, "Save a report")
    cells = re.findall(r">(?:True|False) (?:posi|nega)tive</text><text[^>]*>(\d+)<", report)
    assert cells == ["93", "43", "33", "231"]


def test_a_report_has_counts_while_shares_are_on_show_and_an_export_names_them(lab_with):
    lab = lab_with("truth,predicted\n" + "cat,cat\n" * 7 + "cat,dog\ndog,dog\nfox,fox\n")
    lab.get_by_label("Show").select_option("rows")
    assert lab.evaluate("(el) => el.tables()[0][0][0]") == "Row shares"
    assert re.search("Actually cat</td><td>7</td><td>1<", saved_text(lab, "Save a report"))


def test_thresholds_are_saved_while_another_file_loads(lab_with):
    lab = lab_with(SCORES)
    expect(value_of(lab, "recall")).to_be_visible()
    lab.evaluate("(el) => void (window.loaded = el.load('truth,score\\n' + '1,0.1\\n0,0.9\\n'.repeat(5e5)))")
    assert saved_text(lab, "Save the thresholds as CSV").startswith("threshold,tp")
    assert lab.page.evaluate("loaded") is True


def test_a_matrix_under_titles_in_another_language_is_asked_about(visit, screen):
    widget = main_widget(visit("widgets/multiclass.html", screen))
    paste(widget.locator("td input").first, "\t\tPrawda\n\t\ta\tb\nPrognoza\ta\t50\t2\n\tb\t10\t30")
    assert widget.evaluate("(el) => el.state") == {}
    press_button(widget, "the columns")
    assert widget.evaluate("(el) => el.state.matrix") == "[[50,10],[2,30]]"
    open_reading(widget)
    widget.get_by_label("The truth is in").select_option(label="the rows")
    assert widget.evaluate("(el) => el.state.matrix") == "[[50,2],[10,30]]"


def test_a_class_that_is_never_predicted_gets_both_macro_precisions(visit):
    widget = main_widget(visit("widgets/multiclass.html#matrix=[[8,2,0],[1,9,0],[1,1,0]]&v=1"))
    expect(widget.locator(".result .callout")).to_contain_text(
        "0.775 with that left out, and 0.517 with it as 0"
    )


NAMES = ["Adenocarcinoma", "Adenocarcinoma in situ", "Squamous cell", "Small cell", "Benign"]


@pytest.mark.parametrize("labels", [NAMES, [f"Digit {k}" for k in range(10)]])
def test_ordinary_tables_show_every_name_and_row(visit, labels):
    state = {"labels": json.dumps(labels), "matrix": json.dumps([[12] * len(labels)] * len(labels)), "v": 1}
    page = visit(f"widgets/multiclass.html#{urlencode(state)}", viewport={"width": 1280, "height": 620})
    cut = (
        main_widget(page)
        .locator(".scroll, .heat th")
        .evaluate_all(
            """(all) => all.filter((el) => el.scrollHeight > el.clientHeight + 1 ||
            (el.matches("th") && el.scrollWidth > el.clientWidth + 1)).map((el) => el.textContent)"""
        )
    )
    assert cut == []
