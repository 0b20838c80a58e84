import pytest
from playwright.sync_api import expect

import fourfold
from tests.support.chromium import axe_violations
from tests.support.reader import press_button, retype

SCAN = {"tp": 231, "fn": 27, "fp": 32, "tn": 54}


def test_it_opens_on_the_liver_scan_and_leads_to_the_calculator(show):
    widget = show("rebuild")
    page = widget.page
    expect(page.locator(".headline")).to_have_text("One table fits")
    expect(page.locator(".cell .count")).to_have_text(["231", "27", "32", "54"])
    expect(page.get_by_text("89.45% to 89.55%")).to_be_visible()
    assert widget.evaluate("el => [el.matrices, el.values.precision]") == [[SCAN], 231 / 263]
    link = page.get_by_role("link").get_attribute("href")
    assert link.endswith("widgets/calculator.html#tp=231&fn=27&fp=32&tn=54&v=1")


def test_several_tables_are_chosen_among_by_keyboard_until_a_figure_changes(show):
    widget = show("rebuild", 'positives="258" negatives="86" recall="0.90" specificity="62.8%"')
    page = widget.page
    expect(page.locator(".headline")).to_have_text("3 tables fit")
    expect(page.locator("[data-cell=tp]")).to_contain_text("231 to 233")
    assert widget.evaluate("el => el.values") == {}
    page.get_by_role("radio").first.press("Space")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("radio", name="TP 232, FN 26")).to_be_focused()
    assert widget.evaluate("el => [el.state.pick, el.values.recall]") == ["2", 232 / 258]
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_role("radio").first).to_be_checked()
    assert [radio.get_attribute("value") for radio in page.get_by_role("radio").all()] == ["1", "2", "3"]
    retype(page.locator("[name=recall]"), "0.9")
    assert widget.evaluate("el => [el.state.pick, el.matrices.length]") == [None, 26]
    press_button(widget, "Show all 26 tables")
    expect(page.get_by_role("radio")).to_have_count(26)


def test_the_list_the_export_and_the_link_follow_the_layout(show):
    widget = show("rebuild", 'total="344" recall="89.5%" specificity="62.8%" pick="6" layout="truth-columns"')
    page = widget.page
    expect(page.locator(".cell .count")).to_have_text(["231", "32", "27", "54"])
    expect(page.get_by_role("radio", name="TP 231, FP 32, FN 27, TN 54")).to_be_checked()
    tables = widget.evaluate("el => el.tables()")
    assert (tables[0][1][1:], tables[2][6]) == (["231", "32", "263"], ["231", "32", "27", "54"])
    assert "layout=truth-columns" in page.get_by_role("link").get_attribute("href")


def test_trailing_zeros_outlast_a_link_embed_code_and_python(show):
    widget = show("rebuild")
    page = widget.page
    retype(page.locator("[name=recall]"), "0.90")
    link, code = widget.evaluate("el => [el.link, el.embedCode]")
    assert 'recall="0.90"' in code
    widget.evaluate("(el, link) => { el.reset(); el.open(link.split('#')[1]); }", link)
    expect(page.locator("[name=recall]")).to_have_value("0.90")
    expect(page.get_by_text("0.895 to 0.905")).to_be_visible()
    given = fourfold.widget("rebuild", lr_positive="2.40", others={"f1": "0.90"}).attributes
    assert given == {"lr-positive": "2.40", "others": '{"f1": "0.90"}'}


def test_the_odd_one_out_can_be_left_out(show):
    widget = show("rebuild", 'total="344" recall="89.5%" specificity="62.8%" prevalence="75%"')
    page = widget.page
    retype(page.locator("[name=npv]"), "66.7%")
    retype(page.locator("[name=precision]"), "78.8%")
    expect(page.get_by_text("The rest give 87.8%.")).to_be_visible()
    assert widget.evaluate("el => [el.outcome, el.matrices, el.values]") == ["none", [], {}]
    press_button(widget, "Leave out the precision")
    expect(page.locator("[name=precision]")).to_have_value("")
    assert widget.evaluate("el => el.matrices") == [SCAN]


def test_an_emptied_form_stays_empty_and_says_what_to_add(show):
    widget = show("rebuild")
    page = widget.page
    press_button(widget, "Clear")
    expect(page.locator(".headline")).to_have_text("Not enough to go on")
    retype(page.locator("[name=recall]"), "90%")
    assert widget.evaluate("el => el.state") == {"recall": "90%"}
    retype(page.locator("[name=recall]"), "")
    expect(page.locator("[name=specificity]")).to_have_value("")
    expect(page.locator(".advice")).to_contain_text("Add the total, the recall, the specificity and the")


def test_any_other_metric_gets_a_field_and_its_mistakes_are_shown_there(show):
    widget = show("rebuild", 'positives="258" negatives="86" specificity="62.8%"')
    page = widget.page
    page.get_by_text("More figures").click()
    page.get_by_label("Another metric").select_option("mcc")
    press_button(widget, "Add")
    page.keyboard.type("53")
    expect(page.get_by_role("alert")).to_have_text("Use a number from -1 to 1.")
    assert widget.evaluate("el => el.matrices") == []
    retype(page.locator(".more input").last, "0.534")
    assert widget.evaluate("el => el.matrices") == [SCAN]


def test_a_long_search_goes_on_by_itself_and_gives_way_to_typing(show):
    hard = 'total="1e14" prevalence="0.5" lr-positive="2.4142135623730950488016887" others=\'{"mcc": "0.4"}\''
    widget = show("rebuild", hard)
    page = widget.page
    expect(page.locator(".headline")).to_have_text("Too much to search", timeout=20_000)
    page.locator("[name=total]").fill("2e14")
    page.locator("[name=total]").fill("20")
    expect(page.locator(".headline")).to_have_text("No table fits")
    assert widget.evaluate("el => (el.setAttribute('total', '1e14'), el.outcome)") == "refused"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_list_of_tables_is_accessible_and_fits_a_phone(show, scheme):
    attributes = 'total="344" recall="89.5%" specificity="62.8%" pick="2" others=\'{"f1": ""}\''
    page = show("rebuild", attributes, viewport={"width": 320, "height": 700}, color_scheme=scheme).page
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
