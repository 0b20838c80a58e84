import json
import math

import numpy as np
import pytest
from sklearn import metrics

SWEEP = "(m, cases) => cases.map((each) => m.sweepCases(JSON.stringify(each)))"


def random_cases(seed):
    """Ratings, scores with some ties, or logits, with both classes present."""
    random = np.random.default_rng(seed)
    truth = np.append([0, 1], random.random(random.integers(1, 300)) < random.uniform(0.05, 0.9))
    score = (random.normal(size=truth.size) + truth * random.uniform(-1, 3)).round([0, 1, 12][seed % 3])
    return {"truth": truth.tolist(), "score": score.tolist()}


CASES = [random_cases(seed) for seed in range(45)]


@pytest.fixture(scope="module")
def sweeps(js):
    return js("core/threshold/scored-cases.js", SWEEP, CASES)


def test_the_sweep_and_both_areas_match_scikit_learn(sweeps):
    for cases, sweep in zip(CASES, sweeps, strict=True):
        truth, score = cases["truth"], cases["score"]
        fpr, tpr, thresholds = metrics.roc_curve(truth, score, drop_intermediate=False)
        assert sweep["thresholds"] == thresholds.tolist()
        assert np.divide(sweep["tp"], sum(truth)) == pytest.approx(tpr)
        assert np.divide(sweep["fp"], truth.count(0)) == pytest.approx(fpr)
        assert sweep["rocAuc"] == pytest.approx(metrics.roc_auc_score(truth, score), abs=1e-12)
        expected = metrics.average_precision_score(truth, score)
        assert sweep["averagePrecision"] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("truth", "score", "name", "right"),
    [
        pytest.param([0, 0, 1, 1], [0.9, 0.6, 0.7, 0.2], "rocAuc", 0.25, id="never flipped"),
        pytest.param([1, 0, 0, 1], [0.4, 0.1, 0.4, 0.8], "rocAuc", 0.875, id="ties grouped"),
        pytest.param([1] + [0] * 9, [0.5] * 10, "averagePrecision", 0.1, id="no trapezoid"),
        pytest.param([0, 1, 1], [0.2, 0.6, 1.0], "thresholds", [math.inf, 1.0, 0.6, 0.2], id="first point"),
        pytest.param([1, 0], [0.30000000000000004, 0.3], "rocAuc", 1, id="never rounded"),
    ],
)
def test_known_pitfalls_are_avoided(js, truth, score, name, right):
    [sweep] = js("core/threshold/scored-cases.js", SWEEP, [{"truth": truth, "score": score}])
    assert sweep[name] == right


def test_an_area_that_needs_a_missing_class_is_undefined(js):
    positive, negative = js("core/threshold/scored-cases.js", SWEEP, [[[0.2, 1]], [[0.2, 0]]])
    assert positive["averagePrecision"] == 1
    assert np.isnan([positive["rocAuc"], negative["rocAuc"], negative["averagePrecision"]]).all()


def test_a_score_equal_to_the_threshold_is_flagged(js):
    flagged = js(
        "core/sweep.js",
        """(m, thresholds) => {
            const sweep = m.sweepThresholds(Float64Array.of(2, 3), Float64Array.of(1, 2, 2));
            return thresholds.map((t) => m.countsAt(sweep, m.stepAt(sweep, t))).map((c) => [c.tp, c.fp]);
        }""",
        [3.1, 3, 2.0000001, 2, 1, -5],
    )
    assert flagged == [[0, 0], [1, 0], [1, 0], [2, 2], [2, 3], [2, 3]]


def test_a_thinned_curve_is_short_and_keeps_its_area(js):
    random = np.random.default_rng(1)
    positives, negatives = np.sort(random.normal(1.5, size=4000)), np.sort(random.normal(size=40_000))
    roc, pr = js(
        "core/sweep.js",
        "(m, classes) => ['roc', 'pr'].map((curve) => m.curvePath(m.sweepThresholds(...classes), curve))",
        [positives.tolist(), negatives.tolist()],
    )
    truth, score = [1] * 4000 + [0] * 40_000, np.append(positives, negatives)
    assert max(len(roc), len(pr)) < 2000
    assert (roc[0], roc[-1]) == ([0, 0], [1, 1])
    areas = [metrics.roc_auc_score(truth, score), metrics.average_precision_score(truth, score)]
    assert [metrics.auc(*np.transpose(path)) for path in (roc, pr)] == pytest.approx(areas, abs=3e-3)


