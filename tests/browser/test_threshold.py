import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations

CASES = "[[0.95,1],[0.85,1],[0.8,0],[0.7,1],[0.55,1],[0.45,0],[0.35,0],[0.3,1],[0.2,0],[0.1,0]]"
ESSAYS = f'<fourfold-threshold cases="{CASES}"></fourfold-threshold>'
THRESHOLD = "input[name=threshold]"


def read(page, expression):
    return page.locator("fourfold-threshold").evaluate(f"(el) => {expression}")


def counts(page):
    """TP, FN, FP and TN, as on screen."""
    return [int(text.replace(",", "")) for text in page.locator(".count").all_inner_texts()]


def rows(table):
    return [row.locator("th, td").all_inner_texts() for row in table.locator("tr").all()]


def spot(chart, across, up):
    """The place on screen of these shares of the width and height of a chart's grid."""
    boxes = [line.bounding_box() for line in chart.locator(".axes path").all()]
    wide, tall = max(boxes, key=lambda box: box["width"]), max(boxes, key=lambda box: box["height"])
    return wide["x"] + across * wide["width"], tall["y"] + (1 - up) * tall["height"]


def test_a_teachers_cases_give_the_matrix_and_both_areas(host):
    page = host(ESSAYS)
    assert counts(page) == [4, 1, 1, 4]
    expect(page.locator("[data-metric=roc_auc] .value")).to_have_text("0.800")
    expect(page.locator("[data-metric=average_precision] .value")).to_have_text("0.835")
    expect(page.get_by_label("Separation")).to_be_hidden()
    assert read(page, "[el.values.roc_auc, el.values.mcc]") == [0.8, 0.6]


def test_a_typed_threshold_is_exact(host):
    page = host(ESSAYS)
    for typed, expected in {"0.8": [2, 3, 1, 4], "0,8000001": [2, 3, 0, 5], "inf": [0, 5, 0, 5]}.items():
        page.fill(THRESHOLD, typed)
        assert counts(page) == expected


def test_a_bad_threshold_gets_a_message_and_leaves_no_stale_result(host):
    page = host(ESSAYS)
    page.fill(THRESHOLD, "high")
    expect(page.get_by_role("alert")).to_have_text("Enter a number.")
    expect(page.locator("[data-metric=roc_auc]")).to_be_hidden()
    assert read(page, "[el.counts, el.values]") == [None, {}]
    page.get_by_role("slider").press("Home")
    assert counts(page) == [5, 0, 5, 0]


@pytest.mark.parametrize("scale", [1, 0.6])
def test_dragging_on_the_line_follows_the_pointer_at_any_scale(host, scale):
    page = host(f'<div style="transform: scale({scale})">{ESSAYS}</div>')
    line = page.get_by_role("slider")
    expect(line).not_to_have_attribute("viewBox", re.compile(" 320 "))
    page.mouse.move(*spot(line, 0.5, 0.5))
    page.mouse.down()
    page.mouse.move(*spot(line, 0.26, -0.5))
    page.mouse.up()
    page.mouse.move(*spot(line, 0.9, 0.5))
    assert float(page.input_value(THRESHOLD)) == pytest.approx(0.25, abs=0.005)
    assert counts(page) == [5, 0, 3, 2]


def test_the_point_on_either_curve_sets_the_threshold(host):
    page = host(ESSAYS)
    page.mouse.click(*spot(page.get_by_label("ROC curve"), 0.6, 0.99))
    expect(page.locator(THRESHOLD)).to_have_value("0.3")
    page.mouse.click(*spot(page.get_by_label("Precision–recall curve"), 0.4, 0.99))
    expect(page.locator(THRESHOLD)).to_have_value("0.85")


def test_a_finger_drags_sideways_and_scrolls_up_and_down(host):
    page = host(ESSAYS, has_touch=True, viewport={"width": 360, "height": 500})
    touch = page.context.new_cdp_session(page)

    def swipe(across, down):
        x, y = spot(page.get_by_role("slider"), 0.8, 0.3)
        for step in range(8):
            point = {"x": x + across * step, "y": y + down * step}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe(-35, 0)
    expect(page.locator("[data-cell=tn] .count")).to_have_text("0")
    swipe(0, -15)
    page.wait_for_function("scrollY > 0")
    assert counts(page) == [5, 0, 5, 0]


def test_arrow_keys_pass_one_score_at_a_time(host):
    page = host(ESSAYS)
    for key, expected in [("ArrowLeft", "0.45"), ("ArrowRight", "0.55"), ("End", "∞"), ("ArrowDown", "0.95")]:
        page.get_by_role("slider").press(key)
        expect(page.locator(THRESHOLD)).to_have_value(expected)


def test_costs_move_the_cheapest_threshold_and_not_the_others(host):
    page = host(ESSAYS)
    page.get_by_label("A miss costs").fill("10 000")
    assert rows(page.locator(".sheet", has_text="Choice"))[1:] == [
        ["Now", "0.5", "1", "1", "10,001"],
        ["▲ Cheapest", "0.3", "0", "3", "3"],
        ["Youden’s J", "0.55", "1", "1", "10,001"],
        ["Best F1", "0.55", "1", "1", "10,001"],
    ]
    page.get_by_role("button", name="Cheapest").click()
    assert counts(page) == [5, 0, 3, 2]


