"""Syntax tree -> plain text, LaTeX or MathML. One precedence table decides every bracket."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape

from fourfold.formula.tree import BETA, CELLS, Name, Node, Number, Operation, Operator, walk

_SUM, _PRODUCT, _POWER, _ATOM = range(4)

# For each operator: how tightly it binds, and how tightly each operand must bind to need no brackets.
_PRECEDENCE: dict[Operator, tuple[int, tuple[int, ...]]] = {
    "add": (_SUM, (_SUM, _SUM)),
    "sub": (_SUM, (_SUM, _PRODUCT)),
    "neg": (_SUM, (_PRODUCT,)),
    "mul": (_PRODUCT, (_PRODUCT, _PRODUCT)),
    "div": (_PRODUCT, (_PRODUCT, _POWER)),
    "pow": (_POWER, (_ATOM, _SUM)),
    "sqrt": (_POWER, (_SUM,)),
    "abs": (_ATOM, (_SUM,)),
    "min": (_ATOM, (_SUM, _SUM)),
    "max": (_ATOM, (_SUM, _SUM)),
}


@dataclass(frozen=True)
class Notation:
    """How one output language writes each part of a formula."""

    operators: Mapping[Operator, str]
    number: Callable[[str], str]
    name: Callable[[str, str], str]
    """Takes the name's id and the text to show for it."""
    brackets: Callable[[str, bool], str]
    """Takes the content and whether it holds a fraction."""
    stacks_fractions: bool

    def write(self, node: Node, shown: Mapping[str, str]) -> str:
        """`shown` gives the text for a name: a metric's symbol, or a count to fill in."""
        match node:
            case Number(value):
                return self.number(f"{value:,}")
            case Name(id):
                return self.name(id, shown.get(id, "β" if id == BETA else id))
        parts = [self._operand(node, place, shown) for place in range(len(node.operands))]
        return self.operators[node.operator].format(*parts)

    def _operand(self, parent: Operation, place: int, shown: Mapping[str, str]) -> str:
        node = parent.operands[place]
        text = self.write(node, shown)
        if not isinstance(node, Operation) or not self._needs_brackets(parent, place, node):
            return text
        return self.brackets(text, any(isinstance(p, Operation) and p.operator == "div" for p in walk(node)))

    def _needs_brackets(self, parent: Operation, place: int, node: Operation) -> bool:
        if parent.operator == "div" and self.stacks_fractions:
            return False
        if node.operator == "div" and parent.operator in ("mul", "div"):
            return not self.stacks_fractions
        if node.operator == "neg" and place and parent.operator == "add":
            return True
        return _PRECEDENCE[node.operator][0] < _PRECEDENCE[parent.operator][1][place]


_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

_TEXT = Notation(
    operators={
        "add": "{} + {}",
        "sub": "{} − {}",
        "mul": "{} × {}",
        "div": "{} / {}",
        "pow": "{}^{}",
        "neg": "−{}",
        "sqrt": "√({})",
        "abs": "|{}|",
        "min": "min({}, {})",
        "max": "max({}, {})",
    },
    number=str,
    name=lambda _, shown: shown,
    brackets=lambda content, _: f"({content})",
    stacks_fractions=False,
)

_LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "−": "$-$", "β": r"$\beta$"}
    | {"κ": r"$\kappa$", "π": r"$\pi$"}
)

_LATEX = Notation(
    operators={
        "add": "{} + {}",
        "sub": "{} - {}",
        "mul": r"{} \times {}",
        "div": r"\frac{{{}}}{{{}}}",
        "pow": "{{{}}}^{{{}}}",
        "neg": "-{}",
        "sqrt": r"\sqrt{{{}}}",
        "abs": r"\left|{}\right|",
        "min": r"\min\left({}, {}\right)",
        "max": r"\max\left({}, {}\right)",
    },
    number=lambda text: text.replace(",", "{,}"),
    name=lambda id, shown: r"\beta" if id == BETA else rf"\text{{{shown.translate(_LATEX_ESCAPES)}}}",
    brackets=lambda content, tall: rf"\left({content}\right)" if tall else f"({content})",
    stacks_fractions=True,
)


def _mathml_name(id: str, shown: str) -> str:
    # Not mtext, which MathML counts as space: the plus between two of them would lose its own spacing.
    tag = "mn" if shown[0].isdigit() else "mi"
    upright = ' mathvariant="normal"' if tag == "mi" and len(shown) == 1 else ""
    # References for all punctuation, which Markdown would otherwise read inside inline MathML.
    text = re.sub(r"[*_`\\\[\]{}|]", lambda mark: f"&#{ord(mark[0])};", escape(shown))
    return (
        f'<{tag} class="ff-{id.lower()}">{text}</{tag}>' if id in CELLS else f"<{tag}{upright}>{text}</{tag}>"
    )


def _mathml_brackets(content: str, tall: bool) -> str:
    mo = "<mo>" if tall else '<mo stretchy="false">'
    return f"<mrow>{mo}(</mo>{content}{mo})</mo></mrow>"


_MATHML = Notation(
    operators={
        "add": "{}<mo>+</mo>{}",
        "sub": "{}<mo>−</mo>{}",
        "mul": "{}<mo>×</mo>{}",
        "div": "<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>",
        "pow": "<msup><mrow>{}</mrow>{}</msup>",
        "neg": "<mrow><mo>−</mo>{}</mrow>",
        "sqrt": "<msqrt>{}</msqrt>",
        "abs": "<mrow><mo>&#124;</mo>{}<mo>&#124;</mo></mrow>",
        "min": "<mi>min</mi>" + _mathml_brackets("{}<mo>,</mo>{}", tall=True),
        "max": "<mi>max</mi>" + _mathml_brackets("{}<mo>,</mo>{}", tall=True),
    },
    number="<mn>{}</mn>".format,
    name=_mathml_name,
    brackets=_mathml_brackets,
    stacks_fractions=True,
)


def text(tree: Node, shown: Mapping[str, str]) -> str:
    return re.sub(r"\^(\d+)", lambda power: power[1].translate(_SUPERSCRIPTS), _TEXT.write(tree, shown))


def latex(tree: Node, shown: Mapping[str, str]) -> str:
    return _LATEX.write(tree, shown)


def mathml(tree: Node, shown: Mapping[str, str]) -> str:
    """The content of a <math> element."""
    return _MATHML.write(tree, shown)
