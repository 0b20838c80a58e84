"""`fourfold.lab` in a browser, against scikit-learn."""

import json

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn import metrics

import fourfold

RANDOM = np.random.default_rng(3)
TRUTH = RANDOM.integers(2, size=1500)
SCORES = (TRUTH + 2 * RANDOM.random(1500)) / 3
PREDICTED = (SCORES > 0.45).astype(int)

AWKWARD = [
    *["a,b", 'say "no"', "two\nlines", "</script><!--", "NA", "na", "average", "Total", "?", "-", "---"],
    *["1", "1.0", "yes", "true", "truth", "c1", "h0", " padded", "padded", "名"],
]


@pytest.fixture
def opened(new_page, tmp_path):
    def open_lab(*arguments, **keywords):
        file = tmp_path / "notes.html"
        output = fourfold.lab(*arguments, **keywords)._repr_html_()
        file.write_text(f'<!doctype html><meta charset="utf-8">{output}', encoding="utf-8")
        page = new_page()
        page.goto(file.as_uri())
        lab = page.locator("fourfold-lab")
        expect(lab.locator(".source")).to_contain_text("case")
        assert lab.evaluate("el => el.unshared.reading.stop?.fact") is None
        return lab

    return open_lab


def shown_state(lab):
    return lab.evaluate("el => el.view.results.exhibit().node.state")


def test_labels_and_scores_give_scikit_learns_values_and_undo_keeps_them(opened):
    lab = opened(TRUTH, PREDICTED, y_score=SCORES)
    values = lab.evaluate("el => (el.undo(), el.values)")
    assert values["mcc"] == pytest.approx(metrics.matthews_corrcoef(TRUTH, PREDICTED), abs=1e-12)
    assert values["roc_auc"] == pytest.approx(metrics.roc_auc_score(TRUTH, SCORES), abs=1e-12)
    assert values["average_precision"] == pytest.approx(metrics.average_precision_score(TRUTH, SCORES))


@pytest.mark.parametrize(
    "scores",
    [
        0.5 + np.array([3, 1, 2, 0]) * 2.0**-53,
        [9999, 1.234, 850, -999],
        [1e300, 5e-324, 1e21, 0],
        np.array([0.99, 0.6, 0.7, 0.55], dtype="float32"),
    ],
)
def test_scores_keep_every_digit_and_raise_no_question(opened, scores):
    lab = opened([True, True, False, False], [True, False, False, True], y_score=scores)
    assert lab.evaluate("el => el.values.roc_auc") == 0.75
    thresholds = lab.evaluate("el => [...el.view.analysis.scores[0].sweep.thresholds].slice(1)")
    assert thresholds == sorted((float(str(each)) for each in scores), reverse=True)
    assert shown_state(lab)["labels"] == '["True","False"]'


def test_any_labels_are_classes_of_their_own(opened):
    truth, predicted = np.array(AWKWARD)[RANDOM.integers(len(AWKWARD), size=(2, 400))]
    state = shown_state(opened(truth, predicted))
    assert json.loads(state["labels"]) == sorted(AWKWARD)
    assert json.loads(state["matrix"]) == metrics.confusion_matrix(truth, predicted).tolist()


@pytest.mark.parametrize(
    ("truth", "predicted", "positive", "counts"),
    [
        (["NA", "NA", "average"], ["NA", "average", "average"], "NA", "1 0 1 1"),
        (["yes", "true", "no", "no"], ["true", "yes", "yes", "no"], "yes", "0 2 1 1"),
        ([0, 1, 1, 0, 9], [0, 1, 0, 7, 1], 1, "1 1 1 2"),
        ([1, 0, 0], [1, 1, 0], 0, "1 0 1 1"),
        ([0, 0], [1, 0], None, "0 1 0 1"),
        ([0, 0], [1, 1], None, "0 2 0 0"),
        ([0], [0], None, "0 0 0 1"),
        (["a"], ["a"], "a", "1 0 0 0"),
    ],
)
def test_the_positive_class_is_the_one_that_was_named(opened, truth, predicted, positive, counts):
    state = shown_state(opened(truth, predicted, positive=positive))
    assert [state[cell] for cell in ("tp", "fp", "fn", "tn")] == counts.split()


@pytest.mark.parametrize(
    "form",
    [np.array, pd.DataFrame, lambda shares: pd.DataFrame(shares, columns=["ill", "well"]).iloc[:, ::-1]],
)
def test_predict_proba_gives_the_positive_classs_column(opened, form):
    lab = opened(np.array(["well", "ill"])[TRUTH], y_score=form(np.c_[SCORES, 1 - SCORES]), positive="ill")
    assert lab.evaluate("el => el.values.roc_auc") == pytest.approx(metrics.roc_auc_score(TRUTH, SCORES))


def test_probabilities_of_many_classes_give_the_likeliest_and_then_any_ones_curve(opened):
    truth, shares = RANDOM.integers(3, size=200), RANDOM.dirichlet([1, 1, 1], size=200)
    lab = opened(truth, y_score=shares)
    assert (
        json.loads(shown_state(lab)["matrix"]) == metrics.confusion_matrix(truth, shares.argmax(1)).tolist()
    )
    lab.get_by_label("Positive class").first.select_option(label="2")
    expect(lab.locator("fourfold-threshold")).to_be_visible()
    area = metrics.roc_auc_score(truth == 2, shares[:, 2])
    assert lab.evaluate("el => el.values.roc_auc") == pytest.approx(area)


def test_several_models_keep_their_names_and_groups_their_labels(opened):
    models = pd.DataFrame({'a, "b"': PREDICTED, "group": TRUTH})
    groups = np.array(["NA", "na", "</script>"])[RANDOM.integers(3, size=1500)]
    lab = opened(pd.Series(TRUTH), models, group=groups)
    first = lab.evaluate("el => el.comparisons[0]")
    assert (first["a"], first["b"]) == ('a, "b"', "group")
    assert first["difference"] == pytest.approx(metrics.accuracy_score(TRUTH, PREDICTED) - 1)
    recalls = {name: values["recall"] for name, values in lab.evaluate("el => el.groups").items()}
    assert recalls == pytest.approx(
        {name: metrics.recall_score(TRUTH[groups == name], PREDICTED[groups == name]) for name in set(groups)}
    )


@pytest.mark.parametrize("group", [None, RANDOM.integers(20, 90, size=1500)])
def test_no_row_reaches_a_link_or_embed_code(opened, group):
    lab = opened(TRUTH, y_score=SCORES, group=group)
    shared = lab.evaluate("el => el.link + el.embedCode + JSON.stringify([el.state, el.memory])")
    assert "<table" in shared
    assert not any(str(score)[:9] in shared for score in SCORES)
    assert "data-cases" not in shared


def test_a_page_of_its_own_opens_with_results_and_again_after_a_reload(new_page, tmp_path):
    (tmp_path / "lab.html").write_text(fourfold.lab([1, 1, 0], [1, 0, 0]).page(), encoding="utf-8")
    page = new_page()
    for visit in (lambda: page.goto((tmp_path / "lab.html").as_uri()), page.reload):
        visit()
        expect(page.locator("[data-metric=recall]")).to_contain_text("0.500")
