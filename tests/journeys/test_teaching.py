"""The builder and the worksheet form, from the first field to what the students get."""

import json
import re

import pytest
from playwright.sync_api import expect

from fourfold.bundles import common_attributes, manifests
from tests.support.guests import KINDS
from tests.support.reader import (
    EDITS,
    press,
    press_button,
    printed,
    replace_page,
    retype,
    saved_text,
    value_of,
)

# What to type in each field that is not a menu or a tick box.
TYPED = {
    "calculator": {"tp": "9", "fn": "8", "fp": "7", "tn": "6", "beta": "2", "intervals": "90"}
    | {"prevalence": "2%"},
    "playground": {"positives": "12", "seed": "5", "tp": "9", "fp": "20", "moved": "3"},
    "prevalence": {"recall": "80%", "specificity": "0.7", "prevalence": "1 in 50"}
    | {"second-recall": "60%", "second-specificity": "99%", "alpha": "1%", "second-alpha": "2%"},
    "sample-size": {
        "recall": "80%",
        "specificity": "0.7",
        "prevalence": "1 in 50",
        "margin": "2%",
        "level": "90",
    },
    "threshold": {"separation": "1.5", "prevalence": "0.2", "cases": "[[0.9, 1], [0.2, 0]]"}
    | {"threshold": "0.3", "pinned": "0.6", "miss-cost": "5", "alarm-cost": "2", "at-least": "80%"},
    "compare": {"beta": "2", "intervals": "90", "prevalence": "5%", "cost": "4"},
    "rebuild": {"total": "344", "positives": "258", "negatives": "86", "tp": "231", "fn": "27", "fp": "32"}
    | {"tn": "54", "predicted-positives": "263", "predicted-negatives": "81", "recall": "0.90"}
    | {"specificity": "62.8%", "precision": "88%", "npv": "2/3", "prevalence": "75.0%", "accuracy": "83%"}
    | {"lr-positive": "2.4", "lr-negative": "0.17", "others": '{"f1": "0.89"}', "pick": "1"},
    "multiclass": {"matrix": "[[5, 1], [2, 7]]", "fold": "2"},
    "groups": {
        "groups": '[{"positives": [1, 4], "negatives": [5, 2]}, {"positives": [2, 3], "negatives": [9, 1]}]'
    }
    | {"threshold": "2", "anchor": "2", "intervals": "90"},
    "calibration": {"confidence": "2", "odds": "4", "threshold": "30%", "prevalence": "5%"}
    | {"cases": "[[0.9, 1], [0.2, 0]]"},
    "quiz": {"seed": "9", "question": "3", "round": "5", "review": "compute recall"}
    | {"tp": "9", "fn": "8", "fp": "7", "tn": "6", "story": "A trial <b>of ours</b>."},
}
SHARED = {"snapshots": '[{"name": "Old", "tp": 4, "fn": 3, "fp": 2, "tn": 1}]', "labels": "Ill\nWell"}


def control(page, name):
    return page.locator(f".teach-form [name={name}]")


def choose(page, kind):
    control(page, "widget").select_option(kind)
    preview = page.locator(f".builder fourfold-{kind}").first
    preview.locator(".frame").first.wait_for()
    page.locator(".teach-form details").evaluate_all("(all) => all.forEach((each) => each.open = true)")
    return preview


def in_snippet(page):
    return page.evaluate(
        """(code) => {
            const element = new DOMParser().parseFromString(code, "text/html").querySelector("div > *");
            return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
        }""",
        control(page, "snippet").input_value(),
    )


def set_in_form(page, kind, name, attribute):
    """Uses the attribute's control, whatever its type, and returns the text that this should give."""
    field = control(page, name)
    if attribute.type == "choice":
        return field.select_option(index=1)[0]
    if attribute.type == "choices":
        field.first.check()
        return field.first.get_attribute("value")
    if attribute.type == "flag":
        field.check()
        return "true"
    text = (SHARED | TYPED[kind])[name]
    retype(field, text)
    return json.dumps(text.splitlines(), separators=(",", ":")) if attribute.type == "labels" else text


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("kind", KINDS)
def test_every_attribute_goes_from_the_form_to_a_pasted_snippet_that_works_offline(
    visit, new_page, tmp_path, kind, order
):
    page = visit("teach/index.html")
    preview = choose(page, kind)
    offered = {name: each for name, each in manifests()[kind].attributes.items() if not each.is_local}
    names = page.locator(".teach-form section").first.locator("[name]")
    assert set(names.evaluate_all("(all) => all.map(({ name }) => name)")) == {
        "widget",
        *offered,
        *common_attributes(),
    }
    wanted = {name: set_in_form(page, kind, name, offered[name]) for name in order(offered)}
    assert in_snippet(page) == wanted

    press_button(page, "Copy snippet")
    (tmp_path / "notes.html").write_text(page.evaluate("navigator.clipboard.readText()"))
    with page.expect_download() as download:
        press_button(page, "Save the script")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    notes = new_page(offline=True)
    notes.goto((tmp_path / "notes.html").as_uri())
    results = "(el) => JSON.stringify([el.isSound, el.values])"
    assert notes.locator(f"fourfold-{kind}").evaluate(results) == preview.evaluate(results)
    assert preview.evaluate("(el) => el.isSound")


