"""The registry's formulas against answers that come from elsewhere."""

import doctest
import math

import numpy as np
import pytest
from pycm import ConfusionMatrix

from fourfold import evaluate, evaluation
from tests.support.matrices import random_matrices

PYCM_BY_CLASS = {
    "recall": "TPR",
    "specificity": "TNR",
    "fnr": "FNR",
    "fpr": "FPR",
    "precision": "PPV",
    "npv": "NPV",
    "fdr": "FDR",
    "false_omission_rate": "FOR",
    "accuracy": "ACC",
    "error_rate": "ERR",
    "prevalence": "PRE",
    "f1": "F1",
    "f_beta": "F2",
    "balanced_accuracy": "AUC",
    "informedness": "BM",
    "markedness": "MK",
    "mcc": "MCC",
    "fowlkes_mallows": "G",
    "threat_score": "J",
    "lr_positive": "PLR",
    "lr_negative": "NLR",
    "dor": "DOR",
    "g_mean": "GM",
    "predicted_positive_rate": "TOPR",
    "yules_q": "Q",
    "lift": "LS",
}
PYCM_OVERALL = {
    "kappa": "Kappa",
    "no_information_rate": "NIR",
    "scotts_pi": "Scott PI",
    "gwets_ac1": "Gwet AC1",
}

FINLEY = {"tp": 28, "fp": 72, "fn": 23, "tn": 2680}
LITERALS = {
    # From the packages `scores` and `p4-metric`.
    "gilbert_skill_score": (FINLEY, 0.216046),
    "frequency_bias": (FINLEY, 1.960784),
    "p4": (FINLEY, 0.538481),
    # Recall 0.81 and FPR 0.09 give 0.3 / (0.9 + 0.3).
    "prevalence_threshold": ({"tp": 81, "fp": 18, "fn": 19, "tn": 182}, 0.25),
}


def test_every_metric_has_an_independent_check(registry):
    assert set(registry.metrics) == {*PYCM_BY_CLASS, *PYCM_OVERALL, *LITERALS}


def test_values_match_pycm():
    for tp, fp, fn, tn in random_matrices(60, seed=1, digits=4, lowest=1):
        theirs = ConfusionMatrix(matrix={1: {1: tp, 0: fn}, 0: {1: fp, 0: tn}})
        expected = {id: theirs.class_stat[name][1] for id, name in PYCM_BY_CLASS.items()}
        expected |= {id: theirs.overall_stat[name] for id, name in PYCM_OVERALL.items()}
        ours = evaluate(tp=tp, fp=fp, fn=fn, tn=tn, beta=2)
        assert {id: ours[id] for id in expected} == pytest.approx(expected, rel=1e-9, abs=1e-10)


@pytest.mark.parametrize("id", LITERALS)
def test_values_match_worked_examples(id):
    counts, expected = LITERALS[id]
    assert evaluate(**counts)[id] == pytest.approx(expected, abs=5e-7)


def test_mcc_of_one_filled_cell_is_undefined_not_zero():
    assert math.isnan(evaluate(tp=0, fp=0, fn=0, tn=7)["mcc"])


def test_f1_is_zero_where_its_form_in_precision_and_recall_is_undefined():
    assert evaluate(tp=0, fp=2, fn=3, tn=7)["f1"] == 0


def test_a_count_over_zero_is_infinite():
    assert evaluate(tp=5, fp=0, fn=1, tn=5)["lr_positive"] == math.inf


def test_numpy_counts_do_not_overflow():
    big = np.int64(10**15)
    assert evaluate(tp=big, fp=np.int32(0), fn=0.0, tn=big, beta=np.float32(2))["mcc"] == 1


@pytest.mark.parametrize("count", [-5, 2.5, 10**15 + 1, math.nan, math.inf, "12", None, True])
def test_a_bad_count_is_named(count):
    with pytest.raises((TypeError, ValueError), match=r"^fn must be"):
        evaluate(tp=1, fp=1, fn=count, tn=1)


@pytest.mark.parametrize("beta", [0, -1, math.nan, math.inf])
def test_a_bad_beta_is_named(beta):
    with pytest.raises(ValueError, match=r"^beta must be"):
        evaluate(tp=1, fp=1, fn=1, tn=1, beta=beta)


def test_the_working_folder_does_not_change_the_default_registry(project):
    file = project / "docs/registry.yml"
    file.write_text("version: 1\nmetrics:\n  recall: {name: Hits, formula: TP, explanation: Not recall.}\n")
    assert evaluate(tp=3, fp=0, fn=1, tn=0)["recall"] == 0.75
    assert evaluate(tp=3, fp=0, fn=1, tn=0, registry=file) == {"recall": 3}


def test_the_docstring_example_runs():
    assert doctest.testmod(evaluation) == (0, 1)
