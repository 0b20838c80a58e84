import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations

WIDGET = "fourfold-compare"
CAUTIOUS = {"name": "Cautious", "tp": 70, "fn": 30, "fp": 18, "tn": 882}
EAGER = {"name": "Eager", "tp": 90, "fn": 10, "fp": 108, "tn": 792}
PAIR = f"snapshots='{json.dumps([CAUTIOUS, EAGER])}'"


def verdict(widget, id):
    return widget.locator(f"[data-metric={id}] .verdict")


def snapshot(calculator, preset):
    calculator.locator("[name=preset]").select_option(preset)
    calculator.get_by_role("button", name="Snapshot").click()


def names(widget):
    return widget.evaluate("el => el.tables()[0][0].slice(1)")


def test_it_shows_where_the_metrics_disagree_and_whether_the_samples_can_tell(show):
    widget = show("compare", f'{PAIR} metrics="recall accuracy balanced_accuracy"')
    expect(widget.locator(".callout")).to_have_text(
        "The metrics disagree. A leads on Accuracy. B leads on Recall and Balanced accuracy."
    )
    expect(widget.locator(".leader")).to_have_text(["0.900", "0.952", "0.890"])
    expect(verdict(widget, "recall")).to_have_text(
        re.compile(r"B leads A by 0.200 \(0.0\d+ to 0.3\d+\): a clear lead")
    )
    expect(verdict(widget, "balanced_accuracy")).to_contain_text("too close to call")
    assert widget.evaluate("el => [el.values.recall_a, el.values.recall_b]") == [0.7, 0.9]
    assert widget.evaluate("el => el.intervals.recall") == pytest.approx([0.09, 0.305], abs=0.006)


def test_the_crossing_moves_with_prevalence_and_a_bad_one_is_refused(show):
    widget = show("compare", PAIR)
    sentence = widget.get_by_text("is cheapest until")
    expect(sentence).to_contain_text(
        "At 10.0% prevalence, A is cheapest until a miss costs 4.5 × a false alarm."
    )
    widget.get_by_label("Cost of a miss", exact=True).fill("20")
    expect(sentence).to_contain_text("Cheapest where a miss costs 20 × a false alarm: B.")
    widget.get_by_label("Prevalence").fill("1 %")
    expect(sentence).to_contain_text("49.5 × a false alarm. From there it is B.")
    expect(sentence).to_contain_text("Cheapest where a miss costs 20 × a false alarm: A.")
    widget.get_by_label("Prevalence").fill("5")
    expect(widget.get_by_role("alert")).to_contain_text("Add the % sign")
    expect(sentence).to_be_hidden()
    widget.get_by_label("Prevalence").fill("")
    expect(sentence).to_contain_text("At 10.0%")


def test_empty_and_extreme_matrices_give_reasons_and_no_raw_floats(show, registry):
    odd = [dict.fromkeys(("tp", "fn", "fp", "tn"), 0), {"tp": 10**15, "fn": 1, "fp": 1, "tn": 10**15}]
    widget = show("compare", f"presets='accuracy-paradox perfect' snapshots='{json.dumps(odd)}'")
    widget.get_by_role("button", name=f"Show all {len(registry.metrics)} metrics").click()
    expect(verdict(widget, "precision")).to_contain_text("A: nothing was predicted positive")
    expect(widget.get_by_text("Left out, with a class missing: C.")).to_be_visible()
    everything = widget.evaluate("el => el.tables() + el.shadowRoot.innerHTML + el.picture().outerHTML")
    assert not re.search(r"NaN|Infinity|−0\.0+\b", everything)


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        (f'{PAIR} presets="cancer finley startup"', "four matrices at most"),
        ('snapshots="[1, 2]"', "up to four matrices as JSON"),
        ("""snapshots='[{"tp": -1, "fn": 0, "fp": 0, "tn": 0}]'""", "cannot be negative"),
    ],
)
def test_a_hosts_mistake_is_named(show, attributes, message):
    expect(show("compare", attributes).get_by_role("alert")).to_contain_text(message)


def test_matrices_are_added_renamed_and_removed(show):
    widget = show("compare", PAIR)
    widget.get_by_label("Name of B").fill("<b>Keen</b>")
    widget.get_by_label("Example").select_option("cancer")
    widget.get_by_role("button", name="Add", exact=True).click()
    widget.get_by_label("Remove A").click()
    assert names(widget) == ["A: <b>Keen</b>", "B: Cancer screening"]
    widget.get_by_label("Remove A").click()
    expect(widget.locator(".callout")).to_contain_text("needs two matrices")


