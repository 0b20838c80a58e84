import re

import pytest
from playwright.sync_api import expect

from tests.support.reader import value_of


def marked(page, role):
    return [cell.get_attribute("data-cell") for cell in page.locator(f".cell.{role}").all()]


def test_typing_moves_the_values_the_totals_and_the_working(show):
    page = show("calculator").page
    page.locator("input[name=tp]").select_text()
    page.keyboard.type("1,000")
    expect(page.locator("input[name=tp]")).to_have_value("1,000")
    expect(value_of(page, "recall")).to_have_text("0.992")
    expect(page.locator("[data-metric=recall] .working")).to_have_text("1,000 over 1,000 + 8")
    expect(page.locator("td.total")).to_have_text(["1,008", "47", "1,002", "53", "1,055"])


@pytest.mark.parametrize("text", ["-5", "2.5", "1,5", "1.000", "many", ""])
def test_a_bad_count_gets_a_message_at_its_field_and_no_result_stays(show, text):
    page = show("calculator", 'preset="cancer"').page
    page.fill("input[name=fn]", text)
    expect(page.locator("[data-cell=fn] [role=alert]")).to_be_visible()
    assert not re.search(r"\d\.\d|45", " ".join(page.locator("[data-metric], td.total").all_text_contents()))
    assert page.evaluate("document.querySelector('fourfold-calculator').values") == {}
    page.fill("input[name=fn]", "5")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(value_of(page, "recall")).to_have_text("0.900")


def test_every_preset_can_be_chosen_over_typed_counts(show, registry):
    page = show("calculator", 'tp="1" fp="1" fn="1" tn="1"').page
    for id, preset in registry.presets.items():
        page.fill("input[name=tn]", "x")
        page.select_option("select[name=preset]", id)
        assert [int(page.input_value(f"input[name={cell}]")) for cell in preset.counts._fields] == list(
            preset.counts
        )
        expect(page.get_by_label("Name of the positive class")).to_have_value(preset.labels[0])


def test_explicit_counts_override_the_preset(show):
    expect(value_of(show("calculator", 'preset="cancer" fn="45"'), "recall")).to_have_text("0.500")


def test_undefined_values_say_why_and_accuracy_is_called_out(show):
    page = show("calculator", 'preset="accuracy-paradox"').page
    expect(page.locator("[data-metric=precision]")).to_contain_text(
        re.compile("undefined.*nothing was predicted positive")
    )
    expect(page.locator("[data-metric=mcc]")).to_contain_text(re.compile("undefined.*0 by convention"))
    expect(page.get_by_text("Accuracy misleads")).to_be_visible()
    page.fill("input[name=tp]", "1")
    expect(page.get_by_text("Accuracy misleads")).to_have_count(0)


def test_swapping_the_classes_turns_recall_into_specificity(show):
    page = show("calculator", 'preset="liver-scan"').page
    page.get_by_role("button", name="Swap classes").click()
    expect(value_of(page, "recall")).to_have_text("0.628")
    expect(value_of(page, "specificity")).to_have_text("0.895")
    expect(page.get_by_label("Name of the positive class")).to_have_value("Normal")


def test_a_class_name_stays_text(show):
    page = show("calculator").page
    page.get_by_label("Name of the positive class").fill("<i>Spam</i>")
    expect(page.get_by_role("columnheader", name="Predicted <i>Spam</i>")).to_be_visible()


def test_beta_moves_f_beta(show):
    page = show("calculator", 'preset="cancer" metrics="f_beta"').page
    page.fill("input[name=beta]", "2")
    expect(value_of(page, "f_beta")).to_have_text("0.934")
    page.fill("input[name=beta]", "0,5")
    expect(value_of(page, "f_beta")).to_have_text("0.869")


@pytest.mark.parametrize("way", ["hover", "focus", "tap"])
def test_a_metric_lights_its_cells(show, way):
    page = show("calculator", has_touch=True).page
    getattr(page.locator("[data-metric=precision]"), way)()
    assert (marked(page, "numerator"), marked(page, "denominator")) == (["tp"], ["tp", "fp"])


def test_all_metrics_are_one_step_away(show, registry):
    page = show("calculator").page
    page.get_by_role("button", name="Show all").click()
    expect(page.locator("[data-metric]:visible")).to_have_count(len(registry.metrics))
    expect(page.locator("[data-metric=dor] .working")).to_have_text("45 × 45 over 2 × 8")


def test_an_attribute_change_redraws_and_sends_one_event(show):
    seen = show("calculator", 'preset="cancer"').evaluate("""async () => {
      const seen = [], el = document.querySelector("fourfold-calculator");
      document.addEventListener("fourfold-change", (event) => seen.push(event.detail.values.recall));
      el.setAttribute("tp", 3);
      el.setAttribute("fn", 1);
      await new Promise(requestAnimationFrame);
      return seen;
    }""")
    assert seen == [0.75]