def test_ticking_a_metric_does_not_set_the_challenge_of_the_same_name(visit):
    page = visit("teach/index.html")
    choose(page, "playground")
    page.locator(".teach-form").get_by_label("Recall", exact=True).check()
    assert in_snippet(page) == {"metrics": "recall"}


def test_a_snippet_can_load_the_script_from_the_site_instead(visit, server):
    page = visit("teach/index.html")
    page.get_by_label("Load the widget from").select_option("site")
    assert f'src="{server.root}assets/fourfold-calculator.js"' in control(page, "snippet").input_value()


def test_a_preset_in_the_form_replaces_counts_that_were_only_tried_in_the_preview(visit):
    page = visit("teach/index.html")
    EDITS["calculator"](choose(page, "calculator"))
    control(page, "preset").select_option("cancer")
    assert in_snippet(page) == {"preset": "cancer"}


def test_trying_the_quiz_changes_nothing_and_its_seed_can_be_cleared(visit):
    page = visit("teach/index.html")
    preview = choose(page, "quiz")
    retype(control(page, "seed"), "5")
    EDITS["quiz"](preview)
    assert in_snippet(page) == {"seed": "5"}
    retype(control(page, "seed"), "")
    assert in_snippet(page) == {}


def test_the_builder_says_that_a_labs_table_is_left_out(visit):
    page = visit("teach/index.html")
    note = page.get_by_text("left out of the snippet and the file")
    preview = choose(page, "lab")
    expect(note).to_have_count(0)
    EDITS["lab"](preview)
    expect(note).to_be_visible()


def test_the_builder_is_as_it_was_left_after_back(visit, screen):
    page = visit("teach/index.html", screen)
    control(page, "preset").select_option("finley")
    choose(page, "playground")
    retype(control(page, "positives"), "12")
    control(page, "host").select_option("mkdocs")
    press(page.get_by_role("link", name="The whole recipe"))
    page.wait_for_url("**/hosts.html*")
    page.go_back()
    expect(control(page, "snippet")).to_have_value('{{ fourfold("playground", positives=12) }}')
    for name, value in {"widget": "playground", "positives": "12", "host": "mkdocs"}.items():
        expect(control(page, name)).to_have_value(value)
    expect(page.locator(".builder :is(.tray-tp, .tray-fn) .ball")).to_have_count(12)
    expect(value_of(choose(page, "calculator"), "recall")).to_have_text("0.549")


def test_the_worksheet_form_its_preview_and_its_files_agree_after_back(visit, screen):
    page = visit("teach/worksheets.html", screen)
    page.get_by_label("Reading a row").check()
    for seed in ("41", "42"):
        retype(page.get_by_label("Seed"), seed)
        sheets = saved_text(page, "Save worksheets")
    press(page.get_by_role("link", name="practice page").first)
    page.wait_for_url("**/quiz.html")
    page.go_back()
    expect(page.get_by_label("Seed")).to_have_value("42")
    expect(page.get_by_label("Reading a row")).to_be_checked()
    assert page.locator("#worksheet-form iframe").get_attribute("srcdoc") == sheets
    assert "Seed 42." in saved_text(page, "Save answer keys")
    page.go_back()
    assert page.url == "about:blank"


def test_print_takes_the_seed_that_was_typed_a_moment_ago(visit):
    page = visit("teach/worksheets.html")
    page.add_init_script("window.print = () => (top.printed = document.body.innerText)")
    page.get_by_label("Preview").first.select_option("key")
    page.get_by_label("Seed").evaluate(
        """(seed) => {
            seed.value = 77;
            seed.dispatchEvent(new Event("input", { bubbles: true }));
            document.querySelector(".teach-main").click();
        }"""
    )
    assert "Seed 77." in page.wait_for_function("window.printed").json_value()


def test_each_printed_page_has_its_version_and_a_line_for_the_name(visit):
    page = visit("teach/worksheets.html")
    replace_page(page, saved_text(page, "Save worksheets"))
    pages = printed(page, format="A4")
    versions = [re.search(r"worksheet (\d)\s+Name: _", text)[1] for text in pages]
    assert versions == sorted(versions)
    assert min(map(versions.count, "12")) >= 2
