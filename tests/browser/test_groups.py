import json
from math import isnan

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations
from tests.support.guests import saved
from tests.support.reader import press_button, retype

DAY = {"name": "Day", "tp": 36, "fp": 16, "fn": 4, "tn": 144}
EVENING = {"name": "Evening", "tp": 9, "fp": 19, "fn": 1, "tn": 171}


def given(*groups):
    return f"groups='{json.dumps(groups)}'"


def values(widget, id):
    return widget.locator(f"[data-metric={id}] .value")


def expect_thresholds(widget, *thresholds):
    expect(widget.locator(".line-title span:visible")).to_have_text([f"score ≥ {t}" for t in thresholds])


def test_it_opens_on_compas_with_the_published_rates_and_gap(show):
    widget = show("groups")
    expect(values(widget, "fpr")).to_have_text(["0.448", "0.235"])
    expect(values(widget, "precision")).to_have_text(["0.630", "0.591"])
    expect(widget.locator("[data-metric=fpr] .gap:visible")).to_have_text("Gap 0.214 0.182 to 0.245")
    assert widget.evaluate("el => el.groups.White.fpr") == 349 / 1488
    gap = widget.evaluate("el => el.gaps.fpr")
    assert [gap["difference"], *gap["interval"]] == pytest.approx([0.213925, 0.182053, 0.245023], abs=1e-6)
    assert axe_violations(widget.page) == []


def test_making_one_rate_equal_parts_the_others(show):
    widget = show("groups")
    press_button(widget, "Error rates")
    expect_thresholds(widget, 5, 3)
    expect(values(widget, "fpr")).to_have_text(["0.448", "0.471"])
    expect(widget.locator(".callout")).to_have_text(
        "The gaps in prevalence and precision are more than luck would explain."
    )
    press_button(widget, "Precision")
    expect(values(widget, "precision")).to_have_text(["0.630", "0.643"])
    expect(values(widget, "fpr")).to_have_text(["0.448", "0.147"])


def test_a_drag_moves_all_the_thresholds_or_leads_them_or_moves_one(show):
    widget = show("groups")
    white = widget.get_by_role("slider", name="Threshold for White")
    box = white.bounding_box()
    widget.page.mouse.move(box["x"] + 0.4 * box["width"], box["y"] + 40)
    widget.page.mouse.down()
    widget.page.mouse.move(box["x"] + 0.6 * box["width"], box["y"] + 40, steps=4)
    widget.page.mouse.up()
    expect_thresholds(widget, 7, 7)
    press_button(widget, "Alarm rates")
    white.press("ArrowLeft")
    expect_thresholds(widget, 6, 4)
    press_button(widget, "Nothing")
    white.press("ArrowRight")
    expect_thresholds(widget, 6, 5)
    assert widget.evaluate("el => el.state") == {"equal": "nothing", "threshold": "6 5"}
    press_button(widget, "Undo")
    expect_thresholds(widget, 6, 4)


def test_too_many_thresholds_get_a_message_and_a_button_mends_it(show):
    widget = show("groups", 'equal="threshold"')
    retype(widget.locator("[name=threshold]"), "4 6")
    expect(widget.locator(".problem")).to_contain_text("Give one threshold")
    assert widget.evaluate("el => [el.groups, el.gaps]") == [{}, {}]
    press_button(widget, "Threshold")
    expect_thresholds(widget, 4, 4)


def test_a_rate_that_a_group_lacks_is_unknown_and_cases_with_no_group_are_shown(show):
    widget = show("groups", 'example="detectors"')
    expect(values(widget, "recall")).to_have_text(["undefined", "undefined", "0.312"])
    expect(widget.locator("[data-metric=recall] .gap:visible b")).to_have_text(["unknown", "unknown"])
    expect(widget.locator("[data-metric=recall] .name").last).to_have_text("No group")
    gap = widget.evaluate("el => el.gaps.recall")
    assert isnan(gap["difference"])
    assert gap["interval"] is None
    assert axe_violations(widget.page) == []


def test_a_reader_types_up_to_eight_groups_of_their_own(show):
    widget = show("groups")
    press_button(widget, "Type your own counts")
    expect(widget.get_by_label("False positive of B")).to_have_value("349")
    retype(widget.get_by_label("False positive of B"), "-1")
    expect(widget.locator(".problem")).to_contain_text("cannot be negative")
    tops = [
        widget.get_by_label(f"{cell} of B").bounding_box()["y"]
        for cell in ("False positive", "True negative")
    ]
    assert tops[0] == tops[1]
    retype(widget.get_by_label("False positive of B"), "1,139")
    expect(values(widget, "fpr")).to_have_text(["0.448", "0.500"])
    for _ in range(6):
        press_button(widget, "Add a group")
    expect(widget.get_by_role("button", name="Add a group")).to_be_disabled()
    retype(widget.get_by_label("Name of H"), "White")
    press_button(widget, "Remove C")
    assert list(widget.evaluate("el => el.groups"))[-3:] == ["Group E", "Group F", "White (2)"]
    widget.locator("[name=example]").select_option("towns")
    expect_thresholds(widget, 9, 9)


def test_a_saved_picture_says_which_thresholds_gave_its_rates(show):
    picture = saved(show("groups", 'equal="errors"'), "Save SVG").decode()
    assert "Black: score ≥ 5 · White: score ≥ 3" in picture
    assert "Broward County" in picture


def test_intervals_that_need_sampling_follow(show):
    widget = show("groups", f'metrics="mcc recall" {given(DAY, EVENING)}')
    expect(widget.locator("[data-metric=mcc] .gap:visible .range")).to_contain_text(" to ")
    expect(widget.locator("[data-metric=recall] .gap:visible b")).to_have_text("0.000")


def test_the_exports_hold_every_group_with_names_as_text(show):
    widget = show("groups", f'metrics="precision" {given(DAY | {"name": "=<b>Day"}, EVENING)}')
    counts, rates, gaps = widget.evaluate("el => el.tables()")
    assert counts[1:] == [["=<b>Day", "36", "4", "16", "144"], ["Evening", "9", "1", "19", "171"]]
    assert rates[2] == ["Precision", "Evening", "0.321", "0.179", "0.507"]
    assert gaps[1:] == [["Precision", "=<b>Day minus Evening", "0.371", "0.142", "0.550"]]
    assert "'=<b>Day" in saved(widget, "Save CSV").decode()
    picture = saved(widget, "Save SVG").decode()
    assert "=&lt;b&gt;Day" in picture
    assert picture.count("<circle") == 2
    expect(widget.locator(".name").first).to_have_text("=<b>Day")


def test_on_a_phone_the_thresholds_stay_in_view_with_the_last_rate(host):
    page = host("<fourfold-groups></fourfold-groups>", viewport={"width": 390, "height": 700})
    last = page.locator("[data-metric=precision]")
    last.evaluate("el => el.scrollIntoView({ block: 'end' })")
    for part in (last, *page.get_by_role("slider").all()):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_on_a_laptop_typed_counts_stand_beside_their_rates(show):
    widget = show("groups", 'example="detectors"')
    widget.page.set_viewport_size({"width": 994, "height": 768})
    cards, rates = (widget.locator(part).bounding_box() for part in (".cards", ".rates"))
    assert cards["x"] + cards["width"] < rates["x"]
    assert cards["y"] == rates["y"]
