"""Each question is solved again here, from what a reader is shown and without the registry's formulas."""

import re
from functools import cache
from statistics import mean

import pytest
from pycm import ConfusionMatrix
from ruamel.yaml import YAML

from fourfold import packaged_files

SCENES = YAML(typ="safe").load(packaged_files.DOCS / "scenarios.yml")["scenarios"].values()
CELLS = ("tp", "fn", "fp", "tn")
NAMES = ("True positive", "False negative", "False positive", "True negative")
PYCM = {
    **{"recall": "TPR", "specificity": "TNR", "fnr": "FNR", "fpr": "FPR", "precision": "PPV", "npv": "NPV"},
    **{"fdr": "FDR", "false_omission_rate": "FOR", "accuracy": "ACC", "error_rate": "ERR", "f1": "F1"},
    **{"prevalence": "PRE", "balanced_accuracy": "AUC", "informedness": "BM", "mcc": "MCC", "dor": "DOR"},
    **{"threat_score": "J", "lr_positive": "PLR", "lr_negative": "NLR"},
}
# The metric that each cell gives over its row, and over its column.
RATES = {"tp": ("recall", "precision"), "fn": ("fnr", "false_omission_rate")}
RATES |= {"fp": ("fpr", "fdr"), "tn": ("specificity", "npv")}
FIXED = {
    "no-misses": "It is probably high, but may be below 1",
    "auc": "A random positive outscores a random negative",
    "two-sites": "These figures cannot say",
    "paired": "Those that only one model gets right",
    "overlap": "The difference needs an interval of its own",
    "case-control": "Precision",
    "verification": "It comes out too high",
    "tuned": "A lower F1, on average",
}


@cache
def reference(tp, fn, fp, tn):
    found = ConfusionMatrix(matrix={"p": {"p": tp, "n": fn}, "n": {"p": fp, "n": tn}})
    return {id: found.class_stat[key]["p"] for id, key in PYCM.items()} | {"kappa": found.Kappa}


def numbers(text):
    return [float(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)]


def movement(id, before, after):
    change = reference(*after)[id] - reference(*before)[id]
    return 0 if abs(change) < 1e-10 else 1 if change > 0 else -1


def holds(claim, scene, values):
    given, share, sought = re.search(r"that are (.+), ([\d.]+)% are (.+)\.$", claim).groups()
    is_column = given in scene["verdicts"]
    truth, verdict = (sought, given) if is_column else (given, sought)
    cell = CELLS[2 * scene["classes"].index(truth) + scene["verdicts"].index(verdict)]
    return abs(values[RATES[cell][is_column]] - float(share) / 100) < 0.00501


