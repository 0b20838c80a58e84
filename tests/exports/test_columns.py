"""`tally`, and what `lab` checks before a browser sees it."""

import pickle
from itertools import count, repeat

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix

import fourfold

TRUTH, PREDICTED = np.random.default_rng(1).integers(2, size=(2, 60))
WORDS = np.array(["well", "ill"])

FORMS = {
    "list": np.ndarray.tolist,
    "tuple of NumPy's scalars": tuple,
    "generator": lambda values: (each for each in values.tolist()),
    "array": np.array,
    "column": lambda values: values[:, None],
    "list of rows": lambda values: values[:, None].tolist(),
    "objects": lambda values: values.astype(object),
    "masked array": np.ma.array,
    "series": lambda values: pd.Series(values, index=range(100, 40, -1)),
    "categorical": lambda values: pd.Series(values, dtype="category"),
    "nullable": lambda values: pd.Series(values).convert_dtypes(),
    "index": pd.Index,
    "frame": lambda values: pd.DataFrame({"only": values}),
}
CODINGS = {
    "integers": (np.int64, None),
    "bools": (np.bool_, None),
    "floats": (np.float32, None),
    "signs": (lambda values: np.int8(2 * values - 1), None),
    "far apart": (lambda values: 1000 * values + 1, np.int64(1001)),
    "words": (WORDS.__getitem__, "ill"),
    "bytes": (WORDS.astype(bytes).__getitem__, "ill"),
}


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_column_gives_scikit_learns_counts(form, coding):
    (tn, fp), (fn, tp) = confusion_matrix(TRUTH, PREDICTED).tolist()
    code, positive = CODINGS[coding]

    def columns():
        return FORMS[form](code(TRUTH)), FORMS[form](code(PREDICTED))

    assert fourfold.tally(*columns(), positive=positive) == {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    rows = [line.split()[-2:] for line in str(fourfold.lab(*columns(), positive=positive)).splitlines()[3:5]]
    assert rows == [[str(tp), str(fn)], [str(fp), str(tn)]]


@pytest.mark.parametrize("classes", [3, 300])
def test_one_class_is_counted_against_the_rest(classes):
    truth, predicted = np.random.default_rng(2).integers(classes, size=(2, 5000))
    (tn, fp), (fn, tp) = confusion_matrix(truth == 2, predicted == 2)
    assert fourfold.tally(truth, predicted, positive=2) == {"tp": tp, "fp": fp, "fn": fn, "tn": tn}


def test_one_is_true_and_a_lone_class_may_be_the_negative_one():
    assert fourfold.tally([1.0, 0.0], np.array([True, True])) == {"tp": 1, "fp": 1, "fn": 0, "tn": 0}
    assert fourfold.tally([0, 0], [0, 0])["tn"] == 2
    assert fourfold.tally(["well"], ["well"], positive="ill")["tn"] == 1


@pytest.mark.parametrize("function", [fourfold.tally, fourfold.lab])
@pytest.mark.parametrize(
    "column",
    [
        [1, None, 0],
        [1, float("nan"), 0],
        [1, pd.NA, 0],
        [1, pd.NaT, 0],
        [1, np.ma.masked, 0],
        ["a", " ", "b"],
        np.array([1, np.nan, 0], dtype="float32"),
        np.array(["2020", "NaT", "2021"], dtype="datetime64[ns]"),
        np.ma.array([1, 1, 0], mask=[0, 1, 0]),
        np.ma.array([1, 1, 0], mask=[0, 1, 0], dtype="float32"),
        pd.Series([1, None, 0], dtype="Int64"),
        pd.Series([True, None, False], dtype="boolean"),
        pd.Series(["a", None, "b"], dtype="category"),
        pd.Series(["a", None, "b"], dtype="string"),
    ],
)
def test_a_missing_value_is_refused_with_its_place(function, column):
    with pytest.raises(ValueError, match="y_pred has a missing value at position 1"):
        function([1, 1, 0], column)
    for name in ("y_score", "group"):
        with pytest.raises(ValueError, match=f"{name} has a missing value at position 1"):
            fourfold.lab([1, 1, 0], [1, 0, 0], **{name: column})


@pytest.mark.parametrize("function", [fourfold.tally, fourfold.lab])
@pytest.mark.parametrize(
    ("truth", "predicted", "positive", "message"),
    [
        ([1, 0, 1], [1, 0], None, "y_true has 3 values and y_pred has 2"),
        ([1, 0, 1], repeat(1), None, "y_true has 3 values and y_pred has more"),
        ([], [], None, "y_true is empty"),
        (pd.Series([1, 0]), pd.Series([0, 1], index=[1, 0]), None, r"y_pred.loc\[y_true.index\]"),
        ([1, 2], [1, 2], None, "unclear which of 1, 2 is the positive class"),
        (["a", "b"], ["a", "b"], None, "want to detect as positive=$"),
        (["a", "b"], ["a", "b"], "A", "positive is 'A', but the classes are 'a', 'b'"),
        ([0, 0], [0, 0], "1", "positive is '1', but the classes are 0"),
        (["0", "1"], [0, 1], None, "write all the labels in one way"),
        (["a", "b"], ["A", "B"], "a", "they need the same labels"),
        ([1, 0], np.array([0.8, 0.0]), None, "y_pred holds 0.8, which is no class"),
        ([1, 0], [np.inf, 0], None, "y_pred holds inf"),
        ([1, 0], np.array([[0.2, 0.8], [0.9, 0.1]]), None, "Pass probabilities as y_score"),
        ("truth", "guess", None, "y_true must have a value for each case"),
        ([1, 0], {1, 0}, None, "of type set"),
        ([1], np.int64(1), None, "of type int64"),
        (pd.DataFrame({"a": [1], "b": [0]}), [1], None, "y_true has 2 columns"),
    ],
)
def test_labels_that_cannot_be_read_are_refused_with_the_cause(function, truth, predicted, positive, message):
    with pytest.raises((ValueError, TypeError), match=message):
        function(truth, predicted, positive=positive)


@pytest.mark.parametrize(
    ("truth", "options", "message"),
    [
        ([1, 0], {}, "needs predicted labels as y_pred, scores as y_score"),
        (count(), {"y_pred": count()}, "at most 500,000 rows"),
        (range(10**12), {"y_pred": [1]}, "at most 500,000 rows"),
        (range(31), {"y_pred": range(31)}, "at most 30 classes, not 31"),
        ([1, 0], {"y_pred": dict.fromkeys("abcdefg", (1, 0))}, "at most 6 columns in y_pred"),
        ([1, 0], {"y_score": dict.fromkeys("abcdefg", (1, 0))}, "at most 6 columns in y_score"),
        ([1, 0], {"y_pred": {}}, "y_pred has no columns"),
        ([1, 0], {"y_pred": {"A": [1, 0], "B": [1]}}, r"y_pred\['B'\] has 1"),
        ([1, 0], {"y_score": ["0.9", "0.1"]}, "must hold finite numbers, but has '0.9' at position 0"),
        ([1, 0], {"y_score": [0.5, -np.inf]}, "has -inf at position 1"),
        ([1, 0], {"y_score": [[0.9, 0.8], [0.1, 0.3]]}, r"as in y_score\[:, 1\]"),
        ([1, 0], {"y_score": np.eye(3)[:2]}, "y_score has 3 columns"),
        ([1, 0], {"y_score": [[0.9, 0.1], [1]]}, "differ in length"),
        ([1, 1], {"y_score": [0.9, 0.1]}, "both positive and negative cases"),
        ([0, 1, 2], {"y_score": [0.9, 0.1, 0.3]}, "unclear which one y_score speaks for"),
        ([0, 1] * 501, {"y_pred": [1] * 1002, "group": map(str, range(1002))}, "pool them to 1,000"),
    ],
)
def test_what_the_lab_could_not_open_is_refused_at_once(truth, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        fourfold.lab(truth, **options)


def test_only_the_html_of_a_lab_holds_its_rows_and_a_pickle_keeps_them():
    shown = pickle.loads(pickle.dumps(fourfold.lab([1, 0], y_score=[0.123456789, 0.1])))
    assert "0.123456789" in shown._repr_html_()
    assert "0.123456789" not in f"{shown} {shown.attributes} {shown._repr_markdown_()}"
