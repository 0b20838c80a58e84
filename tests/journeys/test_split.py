"""From a table to its groups, and on to a link, a spreadsheet and a report."""

import io

import pandas as pd
import pytest
from playwright.sync_api import expect

from fourfold import packaged_files
from tests.support.chromium import axe_violations
from tests.support.guests import share_bar
from tests.support.reader import (
    CELLS,
    clipboard_after,
    main_widget,
    paste,
    press,
    press_button,
    retype,
    saved_text,
)

SAMPLE = pd.read_csv(packaged_files.DOCS / "assets/lab-sample.csv")
ODD = "=1+1 <img src=x>"
ANIMALS = (
    f"truth,predicted,farm,note\ncat,cat,{ODD},secret\ncat,dog,Hill,secret\ndog,dog,{ODD},secret\n"
    f"fox,cat,{ODD},secret\nfox,fox, hill,secret\ndog,dog,,secret\n"
)


def split_by(lab, column):
    menu = lab.get_by_role("combobox", name="Split by")
    menu.focus()
    menu.select_option(label=column)


def counts_of(scope):
    groups = scope.locator("fourfold-groups").evaluate("(el) => el.counts")
    return [(group["name"], *(group[cell] for cell in CELLS)) for group in groups]


def sample_counts(score, threshold):
    found = []
    for name in ("City", "Town", "Village", None):
        part = SAMPLE[SAMPLE.clinic == name if name else SAMPLE.clinic.isna()]
        ill, flagged = part.disease == "yes", part[score] >= threshold
        found.append((name, *((truth & call).sum() for truth in (ill, ~ill) for call in (flagged, ~flagged))))
    return found


def with_sample(page):
    lab = main_widget(page)
    press_button(lab, "Try the sample")
    return lab


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_split_keeps_the_threshold_follows_the_score_and_outlasts_a_reload(visit, screen, scheme):
    page = visit("widgets/lab.html", screen, color_scheme=scheme)
    lab = with_sample(page)
    retype(lab.locator("[name=threshold]"), "0.3")
    whole = lab.evaluate("(el) => el.values")
    menu = lab.get_by_role("combobox", name="Split by")
    expect(menu.locator("option")).to_have_text(["Nothing", "clinic", "patient_id", "new_risk", "old_risk"])
    split_by(lab, "clinic")
    assert counts_of(lab) == sample_counts("new_risk", 0.3)
    assert lab.evaluate("(el) => el.values") == whole
    expect(menu).to_be_focused()
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    lab.get_by_label("Explore").select_option(label="Thresholds of old_risk")
    retype(lab.locator("[name=threshold]"), "0.7")
    page.reload()
    assert counts_of(lab) == sample_counts("old_risk", 0.7)
    split_by(lab, "Nothing")
    expect(lab.locator("fourfold-threshold [name=threshold]")).to_have_value("0.7")
    assert lab.evaluate("(el) => [el.groups, el.gaps]") == [{}, {}]


def test_one_groups_threshold_is_dragged_and_undone_and_the_whole_is_their_sum(visit):
    lab = with_sample(page := visit("widgets/lab.html"))
    split_by(lab, "clinic")
    press_button(lab, "Nothing")
    line = lab.get_by_role("slider", name="Threshold for Village")
    line.hover()
    box = line.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 5, box["y"] + box["height"] / 2, steps=5)
    page.mouse.up()
    before, after = sample_counts("new_risk", 0.5), counts_of(lab)
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, True, False, True]
    tp, fn = (sum(group[cell] for group in after) for cell in (1, 2))
    assert lab.evaluate("(el) => el.values.recall") == pytest.approx(tp / (tp + fn))
    expect(lab.get_by_role("row", name="All cases").get_by_role("cell").first).to_have_text(str(tp))
    assert "reaches its group" in saved_text(lab, "Save a report")

    undo = lab.locator(".intake").get_by_role("button", name="Undo")
    undo.click()
    assert counts_of(lab) == before
    undo.click()
    undo.click()
    expect(lab.locator("fourfold-threshold")).to_be_visible()
    expect(lab.get_by_role("combobox", name="Split by").locator(":checked")).to_have_text("Nothing")


