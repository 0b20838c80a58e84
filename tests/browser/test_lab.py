import io
import re
from urllib.parse import parse_qs, urlsplit

import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn import metrics

from fourfold import packaged_files
from tests.support.chromium import axe_violations
from tests.support.reader import saved_text, values_of

LAB = "<fourfold-lab></fourfold-lab>"
SAMPLE = packaged_files.DOCS / "assets/lab-sample.csv"
SCORES = "truth,score\n1,0.4321\n0,0.1234\n0,0.4321\n1,0.8765\n"
LABELS = "truth,predicted\n" + "sick,sick\n" * 3 + "sick,well\n" + "well,sick\n" * 2 + "well,well\n" * 5
ANIMALS = "truth,predicted\ncat,cat\ncat,dog\ndog,dog\nfox,fox\n"


@pytest.fixture
def lab(show):
    return show("lab")


def load(lab, text, **options):
    return lab.evaluate("(lab, [text, options]) => lab.load(text, options)", [text, options])


def press(lab, name):
    lab.get_by_role("button", name=name).click()


def test_the_lab_offers_no_method_that_its_report_would_ignore(lab):
    load(lab, LABELS)
    press(lab, "sick")
    expect(lab.locator("fourfold-calculator [name=intervals]")).to_be_visible()
    expect(lab.get_by_label("Method for proportions")).to_be_hidden()


def test_a_chosen_file_shows_the_areas_that_scikit_learn_finds(lab):
    lab.locator("input[type=file]").set_input_files(SAMPLE)
    cases = pd.read_csv(SAMPLE)
    for id, function in [
        ("roc_auc", metrics.roc_auc_score),
        ("average_precision", metrics.average_precision_score),
        ("brier_score", metrics.brier_score_loss),
        ("log_loss", metrics.log_loss),
    ]:
        expected = [function(cases.disease == "yes", cases[name]) for name in ("new_risk", "old_risk")]
        expect(lab.locator(f".figures [data-metric={id}]")).to_have_text([f"{each:.3f}" for each in expected])
        assert values_of(lab)[id] == pytest.approx(expected[0])
    low, high = lab.evaluate("lab => lab.intervals.roc_auc")
    expect(lab.locator(".figures").first).to_contain_text(f"{low:.3f} to {high:.3f}")
    expect(lab.get_by_role("row", name="new_risk against old_risk")).to_be_visible()
    expect(lab.get_by_role("button", name="Copy link")).to_have_count(1)


@pytest.mark.parametrize("way", ["drop", "paste"])
def test_a_table_can_be_dropped_or_pasted(lab, way):
    lab.locator(".intake").evaluate(
        """(zone, [way, text]) => {
          const data = new DataTransfer();
          if (way === "drop") data.items.add(new File([text], "cases.csv"));
          else data.setData("text", text);
          zone.dispatchEvent(way === "drop"
            ? new DragEvent(way, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(way, { clipboardData: data, bubbles: true }));
        }""",
        [way, SCORES],
    )
    expect(lab.locator(".figures [data-metric=roc_auc]")).to_have_text("0.875")


def test_an_unknown_positive_class_is_asked_for_before_any_result(lab):
    press(lab, "Paste a table")
    lab.get_by_label("Your table").fill(LABELS)
    press(lab, "Read this table")
    expect(lab).to_contain_text("Which class is the positive one?")
    assert values_of(lab) == {}
    lab.get_by_role("combobox", name="Positive class").select_option("sick")
    expect(lab.locator("input[name=fp]")).to_have_value("2")
    assert values_of(lab)["recall"] == 0.75
    assert lab.evaluate("lab => lab.intervals.recall") == pytest.approx([0.300642, 0.954413], abs=1e-6)


def test_counts_that_are_typed_over_are_flagged_and_can_be_restored(lab):
    load(lab, LABELS, positive="sick")
    lab.locator("input[name=tp]").fill("9")
    assert values_of(lab)["recall"] == 0.9
    assert "The counts were edited" in saved_text(lab, "Save a report")
    press(lab, "Restore them")
    assert values_of(lab)["recall"] == 0.75


def test_a_backward_score_is_reversed_only_on_request(lab):
    load(lab, "truth,score\n0,0.9\n0,0.6\n1,0.7\n1,0.2\n")
    assert values_of(lab)["roc_auc"] == 0.25
    press(lab, "Reverse its direction")
    expect(lab.locator(".figures [data-metric=roc_auc]")).to_have_text("0.750")
    assert "brier_score" not in values_of(lab)
    expect(lab.get_by_role("button", name="Restore its direction")).to_be_focused()


def test_a_failed_load_keeps_the_data_and_offers_the_new_columns(lab):
    assert load(lab, SCORES)
    assert not load(lab, LABELS, truth="outcome")
    expect(lab.get_by_role("alert")).to_contain_text("No column is named “outcome”")
    assert values_of(lab)["roc_auc"] == 0.875
    press(lab, "Choose its columns")
    expect(lab).to_contain_text("Which class is the positive one?")
    expect(lab.get_by_role("alert")).to_have_count(0)


