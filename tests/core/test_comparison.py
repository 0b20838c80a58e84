import math
from fractions import Fraction

import numpy as np
import pytest

from fourfold import packaged_files

CORE = (packaged_files.ROOT / "widgets/src/core").as_uri()
CONTEST = """async (m, { core, id, matrices }) => {
    const { exactValues } = await import(`${core}/metrics.js`);
    const { posterior } = await import(`${core}/posterior.js`);
    const values = matrices.map((counts) => exactValues(counts)[id]);
    const found = m.contest(id, values, matrices.map((counts, i) => posterior(counts, 1, i)), 95);
    return { leaders: found.leaders, ...found.lead(), gap: undefined };
}"""
STRETCHES = """(m, groups) => groups.map((matrices) =>
    m.cheapestStretches(matrices.map((counts) => m.costLine(counts, [1n, 10n])))
        .map(({ from, places }) => [from.join("/"), places]))"""


def matrices(rows):
    return [dict(zip(("tp", "fn", "fp", "tn"), row, strict=True)) for row in rows]


@pytest.fixture
def contest(js):
    return lambda id, *rows: js(
        "core/compare/contest.js", CONTEST, {"core": CORE, "id": id, "matrices": matrices(rows)}
    )


@pytest.fixture
def stretches(js):
    def find(*groups):
        found = js("core/compare/cost-lines.js", STRETCHES, [matrices(rows) for rows in groups])
        return [[(Fraction(start), places) for start, places in each] for each in found]

    return find


def test_a_lead_has_the_interval_of_the_difference_of_two_betas(contest):
    random = np.random.default_rng(2)
    gaps = random.beta(85.5, 15.5, 400_000) - random.beta(80.5, 20.5, 400_000)
    found = contest("recall", (80, 20, 9, 81), (85, 15, 9, 81))
    assert found["bounds"] == pytest.approx(np.quantile(gaps, [0.025, 0.975]), abs=0.005)
    assert (found["leaders"], found["isClear"]) == ([1], False)


def test_a_lead_can_be_clear_although_the_two_intervals_overlap(contest):
    # Wilson's intervals are 0.766 to 0.830 and 0.819 to 0.876.
    assert contest("recall", (480, 120, 9, 81), (510, 90, 9, 81))["isClear"]


def test_the_lower_value_leads_where_lower_is_better(contest):
    found = contest("fpr", (9, 1, 300, 700), (9, 1, 100, 900))
    assert found["leaders"] == [1]
    assert found["bounds"] == pytest.approx([0.166, 0.234], abs=0.003)


def test_a_small_sample_in_third_place_keeps_a_lead_unclear(contest):
    found = contest("recall", (900, 100, 1, 1), (800, 200, 1, 1), (3, 1, 1, 1))
    assert (found["leaders"], found["rival"], found["isClear"]) == ([0], 2, False)


def test_ties_are_exact(contest):
    assert contest("mcc", (45, 8, 2, 45), (450, 20, 80, 450))["leaders"] == [0, 1]
    assert contest("recall", (10**15 - 1, 1, 1, 1), (10**15, 1, 1, 1))["leaders"] == [1]


def test_identical_matrices_still_count_as_separate_samples(contest):
    assert contest("recall", (50, 50, 1, 1), (50, 50, 1, 1))["bounds"] == pytest.approx(
        [-0.137, 0.137], abs=0.006
    )


def test_an_undefined_value_sits_out_and_one_value_alone_does_not_win(contest):
    assert contest("precision", (0, 5, 0, 5), (1, 4, 4, 1), (4, 1, 1, 4))["leaders"] == [2]
    assert contest("precision", (0, 5, 0, 5), (4, 1, 1, 4)) == {"leaders": []}


def test_a_metric_with_no_better_direction_has_no_winner(contest):
    assert contest("prevalence", (1, 1, 4, 4), (4, 4, 1, 1)) == {"leaders": []}


def test_an_infinite_value_leads_but_need_not_be_clear(contest):
    found = contest("dor", (2, 0, 1, 2), (45, 8, 2, 45))
    assert (found["leaders"], found["bounds"][1], found["isClear"]) == ([0], math.inf, False)
    assert contest("dor", (2, 0, 1, 2), (5, 0, 0, 5)) == {"leaders": [0, 1]}


def test_the_winner_changes_at_the_false_alarms_for_each_extra_find(stretches):
    assert stretches([(70, 30, 18, 882), (90, 10, 108, 792)]) == [[(0, [0]), (Fraction(9, 2), [1])]]


def test_equal_rates_tie_and_a_matrix_that_lacks_a_class_is_left_out(stretches):
    tied, alone = stretches([(9, 1, 1, 9), (5, 0, 0, 0), (90, 10, 2, 18)], [(9, 1, 1, 9), (0, 0, 1, 9)])
    assert (tied, alone) == ([(0, [0, 2])], [])


def test_the_stretches_agree_with_a_search_over_cost_ratios(stretches):
    groups = np.random.default_rng(3).integers(1, 6, (150, 4, 4)).tolist()
    for rows, found in zip(groups, stretches(*groups), strict=True):
        starts = [start for start, _ in found]
        assert starts == sorted(set(starts))
        nudge = Fraction(1, 10**9)
        for (start, places), end in zip(found, [*starts[1:], 10**6], strict=True):
            for ratio in (start + nudge, end - nudge):
                costs = [ratio * Fraction(fn, tp + fn) + 9 * Fraction(fp, fp + tn) for tp, fn, fp, tn in rows]
                assert places == [i for i, cost in enumerate(costs) if cost == min(costs)]
