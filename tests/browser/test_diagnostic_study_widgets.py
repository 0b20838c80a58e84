"""The calculator's exact intervals and other prevalence, and the sample size widget."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations
from tests.support.reader import retype, values_of

STUDY = 'tp="55" fn="9" fp="4" tn="132" metrics="recall precision dor"'


def test_the_menu_gives_exact_intervals_and_they_are_named_everywhere(show):
    widget = show("calculator", STUDY)
    menu = widget.get_by_label("Method for proportions")
    menu.select_option("exact")
    expect(widget.locator("[data-metric=recall] .interval")).to_have_text("Clopper–Pearson 0.750 to 0.934")
    expect(widget.locator("[data-metric=dor] .interval")).to_contain_text("log method")
    assert widget.evaluate("(el) => el.intervals.recall") == pytest.approx([0.749763, 0.933626], abs=1e-6)
    assert widget.evaluate("(el) => el.tables()[1][1]") == [
        "Recall",
        "0.859",
        "0.750",
        "0.934",
        "Clopper–Pearson",
    ]
    widget.get_by_role("button", name="Undo").click()
    expect(menu).to_have_value("wilson")
    widget.locator("[name=intervals]").select_option("off")
    expect(menu).to_be_hidden()


def test_only_scripts_with_the_calculator_hold_the_exact_method(scripts):
    holders = {name for name, code in scripts.items() if "Math.expm1" in code}
    assert holders == {"fourfold.js", "fourfold-all.js", "fourfold-calculator.js", "fourfold-lab.js"}


def test_another_prevalence_is_one_step_away_and_leaves_the_study_s_values_alone(show):
    widget = show("calculator", STUDY)
    own, field = values_of(widget), widget.locator("[name=prevalence]")
    expect(field).to_be_hidden()
    widget.get_by_text("At another prevalence").press("Enter")
    retype(field, "2%")
    expect(widget.locator(".elsewhere .result p")).to_have_text(
        [
            "The values above are at the study’s own prevalence, 32.0%.",
            "Precision at 2.0% prevalence 0.374 logit 0.184 to 0.611",
            "Negative predictive value at 2.0% prevalence 0.997 logit 0.995 to 0.998",
        ]
    )
    added = {"precision_at_prevalence": 0.373551, "npv_at_prevalence": 0.997052}
    assert values_of(widget) == pytest.approx(own | added, abs=1e-6)
    assert set(added) < set(widget.evaluate("(el) => el.intervals"))
    _, study, other = widget.evaluate("(el) => el.tables()")
    assert (study[0][0], other[0][0]) == ("At the study’s own prevalence, 32.0%", "At another prevalence")
    assert other[1] == ["Precision at 2.0% prevalence", "0.374", "0.184", "0.611", "logit"]
    assert axe_violations(widget.page) == []
    field.fill("")
    assert values_of(widget) == own


def test_closing_the_fold_takes_a_mistake_with_it_and_undo_brings_the_fold_back(show):
    widget = show("calculator", f'{STUDY} prevalence="1 in 500"')
    field = widget.locator("[name=prevalence]")
    expect(field).to_have_value("1 in 500")
    retype(field, "2")
    expect(widget.get_by_role("alert")).to_have_text("Add the % sign if you mean 2%.")
    assert values_of(widget) == {}
    widget.get_by_text("At another prevalence").click()
    expect(widget.locator("[data-metric=recall] .value")).to_have_text("0.859")
    assert len(widget.evaluate("(el) => el.tables()")) == 2
    widget.get_by_role("button", name="Undo").click()
    expect(field).to_be_visible()


def test_the_sample_size_says_which_rate_sets_the_total(show):
    widget = show("sample-size")
    sentence = widget.locator(".verdict")
    assert values_of(widget) == {"positives": 139, "negatives": 139, "total": 1390}
    expect(sentence).to_have_text(
        "Recall sets the total: at a prevalence of 10.0%, it takes 1,390 people "
        "to find 139 with the condition."
    )
    expect(widget.locator(".caution")).to_be_empty()
    retype(widget.locator("[name=prevalence]"), "80%")
    expect(sentence).to_contain_text(
        "Specificity sets the total: at a prevalence of 80.0%, it takes 695 people"
    )
    retype(widget.locator("[name=prevalence]"), "1 in 2")
    expect(sentence).to_have_text("Recall and specificity need the same total: 278 people.")
    widget.get_by_label("Confidence level").select_option("99")
    widget.get_by_role("slider", name="Margin").press("ArrowRight")
    assert values_of(widget) == {"positives": 198, "negatives": 198, "total": 396}


def test_a_size_that_cannot_be_trusted_says_so_on_screen_and_in_exports(show):
    widget = show("sample-size", 'recall="99%"')
    caution = widget.locator(".caution")
    expect(caution).to_contain_text("recall is planned as if it were 95.0%")
    expect(caution).to_contain_text("plan for 87 with the condition, or 870 people")
    assert "plan for 87 with the condition" in str(widget.evaluate("(el) => el.tables()"))
    assert axe_violations(widget.page) == []


@pytest.mark.parametrize("margin", ["0", "5", "-1%", "26%"])
def test_a_margin_out_of_range_gets_a_message_and_no_size(show, margin):
    widget = show("sample-size")
    retype(widget.locator("[name=margin]"), margin)
    expect(widget.get_by_role("alert")).to_contain_text("Use 0.1% to 25%")
    expect(widget.locator(".drawing")).to_be_hidden()
    assert values_of(widget) == {}


def test_both_speak_the_field_and_format_of_the_reader(show):
    dialect = 'terms="medicine" format="percent"'
    widget = show("calculator", f'{STUDY} prevalence="2%" {dialect}')
    expect(widget.locator(".elsewhere")).to_contain_text("PPV at 2.0% prevalence 37.4% logit 18.4% to 61.1%")
    widget = show("sample-size", dialect)
    expect(widget.locator(".verdict")).to_contain_text("Sensitivity sets the total")
    expect(widget.get_by_role("slider", name="Expected sensitivity")).to_be_visible()