def solve(question, registry):
    """The number that answers a question, or the text of every choice that does."""
    kind, id, *_ = *question["skill"].split(), None
    story, prompt, table = question["story"], question["prompt"], question.get("table", [[]])[1:]
    scene = next((each for each in SCENES if story.startswith(each["setting"])), None)
    shown = None if question.get("withheld") else question.get("counts")
    tp, fn, fp, tn = counts = [shown[cell] for cell in CELLS] if shown else [0] * 4
    texts = [choice["text"] for choice in question.get("choices", [])]
    given = numbers(story)
    match kind:
        case "cell":
            verdict, truth = re.search(r"One \w+ is (.+), and turns out to be (.+)\.$", story).groups()
            return [NAMES[2 * scene["classes"].index(truth) + scene["verdicts"].index(verdict)]]
        case "costly":
            return [NAMES[CELLS.index(scene["costly"].lower())]]
        case "cell-name" | "name":
            alias = re.search("“(.+)”", story)[1]
            entries = [*registry.cells.values(), *registry.metrics.values()]
            return [entry.name for entry in entries if alias in [each.name for each in entry.aliases]]
        case "fill":
            n, positives, flagged, both = given
            cells = [both, positives - both, flagged - both, n - positives - flagged + both]
            assert [question["counts"][cell] for cell in CELLS] == cells
            return next(size for size, name in zip(cells, NAMES, strict=True) if name.lower() in prompt)
        case "direction":
            known = re.search(r"among .+ that are (.+)\?", story)[1]
            if known in scene["classes"]:
                return [f"The row “actually {known}”"]
            return [f"The column “predicted {scene['classes'][scene['verdicts'].index(known)]}”"]
        case "compute":
            return reference(*counts)[id]
        case "base-rate":
            prior, hit, alarm = (each / 100 for each in given)
            return prior * hit / (prior * hit + (1 - prior) * alarm)
        case "baseline":
            return (fp + tn) / sum(counts)
        case "odds":
            prior, ratio = given[0] / 100, given[1]
            return prior * ratio / (prior * ratio + 1 - prior)
        case "sample-size":
            return tp + {"recall": fn, "precision": fp}[id]
        case "shift" | "pad":
            k = int(given[0])
            after = [k * tp, k * fn, fp, tn] if "is higher" in story else [tp, fn, k * fp, k * tn]
            way = movement(id, counts, after if kind == "shift" else [tp, fn, fp, tn + k])
            return [{1: "It rises", 0: "It stays the same", -1: "It falls"}[way]]
        case "threshold":
            rises = ("lowered" in story) == (id != "specificity")
            one_way = "It can rise, but not fall" if rises else "It can fall, but not rise"
            return [{"precision": "It can rise or fall", "prevalence": "It cannot change"}.get(id, one_way)]
        case "choose":
            fitting = {"FP": ["Precision", "Specificity"], "FN": ["Recall", "Negative predictive value"]}
            return [text for text in texts if text in fitting[scene["costly"]]]
        case "beta":
            return [{"FP": "F0.5", "FN": "F2"}[scene["costly"]]]
        case "cost":
            assert f"a {question['table'][0][1].lower()[:-1]} as {given[0]:.0f} points" in story
            costs = {name: given[0] * int(dear) + int(cheap) for name, dear, cheap in table}
            return [f"Model {name}" for name, cost in costs.items() if cost == min(costs.values())]
        case "claim":
            return [text for text in texts if not holds(text, scene, reference(*counts))]
        case "width":
            return [f"{4 * given[1]:.0f}"]
        case "subgroups":
            positives, found, _, group, _ = given
            return [f"{max(0, group - (positives - found)) / group:g}"]
        case "one-class" | "macro" | "micro":
            names = [row[0].split()[1] for row in table]
            rows = [dict(zip(names, map(int, row[1:]), strict=True)) for row in table]
            found = ConfusionMatrix(matrix=dict(zip(names, rows, strict=True)))
            if kind == "one-class":
                return found.class_stat[PYCM[id]][re.search("“(.+)”", prompt)[1]]
            return mean(found.TPR.values()) if kind == "macro" else found.TPR_Micro
    return [FIXED[kind]]


@pytest.fixture(scope="module")
def questions(js):
    make = "(m) => Array.from({ length: 1200 }, (_, i) => m.questionAt([], i % 10, Math.floor(i / 10)))"
    return js("core/quiz/questions.js", make)


def test_over_a_thousand_questions_each_have_exactly_the_answer_found_independently(questions, registry):
    for question in questions:
        expected = solve(question, registry)
        if "choices" in question:
            texts = [choice["text"] for choice in question["choices"]]
            assert len(set(texts)) == len(texts) > 2, question
            assert len(expected) == 1, question
            assert [choice["text"] for choice in question["choices"] if choice["right"]] == expected, question
        else:
            assert question["answer"] == pytest.approx(expected), question


def test_the_questions_cover_every_skill_and_scenario(questions, js):
    topics = js("core/quiz/questions.js", "(m) => m.TOPICS")
    assert {each["skill"] for each in questions} == {s for each in topics.values() for s in each["skills"]}
    assert len(SCENES) >= 12
    assert all(any(each["story"].startswith(scene["setting"]) for each in questions) for scene in SCENES)


def test_no_other_rate_of_the_matrix_rounds_to_the_answer(questions):
    rates = [*(id for pair in RATES.values() for id in pair), "accuracy", "error_rate", "prevalence"]
    for question in questions:
        if question.get("scale") in ("share", "ratio") and "metric" in question:
            values = reference(*(question["counts"][cell] for cell in CELLS))
            others = [values[id] for id in rates if id != question["metric"]]
            assert min(abs(other - question["answer"]) for other in others) > 0.01, question


def test_each_diagnosis_names_the_metric_that_has_that_value(questions):
    slips = [
        (each, slip) for each in questions for slip in each.get("slips", []) if slip.get("metric") in PYCM
    ]
    assert len(slips) > 1000
    for question, slip in slips:
        values = reference(*(question["counts"][cell] for cell in CELLS))
        assert slip["value"] == pytest.approx(values[slip["metric"]])


def test_every_question_has_a_hint_and_a_solution_with_no_stray_values(questions):
    for question in questions:
        reasons = [each["why"] for each in question.get("choices") or question["slips"]]
        for text in [*(question[part] for part in ("story", "prompt", "hint", "solution")), *reasons]:
            assert text
            assert not re.search(r"undefined|NaN|Infinity|null|\d\.\d{5}", text), text


def test_a_short_mix_asks_no_skill_twice(questions):
    for seed in range(10):
        assert len({each["skill"] for each in questions[seed::10][:15]}) == 15
