import pytest

from fourfold import packaged_files
from tests.support.lab import open_named, open_tables

CLEAN = "truth,score\n1,0.4\n0,0.1\n0,0.4\n1,0.8\n"
ROWS = CLEAN.partition("\n")[2]

SAVED_FORMS = {
    "clean": CLEAN,
    "no last line end": CLEAN.strip(),
    "byte-order mark and CR LF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "mixed line ends": "truth,score\r\n1,0.4\n0,0.1\r0,0.4\r\r\n1,0.8",
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs and decimal commas": CLEAN.replace(",", "\t").replace(".", ","),
    "quoted decimal commas": 'truth,score\n1,"0,4"\n0,"0,1"\n0,"0,4"\n1,"0,8"\n',
    "Excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "pandas index": ",truth,score\n0,1,0.4\n1,0,0.1\n2,0,0.4\n3,1,0.8\n",
    "R write.csv": '"","truth","score"\n"1",TRUE,0.4\n"2",FALSE,0.1\n"3",FALSE,0.4\n"4",TRUE,0.8\n',
    "R write.table": '"truth"\t"score"\n"1"\t1\t0.4\n"2"\t0\t0.1\n"3"\t0\t0.4\n"4"\t1\t0.8\n',
    "title": "Model results\n\n" + CLEAN,
    "title with a comma": "Model results, final run\n" + CLEAN,
    "padded title and empty rows": "Results,\n,\n" + CLEAN.replace("0,0.1\n", "0,0.1\n,\n\n") + ",\n",
    "spaces around quotes": ' Truth , SCORE\n "1" , 0.4\n0, "0.1" \n 0 ,0.4 \n1,\xa00.8\n',
    "spellings of one label": "truth,score\n1.0,0.4\nFALSE,0.1\n0.0,0.4\nTrue,0.8\n",
    "per cent and exponents": "truth,score\nyes,40%\nNo,1E-1\nno,.4\nYES,80 %\n",
    "trailing separators": "truth,score\n" + ROWS.replace("\n", ",\n"),
    "no header": ROWS,
    "no header, with ids": "".join(f"P-{i},{row}\n" for i, row in enumerate(ROWS.split())),
    "full-width digits": CLEAN.replace("1", "１").replace("8", "８"),
    "notes with separators": 'truth,score,note\n1,0.4,"a, ""b""\nc"\n0,0.1,5" nail\n0,0.4,x;y\n1,0.8,\n',
    "footer": CLEAN + "Total,\n",
    "two files joined": "truth,score\n1,0.4\n0,0.1\ntruth,score\n0,0.4\n1,0.8\n",
}