def test_a_file_past_the_limit_is_refused_unread(lab):
    assert not lab.evaluate("lab => lab.load(new Blob(Array(251).fill(new Blob([new Uint8Array(1e6)]))))")
    expect(lab.get_by_role("alert")).to_contain_text("up to 250 MB")


def test_a_long_load_shows_progress_and_can_be_cancelled(lab):
    load(lab, SCORES)
    outcome = lab.evaluate(
        """(lab) => {
          const bar = lab.shadowRoot.querySelector("progress");
          new MutationObserver(() => bar.checkVisibility() && bar.nextSibling.click())
            .observe(bar, { attributes: true });
          return lab.load("truth,score\\n" + "1,0.1\\n0,0.9\\n".repeat(1e6));
        }"""
    )
    assert outcome is False
    assert values_of(lab)["roc_auc"] == 0.875
    expect(lab.get_by_role("progressbar")).to_be_hidden()


def test_the_later_of_two_loads_wins(lab):
    both = "(lab, texts) => Promise.all(texts.map((text) => lab.load(text)))"
    assert lab.evaluate(both, [ANIMALS, SCORES]) == [False, True]
    assert values_of(lab)["roc_auc"] == 0.875


def test_moving_the_threshold_sends_one_event_and_a_link_holds_only_its_counts(lab):
    load(lab, SCORES)
    lab.evaluate("lab => lab.addEventListener('fourfold-change', (e) => (window.seen ??= []).push(e.detail))")
    lab.locator("input[name=threshold]").fill("0.4")
    [event] = lab.evaluate("() => seen")
    assert (event["values"]["recall"], event["values"]["roc_auc"], event["state"]) == (1, 0.875, {})
    link = urlsplit(lab.evaluate("lab => lab.link"))
    assert link.path.endswith("widgets/calculator.html")
    state = {name: value for name, [value] in parse_qs(link.fragment).items()}
    assert state == {"tp": "2", "fn": "0", "fp": "1", "tn": "1", "labels": '["1","0"]', "v": "1"}
    assert '<fourfold-calculator tp="2"' in lab.evaluate("lab => lab.embedCode")


def test_many_classes_open_in_the_multiclass_view(lab):
    load(lab, ANIMALS)
    assert values_of(lab)["f1_macro"] == pytest.approx(7 / 9)
    assert "widgets/multiclass.html#" in lab.evaluate("lab => lab.link")
    assert "Actually fox" in saved_text(lab, "Save a report")


def test_the_saved_thresholds_match_scikit_learn(lab):
    press(lab, "Try the sample")
    table = pd.read_csv(io.StringIO(saved_text(lab, "Save the thresholds as CSV")))
    cases = pd.read_csv(SAMPLE)
    fpr, tpr, thresholds = metrics.roc_curve(cases.disease == "yes", cases.new_risk, drop_intermediate=False)
    assert table.threshold.tolist() == thresholds.tolist()
    assert table.recall.tolist() == pytest.approx(tpr)
    assert table.specificity.tolist() == pytest.approx(1 - fpr)
    assert table.precision.isna().tolist() == [True] + [False] * (len(table) - 1)


def test_the_report_stands_alone_and_keeps_labels_as_text(lab, new_page):
    label = "<img src=x>"
    load(lab, f"truth,<b>score\n{label},0.4\nb,0.1\nb,0.4\n{label},0.8\nb,NA\n", positive=label)
    lab.locator("input[name=threshold]").fill("0.7")
    report = saved_text(lab, "Save a report")
    assert not re.search(r"<script|<link|<img|<b>|NaN", report)
    page = new_page()
    page.set_content(report)
    for text in (f"Positive class: “{label}”", "0.875", "1 row left out: line 6", "<b>score ≥ 0.7"):
        expect(page.locator("main")).to_contain_text(text)
    expect(page.get_by_role("row", name=re.compile(r"^Recall\."))).to_contain_text("0.500")
    assert axe_violations(page) == []


def test_the_lab_works_under_a_strict_policy_and_asks_for_nothing(new_page, scripts):
    page = new_page()
    asked = []

    def serve(route):
        asked.append(name := route.request.url.rpartition("/")[2])
        markup = f'<!doctype html><script src="fourfold-all.js"></script>{LAB}'
        kind = "text/javascript" if name else "text/html"
        policy = {"Content-Security-Policy": "default-src 'self'"}
        route.fulfill(body=scripts.get(name, markup), content_type=kind, headers=policy)

    page.route("**/*", serve)
    page.goto("https://notes.test/")
    lab = page.locator("fourfold-lab")
    press(lab, "Try the sample")
    assert "400 cases" in saved_text(lab, "Save a report")
    assert asked == ["", "fourfold-all.js"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_lab_passes_axe_and_fits_a_phone(new_page, site, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 700})
    page.goto((site / "widgets/lab.html").as_uri())
    lab = page.locator("fourfold-lab")
    press(lab, "Try the sample")
    expect(lab).to_contain_text("400 cases")
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
