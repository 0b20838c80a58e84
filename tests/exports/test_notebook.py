import doctest
import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix, precision_score, recall_score

import fourfold
from fourfold.exports import notebook
from tests.support.installs import code_blocks

TRUTH = ["ill"] * 5 + ["well"] * 9
PREDICTED = ["ill"] * 4 + ["well"] + ["ill"] * 3 + ["well"] * 6


def test_the_examples_in_the_manual_and_the_docstrings_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(code for language, _, code in code_blocks("python.md") if language == "pycon")
    manual = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "manual", None, 0))
    for result in (manual, doctest.testmod(notebook)):
        assert result.attempted > 0
        assert result.failed == 0


def test_importing_fourfold_loads_no_site_engine_and_no_numpy():
    script = "import sys, fourfold; fourfold.widget()._repr_html_(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"mkdocs", "material", "markdown", "jinja2", "click", "numpy"}.isdisjoint(modules)


@pytest.mark.parametrize(("positive", "meant"), [(None, "well"), ("well", "well"), ("ill", "ill")])
@pytest.mark.parametrize("form", [np.array, np.float32, pd.DataFrame, np.ndarray.tolist])
def test_a_matrix_from_scikit_learn_gives_scikit_learns_metrics(form, positive, meant):
    matrix = form(confusion_matrix(TRUTH, PREDICTED))
    attributes = dict(fourfold.from_sklearn(matrix, np.unique(TRUTH), positive=positive).attributes)
    assert json.loads(attributes.pop("labels"))[0] == meant
    values = fourfold.evaluate(**{cell: int(text) for cell, text in attributes.items()})
    assert values["recall"] == recall_score(TRUTH, PREDICTED, pos_label=meant)
    assert values["precision"] == precision_score(TRUTH, PREDICTED, pos_label=meant)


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
