"""Rows that are no cases, and rows that only look odd."""

import pytest

from tests.support.lab import open_named

SHORT = "fewer cells than the header"
SUMMARY = "a summary"
WORDS = "yes,0.9\nno,0.2\nno,0.4\n"

# The file, then the rows used and the rows left out.
FILES = {
    "lost number": ("truth,score,age\n1,0.9,50\n0,61\n0,0.2,47\n", 2, [[3, SHORT]]),
    "lost number, last": ("truth,score,age\n1,0.9,50\n0,0.2,47\n0,61", 2, [[4, SHORT]]),
    "lost label": ("truth,pred,site\nyes,yes,Leeds\nno,York\nno,no,Leeds\n", 2, [[3, SHORT]]),
    "lost before a blank": ("truth,p,age,note\n1,0.9,50,\n0,61,\n0,0.2,47,\n", 2, [[3, SHORT]]),
    "lost far down": ("truth,p,age\n" + "1,0.9,50\n0,0.2,47\n" * 200 + "0,61\n", 400, [[402, SHORT]]),
    "stripped tabs": ("truth\tscore\tnote\n1\t0.9\tseen twice\n0\t0.2\n0\t0.4\n", 3, []),
    "labels without notes": ("truth,pred,note\nyes,yes\nno,yes,hard\nno,no\n", 3, []),
    "Excel's blocks": ("truth,p,days\n" + "1,0.9,12\n" * 15 + "0,0.2\n" * 16 + "1,0.8,\n", 32, []),
    "total": (f"truth,score\n{WORDS}Total,1.5\n", 3, [[5, SUMMARY]]),
    "total under ids": ("id,truth,pred\na,1,1\nb,1,1\nc,0,1\nTOTAL:,2,3\n", 3, [[5, SUMMARY]]),
    "total and mean": (f"truth,score\n{WORDS}Total,1.5\nMean,0.5\n", 3, [[5, SUMMARY], [6, SUMMARY]]),
    "a class named Total": ("truth,score\nTotal,0.9\nPartial,0.2\nTotal,0.7\n", 3, []),
    "a class named Average": ("truth,pred\nGood,Good\nPoor,Poor\nAverage,Good\n", 3, []),
    "one decimal comma": ("truth,score,\n1,0.9,\n0,0,4\n0,0.2,\n", 2, [[3, "decimal commas"]]),
    "unnamed numbers": ("truth,score,\n1,0.9,17\n0,0.2,4\n", 2, []),
    "an unnamed note": ("truth,pred,\n1,1,\n0,1,check\n0,0,\n", 3, []),
    "a comma after the header": (f"truth,score,\n{WORDS}", 3, []),
}
DECIMAL_COMMAS = {
    "score last": "truth,score,\n1,0,9\n0,0,2\n0,0,4\n1,1\n",
    "score first": "score,truth,\n0,9,yes\n0,2,no\n",
    "every line ends in a comma": "truth,score,\n1,0,9,\n0,0,2,\n",
}
RATING = "truth,pred\n1,1\n0,0\n1,2\n0,2\n"


@pytest.fixture(scope="module")
def opened(js):
    ratings = {"proposed": RATING, "chosen": (RATING, {"score": "pred"})}
    return open_named(js, {name: text for name, (text, *_) in FILES.items()} | DECIMAL_COMMAS | ratings)


@pytest.mark.parametrize("name", FILES)
def test_only_rows_that_may_be_no_case_are_left_out(opened, name):
    assert (opened[name]["used"], opened[name]["leftOut"]["first"]) == FILES[name][1:]


def test_short_rows_that_are_kept_are_counted(opened):
    assert opened["labels without notes"]["notes"] == "2 short rows read as ending in blanks."
    assert opened["a comma after the header"]["notes"].count("short row") == 0


def test_a_total_is_neither_a_class_nor_a_negative_case(opened):
    assert opened["total"]["classes"] == ["no", "yes"]
    assert opened["total"]["scores"][0]["roc_auc"] == 1
    assert opened["total under ids"]["counts"] == {"tp": 2, "fn": 0, "fp": 1, "tn": 0}


@pytest.mark.parametrize("name", DECIMAL_COMMAS)
def test_a_comma_after_the_header_does_not_hide_decimal_commas(opened, name):
    assert "decimal commas" in opened[name]["error"]


def test_codes_proposed_as_a_score_are_pointed_out(opened):
    assert "“pred” is read as a score" in opened["proposed"]["notes"]
    assert opened["chosen"]["notes"] == ""
