import doctest
import json
import pickle
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix, precision_score, recall_score

import fourfold
from fourfold.exports import classes, notebook
from tests.support.installs import code_blocks
from tests.support.registries import AWKWARD_FORMULAS, registry_of

TRUTH = ["ill"] * 5 + ["well"] * 9
PREDICTED = ["ill"] * 4 + ["well"] + ["ill"] * 3 + ["well"] * 6


def test_the_examples_in_the_manual_and_the_docstrings_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(code for language, _, code in code_blocks("python.md") if language == "pycon")
    source = re.sub(r"\n\n(?!>>>)", "\n<BLANKLINE>\n", source.strip())
    manual = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "manual", None, 0))
    for result in (manual, doctest.testmod(notebook), doctest.testmod(classes)):
        assert result.attempted > 0
        assert result.failed == 0


def test_importing_fourfold_loads_no_site_engine_and_no_numpy():
    calls = "fourfold.widget()._repr_html_(); fourfold.lab([0, 1], [0, 1], y_score=[0, 1])._repr_html_()"
    script = f"import sys, fourfold; {calls}; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"mkdocs", "material", "markdown", "jinja2", "click", "numpy", "pandas"}.isdisjoint(modules)


@pytest.mark.parametrize(("positive", "meant"), [("well", "well"), ("ill", "ill")])
@pytest.mark.parametrize("form", [np.array, np.float32, pd.DataFrame, np.ndarray.tolist])
def test_a_matrix_from_scikit_learn_gives_scikit_learns_metrics(form, positive, meant):
    matrix = form(confusion_matrix(TRUTH, PREDICTED))
    attributes = dict(fourfold.from_sklearn(matrix, np.unique(TRUTH), positive=positive).attributes)
    assert json.loads(attributes.pop("labels"))[0] == meant
    values = fourfold.evaluate(**{cell: int(text) for cell, text in attributes.items()})
    assert values["recall"] == recall_score(TRUTH, PREDICTED, pos_label=meant)
    assert values["precision"] == precision_score(TRUTH, PREDICTED, pos_label=meant)


def test_a_positive_class_that_the_alphabet_chose_brings_a_warning(recwarn):
    matrix = confusion_matrix(TRUTH, PREDICTED)
    for labels in (None, [False, True], [-1, 1], ["well", "ill"]):
        fourfold.from_sklearn(matrix, labels)
    assert not recwarn
    for given in ((matrix, ["ill", "well"]), (pd.crosstab(pd.Series(TRUTH), pd.Series(PREDICTED)),)):
        with pytest.warns(UserWarning, match="'well' is taken as the positive class"):
            assert fourfold.from_sklearn(*given).attributes["labels"] == '["well", "ill"]'


def test_three_classes_keep_their_order_in_the_multiclass_widget():
    shown = fourfold.from_sklearn(confusion_matrix([0, 1, 2, 2], [0, 2, 2, 0]))
    assert shown.kind == "multiclass"
    assert shown.attributes == {"matrix": "[[1, 0, 0], [0, 0, 1], [1, 0, 1]]", "labels": '["0", "1", "2"]'}


@pytest.mark.parametrize(
    ("matrix", "options", "message"),
    [
        ([[0.8, 0.2], [0.5, 0.5]], {}, "without normalize="),
        ([[7]], {}, "pass labels="),
        ([5, 1, 2, 7], {}, "must be square"),
        ([[5, 1, 0], [2, 7, 0]], {}, "must be square"),
        ([[5, 1], [2, 7]], {"labels": ["a"]}, "2 classes, but there are 1 labels"),
        ([[5, 1], [2, 7]], {"labels": ["a", "b"], "positive": "c"}, "unknown positive class 'c'"),
        (np.eye(3), {"positive": 1}, "positive is for two classes"),
    ],
)
def test_a_matrix_that_cannot_be_read_is_refused_with_the_cause(matrix, options, message):
    with pytest.raises(ValueError, match=message):
        fourfold.from_sklearn(matrix, **options)


