import pytest
from playwright.sync_api import expect

from tests.support.reader import press_button, retype, state_of, value_of


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_confidence_moves_two_scores_and_not_the_auc_and_can_come_back_to_exactly_1(show):
    widget = show("calibration")
    slider = widget.get_by_role("slider", name="Confidence")
    expect(widget.locator(".value")).to_have_text(["0.126", "0.400", "0.800"])
    for _ in range(8):
        slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "2.5: overconfident")
    expect(widget.locator(".value")).to_have_text(["0.152", "0.517", "0.800"])
    expect(widget.locator("[data-metric=log_loss]")).to_contain_text("undistorted 0.400")
    expect(widget.get_by_text("Undistorted", exact=True)).to_be_visible()

    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", "0.2: timid")
    slider.click()
    assert state_of(widget) == {"confidence": "1"}
    expect(widget.get_by_text("Undistorted", exact=True)).to_have_count(0)


def test_one_drag_of_the_threshold_is_one_step_to_undo(show):
    widget = show("calibration", 'odds="4"')
    mouse = widget.page.mouse
    x, y = middle_of(widget.locator(".handle"))
    mouse.move(x, y)
    mouse.down()
    mouse.move(middle_of(widget.locator(".decision .axes").get_by_text("30%"))[0], y, steps=5)
    mouse.up()
    assert state_of(widget) == {"odds": "4", "threshold": "30%"}
    expect(widget.locator(".callout")).to_contain_text("treating none is best")
    press_button(widget, "Undo")
    assert state_of(widget) == {"odds": "4"}


def test_keys_move_the_threshold_and_the_axis_grows_to_hold_it(show):
    widget = show("calibration")
    chart = widget.get_by_role("slider", name="decision curve")
    for key, threshold in [("ArrowRight", 11), ("PageUp", 21), ("Home", 1), ("End", 60), ("ArrowUp", 61)]:
        chart.press(key)
        expect(widget.locator("[name=threshold]")).to_have_value(f"{threshold}%")
    expect(chart.locator(".axes")).to_contain_text("80%")


def test_a_tap_moves_the_threshold_on_a_phone(show):
    widget = show("calibration", viewport={"width": 320, "height": 1100}, has_touch=True)
    widget.page.touchscreen.tap(*middle_of(widget.locator(".decision .axes").get_by_text("40%")))
    assert state_of(widget) == {"threshold": "40%"}


def test_a_wrong_factor_gets_a_message_and_hides_the_results(show):
    widget = show("calibration")
    retype(widget.locator("[name=odds]"), "40")
    expect(widget.get_by_role("alert")).to_have_text("Use a number from 0.1 to 10.")
    expect(value_of(widget, "log_loss")).to_be_hidden()
    widget.page.keyboard.press("Backspace")
    expect(value_of(widget, "log_loss")).to_be_visible()


def test_a_teachers_cases_are_not_called_honest_and_a_certain_mistake_has_its_reason(show):
    widget = show("calibration", """cases="[[1, 0], [0.6, 1], [0.2, 0], [0, 0]]" labels='["ill", "well"]'""")
    expect(widget.locator(".now")).to_have_text(["as given", "as given"])
    expect(widget.locator("[name=prevalence]")).to_be_hidden()
    expect(widget.get_by_text("Share that was ill")).to_be_visible()
    expect(widget.locator(".value")).to_have_text(["0.300", "∞", "0.667"])
    expect(widget.get_by_text("certain, and wrong")).to_be_visible()
    assert widget.evaluate("(el) => el.values.net_benefit") == pytest.approx(1 / 4 - 2 / 4 / 9)
    assert ["0.1", "0.1944", "0.1944", "0.1667", "0.0000"] in widget.evaluate("(el) => el.tables()[2]")


def test_the_lab_draws_a_decision_curve_only_for_probabilities(show):
    lab = show("lab")
    rows = "truth,risk,marker\n1,0.9,7\n1,0,5\n0,0.4,6\n0,0.1,2\n1,0.8,9\n"
    lab.evaluate("(el, rows) => el.load(rows, { score: ['risk', 'marker'] })", rows)
    expect(lab.locator(".figures [data-metric=log_loss]")).to_have_text(
        ["∞ (a prediction was certain, and wrong)", "not a probability"]
    )
    curves = lab.get_by_role("img", name="Decision curve").locator("[class*=score-]")
    assert [bool(curve.get_attribute("d")) for curve in curves.all()] == [True, False]
    assert "Treat none" in lab.evaluate("(el) => el.picture().textContent")
