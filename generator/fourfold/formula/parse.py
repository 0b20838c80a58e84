"""Formula text -> syntax tree. Python's parser reads the text; nothing is ever executed."""

import ast
from functools import reduce

from fourfold.faults import Mistake, unknown
from fourfold.formula.tree import Name, Node, Number, Operation, Operator

MAX_LENGTH = 400
MAX_NUMBER = 10**15
MAX_EXPONENT = 16

FUNCTIONS: dict[str, Operator] = {"sqrt": "sqrt", "abs": "abs", "min": "min", "max": "max"}
_ARITHMETIC: dict[type[ast.operator], Operator] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
}
_TYPESET = str.maketrans("×·÷−–", "**/--")
_ALLOWED = "Use cells, metric ids, N, beta, numbers, + - * / **, sqrt, abs, min and max."


def parse(text: str) -> Node:
    text = " ".join(text.translate(_TYPESET).split())
    if len(text) > MAX_LENGTH:
        raise Mistake(f"the formula is over {MAX_LENGTH} characters long", "Make a part its own metric.")
    try:
        return _convert(ast.parse(text, mode="eval").body)
    except SyntaxError as error:
        raise Mistake(
            f"the formula cannot be read ({error.msg})",
            "Check its brackets, and write every product with *, as in 2 * TP.",
        ) from None


def _convert(node: ast.expr) -> Node:
    match node:
        case ast.Name(id):
            return Name(id)
        case ast.Constant(int() | float() as value) if not isinstance(value, bool):
            if value > MAX_NUMBER:
                raise Mistake("a number in the formula is above 10^15", "Use a smaller one.")
            return Number(value)
        case ast.UnaryOp(ast.USub(), operand):
            return Operation("neg", (_convert(operand),))
        case ast.UnaryOp(ast.UAdd(), operand):
            return _convert(operand)
        case ast.BinOp(left, ast.Pow(), right):
            return _power(_convert(left), _convert(right))
        case ast.BinOp(_, ast.BitXor(), _):
            raise Mistake("'^' is not allowed in a formula", "Write a power with **, as in beta**2.")
        case ast.BinOp(left, operator, right) if type(operator) in _ARITHMETIC:
            return Operation(_ARITHMETIC[type(operator)], (_convert(left), _convert(right)))
        case ast.Call(ast.Name(function), arguments, []):
            return _call(function, arguments)
    raise Mistake(f"'{ast.unparse(node)}' is not allowed in a formula", _ALLOWED)


def _power(base: Node, exponent: Node) -> Node:
    match exponent:
        case Number(int(value)) if value <= MAX_EXPONENT:
            return Operation("pow", (base, exponent))
        case Operation("neg", (Number() as size,)):
            return Operation("div", (Number(1), _power(base, size)))
    raise Mistake(f"a power must be a whole number up to {MAX_EXPONENT}", "For a square root, write sqrt().")


def _call(function: str, arguments: list[ast.expr]) -> Node:
    if function not in FUNCTIONS:
        raise unknown("function", function, FUNCTIONS)
    operator = FUNCTIONS[function]
    operands = [_convert(argument) for argument in arguments]
    if operator in ("min", "max"):
        if len(operands) < 2:
            raise Mistake(f"{function} compares two or more values", f"Write {function}(a, b).")
        return reduce(lambda left, right: Operation(operator, (left, right)), operands)
    if len(operands) != 1:
        raise Mistake(f"{function} takes one value", f"Write {function}(a).")
    return Operation(operator, (operands[0],))
