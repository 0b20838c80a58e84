import pytest

from fourfold.counts import Counts
from fourfold.formula.display import decimal, percent
from fourfold.formula.parse import parse
from fourfold.formula.program import Program


def shown(formula):
    return decimal(Program({"": parse(formula)}).run(Counts(0, 0, 0, 0))[""])


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("0 / 0", "undefined"),
        ("3 / 0", "∞"),
        ("-3 / 0", "−∞"),
        ("(1 / 0) / -2", "−∞"),
        ("2 / (1 / 0)", "0.000"),
        ("1 / 0 + 2 / 0", "∞"),
        ("1 / 0 - 2 / 0", "undefined"),
        ("(1 / 0) / (1 / 0)", "undefined"),
        ("0 * (1 / 0)", "undefined"),
        ("max(0 / 0, 1)", "undefined"),
        ("min(1, 0 / 0)", "undefined"),
        ("max(1 / 0, 2 / 0)", "∞"),
        ("min(3, 1 / 0, 2)", "2.000"),
        ("(0 / 0)**0", "undefined"),
        ("2**-2", "0.250"),
        ("sqrt(-1)", "undefined"),
        ("sqrt(2)", "1.414"),
        ("sqrt(2) * sqrt(2) - 1", "1.000"),
        ("sqrt(2) / (sqrt(450) + sqrt(2))", "0.063"),
        ("0.1 + 0.2 - 0.3", "0.000"),
        ("1 / 16", "0.063"),
        ("-1 / 16", "−0.063"),
        ("3 / 80", "0.038"),
        ("201 / 400", "0.503"),
        ("1 / 10000", "0.0001"),
        ("-4 / 10000", "−0.0004"),
        ("99999 / 100000", "0.99999"),
        ("100001 / 100000", "1.00001"),
        ("abs(-0)", "0.000"),
    ],
)
def test_the_rules_for_numbers(formula, expected):
    assert shown(formula) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [((1, 8), "13%"), ((1, 1000), "0.1%"), ((999, 1000), "99.9%"), ((1, 1), "100%"), ((0, 0), "undefined")],
)
def test_a_percentage_reads_as_none_or_all_only_when_it_is(value, expected):
    assert percent(value) == expected


@pytest.mark.parametrize(
    ("id", "counts", "expected"),
    [
        ("informedness", (1, 1, 4, 15), "0.138"),
        ("kappa", (1, 1, 1, 10**15), "0.500"),
        ("mcc", (1, 4, 4, 1), "−0.600"),
    ],
)
def test_values_that_floats_get_wrong(registry, id, counts, expected):
    assert decimal(registry.program.run(Counts(*counts))[id]) == expected
