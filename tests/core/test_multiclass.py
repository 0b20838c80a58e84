import math
import warnings

import numpy as np
import pytest
from sklearn import metrics

VALUES = "(m, [matrices, asZero]) => matrices.map((matrix) => m.scoreClasses(matrix, asZero).values)"


def seeded_cases():
    random = np.random.default_rng(5)
    for size in [2, 2, 3, 3, 4, 5, 7, 12, 30, 30]:
        truth = random.integers(size, size=4 * size)
        yield (
            truth,
            np.where(random.random(truth.size) < 0.4, truth, random.integers(size, size=truth.size)),
            size,
        )


@pytest.mark.parametrize("zero_division", [np.nan, 0])
def test_values_match_scikit_learn_under_both_rules_for_undefined_values(js, zero_division):
    cases = list(seeded_cases())
    matrices = [metrics.confusion_matrix(t, p, labels=range(size)).tolist() for t, p, size in cases]
    assert any(0 in np.sum(matrix, axis=0) for matrix in matrices)
    results = js("core/multiclass.js", VALUES, [matrices, zero_division == 0])
    for (truth, predicted, _), values in zip(cases, results, strict=True):
        with warnings.catch_warnings(action="ignore"):
            expected = {
                "accuracy": metrics.accuracy_score(truth, predicted),
                "balanced_accuracy": metrics.balanced_accuracy_score(truth, predicted),
                "mcc": metrics.matthews_corrcoef(truth, predicted),
                "kappa": metrics.cohen_kappa_score(truth, predicted),
            }
        for average in ["macro", "micro", "weighted"]:
            scores = metrics.precision_recall_fscore_support(
                truth, predicted, average=average, zero_division=zero_division
            )
            expected |= {f"{id}_{average}": scores[i] for i, id in enumerate(["precision", "recall", "f1"])}
        assert {id: values[id] for id in expected} == pytest.approx(expected, abs=1e-12)


def test_macro_f1_is_the_mean_of_the_classes_f1(js):
    [values] = js("core/multiclass.js", VALUES, [[[[1, 3], [0, 2]]], False])
    assert values["f1_macro"] == 17 / 35


def test_mcc_is_undefined_when_one_class_is_always_predicted(js):
    [values] = js("core/multiclass.js", VALUES, [[[[5, 0, 0], [3, 0, 0], [2, 0, 0]]], False])
    assert math.isnan(values["mcc"])
    assert (values["kappa"], values["precision_macro"], values["f1_macro"]) == (0, 0.5, 2 / 9)


def test_an_empty_matrix_has_no_values(js):
    [values] = js("core/multiclass.js", VALUES, [[[[0, 0], [0, 0]]], True])
    assert all(math.isnan(values[id]) for id in ["accuracy", "kappa", "f1_macro", "f1_micro", "f1_weighted"])


def test_a_class_folds_into_its_own_two_by_two(js):
    folds = js("core/multiclass.js", "(m, x) => m.scoreClasses(x).folds", [[54, 5, 1], [4, 25, 1], [2, 5, 3]])
    assert folds[2] == {"tp": 3, "fn": 7, "fp": 2, "tn": 88}
