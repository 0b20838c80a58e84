"""What a reader of the reference sees first, and can do there."""

import pytest
from playwright.sync_api import expect

from fourfold import engine
from tests.support.weight import HEAVIEST_PAGE, files_of_page, gzipped_size

PHONE = {"width": 390, "height": 720}
NARROW = {"width": 360, "height": 720}
BOTTOM = "(element) => element.getBoundingClientRect().bottom"


def test_a_phones_first_screen_has_the_other_names_and_a_summarys_picture(site, new_page, registry):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    below = []
    for id in registry.measures:
        page.goto((site / f"metrics/{id}.html").as_uri())
        parts = [".also-called"] + [".summary > :first-child"] * (id in registry.summaries)
        below += [(id, part) for part in parts if page.locator(part).evaluate(BOTTOM) > PHONE["height"]]
    assert below == []


@pytest.mark.parametrize(
    ("id", "key", "shown"),
    [
        ("roc_auc", "roc_auc", "0.843"),
        ("average_precision", "average_precision", "0.808"),
        ("macro_average", "f1_macro", "0.690"),
        ("micro_average", "f1_micro", "0.820"),
        ("weighted_average", "f1_weighted", "0.811"),
        ("multiclass_mcc", "mcc", "0.664"),
        ("multiclass_kappa", "kappa", "0.660"),
    ],
)
def test_a_summarys_widget_opens_on_its_worked_example(site, new_page, id, key, shown):
    page = new_page()
    page.goto((site / f"metrics/{id}.html").as_uri())
    widget = page.locator(".widget > [data-script]")
    widget.scroll_into_view_if_needed()
    expect(widget.get_by_text(shown).first).to_be_visible()
    assert widget.evaluate("(el, key) => el.values[key].toFixed(3)", key) == shown
    assert page.locator("article > .formula").first.text_content().endswith(shown)


def test_the_brier_page_leads_to_a_brier_score_within_its_budget(browser, server, new_page):
    page = new_page()
    page.goto(f"{server.root}metrics/brier_score.html")
    lab = page.locator("fourfold-lab")
    lab.scroll_into_view_if_needed()
    lab.get_by_role("button", name="Try the sample").click()
    expect(lab.get_by_text("Brier score").first).to_be_visible()
    files = files_of_page(browser, server, "metrics/brier_score.html")
    assert sum(gzipped_size(file.read_bytes()) for file in files) <= HEAVIEST_PAGE


@pytest.mark.parametrize(("cell", "rate", "shown"), [("fn", "fnr", "0.231"), ("fp", "fpr", "0.010")])
def test_an_error_rate_is_worked_out_on_its_cells_page(site, new_page, cell, rate, shown):
    page = new_page()
    page.goto((site / f"cells/{cell}.html").as_uri())
    page.locator("fourfold-calculator").get_by_role("textbox", name="True positive").fill("90")
    expect(page.locator(f"[data-metric={rate}]")).to_contain_text(shown)


def test_the_chooser_opens_a_metric_with_its_settings(project, new_page):
    steps = [
        {"question": "Which?", "exits": [("This", [("f_beta", {"beta": 0.5}), "precision"], "F0.5.", "")]}
    ]
    (project / "docs/extra.md").write_text(f"# Extra\n\n{{{{ figure('chooser', steps={steps}) }}}}\n")
    engine.build_site(project / "mkdocs.yml", project / "site")
    page = new_page()
    page.goto((project / "site/extra.html").as_uri())
    page.get_by_role("link", name="F-beta score with β = 0.5").click()
    expect(page.locator("[data-metric=f_beta]")).to_contain_text("0.056")


@pytest.mark.parametrize("name", ["metrics/index", "reference/names", "reference/properties"])
def test_a_long_table_fits_a_narrow_phone_with_each_name_on_its_own_line(site, new_page, name):
    page = new_page(viewport=NARROW)
    page.goto((site / f"{name}.html").as_uri())
    cells = page.locator("article td:visible").evaluate_all(
        """(cells) => cells.map((cell) => [cell.cellIndex, cell.getBoundingClientRect(),
                                           cell.scrollWidth - cell.clientWidth, cell.textContent])"""
    )
    assert [text for _, box, hidden, text in cells if box["right"] > NARROW["width"] or hidden > 0] == []
    assert min(box["width"] for column, box, *_ in cells if column == 0) > 300


def test_each_name_has_its_field_beside_it_on_a_phone(site, new_page):
    page = new_page(viewport=NARROW)
    page.goto((site / "reference/names.html").as_uri())
    cell = page.locator("article td", has_text="probability of detection").first
    assert cell.evaluate("(cell) => getComputedStyle(cell, '::before').content").startswith('"Forecasting"')


def test_the_properties_headings_stay_in_view_on_a_phone(site, new_page):
    page = new_page(viewport=NARROW)
    page.goto((site / "reference/properties.html").as_uri())
    page.locator("article td", has_text="Yule's Q").scroll_into_view_if_needed()
    expect(page.locator("article th", has_text="Reads TN")).to_be_in_viewport()
