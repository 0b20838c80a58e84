"""Files that could be misread without a sign."""

import pytest

from tests.support.lab import open_named

REFUSED = {
    "some percent signs": ("truth,prob\n1,80%\n0,30\n", "only some values have a %"),
    "1 and 2 against 0 and 1": ("truth,pred\n1,0\n2,1\n2,0\n", "do not match"),
    "-1 and 1 against 0 and 1": ("truth,pred\n-1,0\n1,1\n1,0\n", "do not match"),
    "thousands beside hundreds": ("truth\tmarker\n1\t1.234\n0\t850\n", "thousands mark"),
    "decimal commas like row names": ("score,truth\n3,1,0\n4,5,1\n7,2,1\n", "decimal commas"),
}
READ = {
    "two stray quotes": 'note,truth,score\na,1,0.9\n",0,0.2\n",1,0.3\nb,0,0.1\n',
    "signs": ("truth,pred\n+,+\n+,-\n-,-\n-,-\n", {"positive": "+"}),
    "numpy": "truth,score\n1.000e+00,9.000e-01\n0.000e+00,2.000e-01\n",
    "status": "marital_status,outcome,score\n0,1,0.9\n1,0,0.2\n",
    "test first": "test_outcome,disease\n1,1\n1,0\n1,0\n0,0\n",
    "unnamed prediction": "sex,disease,assay\n0,1,1\n1,0,0\n",
}


@pytest.fixture(scope="module")
def opened(js):
    return open_named(js, READ | {name: text for name, (text, _) in REFUSED.items()})


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_with_two_readings_is_refused(opened, name):
    assert REFUSED[name][1] in opened[name]["error"]


def test_a_cell_that_takes_in_other_lines_is_named(opened):
    assert "A quoted cell on line 3" in opened["two stray quotes"]["notes"]


def test_a_dash_beside_a_plus_is_a_class(opened):
    assert opened["signs"]["counts"] == {"tp": 1, "fn": 1, "fp": 0, "tn": 2}


def test_labels_as_numpy_saves_them_are_0_and_1(opened):
    assert opened["numpy"]["labels"] == ["1", "0"]


def test_neither_a_status_nor_the_outcome_of_a_test_is_taken_for_the_truth(opened):
    assert opened["status"]["truth"] == "outcome"
    assert opened["test first"]["counts"] == {"tp": 1, "fn": 0, "fp": 2, "tn": 1}


def test_a_guess_at_the_prediction_is_pointed_out(opened):
    assert "No column is named as the prediction" in opened["unnamed prediction"]["notes"]
