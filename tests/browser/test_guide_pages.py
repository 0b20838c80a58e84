from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.support.chromium import axe_violations

FOLLOW = """async link => {
  const widget = document.querySelector(link.getAttribute("href"));
  const changed = new Promise(done => widget.addEventListener("fourfold-change", done, {once: true}));
  link.click();
  await changed;
  const alerts = [...widget.shadowRoot.querySelectorAll("[role=alert]")].map(alert => alert.textContent);
  return {state: widget.state, alerts: alerts.filter(Boolean)};
}"""


def test_every_try_this_link_on_the_site_sets_its_widget_without_complaint(site, new_page):
    files = [file for file in sorted(site.rglob("*.html")) if b"data-try=" in file.read_bytes()]
    assert len(files) >= 10
    page = new_page()
    for file in files:
        page.goto(file.as_uri())
        for link in page.locator("a[data-try]").all():
            wanted = dict(parse_qsl(link.get_attribute("data-try"), keep_blank_values=True))
            del wanted["v"]
            result = link.evaluate(FOLLOW)
            where = f"{file.name}: {link.text_content()}"
            assert result["alerts"] == [], where
            assert {name: result["state"].get(name) for name in wanted} == wanted, where


def test_a_try_this_link_shows_the_number_that_the_chapter_promised(site, new_page):
    page = new_page()
    page.goto((site / "guide/columns.html").as_uri())
    page.get_by_role("link", name="people with a risk factor").click()
    page.locator("[data-metric=precision]", has_text="50.0%").first.wait_for()
    assert "and half its alarms are real" in page.inner_text("article")


def test_the_odds_figure_waits_for_its_prediction_but_is_always_printed(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto((site / "guide/likelihood-ratios.html").as_uri())
    answer = page.locator("figure", has_text="6.3 to 99")
    assert answer.is_hidden()
    page.emulate_media(media="print")
    assert answer.is_visible()
    page.emulate_media(media="screen")
    page.get_by_label("Nowhere near").check()
    assert answer.is_visible()


def test_a_try_this_link_never_leaves_its_arrow_alone_at_the_end_of_a_line(site, new_page):
    page = new_page()
    page.goto((site / "guide/likelihood-ratios.html").as_uri())
    stranded = page.get_by_role("link", name="The plagiarism detector").evaluate(
        """link => Array.from({length: 400}, (_, step) => 200 + step).filter(width => {
          link.parentElement.style.width = `${width}px`;
          const text = new Range();
          text.selectNodeContents(link);
          return text.getClientRects()[0].top - link.getClientRects()[0].top > 5;
        })"""
    )
    assert stranded == []


@pytest.mark.parametrize("id", ["mcc", "kappa", "accuracy", "gwets_ac1", "micro_average"])
def test_the_longest_formulas_fit_a_phone(site, new_page, id):
    page = new_page(viewport={"width": 360, "height": 800})
    page.goto((site / f"metrics/{id}.html").as_uri())
    page.evaluate("document.fonts.ready")
    hidden = page.locator(".formula").evaluate_all("all => all.map(f => f.scrollWidth - f.clientWidth)")
    assert set(hidden) == {0}


@pytest.fixture
def chooser(site, new_page):
    def open_chooser(**options):
        page = new_page(**options)
        page.goto((site / "guide/which-metric.html").as_uri())
        return page

    return open_chooser


def advice(page):
    return page.locator(".chooser .advice strong:visible").all_inner_texts()


def test_the_chooser_is_answered_and_cleared_by_keyboard_with_no_script(chooser):
    page = chooser(java_script_enabled=False)
    assert len(advice(page)) == 8
    page.locator(".chooser input").first.focus()
    for _ in range(5):
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    assert advice(page) == ["F2."]

    for _ in ["F-beta", "Recall", "the button"]:
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert len(advice(page)) == 8


def test_changing_an_early_answer_leaves_one_recommendation(chooser):
    page = chooser()
    page.get_by_label("No: go to 2").check()
    page.locator(".chooser fieldset").nth(1).get_by_label("Yes").check()
    assert advice(page) == ["Recall, within a budget."]
    page.locator(".chooser fieldset").first.get_by_label("Yes").check()
    assert advice(page) == ["Sensitivity, specificity and likelihood ratios."]


@pytest.mark.parametrize("beta", ["0.5", "2"])
def test_the_advice_for_an_f_score_leads_to_its_own_beta(chooser, beta):
    page = chooser()
    page.locator(".advice", has_text=f"F{beta}.").get_by_role("link").first.click()
    expect(page.locator("[name=beta]")).to_have_value(beta)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_answered_chooser_passes_axe(chooser, scheme):
    page = chooser(color_scheme=scheme)
    page.get_by_label("No: go to 2").check()
    page.get_by_label("A miss", exact=True).check()
    assert axe_violations(page) == []
