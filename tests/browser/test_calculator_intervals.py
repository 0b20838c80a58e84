import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations
from tests.support.reader import press_button

RETYPE = """(el, text) => {
    const root = el.shadowRoot;
    const field = root.querySelector("[name=tp]");
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    const bounds = (id) => root.querySelector(`[data-metric=${id}] .bounds`).textContent;
    return { recall: bounds("recall"), f1: bounds("f1"), height: el.offsetHeight, all: el.intervals };
}"""


def interval(widget, id):
    return widget.locator(f"[data-metric={id}] .interval")


def test_intervals_are_on_by_default_and_name_their_method(show):
    widget = show("calculator", 'preset="liver-scan" metrics="recall dor f1"')
    expect(interval(widget, "recall")).to_have_text("Wilson 0.852 to 0.927")
    expect(interval(widget, "dor")).to_have_text("log method 7.990 to 26.089")
    expect(interval(widget, "f1")).to_contain_text("credible 0.85")
    assert axe_violations(widget.page) == []


@pytest.mark.parametrize("width", [320, 1100])
def test_typing_blanks_the_sampled_intervals_then_fills_them_without_a_jump(show, registry, width):
    widget = show("calculator", 'preset="plagiarism"', viewport={"width": width, "height": 900})
    expect(interval(widget, "mcc")).to_contain_text(" to ")
    at_once = widget.evaluate(RETYPE, "92")
    assert (at_once["recall"], at_once["f1"]) == ("0.850 to 0.959", "")
    assert set(at_once["all"]) == set(registry.metrics)
    expect(interval(widget, "mcc")).to_contain_text(" to ")
    expect(interval(widget, "f1")).to_contain_text("{:.3f} to {:.3f}".format(*at_once["all"]["f1"]))
    assert widget.evaluate("el => el.offsetHeight") == at_once["height"]


def test_a_bad_count_leaves_no_interval_even_one_that_was_on_its_way(show):
    widget = show("calculator")
    widget.page.clock.install()
    widget.evaluate(f"el => ['92', '-1'].forEach((text) => ({RETYPE})(el, text))")
    widget.page.clock.run_for(2000)
    assert set(widget.locator(".bounds").all_text_contents()) == {""}
    assert widget.evaluate("el => el.intervals") == {}


def test_an_undefined_value_has_no_interval(show):
    widget = show("calculator", 'preset="accuracy-paradox"')
    expect(interval(widget, "precision")).to_be_hidden()
    assert "precision" not in widget.evaluate("el => el.intervals")


def test_the_level_follows_the_attribute_and_the_menu(show):
    widget = show("calculator", 'preset="liver-scan" intervals="0.8"')
    expect(widget.get_by_label("Intervals")).to_have_value("80")
    expect(interval(widget, "recall")).to_have_text("Wilson 0.868 to 0.917")
    widget.get_by_label("Intervals").select_option("off")
    expect(interval(widget, "recall")).to_be_hidden()
    assert widget.evaluate("el => [el.intervals, el.state.intervals]") == [{}, "off"]


def test_times_ten_narrows_the_intervals_and_has_a_way_back(show):
    widget = show("calculator")
    widget.get_by_label("Name of the positive class").fill("Lifted")
    press_button(widget, "×10")
    expect(widget.locator("[name=fn]")).to_have_value("80")
    expect(interval(widget, "recall")).to_have_text("Wilson 0.816 to 0.877")
    press_button(widget, "÷10")
    expect(widget.locator("[name=preset]")).to_have_value("plagiarism")
    expect(widget.get_by_label("Name of the positive class")).to_have_value("Lifted")
    expect(widget.get_by_role("button", name="÷10")).to_be_disabled()
    expect(widget.get_by_role("button", name="×10")).to_be_focused()


def test_times_ten_stops_at_the_largest_count(show):
    widget = show("calculator", 'tp="1e14" fn="1" fp="1" tn="1"')
    press_button(widget, "×10")
    expect(widget.get_by_role("button", name="×10")).to_be_disabled()


def test_the_exported_table_holds_the_intervals(show):
    widget = show("calculator", 'preset="accuracy-paradox" metrics="recall precision"')
    assert widget.evaluate("el => el.tables()[1]") == [
        ["Metric", "Value", "Low (95%)", "High (95%)", "Interval"],
        ["Recall", "0.000", "0.000", "0.278", "Wilson"],
        ["Precision", "undefined (nothing was predicted positive)", "", "", ""],
    ]


def test_the_beta_field_is_on_show_with_f_beta_and_keeps_the_focus(show):
    widget = show("calculator")
    field = widget.locator("[name=beta]")
    expect(field).to_be_visible()
    expect(widget.locator("[data-metric=f_beta] + label [name=beta]")).to_have_value("1")
    field.fill("")
    field.press_sequentially("0.5")
    expect(field).to_be_focused()
    expect(widget.locator("[data-metric=f_beta] .value")).to_have_text("0.934")
    expect(show("calculator", 'beta="2" metrics="f1"').locator("[name=beta]")).to_be_hidden()
