import html
import json
import re
import shutil
import subprocess

import pytest

from fourfold import packaged_files
from fourfold.registry.load import load_registry

AWKWARD = "<b>R&D</b> {a=b} ~x #1: 50% \\ -> [y]."


def parse_gift(text):
    script = "console.log(JSON.stringify(require('gift-pegjs').parse(require('fs').readFileSync(0, 'utf8'))))"
    command = ["node", "--input-type=commonjs", "-e", script]
    done = subprocess.run(command, input=text, capture_output=True, text=True, cwd=packaged_files.ROOT)
    assert done.returncode == 0, done.stderr[-1000:]
    return json.loads(done.stdout)


@pytest.fixture(scope="module")
def gift(js):
    return lambda registry=None, **options: js(
        "teach/gift.js", "(m, o) => m.gift(o)", options, **({"registry": registry} if registry else {})
    )


@pytest.fixture(scope="module")
def worksheets(js):
    script = "(m, o) => { try { return m.worksheets(o); } catch (error) { return error.message; } }"
    return lambda registry=None, **options: js(
        "teach/worksheets.js", script, options, **({"registry": registry} if registry else {})
    )


@pytest.fixture(scope="module")
def bank(gift):
    return parse_gift(gift(seed=7, versions=2))


def test_the_bank_has_a_category_for_each_topic_and_only_questions_that_mark_themselves(bank):
    kinds = [entry["type"] for entry in bank]
    assert kinds.count("Category") == 15
    assert set(kinds) == {"Category", "MC", "Numerical"}
    assert len(kinds) > 150


def test_each_question_in_the_bank_has_one_right_answer_and_feedback_for_the_others(bank):
    for entry in (entry for entry in bank if entry["type"] != "Category"):
        assert entry["globalFeedback"]["text"]
        assert all(choice["feedback"]["text"] for choice in entry["choices"])
        if entry["type"] == "MC":
            assert sum(choice["isCorrect"] for choice in entry["choices"]) == 1
        else:
            right, *slips = entry["choices"]
            assert right["weight"] == 100
            assert right["text"]["range"] in (0, 0.005)
            assert slips
            for slip in slips:
                assert not slip["weight"]
                assert abs(slip["text"]["number"] - right["text"]["number"]) > 2 * right["text"]["range"]


def test_the_banks_answer_and_first_slip_follow_from_the_table_that_it_shows(bank):
    entry = next(entry for entry in bank if "compute recall" in entry["title"])
    tp, fn, fp, _ = map(int, re.findall(r"<td>(\d+)</td>", entry["stem"]["text"]))
    right, slip, *_ = entry["choices"]
    assert right["text"]["number"] == pytest.approx(tp / (tp + fn), abs=1e-6)
    assert slip["text"]["number"] == pytest.approx(tp / (tp + fp), abs=1e-6)
    assert slip["feedback"]["text"].startswith("That is precision: you divided by the column")


def test_a_seed_gives_the_same_bytes_however_it_is_written_and_another_seed_does_not(gift, worksheets):
    for make in (gift, worksheets):
        first = make(seed=1000, versions=2, topics=["rows", "f1"])
        assert first == make(seed=" 1,000", versions="2", topics="rows, F1")
        other = make(seed=1001, versions=2, topics=["rows", "f1"])
        assert re.findall(r"<td>\d+", str(first)) != re.findall(r"<td>\d+", str(other))


def test_versions_have_different_numbers_and_keep_their_answers_apart(worksheets):
    files = worksheets(seed=4, versions=2, questions=4, topics="rows")
    assert list(files) == ["worksheet-1.html", "key-1.html", "worksheet-2.html", "key-2.html"]
    tables = [re.findall(r"<td>(\d+)</td>", files[f"worksheet-{version}.html"]) for version in (1, 2)]
    assert tables[0] != tables[1]
    for version in (1, 2):
        sheet, key = files[f"worksheet-{version}.html"], files[f"key-{version}.html"]
        item = next(line for line in sheet.splitlines() if "What is the recall?" in line)
        tp, fn, _, _ = map(int, re.findall(r"<td>(\d+)</td>", item))
        assert f"What is the recall? <b>{tp / (tp + fn):.2f}</b>" in key
        assert "Recall =" in key
        assert "Recall =" not in sheet
        assert "Seed" not in sheet


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"versions": 0}, "versions: Use a whole number from 1 to 40."),
        ({"versions": 41}, "versions: Use a whole number from 1 to 40."),
        ({"seed": "spring"}, "seed: Use a whole number from 0 to 4294967295."),
        ({"topics": ["rose"]}, "topics: “rose” is unknown. Use: matrix, errors,"),
    ],
)
def test_a_bad_option_is_refused_by_name(worksheets, options, message):
    assert worksheets(**options).startswith(message)


def test_a_teachers_only_scenario_serves_every_topic_and_stays_text(tmp_path, gift, worksheets):
    scenario = {
        "setting": AWKWARD,
        "unit": ["a", "as"],
        "classes": ["<i>", "x=y"],
        "verdicts": ["{in}", "~out"],
    }
    scenario |= {"costly": "FN", "stakes": "Misses hurt.", "rare": True}
    (tmp_path / "scenarios.yml").write_text(json.dumps({"version": 1, "scenarios": {"own": scenario}}))
    registry = load_registry(shutil.copy(packaged_files.DOCS / "registry.yml", tmp_path))

    entries = parse_gift(gift(registry, versions=1))
    assert any("compute npv" in entry["title"] for entry in entries)
    stems = [entry["stem"]["text"] for entry in entries if "compute" in entry["title"]]
    assert all(html.unescape(stem).startswith(f"<p>{AWKWARD}") for stem in stems)
    for page in [*stems, *worksheets(registry, questions=30).values()]:
        assert "<i>" not in page
        assert "<b>R" not in page.replace("<b>Recall", "")
