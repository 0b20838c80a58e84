"""Every widget under a title on a 1280×720 slide, with no style of the lecturer's to help it."""

import json
import re

import pytest
from playwright.sync_api import expect

from fourfold import packaged_files
from fourfold.attributes import options_of
from fourfold.bundles import FULL_SCRIPT, manifests
from fourfold.content import load_content
from fourfold.pages.standalone import inline_script, standalone_page
from fourfold.scripts.words_files import words_files
from tests.support.guests import KINDS, markup
from tests.support.installs import code_blocks
from tests.support.slides import HEIGHT, WIDTH, faults_on_slide, seen_on_slide

SCREEN = {"viewport": {"width": WIDTH, "height": HEIGHT}, "reduced_motion": "reduce"}
GROUPS = [
    {"name": name, "tp": 40, "fn": 10, "fp": 20, "tn": 130} for name in ("North", "South", "East", "West")
]

# What a lecture reaches that no single choice does.
FURTHER_STATES = {
    "calculator": [{"terms": "medicine", "prevalence": "1%"}],
    "calibration": [{"confidence": "3", "odds": "4", "threshold": "30%"}],
    "compare": [{"presets": "cancer plagiarism startup finley", "cost": "5"}],
    "groups": [{"groups": json.dumps(GROUPS[:2])}, {"groups": json.dumps(GROUPS)}],
    "multiclass": [
        {"fold": "2"},
        {"matrix": json.dumps([[90 if i == j else 2 for i in range(10)] for j in range(10)])},
    ],
    "prevalence": [{"second": "positive", "view": view} for view in ("curves", "nomogram")],
    "rebuild": [{"total": "300", "recall": "0.9", "specificity": "0.8"}],
    "sample-size": [{"recall": "99%", "margin": "10%"}],
    "threshold": [{"pinned": "0.3", "need": "recall"}, {"hide": "costs"}],
}

# Their words are the longest of the languages that ship.
LONG_WINDED = ["de", "es"]


@pytest.fixture(scope="module")
def content(registry):
    return load_content(registry)


@pytest.fixture
def slide(new_page, scripts, content, tmp_path):
    """The manual's reveal.js deck. Puts a widget on its first slide, in place of the one that is there."""
    (deck,) = [code for _, title, code in code_blocks("hosts.md", "revealjs") if title == "slides.html"]
    (tmp_path / "node_modules").symlink_to(packaged_files.ROOT / "node_modules")
    (tmp_path / "all.js").write_text("\n".join([scripts[FULL_SCRIPT], *words_files(content).values()]))
    (tmp_path / "slides.html").write_text(re.sub(r"fourfold/[\w-]+\.js", "all.js", deck))
    page = new_page(**SCREEN)
    page.goto((tmp_path / "slides.html").as_uri())
    page.wait_for_function("Reveal.isReady()")
    widget = page.locator("section > h2 + *").first

    def put(kind, state):
        widget.evaluate("(el, markup) => { el.outerHTML = markup; Reveal.layout() }", markup(kind, state))
        expect(widget.locator(".frame > .notice").first).to_be_empty()
        return widget

    return put


def single_choices(kind, content):
    """Each example, view and rule that the widget offers. To focus on a metric changes no layout."""
    return [
        {name: option}
        for name, attribute in manifests()[kind].attributes.items()
        if attribute.type == "choice" and name != "focus"
        for option in options_of(attribute, content)
    ]


def opening(kind):
    return {"seed": "1"} if "seed" in manifests()[kind].attributes else {}


@pytest.mark.parametrize("kind", KINDS)
def test_a_widget_fits_as_it_opens_and_after_each_choice(slide, content, kind):
    choices = [*single_choices(kind, content), *FURTHER_STATES.get(kind, [])]
    states = [
        *({"lang": language} for language in ("en", "zh", *LONG_WINDED)),
        *(choice | {"lang": language} for choice in choices for language in LONG_WINDED),
    ]
    faults = {f"{state}": faults_on_slide(slide(kind, opening(kind) | state)) for state in states}
    assert {state: found for state, found in faults.items() if found} == {}


@pytest.mark.parametrize("kind", KINDS)
def test_a_widgets_own_page_fits_a_screen_of_that_size(new_page, scripts, content, tmp_path, kind):
    script = inline_script(scripts[f"fourfold-{kind}.js"])
    file = tmp_path / "page.html"
    file.write_text(standalone_page(content, kind, opening(kind), script))
    page = new_page(**SCREEN)
    page.goto(file.as_uri())
    assert faults_on_slide(page.locator("#widget")) == []
    assert page.evaluate("document.documentElement.scrollHeight") == HEIGHT


@pytest.mark.parametrize("language", LONG_WINDED)
def test_a_slip_in_the_quiz_fits_with_its_hint_and_both_matrices(slide, language):
    quiz = slide("quiz", {"review": "compute recall", "seed": "1", "lang": language})
    tp, _, fp, _ = (re.sub(r"\D", "", text) for text in quiz.locator(".count:visible").all_inner_texts())
    quiz.locator("[name=answer]").fill(f"{tp}/{int(tp) + int(fp)}")
    quiz.locator("[name=answer]").press("Enter")
    expect(quiz.locator(".matrix:visible")).to_have_count(2)
    quiz.locator(".split .toolbar button:visible:not(.main)").first.click()
    expect(quiz.locator(".callout:visible")).to_have_count(1)
    assert faults_on_slide(quiz) == []


@pytest.mark.parametrize("language", LONG_WINDED)
@pytest.mark.parametrize("skill", ["claim accuracy", "direction"])
def test_the_quizs_longest_choices_fit_with_their_feedback(slide, skill, language):
    quiz = slide("quiz", {"review": skill, "seed": "2", "lang": language})
    quiz.locator(".split .toolbar button:visible").first.click()
    quiz.locator(".choices button").last.click()
    expect(quiz.locator(".feedback")).not_to_be_empty()
    assert faults_on_slide(quiz) == []


@pytest.mark.parametrize("language", LONG_WINDED)
def test_the_labs_sample_has_its_scores_and_matrix_on_the_slide_and_scrolls_to_the_rest(slide, language):
    lab = slide("lab", {"lang": language})
    lab.locator(".intake .toolbar > button").nth(2).click()
    for part in (".figures", "fourfold-threshold .scores", "fourfold-threshold .matrix"):
        expect(lab.locator(part).first).to_be_in_viewport(ratio=1)
    assert seen_on_slide(lab)["smallest"] >= 14
    lab.page.mouse.wheel(0, 5000)
    expect(lab.locator(".report-form")).to_be_in_viewport()


def test_a_centred_slide_makes_room_for_a_widget_that_grows(slide):
    widget = slide("multiclass", {})
    widget.evaluate("el => { el.parentNode.removeAttribute('style'); Reveal.layout() }")
    assert widget.page.locator("h2").bounding_box()["y"] > 100
    widget.get_by_role("button", name="Dog", exact=True).click()
    expect(widget.locator(".matrix")).to_be_visible()
    expect(widget.locator(".frame")).to_be_in_viewport(ratio=1)
    assert faults_on_slide(widget) == []


def test_the_measure_sees_a_widget_that_is_too_tall_or_too_small(slide):
    assert "ends at" in faults_on_slide(slide("calculator", {"all-metrics": "true"}))[0]
    small = slide("calculator", {})
    small.evaluate("el => el.style.setProperty('--fourfold-font-size', '12px')")
    assert faults_on_slide(small)[0] == "its main type is 12px"
