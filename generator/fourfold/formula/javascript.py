"""Syntax tree -> JavaScript source.

The function takes its arithmetic as an argument, so the same source gives exact values for display and
floats for sampling (`widgets/src/core/exact.js` and `floats.js`).
"""

from fourfold.formula.tree import Name, Node, Number, Operation, has_root


def function_source(tree: Node) -> str:
    body = _expression(tree)
    return f"(o,v)=>o.settle({body})" if has_root(tree) else f"(o,v)=>{body}"


def _expression(node: Node) -> str:
    match node:
        case Number(value):
            return f"o.number({value!r})"
        case Name(id):
            return f"v.{id.lower()}"
        case Operation(operator, operands):
            return f"o.{operator}({','.join(map(_expression, operands))})"
