import re

import pytest

from tests.support.chromium import axe_violations


def test_values_come_from_the_exact_rates_and_not_from_the_rounded_people(show):
    widget = show("prevalence", 'recall="0.85" specificity="95%" prevalence="1 in 100"')
    page = widget.page
    assert widget.evaluate("el => el.values.precision") == 17 / 116
    assert page.locator("[data-metric=precision]").inner_text() == "0.147"
    assert page.get_by_role(
        "img", name="9 are found, 1 missed, 49 falsely alarmed and 941 cleared"
    ).is_visible()
    assert page.get_by_text("The people are rounded").is_visible()


def test_the_slider_is_logarithmic_and_reaches_one_in_100_000(show):
    widget = show("prevalence")
    page = widget.page
    slider = page.get_by_role("slider", name="Prevalence")
    for _ in range(20):
        slider.press("ArrowLeft")
    assert page.locator("[name=prevalence]").input_value() == "0.1%"
    slider.press("Home")
    assert widget.evaluate("el => el.values.prevalence") == 0.00001


def test_a_bad_rate_gets_a_message_and_hides_the_results(show):
    page = show("prevalence").page
    page.locator("[name=recall]").fill("95")
    assert "% sign" in page.get_by_role("alert").inner_text()
    assert not page.locator("[data-metric=precision]").is_visible()
    page.locator("[name=recall]").fill("99%")
    assert page.locator("[data-metric=precision]").inner_text() == "0.091"


def test_a_second_test_starts_where_the_first_ended_and_states_its_assumption(show):
    widget = show("prevalence")
    page = widget.page
    page.get_by_label("Second test").select_option("positive")
    assert page.get_by_text("is 8.3%. A positive second result takes it to 45.0%").is_visible()
    assert page.get_by_text("err independently").is_visible()
    page.locator("[name=second-specificity]").fill("99%")
    assert widget.evaluate("el => el.values.second_precision") == 90 / 101
    page.get_by_label("Second test").select_option("negative")
    assert widget.evaluate("el => el.values.second_precision") == 10 / 109


def test_the_nomogram_line_runs_from_the_chance_before_to_the_chance_after(show):
    widget = show("prevalence", 'view="nomogram" prevalence="10%"')
    page = widget.page
    ends = widget.evaluate("""el => {
        const picture = el.picture(), line = picture.querySelector(".series");
        const texts = [...picture.querySelectorAll("text")];
        const tick = (text, n) => texts.filter((t) => t.textContent === text)[n];
        const [, start, , rise] = line.getAttribute("d").match(/-?[\\d.]+/g).map(Number);
        return [start - tick("10%", 0).getAttribute("y"), start + rise - tick("50%", 1).getAttribute("y")];
    }""")
    assert ends == pytest.approx([-4, -4])
    assert page.locator("[data-metric=lr_positive]").inner_text() == "9.000"


def test_the_nomogram_prints_the_chance_at_each_end_and_names_a_second_test(show):
    widget = show("prevalence", 'view="nomogram" prevalence="10%"')
    page = widget.page
    assert page.locator(".end").all_text_contents() == ["10.0%", "", "50.0%", "1.2%", "", ""]
    assert page.get_by_text("Dotted: the second test").count() == 0
    widget.evaluate("el => el.edit({ prevalence: '1%', second: 'positive' })")
    assert page.locator(".end").all_text_contents() == ["1.0%", "8.3%", "8.3%", "0.11%", "45.0%", "1.0%"]
    assert page.get_by_text("Dotted: the second test").is_visible()


@pytest.mark.parametrize(
    "rates",
    [
        'recall="50%" specificity="50%"',
        'recall="100%" specificity="100%"',
        'prevalence="0.001%"',
        'prevalence="99.999%"',
    ],
)
def test_no_number_on_the_nomograms_outer_scales_covers_another(show, rates):
    page = show("prevalence", f'view="nomogram" second="positive" {rates}').page
    gaps = page.locator(".drawing:has(.end)").evaluate("""(drawing) => [55, 305].flatMap((x) => {
        const texts = [...drawing.querySelectorAll(`text[x="${x}"]:not([display], :empty)`)];
        const heights = texts.map((text) => Number(text.getAttribute("y"))).sort((a, b) => a - b);
        return heights.slice(1).map((height, i) => height - heights[i]);
    })""")
    assert min(gaps) > 12.9


def test_pressing_the_curves_moves_the_prevalence(show):
    widget = show("prevalence", 'view="curves" linear')
    page = widget.page
    assert page.locator("[data-metric=prevalence_threshold]").inner_text() == "0.250"
    page.locator(".chart").click()
    assert 0.4 < widget.evaluate("el => el.values.prevalence") < 0.55


def test_extreme_tests_put_no_broken_number_on_screen(show):
    widget = show("prevalence", 'second="positive"')
    shown = widget.evaluate("""el => ["people", "curves", "nomogram"].flatMap((view) =>
        [[0, 0], [0, 1], [1, 0], [1, 1]].map(([recall, specificity]) => {
            el.edit({ view, recall, specificity });
            return el.shadowRoot.innerHTML + el.tables();
        })).join()""")
    assert not re.search("NaN|Infinity", shown)
    assert "never happens" in shown


@pytest.mark.parametrize("colours", ["", "background: #111; color: #eee"])
def test_every_view_fits_a_phone_and_passes_axe(host, colours):
    widgets = "".join(
        f'<fourfold-prevalence view="{view}" second="positive"></fourfold-prevalence>'
        for view in ["people", "curves", "nomogram"]
    )
    page = host(f'<div style="{colours}">{widgets}</div>', viewport={"width": 320, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe_violations(page) == []


def test_hypotheses_have_power_alpha_and_false_findings_in_place_of_patients(show):
    widget = show("prevalence", 'subject="hypotheses"')
    page = widget.page
    fields = widget.locator(".rate:visible .field")
    assert fields.all_inner_texts() == ["Power", "Significance level (α)", "Effects that are real"]
    assert page.get_by_role(
        "img", name="80 real effects are found and 20 missed, 45 findings are"
    ).is_visible()
    assert page.locator("[data-metric=fdr]").inner_text() == "0.360"
    page.locator("[name=alpha]").fill("0.5%")
    page.locator("[name=second]").select_option("positive")
    assert widget.evaluate("el => [el.values.specificity, el.values.fdr]") == [0.995, 9 / 169]
    assert page.locator("[name=second-alpha]").input_value() == "0.5%"
    for view in ("Curves", "Nomogram", "Hypotheses"):
        page.get_by_role("button", name=view).click()
        assert not re.search("people|condition|pecificity", widget.locator(".body").aria_snapshot())
    assert axe_violations(page) == []


def test_the_words_follow_a_change_of_subject_and_the_rates_stay(show):
    widget = show("prevalence", 'subject="hypotheses" alpha="1%"')
    page = widget.page
    widget.evaluate("el => el.setAttribute('subject', 'patients')")
    assert page.get_by_text("have the condition", exact=True).is_visible()
    assert page.locator("[name=specificity]").input_value() == "99%"
    page.locator("[name=specificity]").fill("80%")
    assert widget.evaluate("el => el.values.fpr") == 0.2
