"""What a clinician types and reads: per cents, medical terms, and a paper's figures."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import retype, state_of

STUDY = 'tp="55" fn="9" fp="4" tn="132"'
PERCENT = 'format="percent"'


def field_of(widget, name):
    return widget.locator(f"input[name={name}]")


@pytest.mark.parametrize("kind", ["calculator", "prevalence", "sample-size", "rebuild"])
def test_in_per_cent_a_stored_half_is_a_half_and_a_typed_number_is_a_percentage(show, kind):
    widget = show(kind, f'{PERCENT} prevalence="0.5"')
    field = field_of(widget, "prevalence")
    expect(field).to_have_value("50%")
    assert state_of(widget)["prevalence"] == "0.5"
    for typed, stored in [("0.5", "0.5%"), ("85.9", "85.9%"), ("2%", "2%"), ("1 in 800", "1 in 800")]:
        field.clear()
        field.press_sequentially(typed)
        expect(field).to_have_value(typed)
        assert state_of(widget)["prevalence"] == stored
        field.blur()
        expect(field).to_have_value(stored)


def test_in_decimals_a_typed_half_is_a_half(show):
    widget = show("sample-size")
    retype(field_of(widget, "prevalence"), "0.5")
    expect(widget.locator(".verdict")).to_contain_text("278 people")


def test_in_per_cent_a_ratio_gets_no_sign_and_a_stored_rate_keeps_its_precision(show):
    widget = show("rebuild", f'{PERCENT} recall="0.9" lr-positive="2"')
    expect(widget.locator(".figure:has([name=recall]) .hint")).to_have_text("85% to 95%")
    retype(field_of(widget, "lr-positive"), "2.43")
    assert state_of(widget)["lr-positive"] == "2.43"


@pytest.mark.parametrize(("given", "swapped"), [("2%", "98%"), ("1 in 800", "99.875%"), ("1/300", "299/300")])
def test_swapping_the_classes_swaps_the_other_prevalence(show, given, swapped):
    widget = show("calculator", f'{STUDY} prevalence="{given}"')
    precision = widget.evaluate("(el) => el.values.precision_at_prevalence")
    widget.get_by_role("button", name="Swap classes").click()
    expect(field_of(widget, "prevalence")).to_have_value(swapped)
    assert widget.evaluate("(el) => el.values.npv_at_prevalence") == precision


@pytest.mark.parametrize("kind", ["calculator", "sample-size"])
@pytest.mark.parametrize(("given", "said"), [("1 in 800", " 0.125%"), ("1 in 300", " 0.333%")])
def test_a_prevalence_is_restated_with_the_digits_that_it_needs(show, kind, given, said):
    expect(show(kind, f'prevalence="{given}"').locator(".elsewhere, .verdict")).to_contain_text(said)


def test_a_refused_figure_leaves_no_verdict_and_no_link(show):
    widget = show("rebuild", 'total="344" recall="89.5%" specificity="62.8%" prevalence="75%"')
    expect(widget.locator(".headline")).to_have_text("One table fits")
    retype(field_of(widget, "recall"), "many")
    expect(widget.locator(".answer [role=status]")).to_have_text("")
    expect(widget.locator(".onward:not([hidden])")).to_have_count(0)


def test_the_first_figure_typed_drops_the_example(show):
    widget = show("rebuild")
    retype(field_of(widget, "total"), "200")
    assert state_of(widget) == {"total": "200"}
    expect(field_of(widget, "recall")).to_have_value("")
    expect(widget.locator(".headline")).to_have_text("Not enough to go on")


@pytest.mark.parametrize(
    ("figures", "headline", "warns"),
    [
        ('recall="90%" specificity="63%" lr-positive="2.43"', "3 tables fit", True),
        ('recall="90%" specificity="63%" others=\'{"dor": "15.3"}\'', "3 tables fit", True),
        ('recall="90%" specificity="63%" lr-positive="2.41"', "One table fits", False),
        ('recall="89.9%" specificity="62.8%" lr-positive="2.42"', "One table fits", False),
        ('specificity="63%" lr-positive="2.43"', "One table fits", True),
    ],
)
def test_a_ratio_from_rounded_rates_rules_out_no_table(show, figures, headline, warns):
    widget = show("rebuild", f'positives="258" negatives="86" {figures}')
    expect(widget.locator(".headline")).to_have_text(headline)
    assert ("rounded rates" in widget.locator(".advice").inner_text()) == warns


def test_in_medicine_the_calculator_opens_on_a_study_of_a_test(show):
    widget = show("calculator", 'terms="medicine" all-metrics')
    expect(widget.locator(".form > .result")).to_contain_text("The test finds 231 of the 258")
    expect(widget.locator("[data-metric=f1]")).to_contain_text("F1 score")
    assert widget.evaluate("(el) => el.tables()[0][0]") == ["", "Test: Abnormal", "Test: Normal", "Total"]


@pytest.mark.parametrize("width", [320, 390, 1100])
def test_interval_bars_have_one_length_whatever_the_method(show, width):
    widget = show("calculator", f'terms="medicine" {PERCENT} method="exact"')
    widget.page.set_viewport_size({"width": width, "height": 800})
    lengths = widget.locator(".track:visible").evaluate_all("(all) => all.map((each) => each.offsetWidth)")
    assert len(set(lengths)) == 1
    assert lengths[0] > 60