REFUSALS = {
    "empty": ("", "empty"),
    "header alone": ("truth,score\n", "no rows"),
    "one column": ("truth\n1\n0\n", "Only one column"),
    "xlsx": (b"PK\x03\x04\x14\x00", "workbook"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook"),
    "Latin-1": ("truth,score\ncafé,1\n".encode("latin-1"), "not UTF-8"),
    "UTF-16": (CLEAN.encode("utf-16"), "not UTF-8"),
    "UTF-16 with no mark": (CLEAN.encode("utf-16-le"), "not UTF-8"),
    "JSON": ('[{"truth": 1, "score": 0.5}]', "JSON"),
    "open quote": (CLEAN + '"1,0.3\n0,0.2\n', "Line 6 has a quotation mark"),
    "quote that would merge rows": (CLEAN + '"1,0.3\n"0",0.2\n', "Line 6 has a quotation mark"),
    "commas for both": ("truth,score\n1,0,4\n0,0,1\n0,0,4\n", "semicolons"),
    "thousands or decimal": ("truth\tscore\n1\t1,234\n0\t987\n", "1,234 could be"),
    "the same, late in a file": (
        "y\tp\n" + "".join(f"0\t{i}\n" for i in range(1500)) + "1\t1,234",
        "could be",
    ),
    "an id as the truth": ("truth,score\n" + "".join(f"c{i},0.5\n" for i in range(3000)), "a score or an id"),
    "unlike labels": ("truth,predicted\nsick,a\nwell,b\n", "do not match"),
    "one class with scores": ("truth,score\n1,0.2\n1,0.4\n", "no negative case"),
    "empty column": (("truth,score\nNA,0.2\nNA,0.3\n", {"truth": "truth"}), "has no values"),
    "no whole row": ("truth,score\nNA,0.2\n1,\n", "No row can be used"),
    "unknown column": ((CLEAN, {"score": "risk"}), "No column is named “risk”"),
    "repeated name": (("truth,p,p\n1,0.2,0.3\n0,0.1,0.5\n", {"score": "p"}), "More than one column"),
    "unknown class": ((CLEAN, {"positive": "sick"}), "No case is labelled “sick”"),
    "truth as its own score": ((CLEAN, {"truth": "truth", "score": "truth"}), "cannot be both"),
}

# The file, then the truth, the predicted label, the scores and the positive class that should be proposed.
PROPOSALS = {
    "scikit-learn names": ("id,y_pred,y_true\n1,1,1\n2,1,0\n", "y_true", "y_pred", [], "1"),
    "probabilities named as predictions": ("y,y_pred\n1,0.7\n0,0.2\n", "y", None, ["y_pred"], "1"),
    "a rating": ("truth,pred\n1,5\n0,1\n1,3\n0,2\n", "truth", None, ["pred"], "1"),
    "a column for each class": ("truth,0,1\n1,0.2,0.8\n0,0.6,0.4\n", "truth", None, ["1"], "1"),
    "a feature beside a score": ("smoker,label,risk\n1,1,0.7\n1,0,0.2\n", "label", None, ["risk"], "1"),
    "a feature beside a marker": ("label,sex,crp\n1,1,7.5\n0,1,2.5\n", "label", None, ["crp"], "1"),
    "yes against 1": ("actual,predicted\nyes,1\nno,0\nno,1\n", "actual", "predicted", [], "yes"),
    "unknown labels": ("truth,pred\nsick,sick\nwell,sick\n", "truth", "pred", [], None),
    "1 beside 2": ("truth,pred\n1,1\n2,1\n", "truth", "pred", [], None),
    "unknown names": ("病理,検査\n陽性,陽性\n陰性,陽性\n陰性,陰性\n", "病理", "検査", [], None),
}


@pytest.fixture(scope="module")
def saved_forms(js):
    return open_named(js, SAVED_FORMS)


@pytest.fixture(scope="module")
def refusals(js):
    return open_named(js, {name: job for name, (job, _) in REFUSALS.items()})


@pytest.fixture(scope="module")
def proposals(js):
    return open_named(js, {name: text for name, (text, *_) in PROPOSALS.items()})


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_table_reads_the_same_however_it_was_saved(saved_forms, form):
    result = saved_forms[form]
    assert result.get("error") is None
    [score] = result["scores"]
    assert (result["used"], score["roc_auc"], score["highest"]) == (4, 0.875, 0.8)
    assert score["brier_score"] == pytest.approx(0.1425)


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_names_its_cause(refusals, name):
    assert REFUSALS[name][1] in refusals[name].get("error", "")


@pytest.mark.parametrize("name", PROPOSALS)
def test_columns_are_proposed_and_an_unknown_positive_class_is_asked_for(proposals, name):
    result = proposals[name]
    scores = [score["name"] for score in result["scores"]]
    assert (result["truth"], result["predicted"], scores, result.get("positive")) == PROPOSALS[name][1:]
    assert ("question" in result) == ("positive" not in result)


def test_unreadable_rows_are_left_out_and_named_by_their_line_in_the_file(js):
    text = 'Title\n\ntruth,score,note\n1,0.4,"two\nlines"\n1,,\n\n'
    text += "NA,0.3,\n0,0x10,\nx,0.2,\n0,0.1,a,b\n1,inf,\n0,0.1,\n"
    [result] = open_tables(js, [text])
    assert result["used"] == 2
    assert result["leftOut"] == {
        "count": 6,
        "first": [
            [6, "no value in “score”"],
            [8, "no value in “truth”"],
            [9, "unreadable “0x10” in “score”"],
            [10, "unreadable “x” in “truth”"],
            [11, "more cells than the header"],
        ],
    }
    assert "6 rows left out: line 6" in result["notes"]


def test_rows_and_line_ends_survive_being_cut_anywhere(js):
    split = """({ rowSplitter }, text) => [...text].map((_, cut) => {
      const rows = [];
      const split = rowSplitter(",", (cells, line) => rows.push([line, ...cells]));
      split(text.slice(0, cut), false);
      split(text.slice(cut), true);
      return rows;
    })"""
    text = 'a,b\r\n\r\nc,d\r"e""",f\r\ng,"h\r\ni"\r\nj,k\n'
    rows = [[1, "a", "b"], [2, ""], [3, "c", "d"], [4, 'e"', "f"], [5, "g", "h\r\ni"], [7, "j", "k"]]
    assert js("core/lab/rows.js", split, text) == [rows] * len(text)


def test_a_file_of_several_slices_keeps_every_character_and_digit(js):
    rows = "".join(f"{'陽性' * 20 if i % 2 else '陰性' * 20};{i},5\n" for i in range(12_000))
    [result] = open_tables(js, [(f"truth;score\n{rows}x;\n", {"positive": "陽性" * 20})])
    assert (result["used"], len(result["classes"]), result["scores"][0]["highest"]) == (12_000, 2, 11_999.5)
    assert result["leftOut"]["first"] == [[12_002, "no number in “score”"]]


def test_other_values_in_a_column_settle_a_thousands_mark(js):
    texts = [
        "truth\tscore\n1\t1,234\n0\t0.5\n",
        "truth;score\n1;1.234\n0;0,5\n",
        "truth\tscore\n1\t1,234\n0\t0,5\n",
    ]
    assert [result["scores"][0]["highest"] for result in open_tables(js, texts)] == [1234, 1234, 1.234]


def test_labels_stay_text_and_three_codes_stay_three_classes(js):
    texts = [
        "truth,pred\n01,1\n1,1\n1e0,01\n",
        "truth,pred\n-1,0\n0,0\n1,1\n",
        "truth,pred\nNone,Mild\nMild,Mild\nBad,Bad\n",
    ]
    assert [sorted(result["classes"]) for result in open_tables(js, texts)] == [
        ["01", "1", "1e0"],
        ["-1", "0", "1"],
        ["Bad", "Mild", "None"],
    ]


def test_too_many_rows_are_refused(js):
    read = """({ readTable, MAX_ROWS }) =>
      readTable(new Blob(["y,p\\n", "1,0\\n".repeat(MAX_ROWS + 1)])).catch((error) => error.message)"""
    assert "up to 5,000,000 rows" in js("core/lab/table.js", read)


def test_the_sample_file_is_the_table_that_the_button_loads(js):
    file = packaged_files.DOCS / "assets/lab-sample.csv"
    assert js("core/lab/sample.js", "(m) => m.sampleTable()") == file.read_text()
