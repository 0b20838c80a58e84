import random
from xml.etree import ElementTree

import pytest

from fourfold.counts import Counts
from fourfold.formula import notation
from fourfold.formula.cells import fraction_cells, is_proportion
from fourfold.formula.exact import to_float
from fourfold.formula.parse import parse
from fourfold.formula.program import Program


@pytest.mark.parametrize(
    ("formula", "text", "latex"),
    [
        ("1 / (2 + 3)", "1 / (2 + 3)", r"\frac{1}{2 + 3}"),
        ("1 - (2 - 3)", "1 − (2 − 3)", "1 - (2 - 3)"),
        ("(1 / 2) / (3 / 4)", "(1 / 2) / (3 / 4)", r"\frac{\frac{1}{2}}{\frac{3}{4}}"),
        ("(1 / 2)**2", "(1 / 2)²", r"{\left(\frac{1}{2}\right)}^{2}"),
        ("2 * -beta**2", "2 × (−β²)", r"2 \times (-{\beta}^{2})"),
        ("sqrt(TP * 1000)", "√(TP × 1,000)", r"\sqrt{\text{TP} \times 1{,}000}"),
    ],
)
def test_brackets_stand_only_where_they_are_needed(formula, text, latex):
    assert notation.text(parse(formula), {}) == text
    assert notation.latex(parse(formula), {}) == latex


def test_written_text_means_what_the_formula_means():
    draw = random.Random(3)

    def formula(depth):
        if not depth:
            return draw.choice(["TP", "FP", "FN", "TN", "2"])
        shape = draw.choice(
            ["({} + {})", "({} - {})", "({} * {})", "({} / {})", "(-{})", "({}**2)", "max({}, {})"]
        )
        return shape.format(formula(depth - 1), formula(draw.randrange(depth)))

    for _ in range(300):
        tree = parse(formula(3))
        reread = parse(notation.text(tree, {}).translate(str.maketrans({"×": "*", "−": "-", "²": "**2"})))
        values = Program({"tree": tree, "reread": reread}).run(Counts(3, 7, 19, 43))
        assert to_float(values["reread"]) == pytest.approx(to_float(values["tree"]), nan_ok=True)


def test_a_symbol_stays_text_in_mathml_and_latex():
    tree, shown = parse("x / 2"), {"x": "<b>*a_b* 5%"}
    assert ElementTree.fromstring(notation.mathml(tree, shown)).find("mrow/mi").text == "<b>*a_b* 5%"
    assert notation.latex(parse("x"), {"x": "a_b 5%"}) == r"\text{a\_b 5\%}"


@pytest.mark.parametrize(
    ("formula", "above", "below", "proportion"),
    [
        ("TP / (TP + FN)", "TP", "TP FN", True),
        ("(TP + TN) / N", "TP TN", "TP FN FP TN", True),
        ("(TP + FP) / (TP + FN)", "TP FP", "TP FN", False),
        ("(TP + TP) / (TP + TP + FP + FN)", "TP", "TP FN FP", False),
        ("(TP / (TP + FN) + TN / (TN + FP)) / 2", "TP TN", "TP FN FP TN", False),
        ("FP + FN", "FN FP", "", False),
    ],
)
def test_the_cells_above_and_below_the_line(formula, above, below, proportion):
    assert fraction_cells(parse(formula)) == (tuple(above.split()), tuple(below.split()))
    assert is_proportion(parse(formula)) == proportion