def test_a_scored_splits_link_opens_its_counts_and_no_score(visit, server):
    lab = with_sample(visit("widgets/lab.html"))
    split_by(lab, "clinic")
    shown = counts_of(lab)
    lab.get_by_label("Put the groups' names in links").check()
    link = clipboard_after(lab, "Copy link")["text/plain"]
    assert "0." not in link.partition("#")[2]
    other = visit(link.removeprefix(server.root))
    main_widget(other)
    assert counts_of(other) == shown


def test_many_classes_wait_for_a_positive_one_and_names_stay_text(visit, new_page):
    lab = main_widget(visit("widgets/lab.html"))
    press_button(lab, "Paste a table")
    paste(lab.get_by_label("Your table"), ANIMALS)
    split_by(lab, "farm")
    expect(lab).to_contain_text("choose a positive class")
    lab.get_by_role("combobox", name="Positive class").select_option(label="cat")
    assert counts_of(lab) == [(ODD, 1, 0, 1, 1), ("Hill", 0, 1, 0, 1), (None, 0, 0, 0, 1)]
    assert lab.evaluate("(el) => [el.groups.Hill.recall, el.gaps.recall.difference]") == [0, 1]
    expect(lab.locator("img")).to_have_count(0)
    assert "secret" not in lab.evaluate("(el) => el.link + el.embedCode")

    press(share_bar(lab).locator("summary"))
    sheet = pd.read_csv(io.StringIO(saved_text(share_bar(lab), "Save CSV")), nrows=3)
    assert sheet.Group.tolist() == [f"'{ODD}", "Hill", "No group"]
    report = new_page()
    report.set_content(saved_text(lab, "Save a report"))
    expect(report.get_by_role("heading", name="split by farm")).to_be_visible()
    expect(report.get_by_role("row", name=ODD).first).to_be_visible()
    expect(report.locator("img")).to_have_count(0)


def test_weights_give_the_groups_no_intervals(visit):
    lab = main_widget(visit("widgets/lab.html"))
    text = "truth,score,sample_weight,sex\n1,0.9,1.5,f\n1,0.2,0.5,f\n0,0.1,2,f\n1,0.7,1,m\n1,0.3,1,m\n"
    lab.evaluate("(el, text) => el.load(text, { group: 'sex' })", text)
    press_button(lab, "Weigh the rows, with no intervals")
    assert counts_of(lab) == [("f", 1500, 500, 0, 2000), ("m", 1000, 1000, 0, 0)]
    assert lab.evaluate("(el) => [el.gaps.recall, el.intervals]") == [
        {"difference": 0.25, "interval": None},
        {},
    ]
    assert 'intervals="off"' in lab.evaluate("(el) => el.embedCode")


def test_a_reader_may_go_offline_before_opening_a_table(visit):
    page = visit("widgets/lab.html")
    page.mouse.move(300, 300)
    page.wait_for_function("!!customElements.get('fourfold-groups')")
    page.context.set_offline(True)
    split_by(lab := with_sample(page), "clinic")
    assert counts_of(lab) == sample_counts("new_risk", 0.5)


def test_groups_that_did_not_arrive_are_asked_for_again(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/groups.js", lambda route: route.abort())
        page.goto(f"{server.root}widgets/lab.html")
        split_by(lab := with_sample(page), "clinic")
        expect(lab.get_by_role("alert")).to_contain_text("did not load")
        expect(lab.locator("fourfold-threshold")).to_be_visible()
        page.unroute("**/groups.js")
        split_by(lab, "clinic")
        assert counts_of(lab) == sample_counts("new_risk", 0.5)


def test_a_table_of_many_classes_says_so_if_its_widget_did_not_arrive(browser, server):
    load = "el => el.load('truth,predicted\\na,a\\nb,c\\nc,c\\nb,b')"
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/multiclass.js", lambda route: route.abort())
        page.goto(f"{server.root}widgets/lab.html")
        lab = main_widget(page)
        assert lab.evaluate(load) is False
        expect(lab.get_by_role("alert")).to_contain_text("did not load")
        page.unroute("**/multiclass.js")
        assert lab.evaluate(load) is True
        assert lab.evaluate("el => el.values.accuracy") == 0.75


def test_a_script_splits_a_table_in_a_copy_on_disk(new_page, site):
    page = new_page()
    page.goto((site / "widgets/lab.html").as_uri())
    names = main_widget(page).evaluate(
        "async (el, text) => (await el.load(text, { group: 'clinic' })) && Object.keys(el.groups)",
        SAMPLE.to_csv(index=False),
    )
    assert names == ["City", "Town", "Village", "No group"]
