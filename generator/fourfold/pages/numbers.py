"""Macros for computed numbers and formulas.

`formula` is a metric's id or any formula that the registry would take, such as "TP + FN".
`matrix` is a preset's id, or the four counts as [TP, FP, FN, TN].
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from markupsafe import Markup

from fourfold.content import Content
from fourfold.counts import Counts, checked_counts
from fourfold.evaluation import MAX_BETA
from fourfold.faults import Mistake, unknown
from fourfold.formula import display, exact, notation
from fourfold.formula.parse import parse
from fourfold.formula.program import Program
from fourfold.formula.tree import BETA, CELLS, TOTAL, VARIABLES, Name, Node, Operation, names, substitute
from fourfold.pages.markup import element, html
from fourfold.words.locales import Conventions
from fourfold.words.phrase import Numeral

type Matrix = str | Sequence[int]

# Roots are exact to no more than this.
_MOST_DIGITS = 90
_MINUS = '<mo form="infix">−</mo>'
_MATHML_NUMBER = re.compile(r"(<mn\b[^>]*>)([\d,.−]+)(?=</mn>)")


def localised(mathml: str, rules: Conventions) -> str:
    """With its numbers as a language writes them, and no comma that could be taken for a part of one."""
    if rules.has_decimal_comma:
        mathml = mathml.replace("<mo>,</mo>", "<mo>;</mo>")
    return _MATHML_NUMBER.sub(lambda found: found[1] + rules.number(found[2]), mathml)


def math(rules: Conventions, *steps: str, block: bool = True) -> Markup:
    """MathML for "a = b = c". Each step is an element of its own, so that a long line can wrap."""
    steps = tuple(localised(str(step), rules) for step in steps)
    parts = [steps[0], *(step if step.startswith(_MINUS) else f"<mo>=</mo>{step}" for step in steps[1:])]
    if not block:
        return Markup(f"<math>{''.join(parts)}</math>")
    elements = [Markup(f'<math displaystyle="true">{part}</math>') for part in parts]
    # A formula that is wider than a phone scrolls, and the keyboard must be able to scroll it too.
    return element("div", {"class": "formula", "tabindex": 0}, *elements)


def _checked(digits: int) -> int:
    if type(digits) is not int or not 0 <= digits <= _MOST_DIGITS:
        raise Mistake(f"digits cannot be {digits!r}", f"Use a whole number from 0 to {_MOST_DIGITS}.")
    return digits


class Numbers:
    def __init__(self, content: Content) -> None:
        self._registry = registry = content.registry
        self._rules = content.conventions
        self._undefined = content.say("core.undefined")
        self._count_forms = {id: metric.count_form for id, metric in registry.metrics.items()}
        self._programs: dict[str, Program] = {}

    def counts(self, matrix: Matrix) -> Counts:
        """The four counts, as `.tp`, `.fp`, `.fn`, `.tn` and `.total`."""
        if not isinstance(matrix, str):
            if len(matrix) != len(CELLS):
                raise Mistake(f"a matrix has four counts, not {len(matrix)}", "Write [TP, FP, FN, TN].")
            return checked_counts(*matrix)
        if matrix not in self._registry.presets:
            raise unknown("preset", matrix, self._registry.presets)
        return self._registry.presets[matrix].counts

    def at_prevalence(self, matrix: Matrix, prevalence: float) -> Counts:
        """The smallest matrix with the same row rates and this prevalence."""
        if not 0 <= prevalence <= 1:
            raise Mistake(f"the prevalence {prevalence} is not from 0 to 1", "For 20%, write 0.2.")
        tp, fp, fn, tn = self.counts(matrix)
        if not (tp + fn and fp + tn):
            lacking = "negative" if tp + fn else "positive"
            raise Mistake(f"this matrix has no {lacking} cases", "Use one that has some of each class.")
        share = Fraction(*exact.number(prevalence))
        up, down = share.numerator * (fp + tn), (share.denominator - share.numerator) * (tp + fn)
        cells = (tp * up, fp * down, fn * up, tn * down)
        return checked_counts(*(cell // gcd(*cells) for cell in cells))

    def value(self, formula: str, matrix: Matrix, digits: int = 3, beta: float = 1) -> Numeral:
        return self._worded(display.decimal(self._exact(formula, matrix, beta), _checked(digits)))

    def percent(self, formula: str, matrix: Matrix, digits: int = 0, beta: float = 1) -> Numeral:
        return self._worded(display.percent(self._exact(formula, matrix, beta), _checked(digits)))

    def count(self, formula: str, matrix: Matrix) -> Numeral:
        """The nearest whole number, with marks between thousands."""
        value = self._exact(formula, matrix, 1)
        return self._worded(
            f"{exact.scaled(value, 1):,}".replace("-", "−") if value[1] else display.decimal(value)
        )

    def number(self, formula: str, matrix: Matrix, beta: float = 1) -> float:
        """A float, for drawing and comparing."""
        return exact.to_float(self._exact(formula, matrix, beta))

    def formula(self, formula: str, block: bool = True) -> Markup:
        """A metric's definition, or any formula."""
        metric = self._registry.metrics.get(formula)
        trees = [Name(formula), metric.formula] if metric else [self._tree(formula)]
        return math(self._rules, *map(self._mathml, trees), block=block)

    def other_forms(self, id: str) -> list[Markup]:
        return [
            math(self._rules, self._mathml(Name(id)), *self._terms(form))
            for form in self._registry.metric(id).forms
        ]

    def working(
        self, id: str, matrix: Matrix, digits: int = 3, beta: float = 1, block: bool = True
    ) -> Markup:
        """A metric's formula with the counts filled in, and its value."""
        counts = self.counts(matrix)
        filled = {cell: f"{counts.of(cell):,}" for cell in CELLS} | {
            TOTAL: f"{counts.total:,}",
            BETA: f"{beta:g}",
        }
        steps = self._mathml(Name(id)), notation.mathml(self._registry.metric(id).count_form, filled)
        return math(
            self._rules, *steps, html(t"<mn>{self.value(id, matrix, digits, beta).neutral}</mn>"), block=block
        )

    def _worded(self, text: str) -> Numeral:
        is_undefined = text == display.UNDEFINED_TEXT
        return Numeral.of(self._undefined, self._undefined) if is_undefined else self._rules.number(text)

    def _mathml(self, tree: Node) -> str:
        return notation.mathml(tree, self._registry.symbols)

    def _terms(self, tree: Node) -> list[str]:
        """A radical cannot wrap, so one that is subtracted may start a line of its own."""
        match tree:
            case Operation("sub", (left, Operation("sqrt") as right)):
                return [*self._terms(left), _MINUS + self._mathml(right)]
        return [self._mathml(tree)]

    def _tree(self, formula: str) -> Node:
        if not isinstance(formula, str):
            raise Mistake("the first argument must be a metric's id or a formula", "Put it in quotes.")
        tree = parse(formula)
        for name in names(tree):
            if name not in VARIABLES:
                self._registry.metric(name)
        return tree

    def _exact(self, formula: str, matrix: Matrix, beta: float) -> exact.Exact:
        if not 0 < beta <= MAX_BETA:
            raise Mistake(f"beta cannot be {beta}", f"Use a number above 0, up to {MAX_BETA}.")
        if formula not in self._programs:
            self._programs[formula] = Program({"": substitute(self._tree(formula), self._count_forms)})
        return self._programs[formula].run(self.counts(matrix), beta)[""]