@pytest.mark.parametrize("costs", [[1, 1], [10, 1], [1, 7], [0, 1], [1, 0]])
def test_the_best_thresholds_match_a_search_of_every_threshold(js, sweeps, costs):
    found = js(
        "core/threshold/best-threshold.js",
        "(m, [sweeps, costs]) => sweeps.map((sweep) => m.bestSteps(sweep, m.hullSteps(sweep), costs))",
        [sweeps, costs],
    )
    for cases, steps in zip(CASES, found, strict=True):
        truth, score = np.array(cases["truth"], bool), np.array(cases["score"])
        flagged = score >= np.append(np.inf, np.unique(score)[::-1])[:, None]
        tp, fp, fn = (flagged & truth).sum(1), (flagged & ~truth).sum(1), (~flagged & truth).sum(1)
        cost = fn * costs[0] + fp * costs[1]
        whole_j = tp * (~truth).sum() - fp * truth.sum()
        assert steps == [cost.argmin(), whole_j.argmax(), (2 * tp / (2 * tp + fp + fn)).argmax()]


def test_decimal_costs_add_exactly(js):
    n, d = js(
        "core/threshold/best-threshold.js", "(m) => m.totalCost({fn: 1, fp: 1}, [0.1, 0.2]).map(Number)"
    )
    assert n / d == 0.3


def test_rarer_positives_leave_the_roc_curve_still_and_sink_precision(js):
    sweeps = js(
        "core/threshold/scored-cases.js",
        "(m, shares) => shares.map((prevalence) => m.sweepSample({separation: 2, prevalence}))",
        [0.5, 0.1, 0.01, 0.001],
    )
    assert [each["negatives"] / each["positives"] for each in sweeps] == [1, 9, 99, 999]
    assert np.ptp([each["rocAuc"] for each in sweeps]) < 0.005
    precisions = [each["averagePrecision"] for each in sweeps]
    assert precisions == sorted(precisions, reverse=True)
    assert precisions[0] > 0.9
    assert precisions[-1] < 0.05


def test_every_shape_of_cases_reads_the_same(js):
    shapes = [
        [[0.9, 1], [-2, 0]],
        [[-2, False], [0.9, True]],
        [{"score": 0.9, "truth": "True", "id": 7}, {"truth": "0", "score": -2}],
        {"score": [0.9, -2], "truth": [1.0, 0.0]},
    ]
    for sweep in js("core/threshold/scored-cases.js", SWEEP, shapes):
        assert (sweep["thresholds"], sweep["tp"], sweep["fp"]) == ([math.inf, 0.9, -2], [0, 1, 1], [0, 0, 1])


def test_unclear_cases_are_refused_with_the_cause(js):
    refusals = {
        "[[1, 0.9]]": "Case 1",
        "[[0.9, 1], [0.2, 2]]": "Case 2",
        '[[0.9, "yes"]]': "Case 1",
        "[[null, 1]]": "Case 1",
        "[[1e999, 1]]": "Case 1",
        "[[0.9, 1, 0]]": "Case 1",
        "[0.9, 1]": "Case 1",
        "[null]": "Case 1",
        '{"score": [0.9, 0.2], "truth": [1]}': "Case 2",
        "[]": "Write JSON",
        "null": "Write JSON",
        "0.9, 1": "Write JSON",
        json.dumps([[1, 1]] * 100_001): "Give at most 100,000",
    }
    messages = js(
        "core/threshold/scored-cases.js",
        "(m, texts) => texts.map((text) => { try { m.sweepCases(text) } catch (e) { return e.message } })",
        list(refusals),
    )
    for message, start in zip(messages, refusals.values(), strict=True):
        assert message.startswith(start)


def test_a_histogram_counts_each_case_once(js, sweeps):
    totals = js(
        "core/score-scale.js",
        """(m, sweeps) => sweeps.map((sweep) => [m.scoreScale(sweep).range, undefined].map(
            (range) => m.scoreBars(sweep, sweep.tp, range).reduce((sum, bar) => sum + bar[2], 0)))""",
        sweeps,
    )
    assert totals == [[sum(cases["truth"])] * 2 for cases in CASES]
