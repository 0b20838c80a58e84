import pytest

from fourfold import packaged_files
from fourfold.registry.load import load_registry

COUNTS = {"tp": 30, "fn": 10, "fp": 20, "tn": 140}
MARK = """async (m, [id, counts, answers]) => {
    const { metricValue } = await import(ROOT + "number-questions.js");
    const question = metricValue(id, { counts, labels: ["ill", "healthy"] });
    return answers.map((typed) => {
        try { return m.markNumber(question, typed); } catch (error) { return error.message; }
    });
}"""


@pytest.fixture
def mark(js):
    script = MARK.replace("ROOT", repr(f"{(packaged_files.ROOT / 'widgets/src/core/quiz').as_uri()}/"))
    return lambda *answers, id="recall", counts=COUNTS, **options: js(
        "core/quiz/marking.js", script, [id, counts, answers], **options
    )


def test_every_way_of_writing_the_answer_is_right(mark):
    ways = [
        "0.75",
        ".75",
        "0,75",
        "75%",
        "3/4",
        " 75 % ",
        "75,0%",
        "30 / 40",
        "¾",
        "750/1,000",
        "0.750",
        "0.745",
    ]
    assert [each["right"] for each in mark(*ways)] == [True] * len(ways)


def test_an_exact_half_may_be_rounded_either_way_but_no_further(mark):
    assert [each["right"] for each in mark("0.12", "0.13", "0.131", id="fpr")] == [True, True, False]


def test_text_that_is_no_answer_gets_a_message_and_no_mark(mark):
    assert mark("", "high", "3/0", "1/2/3", "75") == [
        "Enter a number.",
        "Enter a number.",
        *["Write one number over another that is not 0, as in 3/4."] * 2,
        "The answer is at most 1. For a percentage, type 75%.",
    ]


def test_a_wrong_number_is_traced_to_its_cause(mark):
    assert [each["why"] for each in mark("0.6", "25%", "30/200", "0.757", "0.01")] == [
        "That is precision: you divided by the column “predicted ill”. "
        "Recall divides by the row “actually ill”.",
        "That is false negative rate: the total is right, but you counted the false negatives. "
        "Recall counts the true positives.",
        "You divided by the whole table. Recall divides by the row “actually ill”.",
        "Very close. Round only at the end, to the nearest hundredth.",
        "Check your working, or take a hint.",
    ]


def test_a_wrong_matrix_is_traced_to_its_cause(js):
    tries = [COUNTS, COUNTS | {"fn": 20, "fp": 10}, COUNTS | {"fp": 50}, COUNTS | {"tn": 141}]
    script = (
        "(m, tries) => tries.map((given) => m.markMatrix({ counts: tries[0], solution: 'Yes' }, given).why)"
    )
    right, swapped, margin, other = js("core/quiz/marking.js", script, tries)
    assert right == "Yes"
    assert swapped.startswith("FP and FN have changed places.")
    assert margin.startswith("The number in FP is a total")
    assert other == "Look again at TN. The four cells should add up to 200."


@pytest.fixture
def own_registry(tmp_path):
    """Recall, the same under another name, and a metric that Fourfold does not have."""
    file = tmp_path / "registry.yml"
    file.write_text(
        "version: 1\nmetrics:\n"
        "  recall: {name: Recall, formula: TP / (TP + FN), explanation: x}\n"
        "  catch: {name: Catch, formula: TP / (FN + TP), explanation: x}\n"
        "  lean: {name: Lean, formula: FP / (FP + FN), explanation: x}\n"
    )
    return load_registry(file)


def test_a_teachers_own_metric_is_diagnosed(mark, own_registry):
    [found] = mark("2/3", registry=own_registry)
    assert found["why"] == "That is Lean, FP / (FP + FN). Recall is TP / (TP + FN)."


def test_a_small_registry_is_asked_only_about_what_it_has(js, own_registry):
    script = """(m) => Object.keys(m.TOPICS).map((topic) => {
        try { return m.questionAt([topic], 1, 0).skill; } catch (error) { return error.message; }
    }).concat(Array.from({ length: 30 }, (_, place) => m.questionAt([], 1, place).skill))"""
    found = js("core/quiz/questions.js", script, registry=own_registry)
    refusals = [text for text in found if text.startswith("The registry")]
    assert refusals == [
        "The registry lacks the metrics that “accuracy” asks about.",
        "The registry lacks the metrics that “single-numbers” asks about.",
    ]
    assert {word for skill in set(found) - set(refusals) for word in skill.split()[1:]} == {"recall"}