def test_numpy_counts_are_counts_and_negative_ones_are_refused():
    assert fourfold.widget(preset="cancer", tp=np.int64(3), fp=4.0).attributes["fp"] == "4"
    with pytest.raises(ValueError, match="tp must be a whole number"):
        fourfold.widget(preset="cancer", tp=-3)


def test_numpys_and_pandas_values_are_read_at_any_depth():
    snapshot = {"name": np.str_("Old"), "tp": np.int64(1), "fp": np.uint8(2), "fn": 3, "tn": np.int32(4)}
    for snapshots in ([snapshot], pd.DataFrame([snapshot])):
        shown = fourfold.widget("compare", snapshots=snapshots)
        assert shown.attributes["snapshots"] == '[{"name": "Old", "tp": 1, "fp": 2, "fn": 3, "tn": 4}]'
    cases = {
        "score": pd.Series([0.7, 0.1], dtype="float32"),
        "truth": pd.Series([True, None], dtype="boolean"),
    }
    shown = fourfold.widget("threshold", cases=cases)
    assert shown.attributes["cases"] == '{"score": [0.7, 0.1], "truth": [true, null]}'


@pytest.mark.parametrize("options", [{}, {"margins": True}, {"margins": True, "margins_name": "Gesamt"}])
@pytest.mark.parametrize(
    ("predicted", "counts"),
    [(PREDICTED, "4 3 1 6"), (["well"] * 14, "0 0 5 9"), (["ill"] * 14, "5 9 0 0")],
)
def test_a_cross_tabulation_keeps_its_names_and_loses_its_totals(options, predicted, counts):
    table = pd.crosstab(pd.Series(TRUTH), pd.Series(predicted), **options)
    assert fourfold.from_sklearn(table, positive="ill").attributes == {
        **dict(zip(["tp", "fp", "fn", "tn"], counts.split(), strict=True)),
        "labels": '["ill", "well"]',
    }


@pytest.mark.parametrize(
    ("rows", "index", "columns", "labels", "attributes"),
    [
        ([[1, 2], [3, 4]], "ab", "ba", None, ["3", "1", "4", "2", '["b", "a"]']),
        ([[1, 2], [3, 4]], "ab", "ab", "ba", ["1", "3", "2", "4", '["a", "b"]']),
        ([[1, 2], [3, 4]], "ab", "ab", "xy", ["4", "2", "3", "1", '["y", "x"]']),
        ([[1, 2], [3, 4]], "ab", "xy", None, ["4", "2", "3", "1"]),
        ([[5, 5], [5, 5]], "ab", "ab", None, ["5", "5", "5", "5", '["b", "a"]']),
        (
            [[1, 0, 1], [0, 1, 1], [1, 1, 2]],
            "abc",
            "abc",
            "abc",
            ["[[1, 0, 1], [0, 1, 1], [1, 1, 2]]", '["a", "b", "c"]'],
        ),
    ],
)
@pytest.mark.filterwarnings("ignore:.*is taken as the positive class")
def test_a_data_frame_is_read_by_its_labels(rows, index, columns, labels, attributes):
    table = pd.DataFrame(rows, list(index), list(columns))
    assert list(fourfold.from_sklearn(table, labels and list(labels)).attributes.values()) == attributes


def unpickled(value):
    return pickle.loads(pickle.dumps(value))


def test_a_registry_that_has_been_used_and_a_widget_come_back_whole_from_a_pickle(tmp_path):
    registry = registry_of(tmp_path, AWKWARD_FORMULAS)
    fourfold.evaluate(tp=1, fp=1, fn=1, tn=1, registry=registry)
    assert unpickled(registry) == registry
    assert fourfold.evaluate(tp=1, fp=2, fn=6, tn=1, registry=unpickled(registry))["distance"] == 0.4
    shown = fourfold.widget(preset="cancer")
    assert unpickled(shown)._repr_html_() == shown._repr_html_()


def test_errors_come_back_whole_from_a_pickle(tmp_path):
    with pytest.raises(fourfold.FourfoldError) as faulty:
        registry_of(tmp_path, {"x": "TP / M"})
    with pytest.raises(ValueError, match="canser") as mistaken:
        fourfold.widget(preset="canser")
    for error in (faulty.value, mistaken.value):
        copy = unpickled(error)
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
