import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from tests.support.lab import open_tables

SCORES = ["probability", "logit", "rating"]


@pytest.fixture(scope="module")
def cases():
    random = np.random.default_rng(6)
    truth = (random.random(1500) < 0.3).astype(int)
    signal = random.normal(truth)
    return pd.DataFrame(
        {
            "truth": truth,
            "probability": 1 / (1 + np.exp(-2 * signal)),
            "logit": signal + random.normal(0, 0.3, truth.size),
            "rating": np.clip(np.round(signal + 2), 1, 5),
        }
    )


@pytest.fixture(scope="module")
def result(js, cases):
    return open_tables(js, [(cases.to_csv(), {"score": SCORES})])[0]


@pytest.fixture(scope="module")
def delong(cases):
    """The AUCs and their covariance by the definition, from every pair of a positive and a negative."""
    positives, negatives = (cases[cases.truth == side][SCORES].to_numpy().T for side in (1, 0))
    wins = (np.sign(positives[:, :, None] - negatives[:, None, :]) + 1) / 2
    covariance = sum(np.cov(wins.mean(axis)) / wins.shape[3 - axis] for axis in (1, 2))
    return wins.mean((1, 2)), covariance


def test_areas_match_scikit_learn(cases, result):
    for name, score in zip(SCORES, result["scores"], strict=True):
        assert score["roc_auc"] == pytest.approx(metrics.roc_auc_score(cases.truth, cases[name]))
        assert score["average_precision"] == pytest.approx(
            metrics.average_precision_score(cases.truth, cases[name])
        )


def test_intervals_match_delongs_definition(result, delong):
    aucs, covariance = delong
    for i, score in enumerate(result["scores"]):
        assert score["interval"] == pytest.approx(stats.norm.interval(0.95, aucs[i], covariance[i, i] ** 0.5))


def test_paired_tests_match_delongs_definition(result, delong):
    aucs, covariance = delong
    assert len(result["pairs"]) == 3
    for pair in result["pairs"]:
        contrast = np.array([(name == pair["names"][0]) - (name == pair["names"][1]) for name in SCORES])
        difference, error = contrast @ aucs, (contrast @ covariance @ contrast) ** 0.5
        assert pair["interval"] == pytest.approx(stats.norm.interval(0.95, difference, error))
        assert pair["p"] == pytest.approx(2 * stats.norm.sf(abs(difference) / error))


def test_p_values_keep_their_digits_far_into_the_tails(js):
    zs = [0, 0.5, -1.96, 2.999, 3, 6, 20]
    found = js("core/normal.js", "(m, zs) => zs.map(m.twoSidedP)", zs)
    assert found == pytest.approx(2 * stats.norm.sf(np.abs(zs)), rel=1e-10, abs=0)


def test_only_probabilities_get_a_brier_score_and_calibration(cases, result):
    probability, *others = result["scores"]
    observed, predicted = calibration_curve(cases.truth, cases.probability, n_bins=10)
    assert probability["brier_score"] == pytest.approx(
        metrics.brier_score_loss(cases.truth, cases.probability)
    )
    assert [each["observed"] for each in probability["bins"]] == pytest.approx(observed)
    assert [each["predicted"] for each in probability["bins"]] == pytest.approx(predicted)
    assert [(score["bins"], "brier_score" in score) for score in others] == [(None, False)] * 2


def test_a_matrix_of_many_classes_matches_scikit_learn_and_folds_to_one_class(js):
    frame = pd.DataFrame(np.random.default_rng(1).choice(list("abcd"), (300, 2)), columns=["obs", "pred"])
    whole, folded = open_tables(js, [frame.to_csv(), (frame.to_csv(), {"positive": "C"})])
    assert whole["matrix"] == metrics.confusion_matrix(frame.obs, frame.pred).tolist()
    expected = metrics.confusion_matrix(frame.obs == "c", frame.pred == "c").ravel().tolist()
    assert [folded["counts"][cell] for cell in ("tn", "fp", "fn", "tp")] == expected


def test_the_pitfalls_of_other_libraries_are_avoided(js):
    all_positive, all_negative, first_level, backwards, all_tied = open_tables(
        js,
        [
            "truth,predicted\n1,1\n1,1\n1,1\n",
            "truth,predicted\n0,0\n0,0\n",
            "truth,predicted\n1,1\n1,0\n1,0\n0,0\n0,0\n0,0\n0,1\n",
            "truth,score\n0,0.9\n0,0.6\n1,0.7\n1,0.2\n",
            "truth,score\n1,0.5\n" + "0,0.5\n" * 9,
        ],
    )
    assert all_positive["counts"] == {"tp": 3, "fn": 0, "fp": 0, "tn": 0}
    assert all_negative["counts"] == {"tp": 0, "fn": 0, "fp": 0, "tn": 2}
    assert first_level["counts"] == {"tp": 1, "fn": 2, "fp": 1, "tn": 3}
    assert backwards["scores"][0]["roc_auc"] == 0.25
    assert all_tied["scores"][0]["average_precision"] == 0.1
    assert all_tied["scores"][0]["interval"] is None


def test_two_scores_that_rank_alike_do_not_differ(js):
    [result] = open_tables(js, ["truth,a,b\n1,0.9,9.5\n1,0.3,3.5\n0,0.4,4.5\n0,0.1,1.5\n"])
    assert result["pairs"] == [{"names": ["a", "b"], "difference": 0, "p": 1}]