def test_snapshots_reach_only_the_comparison_that_names_their_calculator(host):
    page = host(
        f'<{WIDGET} source="mine"></{WIDGET}><{WIDGET}></{WIDGET}>'
        f"""<fourfold-calculator id="mine" snapshots='{json.dumps([EAGER])}'></fourfold-calculator>"""
        "<fourfold-calculator></fourfold-calculator>"
    )
    address = page.url
    joined, apart = page.locator(WIDGET).all()
    mine, other = page.locator("fourfold-calculator").all()
    snapshot(other, "finley")
    snapshot(mine, "cancer")
    mine.get_by_role("button", name="Clear").click()
    snapshot(mine, "plagiarism")
    assert names(joined) == ["A: Eager", "B: Cancer screening", "C: Plagiarism detector"]
    assert names(apart) == ["A: Plagiarism detector", "B: Cancer screening"]
    assert "source" not in joined.evaluate("el => el.embedCode")
    assert page.url == address


def test_a_mistyped_source_is_named_until_it_is_mended(host):
    page = host(f'<{WIDGET} source="mien"></{WIDGET}><fourfold-calculator id="mine"></fourfold-calculator>')
    message = page.get_by_text("is not a calculator’s id")
    expect(message).to_contain_text("“mien”")
    page.locator(WIDGET).evaluate("el => el.setAttribute('source', 'mine')")
    expect(message).to_have_count(0)


@pytest.mark.parametrize(("part", "has_table"), [("costs", True), ("metrics", False)])
def test_a_host_can_leave_out_the_costs_or_the_metrics(show, part, has_table):
    widget = show("compare", f'{PAIR} hide="{part}"')
    expect(widget.get_by_role("table")).to_be_visible(visible=has_table)
    expect(widget.get_by_label("Cost of a miss", exact=True)).to_be_visible(visible=not has_table)


def test_the_calculators_link_opens_its_snapshots_on_the_compare_page(new_page, site):
    page = new_page()
    page.goto((site / "widgets/calculator.html").as_uri())
    calculator = page.locator("fourfold-calculator")
    snapshot(calculator, "cancer")
    calculator.locator("[name=tp]").fill("90")
    for _ in range(4):
        calculator.get_by_role("button", name="Snapshot").click()
    expect(calculator.get_by_text("Four snapshots is the most")).to_be_visible()
    page.goto(calculator.get_by_role("link", name="Compare them").get_attribute("href"))
    for letter, count in zip("ABCD", ["45", "90", "90", "90"], strict=True):
        expect(page.get_by_label(f"True positive of {letter}")).to_have_value(count)


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (1100, "dark")])
def test_four_matrices_fit_and_pass_axe(show, width, scheme):
    widget = show(
        "compare", f'{PAIR} presets="rare-disease accuracy-paradox"', viewport={"width": width, "height": 900}
    )
    widget.page.evaluate("scheme => document.documentElement.style.colorScheme = scheme", scheme)
    expect(verdict(widget, "mcc")).to_contain_text(" to ")
    assert widget.page.evaluate("document.documentElement.scrollWidth") == width
    assert axe_violations(widget.page) == []


@pytest.mark.parametrize(
    ("positives", "is_mixed"), [((6, 14), True), ((474, 476), False), ((100, 100), False)]
)
def test_it_warns_when_the_odds_of_a_positive_differ(show, positives, is_mixed):
    snapshots = [{"name": "Study", "tp": n, "fn": 0, "fp": 0, "tn": 1000 - n} for n in positives]
    widget = show("compare", f"snapshots='{json.dumps(snapshots)}' intervals=off")
    caveat = widget.locator(".unfold + .hint").text_content()
    assert ("differ in prevalence" in caveat) == is_mixed


def test_the_costs_name_a_small_prevalence_as_it_was_given(show):
    widget = show("compare", f'{PAIR} prevalence="1 in 2,000" intervals=off')
    expect(widget.get_by_text("is cheapest until")).to_contain_text(
        "At 0.050% prevalence, A is cheapest until a miss costs 999.5 × a false alarm."
    )