def test_a_pinned_threshold_stays_for_comparison_and_is_shared(host):
    page = host(ESSAYS)
    page.get_by_role("button", name="Pin to compare").click()
    page.fill(THRESHOLD, "0.3")
    table = rows(page.locator(".sheet", has_text="Pinned"))
    assert ["Threshold", "0.5", "0.3"] in table
    assert ["Precision", "0.800", "0.625"] in table
    assert read(page, "el.state") == {"cases": CASES, "threshold": "0.3", "pinned": "0.5"}
    page.get_by_role("button", name="Unpin").click()
    expect(page.locator(".sheet", has_text="Pinned")).to_be_hidden()


def test_the_prevalence_slider_sinks_precision_and_leaves_recall(host):
    page = host('<fourfold-threshold sample="balanced"></fourfold-threshold>')
    before = read(page, "el.values")
    page.get_by_role("slider", name="Prevalence").press("Home")
    after = read(page, "el.values")
    assert (after["prevalence"], after["recall"]) == (0.001, before["recall"])
    assert after["roc_auc"] == pytest.approx(before["roc_auc"], abs=0.005)
    assert before["precision"] > 0.7
    assert after["precision"] < 0.01


def test_a_sweep_of_real_data_stays_out_of_the_state(host):
    page = host("<fourfold-threshold></fourfold-threshold>")
    page.fill(THRESHOLD, "0.9")
    read(
        page,
        """el.showSweep({thresholds: Float64Array.of(Infinity, 4, -1.5, -3),
            tp: Uint32Array.of(0, 700, 900, 1000),
            fp: Uint32Array.of(0, 100, 500, 2000), positives: 1000, negatives: 2000, rocAuc: 0.8775,
            averagePrecision: 0.774, hull: [0, 1, 2, 3]}, ["<b>Ill", "Well"])""",
    )
    assert read(page, "[el.state, el.counts]") == [{}, {"tp": 700, "fn": 300, "fp": 100, "tn": 1900}]
    expect(page.locator(".legend")).to_contain_text("<b>Ill: 1,000")
    expect(page.get_by_text("Copy embed code")).to_be_hidden()
    expect(page.get_by_label("Separation")).to_be_hidden()


@pytest.mark.parametrize(
    "cases",
    [
        "[[3,1]]",
        "[[0,0],[0,0]]",
        "[[1.7e308,1],[-1.7e308,0]]",
        "[[5e-324,1],[0,0]]",
        "[[1,1],[1.0000000000000002,0]]",
    ],
)
def test_odd_scores_draw_without_a_broken_number(host, cases):
    page = host(f'<fourfold-threshold cases="{cases}" pinned="∞"></fourfold-threshold>')
    page.get_by_role("slider").click()
    assert sum(counts(page)) == cases.count("],") + 1
    assert not re.search("NaN|Infinity", read(page, "el.shadowRoot.innerHTML"))


def test_the_exports_hold_the_curves_and_the_tables(host):
    page = host(ESSAYS)
    page.get_by_text("Export").click()
    saved = {}
    for kind in ("SVG", "CSV"):
        with page.expect_download() as download:
            page.get_by_text(f"Save {kind}").click()
        saved[kind] = download.value.path().read_text(encoding="utf-8-sig")
    texts = set(ElementTree.fromstring(saved["SVG"]).itertext())
    assert {
        "Threshold 0.5 · AUC 0.800 · Average precision 0.835",
        "TP 4",
        "False positive rate",
        "Precision",
        "True negative",
    } <= texts
    assert '"AUC",0.800' in saved["CSV"]
    assert '"Now",0.5,1,1,2' in saved["CSV"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_small_phone_and_passes_axe(host, scheme):
    page = host(
        '<meta name="color-scheme" content="light dark"><fourfold-threshold sample="rare" pinned="0.7">',
        color_scheme=scheme,
        viewport={"width": 320, "height": 700},
    )
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_in_the_chapter_a_miss_that_costs_nine_makes_youdens_threshold_the_cheapest(new_page, site):
    page = new_page()
    page.goto((site / "guide/thresholds.html").as_uri())
    widget = page.locator("fourfold-threshold").last
    widget.get_by_label("A miss costs").fill("9")
    _, _, cheapest, youden, f1 = rows(widget.locator(".sheet", has_text="Choice"))
    assert cheapest[1:] == youden[1:] != f1[1:]


def test_on_a_phone_the_costs_stay_near_the_scores_that_they_mark(host):
    page = host(
        '<fourfold-threshold hide="curves"></fourfold-threshold>', viewport={"width": 360, "height": 640}
    )
    scores = page.get_by_role("slider", name="Threshold on the line of scores").bounding_box()
    cheapest = page.get_by_role("button", name="Cheapest").bounding_box()
    assert cheapest["y"] - scores["y"] < 500


def test_a_need_that_cannot_be_met_is_not_announced_again_at_each_move(host):
    cases = "[[0.9, 0], [0.5, 1], [0.1, 0]]"
    page = host(f'<fourfold-threshold cases="{cases}" need="precision" at-least="90%"></fourfold-threshold>')
    unmet = page.locator(".costs [role=status]")
    expect(unmet).to_contain_text("90%")
    text = unmet.evaluate_handle("el => el.firstChild")
    page.locator("input[name=threshold]").fill("0.3")
    assert text.evaluate("text => text.isConnected")
