"""`tally` and `lab` against scikit-learn's `confusion_matrix`, on the same labels."""

import timeit
from functools import partial

import numpy as np
from sklearn.metrics import confusion_matrix

import fourfold
from fourfold.exports.cases import MAX_ROWS

COLUMNS = ("Two columns of labels", "tally", "lab", "lab, with a score", "confusion_matrix")


def time_of(call):
    return f"{min(timeit.repeat(call, number=1, repeat=3)) * 1000:.2f} ms"


def measure(_browser):
    random = np.random.default_rng(1)
    for rows in (100, MAX_ROWS):
        numbers, scores = random.integers(2, size=(2, rows)), random.random(rows)
        forms = {
            "array of integers": (numbers, 1),
            "list of integers": (numbers.tolist(), 1),
            "array of strings": (np.array(["well", "ill"])[numbers], "ill"),
        }
        for form, (pair, positive) in forms.items():
            lab = partial(fourfold.lab, *pair, positive=positive)
            calls = partial(fourfold.tally, *pair, positive=positive), lab, partial(lab, y_score=scores)
            yield f"{rows:,} rows, {form}", *map(time_of, [*calls, partial(confusion_matrix, *pair)])
